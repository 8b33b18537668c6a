// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/reshaping.h"

#include <opencv2/imgproc.hpp>

#include <set>

namespace beliefnet {
namespace {

/// The pixel that is furthest from the edge of what is set.
Pixel middleOf(const cv::Mat1b& inside)
{
    const cv::Rect bounds = cv::boundingRect(inside);
    cv::Mat1b framed;
    cv::copyMakeBorder(inside(bounds), framed, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
    cv::Mat1f clearance;
    cv::distanceTransform(framed, clearance, cv::DIST_L2, cv::DIST_MASK_3);
    Pixel middle;
    cv::minMaxLoc(clearance, nullptr, nullptr, nullptr, &middle);
    return middle + bounds.tl() - Pixel(1, 1);
}

/// Goes on from the stroke's last point, the way that it was going, until it has left `inside`.
void prolong(std::vector<Pixel>& stroke, const cv::Mat1b& inside)
{
    constexpr double steadyLength = 15;
    const Pixel end = stroke.back();
    const auto earlier = std::find_if(stroke.rbegin(), stroke.rend() - 1,
                                      [&](Pixel pixel) { return cv::norm(end - pixel) >= steadyLength; });
    if (*earlier == end)
        return;
    const cv::Point2d step = cv::Point2d(end - *earlier) / cv::norm(end - *earlier);
    cv::Point2d position = end;
    while (cv::Rect({}, inside.size()).contains(position) && inside(Pixel(position)))
        position += step;
    stroke.emplace_back(position + step);
}

/// Works on a picture of region indices, which is slower than runs and much simpler.
class Reshaper
{
public:
    explicit Reshaper(const Segmentation& before) : m_result(before), m_owners(before.size())
    {
        for (int y = 0; y < m_owners.rows; ++y) {
            for (const Run& run : before.image.row(y))
                std::fill_n(m_owners[y] + run.begin, run.length(), static_cast<int>(run.owner));
        }
    }

    bool split(int target, std::vector<Pixel> stroke)
    {
        const cv::Mat1b whole = m_owners == target;
        for (int end = 0; end < 2; ++end) {
            prolong(stroke, whole);
            std::ranges::reverse(stroke);
        }
        cv::Mat1b cut = whole.clone();
        cv::polylines(cut, stroke, false, 0, 1, cv::LINE_4);
        cv::Mat1i pieces;
        const cv::Mat1i owners = largePieces(cut, pieces);
        cv::Mat1i uncut;
        if (cv::countNonZero(owners) < std::max(2, cv::countNonZero(largePieces(whole, uncut)) + 1))
            return false;

        // Each pixel of the region goes to the nearest large piece.
        cv::Mat1b isLoose(whole.size());
        std::ranges::transform(pieces, isLoose.begin(), [&](int piece) { return owners(piece) == 0; });
        cv::Mat1f distances;
        cv::Mat1i nearest;
        cv::distanceTransform(isLoose, distances, nearest, cv::DIST_L2, cv::DIST_MASK_3, cv::DIST_LABEL_CCOMP);
        std::map<int, int> ownerOfLabel;
        for (int index = 0; index < static_cast<int>(whole.total()); ++index) {
            if (!whole(index))
                continue;
            const auto [owner, isNew] = ownerOfLabel.try_emplace(nearest(index), target);
            if (isNew && ownerOfLabel.size() > 1)
                owner->second = add(region(target));
            m_owners(index) = owner->second;
        }
        centre(target);
        for (const auto& [label, owner] : ownerOfLabel)
            centre(owner);
        return true;
    }

    bool merge(const std::vector<int>& targets)
    {
        for (const int target : targets)
            m_owners.setTo(targets.front(), m_owners == target);
        return std::set(targets.begin(), targets.end()).size() > 1;
    }

    bool draw(const std::vector<Pixel>& outline)
    {
        constexpr int fewestPixels = 9;
        cv::Mat1b inside(m_owners.size(), 0);
        cv::fillPoly(inside, std::vector<std::vector<Pixel>>{outline}, 255);
        cv::Mat1b core;
        cv::erode(inside, core, cv::Mat());
        if (cv::countNonZero(core) < fewestPixels)
            return false;
        const cv::Rect bounds = cv::boundingRect(inside);
        const cv::Mat1i before = m_owners(bounds).clone();
        const int drawn = add({.maskClass = unlabelledClass, .drawnFrom = outline.front()});
        m_owners.setTo(drawn, inside);
        centre(drawn);
        for (const int owner : std::set(before.begin(), before.end())) {
            const cv::Mat1b covered = (before == owner) & inside(bounds);
            if (cv::countNonZero(covered) > 0 && (!inside(region(owner).anchor) || centre(owner)))
                m_result.coverings.push_back({region(owner), bounds, covered});
        }
        return true;
    }

    Segmentation finish()
    {
        std::vector<Region> regions;
        std::vector<std::optional<std::uint32_t>> indices(m_result.regions.size());
        RunImage& image = m_result.image = {.width = m_owners.cols};
        for (int y = 0; y < m_owners.rows; ++y) {
            const int* const row = m_owners[y];
            for (int begin = 0; begin < image.width; begin = image.runs.back().end) {
                auto& index = indices[indexOf(row[begin])];
                if (!index) {
                    index = static_cast<std::uint32_t>(regions.size());
                    Region& fresh = regions.emplace_back(region(row[begin]));
                    fresh.pixels = 0;
                    fresh.bounds = {};
                }
                const int* end = std::find_if(row + begin, row + image.width, [&](int o) { return o != row[begin]; });
                const Run& run = image.runs.emplace_back(Run{begin, static_cast<int>(end - row), *index});
                regions[*index].pixels += run.length();
                regions[*index].bounds |= cv::Rect(begin, y, run.length(), 1);
            }
            image.rowStarts.push_back(image.runs.size());
        }
        auto borders = findBorders(image, regions.size());
        for (std::size_t index = 0; index < regions.size(); ++index) {
            regions[index].borders = std::move(borders[index]);
            regions[index].isSpeck &= regions[index].pixels < speckLimit(m_owners.size());
        }
        m_result.regions = std::move(regions);
        return std::move(m_result);
    }

private:
    Region& region(int owner) { return m_result.regions[indexOf(owner)]; }

    int add(Region fresh)
    {
        m_result.regions.push_back(std::move(fresh));
        return static_cast<int>(m_result.regions.size()) - 1;
    }

    /// False if the region has no pixels left.
    bool centre(int owner)
    {
        const cv::Mat1b inside = m_owners == owner;
        if (cv::countNonZero(inside) == 0)
            return false;
        region(owner).anchor = middleOf(inside);
        return true;
    }

    /// Numbers the connected pieces from 1, and gives for each number whether that piece is worth a region.
    static cv::Mat1i largePieces(const cv::Mat1b& inside, cv::Mat1i& pieces)
    {
        cv::Mat1i statistics;
        cv::Mat centroids;
        cv::Mat1i areLarge(cv::connectedComponentsWithStats(inside, pieces, statistics, centroids), 1, 0);
        for (int piece = 1; piece < areLarge.rows; ++piece)
            areLarge(piece) = statistics(piece, cv::CC_STAT_AREA) >= speckLimit(inside.size()) / 2;
        return areLarge;
    }

    Segmentation m_result;
    cv::Mat1i m_owners;
};

} // namespace

std::optional<Segmentation> reshaped(const Segmentation& segmentation, const Reshaping& reshaping)
{
    std::vector<int> held;
    for (const Reshaping::Hold& hold : reshaping.holds) {
        const auto id = segmentation.regionAt(hold.pixel);
        if (!id || segmentation.region(*id).sourceClass != hold.sourceClass)
            return std::nullopt;
        held.push_back(static_cast<int>(*id));
    }
    Reshaper reshaper(segmentation);
    bool hasChanged = false;
    if (reshaping.kind == Reshape::Split && !held.empty() && reshaping.path.size() >= 2)
        hasChanged = reshaper.split(held.front(), reshaping.path);
    if (reshaping.kind == Reshape::Merge)
        hasChanged = reshaper.merge(held);
    if (reshaping.kind == Reshape::Draw && reshaping.path.size() >= 3)
        hasChanged = reshaper.draw(reshaping.path);
    if (!hasChanged)
        return std::nullopt;
    Segmentation result = reshaper.finish();
    return result.regions.size() > maximumRegions ? std::nullopt : std::optional(std::move(result));
}

} // namespace beliefnet
