// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/level_masks.h"

#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/project/context_export.h"
#include "views/paint/theme.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

namespace beliefnet {
namespace {

QList<QRgb> levelMaskPalette()
{
    QList<QRgb> palette(256, qRgb(0, 0, 0));
    for (const Level level : allLevels)
        palette[level.value()] = levelColour(level).rgb();
    palette[unratedMaskValue] = levelColour(std::nullopt).rgb();
    return palette;
}

QByteArray levelMaskLegend(const LevelScale& scale)
{
    const QList<QRgb> palette = levelMaskPalette();
    const auto lineOf = [&](int value, const QString& name, double speed) {
        return csvLine({QString::number(value), name, QColor(palette[value]).name(), QString::number(speed)});
    };
    QByteArray csv = csvLine({"value", "name", "colour", "speed"});
    for (const Level level : allLevels)
        csv += lineOf(level.value(), QString::fromStdString(scale[level.index()].name), scale[level.index()].speed);
    return csv + lineOf(backgroundMaskValue, "background", 0) + lineOf(unratedMaskValue, "unrated", 0);
}

QByteArray levelMaskPng(const AssessedFrame& frame)
{
    QBuffer png;
    levelMask(frame).save(&png, "PNG");
    return png.data();
}

Result<> checkMaskFolder(const QFileInfo& folder, const Dataset& dataset)
{
    if (folder.exists() &&
        (!folder.isDir() ||
         !QDir(folder.filePath()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        return fileFailure(folder.filePath(),
                           QObject::tr("masks go to a new or empty folder, so that nothing is overwritten"));
    if ((folder.absoluteDir().canonicalPath() + u'/').startsWith(dataset.root + u'/'))
        return fileFailure(folder.filePath(), QObject::tr("this is inside the data set, which is only ever read"));
    return {};
}

} // namespace

QImage levelMask(const AssessedFrame& frame)
{
    std::vector<uchar> values;
    for (std::size_t index = 0; index < frame.segmentation().regions.size(); ++index) {
        const auto id = static_cast<RegionId>(index);
        const auto level = frame.level(id);
        const uchar other = frame.role(id) == Role::Background ? backgroundMaskValue : unratedMaskValue;
        values.push_back(level ? static_cast<uchar>(level->value()) : other);
    }
    const RunImage& runs = frame.segmentation().image;
    QImage mask(runs.width, runs.height(), QImage::Format_Indexed8);
    mask.setColorTable(levelMaskPalette());
    for (int y = 0; y < runs.height(); ++y) {
        for (const Run& run : runs.row(y))
            std::fill_n(mask.scanLine(y) + run.begin, run.length(), values[run.owner]);
    }
    return mask;
}

QString levelMaskPath(const QString& frameName)
{
    QStringList parts = QString(frameName).replace(u'%', "%25").replace(u'\\', "%5C").replace(u':', "%3A").split(u'/');
    for (QString& part : parts) {
        if (part.isEmpty() || part.startsWith(u'.'))
            part = part.isEmpty() ? QString("%") : "%2E" + part.sliced(1);
    }
    return parts.join(u'/') + ".png";
}

Result<QStringList> exportLevelMasks(const Snapshot& snapshot, const QString& folder, const CancelCheck& isCancelled)
{
    const QFileInfo named(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    const QFileInfo target(named.exists() ? named.canonicalFilePath() : named.filePath());
    if (const auto checked = checkMaskFolder(target, snapshot.dataset()); !checked)
        return failure(checked.error());
    const QTemporaryDir drafts(target.absoluteDir().filePath(".beliefnet-XXXXXX"));
    if (!drafts.isValid())
        return fileFailure(folder, drafts.errorString());
    const QDir draft(drafts.filePath("masks"));
    const auto write = [&](const QString& path, const QByteArray& bytes) -> Result<> {
        if (isCancelled && isCancelled())
            return fileFailure(folder, QObject::tr("the export was cancelled"));
        // Not `writeBytes`, which waits for the disk at every file.
        QFile file(draft.filePath(path));
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes) != bytes.size() || !file.flush())
            return fileFailure(target.filePath() + u'/' + path, file.errorString());
        return {};
    };
    auto warnings = write("legend.csv", levelMaskLegend(*snapshot.contents.scale)).and_then([&] {
        return exportFrames(snapshot, levelMaskPng, [&](FrameIndex index, const QByteArray& png) {
            return write(levelMaskPath(snapshot.dataset().frame(index).name), png);
        });
    });
    if (warnings &&
        ((target.exists() && !QDir().rmdir(target.filePath())) || !QDir().rename(draft.path(), target.filePath())))
        return fileFailure(folder, QObject::tr("the folder cannot be made"));
    return warnings;
}

} // namespace beliefnet
