// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"
#include "model/engine/refined/lookup.h"

namespace beliefnet::refined {

/// One question put to a network: the sum that gives its level, and the doubt in that sum. It refers to its arguments.
class Pass
{
public:
    Pass(const Lookup& lookup, const Question& question);

    /// False for a class with neither a baseline nor a label, for which the sums mean nothing.
    bool isRated() const { return m_isRated; }

    const std::vector<Sighting>& sightings() const { return m_sightings; }
    const Strengths& strengths() const { return m_strengths; }

    /// The class's own starting level: its baseline, the slope and its layers' biases.
    double start() const { return m_start; }
    double caution() const { return m_caution; }
    /// The start, the beliefs and the caution: the unrounded level before any rule.
    double learnt() const { return m_start + m_caution + m_beliefs; }
    /// What each of the question's rules adds to `sum`. A red line adds nothing, for it clamps.
    std::vector<double> pulls(double sum) const;
    Forecast forecast() const;

    /// Calls `visit(belief, weight, firing)` for the shifts and chains in scope that fire and are not switched off.
    template <typename Visit>
    void forEachBelief(const Visit& visit) const
    {
        const auto visitIfOn = [&, off = m_question.switchedOff](const auto& weighted, double firing) {
            if (firing > 0 && (!off || !off->contains(weighted.key)))
                visit(weighted.belief, weighted.weight, firing);
        };
        for (const ClassId id : m_lineage) {
            for (const Shift& shift : m_lookup.layer(id).layer->shifts)
                visitIfOn(shift, shift.firing(m_strengths));
        }
        forEachNearChain(visitIfOn);
    }

private:
    /// Calls `visit(chain, firing)` for the chains that may fire.
    template <typename Visit>
    void forEachNearChain(const Visit& visit) const
    {
        for (const LayerLookup::ChainGroup& group : m_lookup.layer(m_question.context.target).chainGroups) {
            for (const auto& [threshold, chain] : group.members) {
                if (m_strengths[indexOf(group.input)] <= threshold)
                    break;
                visit(*chain, firingOf(chain->links, m_strengths));
            }
        }
    }

    void addLayer(ClassId id);

    const Lookup& m_lookup;
    const Question& m_question;
    std::vector<ClassId> m_lineage;
    std::vector<Sighting> m_sightings;
    Strengths m_strengths;
    bool m_isRated = false;
    double m_start = 0;
    double m_beliefs = 0;
    /// The sum's variance, in units of the noise, if each weight were uncertain apart from the others.
    double m_doubt = 0;
    double m_caution = 0;
    double m_noise = 0;
};

} // namespace beliefnet::refined
