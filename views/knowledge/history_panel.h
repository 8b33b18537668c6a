// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

namespace beliefnet {

class EntryList;

/// Who changed what and when, newest first. Choosing an edit shows its frame.
class HistoryPanel : public Panel
{
    Q_OBJECT

public:
    explicit HistoryPanel(Workbench& bench);

private:
    void refresh() override;

    Workbench& m_bench;
    EntryList* m_list;
    QStringList m_frames;
};

} // namespace beliefnet
