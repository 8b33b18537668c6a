// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

namespace beliefnet {

class EntryList;

/// The frame's regions, with who labelled each.
class RegionListPanel : public Panel
{
    Q_OBJECT

public:
    explicit RegionListPanel(Workbench& bench);

private:
    void refresh() override;
    void lightRows();

    Workbench& m_bench;
    QLabel* m_progress;
    EntryList* m_list;
    std::vector<RegionId> m_regions;
};

} // namespace beliefnet
