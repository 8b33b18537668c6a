// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

namespace beliefnet {

/// The Study workspace, which takes the whole page.
class StudyWorkspace : public QFrame
{
    Q_OBJECT

public:
    explicit StudyWorkspace(Workbench& bench);

signals:
    /// The focus has moved to a region that the user wants to see in the picture.
    void regionChosen();
};

} // namespace beliefnet
