// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/level_changes.h"

#include "model/project/each_frame.h"
#include "model/project/frame_digest.h"

namespace beliefnet {
namespace {

using LevelPair = std::pair<std::optional<Level>, std::optional<Level>>;

/// `levelsOf` gives the level before and after, for each listed region that can be rated.
std::vector<LevelChange> findChanges(const Snapshot& snapshot, const CancelCheck& isCancelled,
                                     const std::function<LevelPair(const RegionDigest&)>& levelsOf)
{
    std::vector<LevelChange> changes;
    const auto load = [&](FrameIndex index) { return digestOf(snapshot, index).value_or(FrameDigest()); };
    forEachFrame(snapshot.dataset().frameIndices(), load, [&](FrameIndex index, const FrameDigest& frame) {
        for (const RegionDigest& region : frame.regions) {
            if (!isRateable(region.context.target, snapshot.contents.ontology()))
                continue;
            if (const auto [before, after] = levelsOf(region); before != after)
                changes.push_back({index, region.facts.anchor, region.context.target, before, after});
        }
        return !isCancelled();
    });
    return changes;
}

} // namespace

RulePreview previewRule(const Snapshot& snapshot, const Rule& rule, const CancelCheck& isCancelled)
{
    const Knowledge& present = *snapshot.contents.knowledge;
    Knowledge proposed = present;
    const bool isReplacement =
        std::erase_if(proposed.rules, [&](const Rule& other) { return other.id == rule.id; }) > 0;
    proposed.rules.push_back(rule);

    RulePreview preview;
    preview.changes = findChanges(snapshot, isCancelled, [&](const RegionDigest& region) {
        const Truth truth = coverage(rule.statement, region.context, present.ontology);
        if (truth == Truth::False && !isReplacement)
            return LevelPair();
        preview.matches += truth == Truth::False ? 0 : 1;
        if (const auto label = region.facts.level; label && truth == Truth::True)
            ++(rule.statement.allowed().contains(*label) ? preview.evidence.supporting
                                                         : preview.evidence.contradicting);
        return LevelPair(assess(snapshot.model(), present, region.context).level,
                         assess(snapshot.model(), proposed, region.context).level);
    });
    return preview;
}

std::vector<LevelChange> compareModels(const Snapshot& snapshot, const Model& before, const Model& after,
                                       const CancelCheck& isCancelled)
{
    const Knowledge& knowledge = *snapshot.contents.knowledge;
    return findChanges(snapshot, isCancelled, [&](const RegionDigest& region) {
        return LevelPair(assess(before, knowledge, region.context).level,
                         assess(after, knowledge, region.context).level);
    });
}

} // namespace beliefnet
