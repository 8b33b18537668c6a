// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/label/label_desk.h"

namespace beliefnet {

class EntryList;
class LevelCounts;

/// How much is labelled, by level and by class.
class ProgressPanel : public Panel
{
    Q_OBJECT

public:
    explicit ProgressPanel(LabelDesk& desk);

private:
    void refresh() override;

    LabelDesk& m_desk;
    QLabel* m_totals;
    LevelCounts* m_levels;
    EntryList* m_classes;
};

} // namespace beliefnet
