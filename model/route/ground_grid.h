// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/route.h"
#include "model/route/vehicle.h"
#include "model/scene/segmentation.h"
#include "model/terrain/level_scale.h"

namespace beliefnet {

/// Routes end within this distance of the camera. Further out, one row of pixels spans more than half a metre.
inline constexpr Metres planningRange{20};

/// What the planner is told about one region.
struct RegionRating {
    ClassId classId = unlabelledClass;
    Role role = Role::Unknown;
    /// The level to drive by. Empty for background and unrated ground.
    std::optional<Level> level;
    /// The probability that the true level is higher.
    float doubt = 0;
    bool isTrack = false;
    /// It gets the stand-off whatever its level.
    bool mayHoldPeople = false;
    /// Its pixels below the bonnet line are taken for the vehicle itself.
    bool mayBeBonnet = false;

    /// What the region makes of the ground that its pixels fall on.
    Cover cover() const;
};

/// Column and row in the grid. Row 0 is under the camera, and rows count forward.
using Cell = cv::Point;

/// A frame's regions laid on flat ground, for one vehicle. It never changes, so any number of plans on any threads can
/// share one. Copies are cheap.
class GroundGrid
{
public:
    /// Metres.
    static constexpr float cellSize = 0.1F;

    /// `ratings` is by region index, and the vehicle must be valid. A hazard takes every cell that it touches.
    GroundGrid(const Segmentation& segmentation, const Camera& camera, std::vector<RegionRating> ratings,
               const Vehicle& vehicle, const LevelScale& scale);

    const Camera& camera() const { return m_camera; }
    cv::Size pictureSize() const { return m_pictureSize; }
    const Vehicle& vehicle() const { return m_vehicle; }
    const std::vector<RegionRating>& ratings() const { return m_ratings; }
    /// Metres a second; 0 for levels 9 and 10.
    float speedAt(Level level) const { return static_cast<float>(m_speedShares[level.index()]) * m_vehicle.topSpeed; }

    cv::Size size() const { return m_covers.size(); }
    bool contains(Cell cell) const { return cv::Rect({}, size()).contains(cell); }
    /// It may lie outside the grid.
    Cell cellAt(GroundPoint point) const;
    GroundPoint centreOf(Cell cell) const;

    /// Outside the grid, all is unseen.
    Place place(Cell cell) const;
    /// Whether the region in this cell gets the stand-off.
    bool needsStandOff(Cell cell) const;

    /// For each cell, metres from its centre to that of the nearest cell that is not passable.
    const cv::Mat1f& clearance() const { return m_clearance; }
    /// The same to the nearest cell that needs the stand-off.
    const cv::Mat1f& standOffClearance() const { return m_standOffClearance; }
    /// Each cell's region index, or -1, and its `Cover`.
    const cv::Mat1s& regions() const { return m_regions; }
    const cv::Mat1b& covers() const { return m_covers; }

private:
    Camera m_camera;
    cv::Size m_pictureSize;
    Vehicle m_vehicle;
    std::vector<RegionRating> m_ratings;
    PerLevel m_speedShares{};
    cv::Mat1s m_regions;
    cv::Mat1b m_covers;
    cv::Mat1f m_clearance;
    cv::Mat1f m_standOffClearance;
};

} // namespace beliefnet
