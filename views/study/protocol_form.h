// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/study_runner.h"

#include <QWidget>

namespace beliefnet {

/// Sets how the runner's experiments split and repeat.
class ProtocolForm : public QWidget
{
    Q_OBJECT

public:
    explicit ProtocolForm(StudyRunner& runner);
};

} // namespace beliefnet
