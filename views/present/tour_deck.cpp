// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/present/tour_deck.h"

namespace beliefnet {

TourDeck::TourDeck(Workbench& bench) : m_bench(bench), m_beforeEdit(bench.snapshot())
{
    connect(&bench.trainer(), &Trainer::progressed, this, &TourDeck::drawOnceTrained, Qt::QueuedConnection);
    advance();
}

void TourDeck::step(int by)
{
    m_wanted = std::clamp<qsizetype>(m_wanted + by, 0, std::ssize(m_steps) - 1);
    advance();
}

void TourDeck::select(std::size_t exhibit, std::optional<RegionId> region)
{
    Slide shown = slide();
    shown.exhibits[exhibit].region = region;
    setSlide(std::move(shown));
}

void TourDeck::advance()
{
    if (isCurrent()) {
        setSlide(m_slides[m_wanted]);
        // Whoever leaves the tour finds the window at the same place.
        if (const auto& shown = slide().exhibits; !shown.empty())
            m_bench.focus().show(shown.back().frame.index,
                                 shown.back().frame.segmentation().region(shown.back().region.value()).anchor);
        return;
    }
    if (m_stage != Stage::Idle)
        return;
    const auto& edit = m_steps[indexOf(m_slides.size())].edit;
    m_stage = edit ? Stage::Working : Stage::AwaitingModel;
    if (!edit) {
        drawOnceTrained();
        return;
    }
    m_beforeEdit = m_bench.snapshot();
    m_job.start([this, edit, snapshot = m_beforeEdit, id = m_bench.project().nextRuleId()](
                    const LatestJob::Handle& job) { job.report([this, made = edit(snapshot, id)] { commit(made); }); });
}

void TourDeck::commit(const Result<Edit>& edit)
{
    // Not through the workbench: the slide itself says what an edit's warning would.
    if (const auto done = edit.and_then([&](const Edit& made) { return m_bench.project().commit(made); }); !done) {
        addSlide(failure(done.error()));
        return;
    }
    if (!m_bench.contents().retrainsAutomatically)
        m_bench.trainer().retrain();
    m_stage = Stage::AwaitingModel;
    drawOnceTrained();
}

void TourDeck::drawOnceTrained()
{
    if (m_stage != Stage::AwaitingModel || m_bench.trainer().isRunning())
        return;
    m_stage = Stage::Working;
    m_job.start([this, make = m_steps[indexOf(m_slides.size())].slide, before = m_beforeEdit,
                 now = m_bench.snapshot()](const LatestJob::Handle& job) {
        job.report([this, made = make(before, now)] { addSlide(made); });
    });
}

void TourDeck::addSlide(const Result<Slide>& made)
{
    Slide slide = made ? *made : Slide{.problem = made.error()};
    slide.title = m_steps[indexOf(m_slides.size())].title;
    slide.position = positionPhrase(m_slides.size(), std::ssize(m_steps));
    m_slides.append(std::move(slide));
    m_stage = Stage::Idle;
    advance();
}

} // namespace beliefnet
