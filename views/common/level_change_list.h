// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/entry_list.h"
#include "views/common/workbench.h"

namespace beliefnet {

/// Regions whose level differs between two models or sets of rules. Choosing one shows it.
class LevelChangeList : public EntryList
{
    Q_OBJECT

public:
    LevelChangeList(Workbench& bench, const char* name, const QString& emptyText);

    /// Lists the few hundred that moved furthest.
    void setChanges(std::vector<LevelChange> changes);

private:
    Workbench& m_bench;
    std::vector<LevelChange> m_changes;
};

} // namespace beliefnet
