// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/belief_sources.h"

#include "model/engine/knowledge/rule_drafts.h"

namespace beliefnet {

Statement BeliefSources::asStatement(const LearntBelief& belief, const Ontology& ontology) const
{
    std::vector<Sample> samples;
    for (const Source& source : sources)
        samples.push_back(source.sample);
    return statementFromBelief(belief, samples, ontology);
}

Result<BeliefSources> findBeliefSources(const Snapshot& snapshot, const LearntBelief& belief,
                                        const CancelCheck& isCancelled)
{
    return gatherTrainingSet(snapshot, isCancelled).map([&](const TrainingSet& set) {
        BeliefSources found;
        for (std::size_t index = 0; index < set.samples.size(); ++index) {
            const double firing =
                snapshot.model().firing(belief, set.samples[index].context, snapshot.contents.ontology());
            if (firing > 0)
                found.sources.push_back(
                    {set.sources[index].frame, set.sources[index].anchor, firing, set.samples[index]});
        }
        std::ranges::stable_sort(found.sources, std::greater{}, &BeliefSources::Source::firing);
        return found;
    });
}

} // namespace beliefnet
