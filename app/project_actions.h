// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

class QAction;
class QMenu;

namespace beliefnet {

class PictureView;
class RegionPanel;

/// The actions on a whole project. Their keys work wherever `page` is shown.
struct ProjectActions {
    ProjectActions(Workbench& bench, QWidget& page);

    QAction* undo;
    QAction* redo;
    QAction* retrain;
    QAction* automaticRetraining;
    QAction* importBundled;
    QAction* importLabels;
    /// Imports, exports and saving a copy.
    QList<QAction*> files;
};

/// The actions on the frame and the selection. Their keys work wherever `stage` is shown.
struct StageActions {
    StageActions(Workbench& bench, QWidget& stage, PictureView& picture, RegionPanel& region);

    QAction* overlay;
    QAction* wholeGraph;
    QAction* fit;
};

} // namespace beliefnet
