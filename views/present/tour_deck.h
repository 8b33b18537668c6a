// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"
#include "views/present/deck.h"
#include "views/present/tour_script.h"

namespace beliefnet {

/// The guided tour, on a project from `createTourProject`. A step's edit is made when it is first reached; going back
/// shows earlier slides as they were.
class TourDeck : public Deck
{
    Q_OBJECT

public:
    explicit TourDeck(Workbench& bench);

    bool isCurrent() const override { return m_wanted < std::ssize(m_slides); }
    void step(int by) override;
    void restart() override { emit restartWanted(); }
    void select(std::size_t exhibit, std::optional<RegionId> region) override;

signals:
    /// That takes a new project.
    void restartWanted();

private:
    enum class Stage : std::uint8_t { Idle, Working, AwaitingModel };

    void advance();
    void commit(const Result<Edit>& edit);
    void drawOnceTrained();
    void addSlide(const Result<Slide>& made);

    Workbench& m_bench;
    std::vector<TourStep> m_steps = tourScript();
    /// Of the steps taken so far.
    QList<Slide> m_slides;
    qsizetype m_wanted = 0;
    Stage m_stage = Stage::Idle;
    Snapshot m_beforeEdit;
    LatestJob m_job;
};

} // namespace beliefnet
