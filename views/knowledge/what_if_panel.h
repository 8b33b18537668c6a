// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/what_if.h"
#include "views/common/controls.h"
#include "views/common/workbench.h"

class QScrollArea;

namespace beliefnet {

class EntryList;
class LevelBadge;
class WhatIfForm;

/// Tries changes to the selected region's context, and finds the smallest that alter its level. Nothing is stored, and
/// the changes end when the panel is hidden.
class WhatIfPanel : public Panel
{
    Q_OBJECT

public:
    explicit WhatIfPanel(Workbench& bench);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh() override;
    void startOver(const AssessedFrame& frame, RegionId id);
    void showFlips(const std::vector<LevelFlip>& flips);
    void showOutcome(const AssessedFrame& frame, RegionId id);

    Workbench& m_bench;
    LevelBadge* m_badge;
    QLabel* m_outcome;
    QLabel* m_detail;
    QPushButton* m_reset;
    QScrollArea* m_formArea;
    WhatIfForm* m_form = nullptr;
    EntryList* m_flipList;

    /// What the form and the flips were made for.
    std::optional<
        std::tuple<std::shared_ptr<const LabelledFrame>, RegionId, ModelPointer, std::shared_ptr<const Knowledge>>>
        m_subject;
    std::vector<LevelFlip> m_flips;
    LatestJob m_job;
};

} // namespace beliefnet
