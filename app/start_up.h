// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QCoreApplication;

namespace beliefnet {

/// Names the application and loads the English plural forms.
void setUpApplication(QCoreApplication& application);

} // namespace beliefnet
