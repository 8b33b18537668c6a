// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

namespace beliefnet {

class EntryList;

/// The rules, each with what the labels say of it.
class RulesPanel : public Panel
{
    Q_OBJECT

public:
    explicit RulesPanel(Workbench& bench);

private:
    void refresh() override;
    const Rule* chosenRule() const;
    void enableButtons();
    void add();
    void change();
    void remove();

    Workbench& m_bench;
    EntryList* m_list;
    QPushButton* m_change;
    QPushButton* m_remove;
    std::vector<Rule> m_rules;
};

} // namespace beliefnet
