// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/label/label_desk.h"

class QAction;
class QWidget;

namespace beliefnet {

class PictureView;
class RegionPanel;

/// The actions that label. Those on `stage` and `picture` work in every workspace, and those on `bar` only in Label.
struct LabelActions {
    LabelActions(LabelDesk& desk, QWidget& stage, PictureView& picture, RegionPanel& region);

    QAction* removeLabel;
    /// It goes below the picture.
    QWidget* bar;
};

/// The Label workspace's side panels, as tabs.
QWidget* makeLabelTabs(LabelDesk& desk, QAction* importLabels);

} // namespace beliefnet
