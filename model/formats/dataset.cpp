// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset.h"

#include <QObject>

namespace beliefnet {
namespace {

QString lastPartKey(const QString& name)
{
    const QString part = name.sliced(name.lastIndexOf(u'/') + 1);
    bool isNumber = false;
    const qulonglong number = part.toULongLong(&isNumber);
    return isNumber ? QString::number(number) : part.toCaseFolded();
}

} // namespace

void Dataset::addFrame(FrameFiles files)
{
    m_framesByLastPart.insert(lastPartKey(files.name), static_cast<FrameIndex>(m_frames.size()));
    m_frames.push_back(std::move(files));
}

QStringList Dataset::filesBehind(FrameIndex index) const
{
    const FrameFiles& files = frame(index);
    QStringList paths =
        QStringList{files.picture, files.mask, files.depth, files.instances, files.calibration} + sharedFiles;
    paths.removeAll(QString());
    return paths;
}

bool Dataset::hasDepth() const
{
    return std::ranges::any_of(m_frames, [](const FrameFiles& files) { return !files.depth.isEmpty(); });
}

std::vector<FrameIndex> Dataset::frameIndices() const
{
    std::vector<FrameIndex> indices(frameCount());
    for (std::size_t index = 0; index < indices.size(); ++index)
        indices[index] = static_cast<FrameIndex>(index);
    return indices;
}

std::vector<FrameIndex> Dataset::driveOf(FrameIndex index) const
{
    const auto folderOf = [&](std::size_t position) {
        const QString& frameName = m_frames[position].name;
        return QStringView(frameName).first(frameName.lastIndexOf(u'/') + 1);
    };
    std::size_t position = indexOf(index);
    while (position > 0 && folderOf(position - 1) == folderOf(indexOf(index)))
        --position;
    std::vector<FrameIndex> drive;
    for (; position < frameCount() && folderOf(position) == folderOf(indexOf(index)); ++position)
        drive.push_back(static_cast<FrameIndex>(position));
    return drive;
}

Result<FrameIndex> Dataset::findFrame(const QString& typed) const
{
    const QString tail = QString(typed).replace(u'\\', u'/');
    QList<FrameIndex> matches;
    for (const FrameIndex index : m_framesByLastPart.values(lastPartKey(tail))) {
        const QString& candidate = frame(index).name;
        if (candidate == tail)
            return index;
        if (!tail.contains(u'/') || (u'/' + candidate).endsWith(u'/' + tail, Qt::CaseInsensitive))
            matches.append(index);
    }
    if (matches.isEmpty())
        return failure(QObject::tr("the data set has no frame \"%1\"").arg(typed));
    if (matches.size() > 1) {
        return failure(QObject::tr("the frame \"%1\" could be %2 or %3")
                           .arg(typed, frame(matches[1]).name, frame(matches[0]).name));
    }
    return matches.first();
}

} // namespace beliefnet
