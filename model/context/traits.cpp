// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/context/traits.h"

#include <algorithm>

namespace beliefnet {

std::span<const Trait, traitCount> allTraits()
{
    static constexpr std::array traits{
        Trait{"dark", Measure::Brightness, 40},     Trait{"bright", Measure::Brightness, 200},
        Trait{"smooth", Measure::Roughness, 0.06F}, Trait{"rough", Measure::Roughness, 0.32F},
        Trait{"blotchy", Measure::Grain, 0.45F},    Trait{"grainy", Measure::Grain, 0.8F},
        Trait{"flat", Measure::Streaks, 0.5F},      Trait{"upright", Measure::Streaks, 1.1F},
        Trait{"low", Measure::Rise, -0.3F},         Trait{"high", Measure::Rise, 0.15F},
        Trait{"small", Measure::Size, 0},           Trait{"large", Measure::Size, 0.6F},
        Trait{"thin", Measure::Thickness, 0.3F},    Trait{"thick", Measure::Thickness, 1.7F},
        Trait{"straggling", Measure::Fill, 0.25F},  Trait{"compact", Measure::Fill, 0.85F},
        Trait{"neat", Measure::Raggedness, 5},      Trait{"ragged", Measure::Raggedness, 15},
        Trait{"narrow", Measure::Width, 0.5F},      Trait{"wide", Measure::Width, 10},
        Trait{"central", Measure::Offset, 0.5F},    Trait{"aside", Measure::Offset, 12},
        Trait{"distant", Measure::Range, 25},       Trait{"ahead", Measure::Ahead, 1},
    };
    return traits;
}

const Trait* findTrait(std::string_view word)
{
    const auto traits = allTraits();
    const auto position = std::ranges::find(traits, word, &Trait::word);
    return position == traits.end() ? nullptr : &*position;
}

} // namespace beliefnet
