// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/label.h"

namespace beliefnet {

QString remarkPhrase(Remark remark);
/// "ada: 3 · ben: can't tell"
QString opinionsPhrase(const QList<Label>& labels);

} // namespace beliefnet
