// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/frame_shelf.h"

#include <QDir>
#include <QStandardPaths>

namespace beliefnet {
namespace {

QDir allShelves()
{
    return {QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/frames"};
}

QString hashedName(const QString& text)
{
    return QString::number(qHash(text), 16);
}

/// It fits only that key and those bytes.
QByteArray sealOf(Fingerprint key, QByteArrayView bytes)
{
    const std::array<std::uint64_t, 2> seal{static_cast<std::uint64_t>(key), qHash(bytes)};
    return {reinterpret_cast<const char*>(seal.data()), sizeof seal};
}

void removeOldShelves()
{
    constexpr int daysKept = 30;
    for (const QFileInfo& shelf : allShelves().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (shelf.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept)
            QDir(shelf.filePath()).removeRecursively();
    }
}

} // namespace

FrameShelf::FrameShelf(const QString& datasetRoot) : m_folder(allShelves().filePath(hashedName(datasetRoot))) {}

std::optional<QByteArray> FrameShelf::read(const QString& frame, Fingerprint key) const
{
    constexpr qsizetype sealSize = 16;
    QFile file(pathOf(frame));
    QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(file.size()) : QByteArray();
    if (bytes.size() < sealSize || !bytes.endsWith(sealOf(key, QByteArrayView(bytes).chopped(sealSize))))
        return std::nullopt;
    bytes.chop(sealSize);
    return bytes;
}

void FrameShelf::write(const QString& frame, Fingerprint key, const QByteArray& bytes)
{
    std::call_once(m_folderMade, [this] {
        if (!QFileInfo::exists(m_folder) && QDir().mkpath(m_folder))
            removeOldShelves();
    });
    // Written in place and never synced, since the seal shows a torn file. Truncating first would make ext4 flush it.
    QFile file(pathOf(frame));
    if (file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.write(bytes + sealOf(key, bytes)) > 0)
        file.resize(file.pos());
}

QString FrameShelf::pathOf(const QString& frame) const
{
    return m_folder + u'/' + hashedName(frame);
}

} // namespace beliefnet
