// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/context/traits.h"

#include <algorithm>

namespace beliefnet {

std::span<const Trait> allTraits()
{
    static constexpr std::array traits{
        Trait{"narrow", Measure::Width, false, 2.0F},     Trait{"wide", Measure::Width, true, 4.0F},
        Trait{"close", Measure::Range, false, 4.0F},      Trait{"distant", Measure::Range, true, 12.0F},
        Trait{"ahead", Measure::Offset, false, 1.0F},     Trait{"aside", Measure::Offset, true, 3.0F},
        Trait{"dark", Measure::Brightness, false, 0.25F}, Trait{"bright", Measure::Brightness, true, 0.6F},
        Trait{"smooth", Measure::Texture, false, 0.08F},  Trait{"rough", Measure::Texture, true, 0.2F},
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
