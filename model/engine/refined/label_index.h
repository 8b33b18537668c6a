// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/refined/network.h"

namespace beliefnet::refined {

/// The contexts of one class's labels, by label and by input, so that a link finds the few on which it fires.
class LabelIndex
{
public:
    struct InputStrength {
        InputId input{};
        double strength = 0;
    };
    struct LabelStrength {
        std::uint32_t label = 0;
        double strength = 0;
    };

    /// Labels are numbered as they are added. Every sighting has its input.
    void add(std::span<const Sighting> sightings);

    std::span<const InputStrength> inputsOf(std::size_t label) const
    {
        return std::span(m_strengths).subspan(m_starts[label], m_starts[label + 1] - m_starts[label]);
    }
    double strength(std::size_t label, InputId input) const;
    /// Those on which the link fires, the strongest first. No label may be added after this.
    std::span<const LabelStrength> reachedBy(const Link& link);

private:
    struct OfInput {
        std::vector<LabelStrength> labels;
        bool isSorted = false;
    };

    std::vector<InputStrength> m_strengths;
    std::vector<std::size_t> m_starts{0};
    /// By `InputId`.
    std::vector<OfInput> m_byInput;
};

} // namespace beliefnet::refined
