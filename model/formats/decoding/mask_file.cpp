// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/mask_file.h"

#include "model/formats/decoding/blended_edges.h"
#include "model/formats/files.h"
#include "model/formats/legend_file.h"

#include <opencv2/core.hpp>

#include <QColor>
#include <QObject>

namespace beliefnet {
namespace {

using CodeCounts = QHash<Raster::Code, qint64>;

/// What of a pixel is looked up in the legend.
enum class MaskKey : std::uint8_t { Colour, Grey, Index };

struct MaskReading {
    QHash<Raster::Code, SourceClass> sources;
    QList<UnmappedValue> unmapped;
    qint64 unmappedPixels = 0;
    /// Two classes that one of the mask's colours could be.
    QStringList confused;
};

bool statesColours(const Legend& legend)
{
    return std::any_of(legend.begin() + 1, legend.end(), [](const LegendEntry& entry) { return entry.colour; });
}

/// A palette in the legend's own order, as publishers write it, needs no translation.
bool isInLegendOrder(const Raster& raster, const Legend& legend)
{
    if (raster.kind() != Raster::Kind::Palette || !legend.first().colour)
        return false;
    double highest = 0;
    cv::minMaxIdx(raster.codes(), nullptr, &highest);
    for (int index = 0; index <= highest; ++index) {
        const auto colour = raster.colourOf(static_cast<Raster::Code>(index));
        if (!colour || index >= legend.size() || legend[index].colour != colour ||
            std::ranges::count(legend, colour, &LegendEntry::colour) > 1)
            return false;
    }
    return true;
}

/// Best first. Image tools reorder palettes, so an index counts only where the colours say nothing else.
std::vector<MaskKey> possibleKeys(const Raster& raster, const CodeCounts& counts, const Legend& legend)
{
    const QList<Raster::Code> codes = counts.keys();
    const auto isGrey = [&](Raster::Code code) { return raster.greyOf(code) || raster.isClear(code); };
    const auto isVoc = [&](Raster::Code code) { return raster.colourOf(code) == vocColour(static_cast<int>(code)); };
    const bool isPalette = raster.kind() == Raster::Kind::Palette;
    const bool prefersColour = raster.kind() != Raster::Kind::Grey && statesColours(legend);
    std::vector<MaskKey> keys;
    if (prefersColour)
        keys.push_back(MaskKey::Colour);
    if (std::ranges::all_of(codes, isGrey))
        keys.push_back(MaskKey::Grey);
    if (isPalette && (!statesColours(legend) || std::ranges::all_of(codes, isVoc)))
        keys.push_back(MaskKey::Index);
    if (!prefersColour && !isPalette)
        keys.push_back(MaskKey::Colour);
    return keys;
}

MaskReading readBy(MaskKey key, const Raster& raster, const CodeCounts& counts, const Legend& legend)
{
    const bool impliesColours = !statesColours(legend);
    MaskReading reading;
    for (const auto& [code, pixels] : counts.asKeyValueRange()) {
        if (raster.isClear(code))
            continue;
        LegendEntry wanted;
        if (key == MaskKey::Colour)
            wanted.colour = raster.colourOf(code);
        if (!wanted.colour)
            wanted.value = key == MaskKey::Index ? static_cast<int>(code) : raster.greyOf(code);
        for (qsizetype index = 0; index < legend.size(); ++index) {
            const LegendEntry& entry = legend[index];
            const auto colour =
                impliesColours && entry.value && *entry.value < 256 ? vocColour(*entry.value) : entry.colour;
            const bool fits = wanted.colour ? colour == wanted.colour
                                            : key != MaskKey::Colour && wanted.value && entry.value == wanted.value;
            if (!fits)
                continue;
            if (const SourceClass earlier = reading.sources.value(code);
                earlier > 0 && legend[earlier].name != entry.name)
                reading.confused = QStringList{legend[earlier].name, entry.name};
            reading.sources.insert(code, static_cast<SourceClass>(index));
        }
        if (!reading.sources.contains(code)) {
            wanted.name =
                wanted.colour ? QColor(*wanted.colour).name() : QString("value %1").arg(wanted.value.value_or(0));
            reading.unmapped.append({wanted, pixels});
            reading.unmappedPixels += pixels;
        }
    }
    return reading;
}

Result<Annotation> classesOf(const Raster& raster, const Legend& legend)
{
    if (isInLegendOrder(raster, legend))
        return Annotation{.mask = raster.codes().clone()};
    const auto counts = raster.count();
    if (!counts)
        return failure(counts.error());
    std::optional<MaskReading> best;
    for (const MaskKey key : possibleKeys(raster, *counts, legend)) {
        if (best && best->unmappedPixels == 0)
            break;
        if (MaskReading reading = readBy(key, raster, *counts, legend);
            !best || reading.unmappedPixels < best->unmappedPixels)
            best = std::move(reading);
    }
    const qsizetype mostUnmapped = legend.size() > 1 ? 64 : maximumLegendSize;
    if (best->unmapped.size() > mostUnmapped ||
        hasBlendedEdges(raster, [&](Raster::Code code) { return best->sources.contains(code); })) {
        return failure(
            QObject::tr("the mask's classes blend into each other, as after anti-aliasing, smooth scaling or "
                        "JPEG compression; export it again with hard edges"));
    }
    if (!best->confused.isEmpty()) {
        return failure(QObject::tr("the legend does not tell \"%1\" from \"%2\" in this mask; use the masks of values")
                           .arg(best->confused[0], best->confused[1]));
    }
    return Annotation{.mask = raster.translate(best->sources), .unmapped = best->unmapped};
}

/// Black is no instance. The others are numbered in the order of their codes.
Result<cv::Mat1w> instancesOf(const Raster& raster)
{
    return raster.count().map([&](const CodeCounts& counts) {
        QList<Raster::Code> codes = counts.keys();
        std::ranges::sort(codes);
        QHash<Raster::Code, ushort> numbers;
        for (const Raster::Code code : std::as_const(codes)) {
            if (raster.greyOf(code) != 0 && !raster.isClear(code))
                numbers.insert(code, static_cast<ushort>(numbers.size() + 1));
        }
        return raster.translate(numbers);
    });
}

} // namespace

Result<Annotation> readMaskFiles(const FrameFiles& files, const Legend& legend, cv::Size /*picture*/)
{
    auto annotation = Raster::read(files.mask).and_then([&](const Raster& raster) {
        return inFile(files.mask, classesOf(raster, legend));
    });
    if (!annotation || files.instances.isEmpty())
        return annotation;
    const auto instances = Raster::read(files.instances).and_then([&](const Raster& raster) {
        return inFile(files.instances, instancesOf(raster));
    });
    if (!instances)
        return failure(instances.error());
    if (instances->size() != annotation->mask.size()) {
        return fileFailure(files.instances,
                           QObject::tr("this is %1 pixels, but the mask of classes is %2")
                               .arg(sizePhrase(instances->size()), sizePhrase(annotation->mask.size())));
    }
    annotation->instances = *instances;
    return annotation;
}

} // namespace beliefnet
