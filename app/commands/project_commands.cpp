// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "app/commands/dataset_commands.h"
#include "model/formats/table.h"
#include "model/project/label_edits.h"

namespace beliefnet {
namespace {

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
                             QString::fromStdString(frame.ontology().shownName(frame.classId(id))),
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
    return datasetCommands() + QList<Command>{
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
