// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/formats/table.h"
#include "model/project/label_edits.h"
#include "model/project/set_up.h"

namespace beliefnet {
namespace {

Result<> importDataset(const Invocation& invocation)
{
    const SetUp setUp = invocation.options.isSet("bundled-labels") ? SetUp::ImportBundledLabels : SetUp::CheckFrames;
    return createProject(invocation.arguments[0], invocation.arguments[1], setUp).map([&](QStringList warnings) {
        warnings.removeDuplicates();
        warn(warnings);
        tell(QObject::tr("Made %1.").arg(invocation.arguments[1]));
    });
}

Result<> listRegions(Project& project, const Invocation& invocation)
{
    const Dataset& dataset = project.dataset();
    std::vector<FrameIndex> frames = dataset.frameIndices();
    if (invocation.options.isSet("frame")) {
        const auto frame = dataset.findFrame(invocation.options.value("frame"));
        if (!frame)
            return failure(frame.error());
        frames = {*frame};
    }
    const QStringList header{"frame", "x", "y", "source_class", "class", "pixels"};
    return printFrames(project.snapshot(), frames, header, [&](const AssessedFrame& frame) {
        QByteArray rows;
        for (const RegionId id : frame.labelled->listedRegions()) {
            const Region& region = frame.segmentation().region(id);
            rows += csvLine({dataset.frame(frame.index).name, QString::number(region.anchor.x),
                             QString::number(region.anchor.y), dataset.legend[region.sourceClass].name,
                             QString::fromStdString(frame.ontology().name(frame.classId(id))),
                             QString::number(region.pixels)});
        }
        return rows;
    });
}

Result<> importLabelFile(Project& project, const Invocation& invocation)
{
    return commitEdit(project, importLabels(project.snapshot(), invocation.arguments[1])).map([](int count) {
        tell(QObject::tr("Made %n change(s).", nullptr, count));
    });
}

Result<> importTagFile(Project& project, const Invocation& invocation)
{
    return commitEdit(project, importTags(project.snapshot(), invocation.arguments[1])).map([](int count) {
        tell(QObject::tr("Changed the tags of %n frame(s).", nullptr, count));
    });
}

Result<> printLabels(Project& project, const Invocation& /*invocation*/)
{
    return print(exportLabels(project.contents()));
}

Result<> printTags(Project& project, const Invocation& /*invocation*/)
{
    return print(exportTags(project.contents()));
}

} // namespace

QList<Command> projectCommands()
{
    return {
        {"import",
         {"DATASET", "PROJECT"},
         QObject::tr("Make a project file for a data set."),
         {QCommandLineOption("bundled-labels", QObject::tr("Add the labels and tags that come with the data set."))},
         importDataset},
        {"regions",
         {"PROJECT"},
         QObject::tr("List the regions."),
         {{"frame", QObject::tr("Only this frame."), "F"}},
         onProject(Access::Read, Needs::Frames, listRegions)},
        {"labels import",
         {"PROJECT", "CSV"},
         QObject::tr("Add labels from frame,x,y,class,level,author."),
         {},
         onProject(Access::Edit, Needs::Frames, importLabelFile)},
        {"labels export",
         {"PROJECT"},
         QObject::tr("Print the labels."),
         {},
         onProject(Access::Read, Needs::Records, printLabels)},
        {"tags import",
         {"PROJECT", "CSV"},
         QObject::tr("Add tags from frame and a column for each key."),
         {},
         onProject(Access::Edit, Needs::Frames, importTagFile)},
        {"tags export",
         {"PROJECT"},
         QObject::tr("Print the tags."),
         {},
         onProject(Access::Read, Needs::Records, printTags)},
    };
}

} // namespace beliefnet
