// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

namespace beliefnet {

class EntryList;
struct Entry;
class LevelChangeList;

/// The stored models, newest first: what led to each, what it changed, and its accuracy before and after.
class VersionsPanel : public Panel
{
    Q_OBJECT

public:
    explicit VersionsPanel(Workbench& bench);

private:
    void refresh() override;
    Entry entryOf(ModelNumber number, const StoredModel& version) const;
    void choose(int row);
    void exportFile();
    void importFile();

    Workbench& m_bench;
    EntryList* m_list;
    QLabel* m_changeHeading;
    LevelChangeList* m_changes;
    QPushButton* m_rollBack;
    std::map<ModelNumber, StoredModel> m_versions;
    std::optional<ModelNumber> m_chosen;
    LatestJob m_job;
};

} // namespace beliefnet
