// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/dataset_survey.h"

#include "model/formats/files.h"
#include "model/formats/frame_reader.h"
#include "model/formats/terrain_files.h"
#include "model/project/each_frame.h"

#include <QLocale>

namespace beliefnet {
namespace {

ClassCensus censusOfFrame(const Dataset& dataset, FrameIndex index)
{
    const auto decoded = readFrame(dataset, index, standardOntology());
    if (!decoded)
        return {.problems = {decoded.error()}};
    const cv::Mat_<SourceClass>& mask = decoded->frame.mask;
    std::array<qint64, maximumLegendSize> counts{};
    for (int y = 0; y < mask.rows; ++y)
        std::for_each(mask[y], mask[y] + mask.cols, [&](SourceClass source) { ++counts[source]; });
    ClassCensus census{
        .unmapped = decoded->unmapped, .allPixels = static_cast<qint64>(mask.total()), .countedFrames = 1};
    for (qsizetype source = 1; source < dataset.legend.size(); ++source)
        census.pixels[dataset.legend[source].name] += counts[source];
    return census;
}

void addToCensus(ClassCensus& census, const ClassCensus& frame)
{
    for (const auto& [name, pixels] : frame.pixels.asKeyValueRange())
        census.pixels[name] += pixels;
    for (const UnmappedValue& value : frame.unmapped) {
        const auto known = std::ranges::find(census.unmapped, value.entry, &UnmappedValue::entry);
        if (known != census.unmapped.end())
            known->pixels += value.pixels;
        else if (census.unmapped.size() < maximumLegendSize)
            census.unmapped.append(value);
    }
    std::ranges::stable_sort(census.unmapped, std::greater(), &UnmappedValue::pixels);
    census.allPixels += frame.allPixels;
    census.countedFrames += frame.countedFrames;
    census.problems += frame.problems;
}

} // namespace

void countClasses(const Dataset& dataset, const std::function<bool(const ClassCensus&)>& report)
{
    constexpr std::size_t batchSize = 4;
    const std::size_t count = std::min(dataset.frameCount(), mostCountedFrames);
    Dataset withoutDepth = dataset;
    withoutDepth.depthUnitsPerMetre = depthUnused;
    ClassCensus census;
    for (std::size_t first = 0; first < count; first += batchSize) {
        std::vector<FrameIndex> batch;
        for (std::size_t number = first; number < std::min(first + batchSize, count); ++number)
            batch.push_back(static_cast<FrameIndex>(number * dataset.frameCount() / count));
        forEachFrame(
            batch, [&](FrameIndex index) { return censusOfFrame(withoutDepth, index); },
            [&](FrameIndex, const ClassCensus& frame) {
                addToCensus(census, frame);
                return true;
            });
        if (!report(census))
            return;
    }
}

QStringList unratedSourceClasses(const Legend& legend, const Ontology& ontology)
{
    QStringList names;
    for (const LegendEntry& entry : legend) {
        const auto id = ontology.find(entry.className.toStdString());
        if (!id || (id != unlabelledClass && ontology.role(*id) != Role::Background && !ontology.baseline(*id)))
            names.append(entry.name);
    }
    return names;
}

Result<DepthRange> sampleDepthRange(const Dataset& dataset)
{
    for (const FrameIndex index : dataset.frameIndices()) {
        if (const QString& path = dataset.frame(index).depth; !path.isEmpty())
            return readDepthFile(path).and_then(
                [&](const cv::Mat1f& depth) { return inFile(path, depthRangeOf(depth)); });
    }
    return failure(QObject::tr("the data set has no depth maps"));
}

QString depthRangePhrase(const DepthRange& range, double unitsPerMetre)
{
    const auto metres = [&](float value) {
        return QLocale().toString(value / unitsPerMetre, 'f', value < unitsPerMetre ? 3 : 1);
    };
    return QObject::tr("The first depth map reaches from %1 m to %2 m, with a median of %3 m.")
        .arg(metres(range.nearest), metres(range.furthest), metres(range.median));
}

} // namespace beliefnet
