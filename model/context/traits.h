// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/names.h"

#include <cstdint>
#include <span>

namespace beliefnet {

/// What is measured of a region's own shape and pixels.
enum class Measure : std::uint8_t {
    Width,      ///< metres across, typically
    Range,      ///< metres to its nearest point
    Offset,     ///< metres from straight ahead to its middle, to either side
    Brightness, ///< mean grey, 0 to 1
    Texture,    ///< mean step in grey between nearby pixels, relative to the brightness
};
inline constexpr std::size_t measureCount = 5;

class Measurements
{
public:
    float& operator[](Measure measure) { return m_values[indexOf(measure)]; }
    float operator[](Measure measure) const { return m_values[indexOf(measure)]; }

private:
    std::array<float, measureCount> m_values{};
};

/// Something an operator can see of a region: one measure being above or below a fixed threshold.
struct Trait {
    std::string_view word; ///< as typed in a rule
    Measure measure;
    bool above;
    float threshold;

    bool holds(const Measurements& measurements) const
    {
        return above ? measurements[measure] > threshold : measurements[measure] < threshold;
    }
};

std::span<const Trait> allTraits();
/// Null if no trait has that word.
const Trait* findTrait(std::string_view word);

} // namespace beliefnet
