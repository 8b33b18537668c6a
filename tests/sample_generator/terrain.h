// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace beliefnet::sample {

/// The values written to the masks.
enum class Terrain : std::uint8_t {
    SmoothGravel = 1,
    RoughGravel,
    RuttedSoil,
    Mud,
    LowGrass,
    MediumGrass,
    TallGrass,
    Scrub,
    SmallPuddle,
    LargePuddle,
    Bush,
    Tree,
    Woods,
    Boulder,
    Log,
    Person,
    Sky,
};

enum class Kind { HardGround, SoftGround, Water, Upright, Background };

struct TerrainClass {
    const char* name; ///< As in the ontology, like the baseline.
    int baseline;
    Kind kind;
    std::uint32_t colour; ///< 0xrrggbb
    double swardHeight;   ///< Metres up to which the growth blocks the view.
};

/// In the order of Terrain.
inline constexpr std::array<TerrainClass, 17> legend{{
    {"trail_hardcore_smooth", 1, Kind::HardGround, 0xd9cdb4, 0},
    {"trail_hardcore_rough", 2, Kind::HardGround, 0xa39a8c, 0},
    {"trail_soil_rutted", 4, Kind::SoftGround, 0xb07a45, 0},
    {"trail_mud_shallow", 5, Kind::SoftGround, 0x6b4423, 0},
    {"vegetation_grass_low", 2, Kind::SoftGround, 0xa8dc6e, 0},
    {"vegetation_grass_medium", 4, Kind::SoftGround, 0x5cb245, 0.2},
    {"vegetation_grass_tall", 6, Kind::SoftGround, 0xc9bd3c, 0.55},
    {"vegetation_complex_low", 5, Kind::SoftGround, 0x9a6fb0, 0.22},
    {"water_puddle_small", 4, Kind::Water, 0x3fc1e0, 0},
    {"water_puddle_large", 6, Kind::Water, 0x2468d0, 0},
    {"vegetation_bush_dense", 9, Kind::Upright, 0x2aa58a, 0},
    {"vegetation_tree_single", 9, Kind::Upright, 0x25803a, 0},
    {"vegetation_tree_dense", 9, Kind::Upright, 0x14492c, 0},
    {"obstacle_rock_boulder", 9, Kind::Upright, 0x646b78, 0},
    {"obstacle_wood_log", 8, Kind::Upright, 0xe8862a, 0},
    {"agent_person_pedestrian", 10, Kind::Upright, 0xe6284b, 0},
    {"background_sky_open", 0, Kind::Background, 0xbfe0f7, 0},
}};

constexpr const TerrainClass& classOf(Terrain terrain)
{
    return legend[static_cast<std::size_t>(terrain) - 1];
}
constexpr bool isTrail(Terrain terrain)
{
    return terrain <= Terrain::Mud;
}
constexpr bool isWater(Terrain terrain)
{
    return classOf(terrain).kind == Kind::Water;
}

} // namespace beliefnet::sample
