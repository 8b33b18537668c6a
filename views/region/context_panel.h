// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

class QSlider;

namespace beliefnet {

class EntryList;

/// The selected region's context as a list, and the slider for tau.
class ContextPanel : public Panel
{
    Q_OBJECT

public:
    explicit ContextPanel(Workbench& bench);

private:
    void refresh() override;
    void showLit();
    Metres sliderTau() const;
    void moveTau();

    Workbench& m_bench;
    QLabel* m_reach;
    QSlider* m_tau;
    EntryList* m_list;
    QLabel* m_note;
    std::vector<RegionId> m_regions;
};

} // namespace beliefnet
