// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/route.h"

#include <numeric>

namespace beliefnet {

Metres Route::length() const
{
    return {std::accumulate(legs.begin(), legs.end(), 0.0F,
                            [](float sum, const Leg& leg) { return sum + leg.length.value; })};
}

float Route::seconds() const
{
    return std::accumulate(legs.begin(), legs.end(), 0.0F, [](float sum, const Leg& leg) { return sum + leg.seconds; });
}

std::optional<Level> Route::worstLevel() const
{
    std::optional<Level> worst;
    for (const Leg& leg : legs)
        worst = std::max(worst, leg.place.level);
    return worst;
}

} // namespace beliefnet
