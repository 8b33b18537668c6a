// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/label/label_desk.h"

namespace beliefnet {

class EntryList;

/// How well the authors agree, and the way to settle where they do not.
class TeamPanel : public Panel
{
    Q_OBJECT

public:
    TeamPanel(LabelDesk& desk, QAction* importLabels);

private:
    void refresh() override;

    LabelDesk& m_desk;
    EntryList* m_pairs;
    QPushButton* m_settle;
};

} // namespace beliefnet
