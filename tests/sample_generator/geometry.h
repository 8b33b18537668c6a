// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace beliefnet::sample {

/// Metres, with x to the right, y up and z along the drive. The ground is y = 0.
struct Vec3 {
    double x = 0, y = 0, z = 0;
};

/// Linear red, green and blue.
using Colour = Vec3;

inline Vec3 operator+(Vec3 a, Vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec3 operator-(Vec3 a, Vec3 b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vec3 operator*(Vec3 a, Vec3 b)
{
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline Vec3 operator*(Vec3 a, double factor)
{
    return {a.x * factor, a.y * factor, a.z * factor};
}
inline double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline double length(Vec3 a)
{
    return std::sqrt(dot(a, a));
}
inline Vec3 normalised(Vec3 a)
{
    return a * (1 / std::max(length(a), 1e-9));
}
inline double square(double value)
{
    return value * value;
}
inline int floorToInt(double value)
{
    return static_cast<int>(std::floor(value));
}

template <typename T>
T mix(T from, T to, double share)
{
    return from + (to - from) * share;
}

/// Rises smoothly from 0 at `from` to 1 at `to`; `from` may be the larger.
inline double ramp(double from, double to, double value)
{
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

template <typename T>
class Grid
{
public:
    Grid(int width, int height, T value = {})
        : m_width(width), m_height(height), m_cells(static_cast<std::size_t>(width * height), value)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < m_width && y < m_height; }
    T& operator()(int x, int y) { return m_cells[static_cast<std::size_t>(y) * m_width + x]; }
    const T& operator()(int x, int y) const { return m_cells[static_cast<std::size_t>(y) * m_width + x]; }

    /// The cell closest to a position that may lie outside.
    const T& nearest(int x, int y) const
    {
        return (*this)(std::clamp(x, 0, m_width - 1), std::clamp(y, 0, m_height - 1));
    }

private:
    int m_width;
    int m_height;
    std::vector<T> m_cells;
};

/// A level pinhole camera. Pixel centres have whole coordinates.
struct Camera {
    static constexpr int columns = 1024;
    static constexpr int rows = 544;
    static constexpr double focalLength = 512;
    static constexpr double centreColumn = 512;
    static constexpr double horizonRow = 200;
    static constexpr double height = 1.5;

    Vec3 position;
    Vec3 forward;

    Vec3 right() const { return {forward.z, 0, -forward.x}; }
    double depthOf(Vec3 point) const { return dot(point - position, forward); }

    /// Scaled so that `position + ray * depth` lies at that depth along the optical axis.
    Vec3 ray(double column, double row) const
    {
        return forward + (right() * (column - centreColumn) + Vec3{0, horizonRow - row, 0}) * (1 / focalLength);
    }

    /// Column, row and depth of a point in front of the camera.
    Vec3 project(Vec3 point) const
    {
        const double depth = depthOf(point);
        return {centreColumn + focalLength * dot(point - position, right()) / depth,
                horizonRow + focalLength * (position.y - point.y) / depth, depth};
    }
};

} // namespace beliefnet::sample
