// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"
#include "model/engine/refined/network.h"

namespace beliefnet::refined {

/// One question put to a network: the sum that gives its level, and the doubt in that sum. It refers to its arguments.
class Pass
{
public:
    Pass(const Network& network, const Question& question);

    /// False for a class with neither a baseline nor a label, for which the sums mean nothing.
    bool isRated() const { return m_isRated; }

    const std::vector<Observation>& observations() const { return m_observations; }
    /// By observation; empty where the network has no input for it.
    const std::vector<std::optional<InputId>>& inputs() const { return m_inputs; }
    const Strengths& strengths() const { return m_strengths; }

    /// The class's own starting level: its baseline, the slope and its layers' biases.
    double start() const { return m_start; }
    double caution() const { return m_caution; }
    /// The start, the beliefs and the caution: the unrounded level before any rule.
    double learnt() const;
    /// What each of the question's rules adds to `sum`. A red line adds nothing, for it clamps.
    std::vector<double> pulls(double sum) const;
    Forecast forecast() const;

    /// Calls `visit(belief, weight, firing)` for the shifts and chains in scope that are not switched off, even at 0.
    template <typename Visit>
    void forEachBelief(const Visit& visit) const
    {
        const BeliefKeys* off = m_question.switchedOff;
        for (const Layer* layer : m_layers) {
            for (const Shift& shift : layer->shifts) {
                if (!off || !off->contains(shift.key))
                    visit(shift.belief, shift.weight, shift.firing(m_strengths));
            }
        }
        if (!m_own)
            return;
        for (const Chain& chain : m_own->chains) {
            if (!off || !off->contains(chain.key))
                visit(chain.belief, chain.weight, firingOf(chain.links, m_strengths));
        }
    }

private:
    const Question& m_question;
    const Layer* m_own;
    std::vector<const Layer*> m_layers;
    std::vector<Observation> m_observations;
    std::vector<std::optional<InputId>> m_inputs;
    Strengths m_strengths;
    bool m_isRated = false;
    double m_start = 0;
    /// The sum's variance, in units of the noise, if each weight were uncertain apart from the others.
    double m_doubt = 0;
    double m_caution = 0;
    double m_noise = 0;
};

} // namespace beliefnet::refined
