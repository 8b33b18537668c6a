// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/mask_file.h"
#include "model/formats/layouts/dataset_reader.h"
#include "model/formats/legend_file.h"

#include <QRegularExpression>
#include <QSet>

/// Pictures and masks that go together by name, with a legend: CVAT's and Pascal VOC's exports, GOOSE, and the like.
namespace beliefnet {
namespace {

struct PicturesAndMasks {
    FileList pictures;
    FileList masks;
};

PicturesAndMasks picturesAndMasksOf(const DatasetSource& source)
{
    PicturesAndMasks found{source.pictures(), source.filesWhere([](const ListedFile& file) {
                               return file.isImage() && file.role == FileRole::Mask;
                           })};
    if (!found.masks.empty())
        return found;
    // Where no name says which is which, a PNG that is named like a JPEG is its mask.
    std::ranges::copy_if(found.pictures, std::back_inserter(found.masks),
                         [](const ListedFile* file) { return file->type == FileType::Png; });
    std::erase_if(found.pictures, [](const ListedFile* file) { return file->type != FileType::Jpeg; });
    return found;
}

bool hasPicturesAndMasks(const DatasetSource& source)
{
    const auto [pictures, masks] = picturesAndMasksOf(source);
    QSet<QStringView> keys;
    for (const ListedFile* mask : spreadOf(masks, 1000))
        keys.insert(mask->key);
    return std::ranges::any_of(pictures, [&](const ListedFile* picture) { return keys.contains(picture->key); });
}

/// Null if there is none. Of those nearest the root, one with colours comes before a bare list of names.
const ListedFile* legendFileOf(const DatasetSource& source)
{
    static const QRegularExpression withColours("label.?map|colou?r.?map|legend");
    static const QRegularExpression namesOnly("^(class.?names|classes|labels)$");
    static const QRegularExpression table("legend|class|label|ontology|colou?r|palette|mapping");
    const FileList candidates = source.filesWhere([&](const ListedFile& file) {
        if (file.type == FileType::Csv)
            return file.stem.contains(table) && isLegendTable(source.pathOf(file));
        return file.type == FileType::Text && !file.stem.back().isDigit() &&
               (file.stem.contains(withColours) || file.stem.contains(namesOnly));
    });
    const auto best = std::ranges::min_element(candidates, {}, [](const ListedFile* file) {
        return std::tuple(file->folder.count(u'/'), file->type == FileType::Text && file->stem.contains(namesOnly),
                          file->path());
    });
    return best == candidates.end() ? nullptr : *best;
}

/// What Pascal VOC's folders mean if no file says otherwise.
Legend vocLegend()
{
    return parseLegendText(
               "background\naeroplane\nbicycle\nbird\nboat\nbottle\nbus\ncar\ncat\nchair\ncow\ndiningtable\ndog\n"
               "horse\nmotorbike\nperson\npottedplant\nsheep\nsofa\ntrain\ntvmonitor")
        .value();
}

/// By custom, 0 and black are unlabelled and 255 is void, unless the legend says otherwise. In a mask of just two
/// classes, 255 is more likely the second, so it is left to be mapped.
void addCustomaryEntries(Legend& legend)
{
    static constexpr int voidValue = 255;
    legend.first().value = 0;
    legend.first().colour = qRgb(0, 0, 0);
    const bool hasVocColours = std::ranges::all_of(std::as_const(legend), [](const LegendEntry& entry) {
        return entry.value && entry.colour == vocColour(*entry.value);
    });
    const auto isVoid = [](const LegendEntry& entry) { return entry.value == voidValue; };
    const auto isVoidColour = [](const LegendEntry& entry) { return entry.colour == vocColour(voidValue); };
    if (legend.size() > 3 && legend.size() < maximumLegendSize && std::ranges::none_of(std::as_const(legend), isVoid)) {
        const bool takesColour = hasVocColours && std::ranges::none_of(std::as_const(legend), isVoidColour);
        legend.append({"ignore", voidValue, takesColour ? std::optional(vocColour(voidValue)) : std::nullopt});
    }
}

Result<> readPlainMaskFolders(const DatasetSource& source, Dataset& dataset)
{
    const auto isVoc = [](const ListedFile& file) { return file.folder.endsWith(u"SegmentationClass/"); };
    const auto isVocYear = [](const ListedFile& file) { return file.folder.endsWith(u"ImageSets/Main/"); };
    const bool isVocItself = std::ranges::any_of(source.files, isVoc) && std::ranges::any_of(source.files, isVocYear);
    return readMaskFolders(source, isVocItself ? vocLegend() : Legend(), dataset);
}

} // namespace

Result<> readMaskFolders(const DatasetSource& source, const Legend& usualLegend, Dataset& dataset)
{
    const ListedFile* legendFile = legendFileOf(source);
    const Result<Legend> legend = legendFile ? readLegendFile(source.pathOf(*legendFile)) : usualLegend;
    if (!legend)
        return failure(legend.error());
    dataset.legend += *legend;
    if (!legend->isEmpty())
        addCustomaryEntries(dataset.legend);
    dataset.readAnnotation = readMaskFiles;

    const PicturesAndMasks found = picturesAndMasksOf(source);
    const FileList pictures = inNaturalOrder(found.pictures);
    const FileList masks = pairFiles(pictures, found.masks);
    const FileList instances = pairFiles(pictures, source.filesWhere([](const ListedFile& file) {
        return file.type == FileType::Png && file.role == FileRole::Instances;
    }));
    const auto complete = [&](std::size_t position, FrameFiles& files) {
        files.mask = masks[position] ? source.pathOf(*masks[position]) : QString();
        files.instances = instances[position] ? source.pathOf(*instances[position]) : QString();
        return masks[position] != nullptr;
    };
    addFrames(source, pictures, complete, dataset);
    return {};
}

const DatasetReader maskFolderReader{hasPicturesAndMasks, readPlainMaskFolders};

} // namespace beliefnet
