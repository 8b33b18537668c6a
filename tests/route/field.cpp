// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/route/field.h"

#include "model/formats/terrain_files.h"

namespace beliefnet::test {

Field::Field(const std::string& ground, const Camera& camera)
{
    m_frame.camera = camera;
    m_frame.mask = cv::Mat_<SourceClass>(272, 512, sourceClassOf(ground));
    paint("background_sky_open", {0, 0, 512, cvCeil(camera.horizonRow)});
}

SourceClass Field::sourceClassOf(const std::string& name)
{
    const ClassId id = standardOntology().find(name).value();
    if (std::ranges::find(m_frame.legend, id) == m_frame.legend.end())
        m_frame.legend.push_back(id);
    return static_cast<SourceClass>(std::ranges::find(m_frame.legend, id) - m_frame.legend.begin());
}

Field& Field::paint(const std::string& name, const cv::Rect& pixels)
{
    m_frame.mask(pixels & cv::Rect({}, m_frame.mask.size())).setTo(sourceClassOf(name));
    return *this;
}

Field& Field::lay(const std::string& name, const cv::Rect2f& area)
{
    const Camera& camera = m_frame.camera;
    for (int row = cvCeil(camera.horizonRow); row < m_frame.mask.rows; ++row) {
        const float ahead = camera.fy * camera.height.value / (static_cast<float>(row) + 0.5F - camera.horizonRow);
        const auto column = [&](float x) { return cvRound(camera.cx + x * camera.fx / ahead); };
        if (area.y <= ahead && ahead < area.br().y)
            paint(name, {Pixel(column(area.x), row), Pixel(column(area.br().x), row + 1)});
    }
    return *this;
}

Field& Field::stand(const std::string& name, GroundPoint foot, float width, float height)
{
    const Camera& camera = m_frame.camera;
    const auto corner = [&](float x, float up) {
        return Pixel(cvRound(camera.cx + x * camera.fx / foot.y),
                     cvRound(camera.horizonRow + (camera.height.value - up) * camera.fy / foot.y));
    };
    return paint(name, {corner(foot.x - width / 2, height), corner(foot.x + width / 2, 0)});
}

const Segmentation& Field::segmentation()
{
    if (!m_segmentation)
        m_segmentation = segment(m_frame, Ground(m_frame, standardOntology()), standardOntology());
    return m_segmentation.value();
}

GroundGrid Field::grid(const Vehicle& vehicle)
{
    const Ontology& ontology = standardOntology();
    std::vector<RegionRating> ratings;
    for (const Region& region : segmentation().regions) {
        const ClassId id = region.maskClass;
        ratings.push_back({.classId = id,
                           .role = ontology.role(id),
                           .level = ontology.baseline(id),
                           .isTrack = ontology.name(id).starts_with("trail"),
                           .mayBeBonnet = id == unlabelledClass});
    }
    return {segmentation(), m_frame.camera, ratings, vehicle, standardScale()};
}

Inspector Field::inspector()
{
    const Ontology& ontology = standardOntology();
    Inspector inspector{segmentation(), m_frame.camera};
    for (const Region& region : segmentation().regions) {
        const int level = ontology.baseline(region.maskClass).value_or(impassableLevel).value();
        inspector.verdicts.push_back({level >= 9 || ontology.role(region.maskClass) != Role::Surface,
                                      region.maskClass == unlabelledClass, level == 10});
    }
    return inspector;
}

Field trackBetween(const std::string& verge)
{
    return Field(verge).lay("trail_hardcore_smooth", {-1.5F, 0, 3, 1000});
}

} // namespace beliefnet::test
