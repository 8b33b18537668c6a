// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/datasets.h"

#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "model/project/set_up.h"
#include "tests/support/support.h"

#include <QPainter>

namespace beliefnet::test {

DrawnDataset::DrawnDataset(int frameCount)
{
    for (int number = 1; number <= frameCount; ++number) {
        QDir().mkpath(frameFile(number, ""));
        if (!mask().save(frameFile(number, "labels.png")) || !mask().save(frameFile(number, "rgb.jpg")))
            qFatal("cannot write the data set");
    }
}

QString DrawnDataset::frameFile(int number, const QString& name) const
{
    return QString("%1/train/iid%2/%3").arg(folder()).arg(900000 + number).arg(name);
}

QString DrawnDataset::write(const QString& name, const QByteArray& text) const
{
    must(writeBytes(path(name), text));
    return path(name);
}

QImage DrawnDataset::mask()
{
    QImage image(512, 272, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.fillRect(0, 0, 512, 40, QColor(1, 88, 255));
    painter.fillRect(0, 40, 512, 60, QColor(40, 80, 0));
    painter.fillRect(0, 100, 512, 172, QColor(128, 255, 0));
    painter.fillRect(200, 100, 112, 172, QColor(178, 176, 153));
    painter.fillRect(100, 180, 60, 40, QColor(255, 0, 128));
    return image;
}

std::unique_ptr<Project> DrawnDataset::openProject() const
{
    const QString file = path("project.beliefnet");
    if (!QFile::exists(file))
        must(createProject(folder(), file, SetUp::ListFrames));
    return must(Project::open(file, Access::Edit));
}

std::unique_ptr<Project> DrawnDataset::openLabelledProject() const
{
    auto project = openProject();
    const std::vector<FrameIndex> frames = project->dataset().frameIndices();
    QString rows = "frame,x,y,class,level,author\n";
    for (const FrameIndex index : frames) {
        rows +=
            QString("%1,20,260,vegetation_grass_low,2,ann\n%1,450,220,vegetation_grass_tall,7,ann\n%1,256,70,,9,ann\n")
                .arg(project->dataset().frame(index).name);
    }
    must(project->commit(must(importLabels(project->snapshot(), write("labels.csv", rows.toUtf8())))));
    must(project->commit(must(setTag(project->snapshot(), frames, "ground", "wet"))));
    return project;
}

} // namespace beliefnet::test
