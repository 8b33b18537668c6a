// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "tests/benchmark/parts.h"
#include "tests/benchmark/program.h"
#include "tests/benchmark/timed_user.h"

namespace beliefnet::test {
namespace {

/// The same pictures, each listed region as a polygon: labelme's own way to hold them.
void writeForLabelme(const Snapshot& snapshot, const QString& folder)
{
    QDir().mkpath(folder);
    for (const FrameIndex index : snapshot.dataset().frameIndices()) {
        const AssessedFrame frame = must(assessFrame(snapshot, index));
        QJsonArray shapes;
        for (const RegionId id : frame.labelled->listedRegions()) {
            const auto chains = frame.segmentation().outline(id);
            QJsonArray points;
            for (const Pixel pixel : *std::ranges::max_element(chains, {}, &std::vector<Pixel>::size))
                points.append(QJsonArray{pixel.x, pixel.y});
            shapes.append(QJsonObject{{"label", QString::fromStdString(frame.ontology().name(frame.classId(id)))},
                                      {"points", points}});
        }
        const FrameFiles& files = snapshot.dataset().frame(index);
        const QString name = QFileInfo(files.name).fileName();
        const QJsonObject json{
            {"version", "5.1.1"}, {"imagePath", name + ".jpg"}, {"imageData", QJsonValue()}, {"shapes", shapes}};
        QFile::copy(files.picture, folder + '/' + name + ".jpg");
        must(writeBytes(folder + '/' + name + ".json", QJsonDocument(json).toJson(QJsonDocument::Compact)));
    }
    QSettings("labelme", "labelme").setValue("window/size", QSize(1600, 900));
}

Times timeLabelmeSteps(const QString& folder, std::size_t count)
{
    QProcess process;
    process.start("/usr/bin/python3", {sourcePath("tests/benchmark/step_labelme.py"), folder, QString::number(count)});
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s", process.readAllStandardError().constData());
    std::vector<double> milliseconds;
    while (process.canReadLine())
        milliseconds.push_back(process.readLine().toDouble());
    return Times(milliseconds);
}

} // namespace

void timeBesideLabelme(const Inputs& inputs)
{
    printHeading("Beside labelme, with the same frames and window size");
    const QString project = inputs.yamahaProject();
    const QString folder = inputs.freshPath("labelme");
    writeForLabelme(must(Project::open(project, Access::Read))->snapshot(), folder);

    std::array<std::vector<double>, 2> milliseconds;
    std::array<double, 2> megabytes{};
    for (std::size_t run = 0; run < 14; ++run) {
        const ProgramRun start =
            run % 2 == 0 ? runUntilPictureShows(programPath(), {project}) : runUntilPictureShows("labelme", {folder});
        milliseconds[run % 2].push_back(start.milliseconds);
        megabytes[run % 2] = std::max(megabytes[run % 2], start.megabytes);
    }
    printFaster("Start to first painted frame", Times(milliseconds[0]), "labelme", Times(milliseconds[1]), 4);
    printRow("Memory by then", megabytesText(megabytes[0]), Target{"a third", 3 * megabytes[0] <= megabytes[1]},
             "labelme " + megabytesText(megabytes[1]));

    constexpr std::size_t steps = 100;
    const Times theirs = timeLabelmeSteps(folder, steps);
    TimedUser user(project);
    user.settle();
    printFaster("Next frame", user.timeSteps(steps, Qt::Key_D), "labelme", theirs, 8);
}

} // namespace beliefnet::test
