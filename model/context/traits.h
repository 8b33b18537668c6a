// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/names.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace beliefnet {

/// What is measured of a region's own shape and pixels. A step is the mean difference in grey between two pixels: a
/// fine one over 1/512 of the picture's width, a coarse one over 1/128.
enum class Measure : std::uint8_t {
    Brightness, ///< mean grey, 0 to 255
    Roughness,  ///< the coarse step, relative to the brightness
    Grain,      ///< the fine step over the coarse step
    Streaks,    ///< the coarse step across over that down
    Rise,       ///< how far its top is above the horizon, in focal lengths
    Size,       ///< its share of the picture
    Thickness,  ///< metres from foot to top if it stood upright, in its median column
    Fill,       ///< its share of its bounding box
    Raggedness, ///< the pixels of its outline over the root of all its pixels
    Width,      ///< metres across, in its median row
    Offset,     ///< median metres from straight ahead, to either side
    Range,      ///< median metres ahead
    Ahead,      ///< the share of it within 1 m of straight ahead
};
inline constexpr std::size_t measureCount = 13;

/// By measure: the unremarkable value, at which no trait fires.
inline constexpr std::array<float, measureCount> neutralMeasures{100,  0.16F, 0.65F, 0.9F, -0.03F, 0.12F, 0.9F,
                                                                 0.5F, 8,     3,     2,    4,      0};

/// Neutral until set.
class Measurements
{
public:
    float& operator[](Measure measure) { return m_values[indexOf(measure)]; }
    float operator[](Measure measure) const { return m_values[indexOf(measure)]; }

private:
    std::array<float, measureCount> m_values = neutralMeasures;
};

/// Something an operator can see of a region: a ramp over one measure, from its neutral value to `full`.
struct Trait {
    std::string_view word; ///< as typed in a rule
    Measure measure;
    float full;

    /// 0 at the neutral value and 1 at `full`, without bounds.
    float ramp(const Measurements& measurements) const
    {
        const float neutral = neutralMeasures[indexOf(measure)];
        return (measurements[measure] - neutral) / (full - neutral);
    }

    /// 0 to 1. Of a measure's two traits, at most one is above 0.
    float strength(const Measurements& measurements) const
    {
        return std::min(1.0F, std::max(0.0F, ramp(measurements)));
    }

    /// What the word means in a rule.
    bool holds(const Measurements& measurements) const { return strength(measurements) >= 0.5F; }
};

inline constexpr std::size_t traitCount = 24;

/// In the order of their measures.
std::span<const Trait, traitCount> allTraits();
/// Its position in `allTraits()`.
inline std::size_t indexOf(const Trait& trait)
{
    return static_cast<std::size_t>(&trait - allTraits().data());
}
/// Null if no trait has that word.
const Trait* findTrait(std::string_view word);

} // namespace beliefnet
