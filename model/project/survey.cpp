// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/survey.h"

#include "model/project/sweep.h"

namespace beliefnet {
namespace {

struct Finding {
    FrameSummary summary;
    std::vector<LevelChange> changes;
    /// A rule's id for each listed region that its condition is true or unknown of.
    std::vector<RuleId> ruleMatches;
};

Finding surveyFrame(const Snapshot& snapshot, FrameIndex index, const Model* previous)
{
    const auto frame = digestOf(snapshot, index);
    if (!frame)
        return {{.problem = frame.error()}};

    const Knowledge& knowledge = *snapshot.contents.knowledge;
    Finding finding{{.warnings = frame->warnings, .stock = stockOf(index, *frame, knowledge.ontology)}};
    for (const auto& [facts, context, labelPositions] : frame->regions) {
        const Assessment assessment = assess(snapshot.model(), knowledge, context);
        const Role role = knowledge.ontology.role(context.target);
        if (facts.isMainGround || (role == Role::Mobile && !facts.isSpeck))
            finding.summary.headline =
                std::max(finding.summary.headline, shownLevel(role, assessment, facts.level, facts.remark));
        if (!isRateable(context.target, knowledge.ontology))
            continue;

        for (const Rule& rule : knowledge.rules) {
            if (coverage(rule.statement, context, knowledge.ontology) != Truth::False)
                finding.ruleMatches.push_back(rule.id);
        }
        const auto before = previous ? assess(*previous, knowledge, context).level : assessment.level;
        if (before != assessment.level)
            finding.changes.push_back({index, facts.anchor, context.target, before, assessment.level});
    }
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
    const auto counted = m_matchCounts.find(id);
    return counted == m_matchCounts.end() ? 0 : counted->second;
}

void Survey::start()
{
    m_isRunning = true;
    m_job.start([this, sweep = Sweep(m_project), snapshot = m_project.snapshot(),
                 previous = m_previousModel](const LatestJob::Handle& job) {
        std::vector<LevelChange> changes;
        std::map<RuleId, int> matchCounts;
        const auto deliver = [&](std::vector<std::pair<FrameIndex, Finding>> findings) {
            std::vector<std::pair<FrameIndex, FrameSummary>> summaries;
            for (auto& [index, finding] : findings) {
                summaries.emplace_back(index, std::move(finding.summary));
                changes.insert(changes.end(), finding.changes.begin(), finding.changes.end());
                for (const RuleId id : finding.ruleMatches)
                    ++matchCounts[id];
            }
            job.report([this, batch = std::move(summaries)] { take(batch); });
        };
        if (sweep.run(job, [&](FrameIndex index) { return surveyFrame(snapshot, index, previous.get()); }, deliver)) {
            std::ranges::stable_sort(changes, {}, &LevelChange::frame);
            job.report([this, changes, matchCounts] { finish(changes, matchCounts); });
        }
    });
}

void Survey::take(const std::vector<std::pair<FrameIndex, FrameSummary>>& summaries)
{
    for (const auto& [index, summary] : summaries)
        m_summaries[indexOf(index)] = summary;
    emit summarised();
}

void Survey::finish(std::vector<LevelChange> changes, std::map<RuleId, int> matchCounts)
{
    m_isRunning = false;
    m_matchCounts = std::move(matchCounts);
    if (std::exchange(m_previousModel, nullptr)) {
        m_changes = std::move(changes);
        emit changesFound();
    }
    emit finished();
}

} // namespace beliefnet
