// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/dataset_commands.h"

#include "model/formats/camera_file.h"
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/formats/legend_file.h"
#include "model/project/context_export.h"
#include "model/project/dataset_survey.h"
#include "model/project/set_up.h"
#include "views/paint/level_masks.h"

#include <QRegularExpression>

namespace beliefnet {
namespace {

Result<double> depthUnitFrom(const QString& text)
{
    static const QMap<QString, double> named{{"m", 1}, {"cm", 100}, {"mm", 1000}, {"none", depthUnused}};
    static const QRegularExpression fraction(R"(^1/([1-9]\d{0,6}) ?m?$)");
    if (named.contains(text.toLower()))
        return named[text.toLower()];
    if (const auto match = fraction.match(text); match.hasMatch())
        return match.captured(1).toDouble();
    return failure(
        QObject::tr("--depth-unit must be m, cm, mm, a part of a metre such as 1/256, or none, not \"%1\"").arg(text));
}

Result<> takeCamera(const QCommandLineParser& typed, DatasetOptions& options)
{
    CameraChoice choice = options.cameras.value({});
    std::optional<float> height;
    for (const auto& [name, target, least, most] :
         {std::tuple("camera-height", &height, 0.05F, 50.0F), std::tuple("horizon", &choice.horizonRow, -1e5F, 1e5F),
          std::tuple("bonnet", &choice.bonnetRow, 0.0F, 1e5F)}) {
        if (!typed.isSet(name))
            continue;
        bool isNumber = false;
        *target = typed.value(name).toFloat(&isNumber);
        if (!isNumber || !(*target >= least && *target <= most))
            return failure(QObject::tr("--%1 must be a number from %2 to %3, not \"%4\"")
                               .arg(name)
                               .arg(least)
                               .arg(most)
                               .arg(typed.value(name)));
    }
    if (height)
        choice.height = Metres{*height};
    if (typed.isSet("camera")) {
        const auto lens = readIntrinsics(typed.value("camera"));
        if (!lens)
            return failure(lens.error());
        choice.lens = *lens;
    }
    if (choice.height && choice.horizonRow)
        choice.isCalibrated = true;
    if (choice != options.cameras.value({}))
        options.cameras = {{QString(), choice}};
    return {};
}

/// A row without a value or a colour names one of the legend's classes, in any letter case.
Result<> takeMapping(const QString& path, const Dataset& dataset, DatasetOptions& options)
{
    const auto rows = readMappingFile(path);
    if (!rows)
        return failure(rows.error());
    for (LegendEntry row : *rows) {
        const bool isExact = std::ranges::count(dataset.legend, row.name, &LegendEntry::name) > 0;
        const auto known = std::ranges::find(dataset.legend, row.name.toCaseFolded(),
                                             [](const LegendEntry& entry) { return entry.name.toCaseFolded(); });
        if (known == dataset.legend.end() && !row.value && !row.colour && dataset.layout != Layout::LabelMe)
            return fileFailure(path, QObject::tr("the data set has no class \"%1\"").arg(row.name));
        row.name = isExact || known == dataset.legend.end() ? row.name : known->name;
        chooseClass(options, row);
    }
    return {};
}

/// What was typed, on top of the data set's present options.
Result<DatasetOptions> typedOptions(const QCommandLineParser& typed, const Dataset& dataset)
{
    DatasetOptions options = dataset.options;
    if (typed.isSet("depth-unit")) {
        const auto unit = depthUnitFrom(typed.value("depth-unit"));
        if (!unit)
            return failure(unit.error());
        options.depthUnitsPerMetre = *unit;
    }
    if (typed.isSet("legend")) {
        const auto legend = readLegendFile(typed.value("legend"));
        if (!legend)
            return failure(legend.error());
        for (const LegendEntry& entry : *legend)
            chooseClass(options, entry);
    }
    return takeCamera(typed, options)
        .and_then([&] { return withOptions(dataset, options); })
        .and_then([&](const Dataset& named) {
            const Result<> taken =
                typed.isSet("mapping") ? takeMapping(typed.value("mapping"), named, options) : Result<>();
            return taken.and_then([&] { return withOptions(named, options); });
        })
        .map(settledOptions);
}

Result<Dataset> datasetToImport(const Invocation& invocation)
{
    const QString layout = invocation.options.value("layout");
    const DatasetOptions options{layoutNames.find(layout.toLower().toStdString()),
                                 invocation.options.value("annotations")};
    if (!layout.isEmpty() && !options.layout)
        return failure(QObject::tr("there is no layout \"%1\"; see --help").arg(layout));
    return readDataset(invocation.arguments[0], options);
}

/// What the window's preview would have shown.
void describeImport(const Project& project)
{
    const Dataset& dataset = project.dataset();
    tell(QObject::tr("Read %n frame(s) as %1.", nullptr, static_cast<int>(dataset.frameCount()))
             .arg(layoutPhrase(dataset.layout)));
    if (const QStringList unrated = unratedSourceClasses(dataset.legend, project.contents().ontology());
        !unrated.isEmpty())
        tell(QObject::tr("Unrated, and so not drivable, until mapped or labelled: %1").arg(unrated.join(", ")));
    if (const auto range = sampleDepthRange(dataset); range && dataset.depthUnitsPerMetre > depthUnused)
        tell(depthRangePhrase(*range, *dataset.depthUnitsPerMetre));
}

Result<> importDataset(const Invocation& invocation)
{
    const QString& path = invocation.arguments[1];
    const SetUp setUp = invocation.options.isSet("bundled-labels") ? SetUp::ImportBundledLabels : SetUp::CheckFrames;
    return datasetToImport(invocation)
        .and_then([&](const Dataset& dataset) { return typedOptions(invocation.options, dataset); })
        .and_then(
            [&](const DatasetOptions& options) { return createProject(invocation.arguments[0], path, setUp, options); })
        .map([&](QStringList warnings) {
            warnings.removeDuplicates();
            warn(warnings);
            if (const auto project = Project::open(path, Access::Read))
                describeImport(**project);
            tell(QObject::tr("Made %1.").arg(path));
        });
}

Result<> setDatasetOptions(Project& project, const Invocation& invocation)
{
    const auto edit = typedOptions(invocation.options, project.dataset()).and_then([&](const DatasetOptions& options) {
        return changeDatasetOptions(project.snapshot(), options);
    });
    return commitEdit(project, edit).map([&](int) { describeImport(project); });
}

Result<> printMapping(Project& project, const Invocation& /*invocation*/)
{
    return print(mappingCsv(project.dataset().legend.sliced(1)));
}

Result<> writeLevelMasks(Project& project, const Invocation& invocation)
{
    return exportLevelMasks(project.snapshot(), invocation.arguments[1]).map(warn);
}

Result<> printContexts(Project& project, const Invocation& /*invocation*/)
{
    return exportContexts(project.snapshot(), print).map(warn);
}

} // namespace

QList<Command> datasetCommands()
{
    const QList<QCommandLineOption> choices{
        {"legend", QObject::tr("What the masks' values mean, if the data set does not say."), "FILE"},
        {"mapping", QObject::tr("source_class,class rows in place of the suggested classes."), "CSV"},
        {"depth-unit", QObject::tr("Of the depth maps: m, cm, mm, 1/256 or the like, or none."), "UNIT"},
        {"camera", QObject::tr("The lens, as ROS camera_info."), "FILE"},
        {"camera-height", QObject::tr("Metres above the ground."), "M"},
        {"horizon", QObject::tr("The horizon's row."), "ROW"},
        {"bonnet", QObject::tr("The row below which the vehicle sees itself."), "ROW"}};
    const QList<QCommandLineOption> forImport{
        QCommandLineOption("bundled-labels", QObject::tr("Add the labels and tags that come with the data set.")),
        {"layout", QObject::tr("If several fit: rellis, rugd, coco, labelme, yolo or masks."), "NAME"},
        {"annotations", QObject::tr("The one COCO file to read, by its path in the data set."), "FILE"}};
    return {
        {"import",
         {"DATASET", "PROJECT"},
         QObject::tr("Make a project file for a data set."),
         forImport + choices,
         importDataset},
        {"dataset set",
         {"PROJECT"},
         QObject::tr("Change how the data set is read."),
         choices,
         onProject(Access::Edit, Needs::Frames, setDatasetOptions)},
        {"mapping export",
         {"PROJECT"},
         QObject::tr("Print the class that each of the data set's own stands for."),
         {},
         onProject(Access::Read, Needs::Frames, printMapping)},
        {"masks export",
         {"PROJECT", "FOLDER"},
         QObject::tr("Write each frame's levels as a PNG, and a legend, to a new folder."),
         {},
         onProject(Access::Read, Needs::Frames, writeLevelMasks)},
        {"contexts export",
         {"PROJECT"},
         QObject::tr("Print every region's context as JSON Lines."),
         {},
         onProject(Access::Read, Needs::Frames, printContexts)},
    };
}

} // namespace beliefnet
