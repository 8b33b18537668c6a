// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/survey.h"

#include "model/project/each_frame.h"

namespace beliefnet {
namespace {

struct Finding {
    FrameSummary summary;
    std::vector<LevelChange> changes;
};

Finding surveyFrame(const Snapshot& snapshot, FrameIndex index, const Model* previous)
{
    const auto frame = assessFrame(snapshot, index);
    if (!frame)
        return {{.problem = frame.error()}, {}};

    Finding finding{{.warnings = frame->warnings, .stock = stockOf(index, *frame->labelled, frame->ontology())}, {}};
    std::optional<RegionId> headline = frame->mainGround();
    for (const RegionId id : frame->labelled->listedRegions()) {
        const LabelledRegion& region = frame->labelled->region(id);
        const bool isNearHazard = frame->role(id) == Role::Mobile && !frame->segmentation().region(id).isSpeck;
        if (isNearHazard && (!headline || frame->level(id) > frame->level(*headline)))
            headline = id;
        if (!isRateable(region.classId(), frame->ontology()))
            continue;

        for (const Rule& rule : frame->knowledge->rules) {
            if (coverage(rule.statement, region.context, frame->ontology()) != Truth::False)
                finding.summary.ruleMatches.push_back(rule.id);
        }
        const auto after = frame->assessment(id).level;
        const auto before = previous ? assess(*previous, *frame->knowledge, region.context).level : after;
        if (before != after)
            finding.changes.push_back(
                {index, frame->segmentation().region(id).anchor, region.classId(), before, after});
    }

    if (headline)
        finding.summary.headline = frame->level(*headline);
    return finding;
}

} // namespace

Survey::Survey(const Project& project) : m_project(project), m_summaries(project.dataset().frameCount())
{
    connect(&project, &Project::modelReplaced, this,
            [this](const ModelPointer& previous) { m_previousModel = previous; });
    connect(&project, &Project::changed, this, &Survey::start);
    // While frames stream in, one look a second is enough.
    m_catchUp.setSingleShot(true);
    m_catchUp.setInterval(1000);
    connect(&m_catchUp, &QTimer::timeout, this, &Survey::start);
    connect(&project, &Project::framesAdded, this, [this] {
        m_summaries.resize(m_project.dataset().frameCount());
        if (!m_catchUp.isActive())
            m_catchUp.start();
    });
    start();
}

const FrameSummary* Survey::summary(FrameIndex index) const
{
    const auto& summary = m_summaries[indexOf(index)];
    return summary ? &*summary : nullptr;
}

std::optional<int> Survey::matchCount(RuleId id) const
{
    if (m_isRunning)
        return std::nullopt;
    int count = 0;
    for (const auto& summary : m_summaries)
        count += summary ? static_cast<int>(std::ranges::count(summary->ruleMatches, id)) : 0;
    return count;
}

void Survey::start()
{
    m_isRunning = true;
    m_job.start([this, snapshot = m_project.snapshot(), previous = m_previousModel](const LatestJob::Handle& job) {
        constexpr std::size_t framesPerReport = 48;
        std::vector<FrameSummary> summaries;
        std::vector<LevelChange> changes;
        const auto take = [&](FrameIndex index, Finding finding) {
            changes.insert(changes.end(), finding.changes.begin(), finding.changes.end());
            summaries.push_back(std::move(finding.summary));
            if (summaries.size() == framesPerReport || indexOf(index) + 1 == snapshot.dataset().frameCount()) {
                job.report([this, index, batch = std::exchange(summaries, {})] {
                    const std::size_t first = indexOf(index) + 1 - batch.size();
                    std::ranges::copy(batch, m_summaries.begin() + static_cast<std::ptrdiff_t>(first));
                    emit summarised(static_cast<FrameIndex>(first), index);
                });
            }
            return !job.isCancelled();
        };
        forEachFrame(
            snapshot.dataset().frameIndices(),
            [&](FrameIndex index) { return surveyFrame(snapshot, index, previous.get()); }, take);
        job.report([this, changes] { finish(changes); });
    });
}

void Survey::finish(std::vector<LevelChange> changes)
{
    m_isRunning = false;
    if (std::exchange(m_previousModel, nullptr)) {
        m_changes = std::move(changes);
        emit changesFound();
    }
    emit finished();
}

} // namespace beliefnet
