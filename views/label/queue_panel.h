// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/label/label_desk.h"

class QComboBox;

namespace beliefnet {

class EntryList;

/// Chooses a queue and lists its regions.
class QueuePanel : public Panel
{
    Q_OBJECT

public:
    explicit QueuePanel(LabelDesk& desk);

private:
    void refresh() override;
    /// Empty unless a displaced label is chosen.
    std::optional<Label> displacedLabel() const;

    LabelDesk& m_desk;
    QComboBox* m_choice;
    QLabel* m_purpose;
    EntryList* m_list;
    QPushButton* m_reseat;
    QPushButton* m_discard;
};

} // namespace beliefnet
