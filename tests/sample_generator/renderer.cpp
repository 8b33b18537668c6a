// SPDX-License-Identifier: GPL-3.0-or-later
#include "renderer.h"

#include "rasteriser.h"
#include "undergrowth.h"

#include <optional>

namespace beliefnet::sample {
namespace {

constexpr int samplesPerSide = 2;
constexpr double farAway = 1e6;

struct Sample {
    Colour colour;
    double depth = farAway;
};

/// A film-like curve that rolls off the highlights, then display gamma.
int toDisplay(double light)
{
    const double exposed = 1 - std::exp(-1.65 * std::pow(std::max(light, 0.0), 1.25));
    return floorToInt(255 * std::pow(exposed, 1 / 2.2) + 0.5);
}

class Renderer
{
public:
    Renderer(const World& world, const Camera& camera, const Weather& weather)
        : m_world(world), m_camera(camera), m_weather(weather)
    {
    }

    QImage render()
    {
        for (Stroke stroke : m_world.strokes()) {
            draw(stroke, m_samples, samplesPerSide);
            stroke.from.y = -stroke.from.y;
            stroke.to.y = -stroke.to.y;
            draw(stroke, m_reflection, 1);
        }
        scatterUndergrowth(m_world, m_camera, [this](const Stroke& blade) { draw(blade, m_samples, samplesPerSide); });
        castRays();
        drawRain();
        return develop();
    }

private:
    void draw(const Stroke& stroke, Grid<Sample>& target, int scale) const
    {
        const bool solid = dot(stroke.normal, stroke.normal) == 0;
        std::optional<std::pair<double, double>> sunAndSky; // Looked up only if the stroke shows.
        rasterise(stroke, m_camera, scale, [&](const StrokeHit& hit) {
            Sample& sample = target(hit.x, hit.y);
            const double bulge = solid ? std::sqrt(std::max(0.0, 1 - square(hit.right) - square(hit.up))) : 0;
            const double depth = hit.depth - bulge * stroke.fromRadius;
            if (depth >= sample.depth)
                return;
            if (!sunAndSky) {
                const Vec3 point{stroke.to.x, std::abs(stroke.to.y), stroke.to.z};
                const bool onGround = classOf(stroke.terrain).kind != Kind::Upright;
                sunAndSky = {stroke.terrain == Terrain::Person ? 1 : m_world.sunlight(point),
                             onGround ? m_world.skylight(point) : 1};
            }
            const Vec3 normal =
                solid ? m_camera.right() * hit.right + Vec3{0, hit.up, 0} - m_camera.forward * bulge : stroke.normal;
            const Colour light = m_weather.light(normal, sunAndSky->first, sunAndSky->second);
            double shade = mix(stroke.fromShade, 1.0, hit.along) * (1 - 0.12 * m_weather.wetness);
            if (solid) {
                // Furrows along the rod: bark, or fainter, creases and the faces of a pebble.
                const double furrows = m_world.noise().fractal(hit.right * 4 + stroke.from.x, hit.along * 7, 3, 0.8);
                const bool isBark = stroke.terrain == Terrain::Tree || stroke.terrain == Terrain::Woods;
                shade *= isBark ? mix(0.7, 1.1, bulge) * (1 + 0.7 * furrows) : 0.9 + 0.2 * furrows;
            }
            sample = {m_weather.hazed(stroke.albedo * light * shade, depth), depth};
        });
    }

    Colour backdrop(Vec3 ray) const
    {
        const double slope = ray.y / std::sqrt(square(ray.x) + square(ray.z));
        if (slope > m_world.hillSlope(ray))
            return m_weather.sky(ray, m_world.noise().child(7));
        const double folds = m_world.noise().child(8).fractal(ray.x / ray.z * 14, slope * 50, 5, 0.7);
        const Colour woods = Colour{0.05, 0.11, 0.06} * m_weather.light({0, 1, 0}, 0.6 + 0.6 * folds, 1 + 0.3 * folds);
        return m_weather.hazed(woods, 430 - 900 * slope);
    }

    /// What still water would show at a pixel below the horizon.
    Colour mirrored(double column, double row) const
    {
        const Sample& sample = m_reflection.nearest(floorToInt(column + 0.5), floorToInt(row + 0.5));
        return sample.depth < farAway ? sample.colour : backdrop(m_camera.ray(column, 2 * Camera::horizonRow - row));
    }

    /// The rings that raindrops leave, from -1 to 1.
    double rainRings(Vec3 point) const
    {
        const Vec3 cell = point * 3.5;
        const int x = floorToInt(cell.x);
        const int z = floorToInt(cell.z);
        const Noise drop = frameNoise().child(x).child(z);
        const double distance = length(cell - Vec3{x + drop.uniform(0, 0.3, 0.7), 0, z + drop.uniform(1, 0.3, 0.7)});
        const double fromRing = distance - drop.uniform(2, 0.04, 0.3);
        return m_weather.rain * std::sin(fromRing * 50) * ramp(0.12, 0, std::abs(fromRing));
    }

    Colour groundColour(double column, double row, double depth) const
    {
        const Ground& ground = m_world.ground();
        const Vec3 ray = m_camera.ray(column, row);
        const Vec3 point = (m_camera.position + ray * depth) * Vec3{1, 0, 1};
        const double footprint = square(depth) / (Camera::height * Camera::focalLength * samplesPerSide);
        const Cover cover = ground.coverAt(point);
        const Colour colour = ground.albedo(point, cover, footprint, m_weather.wetness) *
                              m_weather.light({0, 1, 0}, m_world.sunlight(point), m_world.skylight(point));
        const double grazing = std::pow(1 + normalised(ray).y, 2);
        const Noise ripples = m_world.noise().child(9);
        if (isWater(cover.terrain)) {
            const double rings = rainRings(point);
            const double wave = ripples.smooth(point.x * 3, point.z * 14) + 3 * rings;
            // Ripples too fine to draw scatter some of the sky into every reflection.
            const Colour sharp = mirrored(column + wave * 0.8, row + wave * 2.2);
            const Colour image = mix(sharp, m_weather.horizon(), 0.07 + 0.13 * m_weather.overcast) * (1 + 0.3 * rings);
            return mix(colour, image, mix(0.4, 0.9, grazing) * ramp(0.02, -0.1, cover.shoreDistance));
        }
        if (!isTrail(cover.terrain) || m_weather.wetness == 0)
            return colour;
        const double film = ripples.fractal(point.x * 5, point.z * 2.5, 5, 0.8, footprint * 2);
        const double pooling = ground.wheelTrack(point, cover) * 0.6 + (cover.terrain == Terrain::Mud ? 0.25 : 0);
        const double sheen = square(m_weather.wetness) * grazing * (0.02 + 0.3 * ramp(0.3, 1.3, film + pooling));
        return mix(colour, m_weather.horizon(), sheen);
    }

    void castRays()
    {
        for (int y = 0; y < m_samples.height(); ++y) {
            const double row = static_cast<double>(y) / samplesPerSide;
            const double drop = row - Camera::horizonRow;
            const double depth = drop > 0 ? Camera::height * Camera::focalLength / drop : farAway;
            for (int x = 0; x < m_samples.width(); ++x) {
                const double column = static_cast<double>(x) / samplesPerSide;
                if (Sample& sample = m_samples(x, y); sample.depth >= depth)
                    sample.colour = drop > 0 ? m_weather.hazed(groundColour(column, row, depth), depth)
                                             : backdrop(m_camera.ray(column, row));
            }
        }
    }

    void drawRain()
    {
        for (int index = 0; index < floorToInt(1700 * m_weather.rain); ++index) {
            const Noise drop = frameNoise().child(-1).child(index);
            const double closeness = square(drop.uniform(0));
            const int streak = floorToInt(mix(22.0, 85.0, closeness));
            for (int step = 0; step < streak; ++step) {
                const int x = floorToInt(drop.uniform(1, 0, m_samples.width()) + 0.17 * step);
                const int y = floorToInt(drop.uniform(2, -60, m_samples.height())) + step;
                const double opacity = mix(0.08, 0.26, closeness) * std::sin(3.14 * step / streak);
                if (m_samples.contains(x, y))
                    m_samples(x, y).colour = mix(m_samples(x, y).colour, Colour{0.7, 0.74, 0.8}, opacity);
            }
        }
    }

    QImage develop() const
    {
        QImage picture(Camera::columns, Camera::rows, QImage::Format_RGB32);
        const auto weight = [](int offset) { return offset == 0 ? 0.5 : 0.25; };
        for (int y = 0; y < Camera::rows; ++y) {
            for (int x = 0; x < Camera::columns; ++x) {
                Colour sum;
                for (int tap = 0; tap < 9; ++tap) {
                    const int dx = tap % 3 - 1;
                    const int dy = tap / 3 - 1;
                    const Sample& sample = m_samples.nearest(x * samplesPerSide + dx, y * samplesPerSide + dy);
                    sum = sum + sample.colour * (weight(dx) * weight(dy));
                }
                const double offCentre = square(2.0 * x / Camera::columns - 1) + square(2.0 * y / Camera::rows - 1);
                sum = sum * (1 - 0.1 * offCentre);
                picture.setPixel(x, y, qRgb(toDisplay(sum.x), toDisplay(sum.y), toDisplay(sum.z)));
            }
        }
        return picture;
    }

    Noise frameNoise() const { return m_world.noise().child(10).child(floorToInt(m_camera.position.z)); }

    const World& m_world;
    Camera m_camera;
    Weather m_weather;
    Grid<Sample> m_samples{Camera::columns * samplesPerSide, Camera::rows* samplesPerSide};
    Grid<Sample> m_reflection{Camera::columns, Camera::rows}; ///< The strokes, mirrored in the ground.
};

} // namespace

QImage renderPicture(const World& world, const Camera& camera, const Weather& weather)
{
    return Renderer(world, camera, weather).render();
}

} // namespace beliefnet::sample
