// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/edit_lock.h"

#include "model/formats/files.h"

#include <QFileInfo>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#endif

namespace beliefnet {
namespace {

/// The first byte after the 512 that SQLite locks, in a page that it never fills.
constexpr int spareByte = 0x40000000 + 512;

/// The error is empty if another process has it.
Result<> lockSpareByte(const QFile& file)
{
#ifdef Q_OS_WIN
    if (LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())), spareByte, 0, 1, 0))
        return {};
    return failure(GetLastError() == ERROR_LOCK_VIOLATION ? QString() : qt_error_string());
#else
    // The order of the fields differs between systems.
    struct flock range{};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    range.l_start = spareByte;
    range.l_len = 1;
    if (fcntl(file.handle(), F_OFD_SETLK, &range) == 0)
        return {};
    return failure(errno == EAGAIN ? QString() : qt_error_string(errno));
#endif
}

} // namespace

Result<std::unique_ptr<EditLock>> EditLock::take(const QString& path)
{
    if (!QFileInfo(QFileInfo(path).canonicalPath()).isWritable())
        return fileFailure(path, QObject::tr("the project's folder cannot be written to"));
    auto lock = std::make_unique<EditLock>();
    lock->m_file.setFileName(path);
    if (!lock->m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return fileFailure(path, QObject::tr("the project cannot be written to (%1)").arg(lock->m_file.errorString()));

    if (const auto locked = lockSpareByte(lock->m_file); !locked) {
        return fileFailure(path, locked.error().isEmpty()
                                     ? QObject::tr("another BeliefNet process is editing this project")
                                     : locked.error());
    }
    return lock;
}

} // namespace beliefnet
