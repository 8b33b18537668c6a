// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/costs.h"

namespace beliefnet {

/// A way through a lattice.
struct LatticePath {
    /// One for each stage, from the first.
    std::vector<Cell> cells;
    float cost = 0;
};

/// The moves that a vehicle can make, and the cheapest way to each place.
///
/// Every step goes forward one stage and sideways by a whole number of cells, its shift. The shift changes by at most
/// one from step to step, and stages are so far apart that this keeps to the turning radius. The moves form a layered
/// graph without cycles, so one sweep over the stages finds every optimum, for all columns at once.
class Lattice
{
public:
    /// One stage lies on `alignedRow`. Without one, turning starts as early as it can.
    Lattice(const GroundGrid& grid, CostMaps costs, float steeringCost, std::optional<int> alignedRow = {});

    /// Lets through only the steps that pass within a cell of this one. Call it before `sweep`.
    void requirePassing(Cell waypoint) { m_waypoint = waypoint; }
    /// Finds the cheapest ways up to the stage on or after `lastRow`.
    void sweep(int lastRow);

    int rowsPerStage() const { return m_rowsPerStage; }
    int largestShift() const { return m_rowsPerStage * 3 / 2; }
    /// Straight ahead of the camera, where the first stage is.
    Cell start() const { return m_start; }
    /// Infinite for a step that is forbidden.
    float stepCost(Cell from, int shift) const;

    /// A place that the sweep reached, and its lowest cost.
    struct Arrival {
        Cell cell;
        int shift = 0;
        float cost = 0;
    };
    const std::vector<Arrival>& arrivals() const { return m_arrivals; }
    LatticePath pathTo(const Arrival& arrival) const;

private:
    /// Offsets from a step's first cell.
    struct Sample {
        Cell middle;
        Cell leftWheel;
        Cell rightWheel;
    };

    /// For the steps from `from` and the cells to its right.
    Eigen::ArrayXf stepCosts(Cell from, int count, int shift) const;
    Eigen::ArrayXXf advance(const Eigen::ArrayXXf& costs, int row, cv::Range columns) const;
    cv::Range noteArrivals(const Eigen::ArrayXXf& costs, int row);

    CostMaps m_costs;
    float m_steeringCost;
    int m_rowsPerStage;
    Cell m_start;
    /// The cells that the vehicle's middle may be in, so that every sample is inside the grid.
    cv::Rect m_bounds;
    std::optional<Cell> m_waypoint;
    /// By shift, from the leftmost.
    std::vector<std::vector<Sample>> m_samples;
    /// By stage: the lowest cost for each column and last shift.
    std::vector<Eigen::ArrayXXf> m_stages;
    std::vector<Arrival> m_arrivals;
};

} // namespace beliefnet
