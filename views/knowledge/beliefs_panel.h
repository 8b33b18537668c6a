// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/belief_sources.h"
#include "views/common/controls.h"
#include "views/common/workbench.h"

class QCheckBox;
class QLineEdit;

namespace beliefnet {

class EntryList;

/// What the model believes, in words, with the labelled regions behind each belief.
class BeliefsPanel : public Panel
{
    Q_OBJECT

public:
    explicit BeliefsPanel(Workbench& bench);

private:
    struct WordedBelief {
        LearntBelief belief;
        QString phrase;
    };

    void refresh() override;
    void filter();
    bool isSwitchedOff(const LearntBelief& belief) const;
    void choose(int row);
    void showSources(const Result<BeliefSources>& found);

    Workbench& m_bench;
    QLineEdit* m_search;
    QCheckBox* m_onlyHere;
    QLabel* m_count;
    EntryList* m_list;
    QLabel* m_sourceHeading;
    EntryList* m_sourceList;
    QPushButton* m_pin;
    QPushButton* m_switch;

    /// The model that `m_beliefs` are of.
    ModelPointer m_model;
    std::vector<WordedBelief> m_beliefs;
    /// Positions in `m_beliefs`, by row.
    std::vector<std::size_t> m_listed;
    std::optional<WordedBelief> m_chosen;
    BeliefSources m_sources;
    LatestJob m_listJob;
    LatestJob m_sourceJob;
};

} // namespace beliefnet
