// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"

#include "model/formats/class_suggestion.h"
#include "model/formats/files.h"
#include "model/formats/layouts/dataset_reader.h"

#include <QDir>
#include <QObject>

#include <span>

namespace beliefnet {
namespace {

const DatasetReader& readerOf(Layout layout)
{
    static const std::array readers{&manifestReader, &yamahaReader,  &rellisReader, &rugdReader,
                                    &cocoReader,     &labelMeReader, &yoloReader,   &maskFolderReader};
    return *readers.at(indexOf(layout));
}

QList<Layout> recognised(const DatasetSource& source, std::initializer_list<Layout> layouts)
{
    QList<Layout> found = layouts;
    found.removeIf([&](Layout layout) { return !readerOf(layout).recognises(source); });
    return found;
}

/// These need no listing of the files.
QList<Layout> selfDescribingLayouts(const DatasetSource& source)
{
    return recognised(source, {Layout::Own, Layout::Yamaha});
}

QString whyNotRecognised(const DatasetSource& source)
{
    if (source.pictures().empty())
        return QObject::tr("this is not a data set: it has no JPEG, PNG or BMP pictures");
    return QObject::tr("this is not a data set: it has pictures, but no masks and no LabelMe, COCO or YOLO files that "
                       "go with them by name");
}

/// A value or a colour that the user gives one class is taken from the class that the data set gave it to.
void giveUpClaimed(const Legend& choices, LegendEntry& entry)
{
    const auto giveUp = [&](auto member) {
        const auto claims = [&](const LegendEntry& choice) { return choice.*member == entry.*member; };
        const auto keeps = [&](const LegendEntry& choice) { return choice.name == entry.name && claims(choice); };
        if (std::ranges::any_of(choices, claims) && std::ranges::none_of(choices, keeps))
            (entry.*member).reset();
    };
    giveUp(&LegendEntry::value);
    giveUp(&LegendEntry::colour);
}

void applyChoice(const LegendEntry& choice, Legend& legend)
{
    bool isKnown = false;
    for (LegendEntry& entry : std::span(legend).subspan(1)) {
        if (entry.name != choice.name)
            continue;
        isKnown = true;
        entry.value = choice.value ? choice.value : entry.value;
        entry.colour = choice.colour ? choice.colour : entry.colour;
        if (!choice.className.isEmpty() && choice.className != entry.className)
            entry = {entry.name, entry.value, entry.colour, choice.className, {}, {}, entry.mayHoldPeople};
    }
    if (!isKnown)
        legend.append({choice.name, choice.value, choice.colour, choice.className});
}

} // namespace

Result<Dataset> readDataset(const QString& folder, const DatasetOptions& options)
{
    const QFileInfo info(folder);
    if (!info.isDir())
        return fileFailure(folder, info.exists() ? QObject::tr("a data set is a folder, not a file")
                                                 : QObject::tr("the folder is missing"));
    DatasetSource source{info.canonicalFilePath(), options};
    QList<Layout> layouts = selfDescribingLayouts(source);
    if (layouts.isEmpty() || options.layout > Layout::Yamaha) {
        auto files = listFiles(source.root);
        if (!files)
            return failure(files.error());
        source.files = std::move(*files);
        layouts += recognised(
            source, {Layout::Rellis, Layout::Rugd, Layout::Coco, Layout::LabelMe, Layout::Yolo, Layout::Masks});
    }
    if (layouts.isEmpty())
        return fileFailure(folder, whyNotRecognised(source));
    const Layout layout = options.layout.value_or(layouts.first());
    if (!layouts.contains(layout)) {
        return fileFailure(folder, QObject::tr("the files are laid out as %1, not as %2")
                                       .arg(layoutPhrase(layouts.first()), layoutPhrase(layout)));
    }

    Dataset dataset;
    dataset.root = source.root;
    dataset.name = QDir(source.root).dirName();
    dataset.layout = layout;
    dataset.possibleLayouts = layouts;
    if (const auto read = readerOf(layout).read(source, dataset); !read)
        return failure(read.error());
    if (dataset.frameCount() == 0)
        return fileFailure(folder,
                           (QStringList{QObject::tr("the data set has no frames")} + dataset.warnings).join("; "));
    return withOptions(std::move(dataset), options);
}

bool describesItself(const QString& folder)
{
    return !selfDescribingLayouts({folder}).isEmpty();
}

Result<Dataset> withOptions(Dataset dataset, const DatasetOptions& options)
{
    dataset.options = options;
    if (options.depthUnitsPerMetre)
        dataset.depthUnitsPerMetre = options.depthUnitsPerMetre;
    for (LegendEntry& entry : std::span(dataset.legend).subspan(1))
        giveUpClaimed(options.classes, entry);
    for (const LegendEntry& choice : options.classes) {
        if (dataset.legend.size() <= maximumLegendSize)
            applyChoice(choice, dataset.legend);
    }
    if (dataset.legend.size() > maximumLegendSize) {
        return fileFailure(dataset.root,
                           QObject::tr("there are more classes than the limit of %1").arg(maximumLegendSize - 1));
    }
    suggestClasses(dataset.legend);
    return dataset;
}

DatasetOptions settledOptions(const Dataset& dataset)
{
    DatasetOptions options = dataset.options;
    if (dataset.layout <= Layout::Yamaha && options.classes.isEmpty())
        return options;
    options.layout = dataset.layout;
    for (const LegendEntry& entry : dataset.legend.sliced(1))
        chooseClass(options, {.name = entry.name, .className = entry.className});
    return options;
}

bool lacksLegend(const Dataset& dataset)
{
    return dataset.legend.size() == 1 && dataset.layout >= Layout::Yolo;
}

bool lacksDepthUnit(const Dataset& dataset)
{
    return !dataset.depthUnitsPerMetre && dataset.hasDepth();
}

QString layoutPhrase(Layout layout)
{
    return QStringList{QObject::tr("BeliefNet's own layout"),
                       "Yamaha-CMU Off-Road",
                       "RELLIS-3D",
                       "RUGD",
                       "COCO",
                       "LabelMe",
                       QObject::tr("YOLO segmentation"),
                       QObject::tr("pictures and masks")}
        .at(static_cast<qsizetype>(layout));
}

} // namespace beliefnet
