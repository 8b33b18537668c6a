// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/rule_preview.h"

#include "model/project/each_frame.h"

namespace beliefnet {

RulePreview previewRule(const Snapshot& snapshot, const Rule& rule, const CancelCheck& isCancelled)
{
    const Knowledge& present = *snapshot.contents.knowledge;
    Knowledge proposed = present;
    std::erase_if(proposed.rules, [&](const Rule& other) { return other.id == rule.id; });
    proposed.rules.push_back(rule);
    const Rule* replaced = snapshot.contents.rule(rule.id);

    RulePreview preview;
    const auto load = [&](FrameIndex index) {
        return snapshot.frames->load(index, snapshot.contents).map([](const auto& loaded) { return loaded.frame; });
    };
    forEachFrame(snapshot.dataset().frameIndices(), load, [&](FrameIndex index, const auto& frame) {
        for (const RegionId id : frame ? (*frame)->listedRegions() : std::vector<RegionId>()) {
            const LabelledRegion& region = (*frame)->region(id);
            const Truth truth = coverage(rule.statement, region.context, present.ontology);
            if (!isRateable(region.classId(), present.ontology) || (truth == Truth::False && !replaced))
                continue;
            preview.matches += truth == Truth::False ? 0 : 1;
            if (const auto label = region.labelLevel(); label && truth == Truth::True)
                ++(rule.statement.allowed().contains(*label) ? preview.evidence.supporting
                                                             : preview.evidence.contradicting);
            const auto before = assess(snapshot.model(), present, region.context).level;
            const auto after = assess(snapshot.model(), proposed, region.context).level;
            if (before != after)
                preview.changes.push_back(
                    {index, (*frame)->scene->segmentation.region(id).anchor, region.classId(), before, after});
        }
        return !isCancelled();
    });
    return preview;
}

} // namespace beliefnet
