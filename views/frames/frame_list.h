// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

namespace beliefnet {

/// The frames as thumbnails, each with its headline level, and a field that finds one by name.
class FrameList : public QFrame
{
    Q_OBJECT

public:
    explicit FrameList(Workbench& bench);

signals:
    /// The user has finished typing a name.
    void searchFinished();
};

} // namespace beliefnet
