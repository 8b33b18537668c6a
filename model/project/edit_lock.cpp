// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/edit_lock.h"

#include "model/formats/files.h"

#include <QFileInfo>

#include <fcntl.h>

namespace beliefnet {

Result<std::unique_ptr<EditLock>> EditLock::take(const QString& path)
{
    if (!QFileInfo(QFileInfo(path).canonicalPath()).isWritable())
        return fileFailure(path, QObject::tr("the project's folder cannot be written to"));
    auto lock = std::make_unique<EditLock>();
    lock->m_file.setFileName(path);
    if (!lock->m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return fileFailure(path, QObject::tr("the project cannot be written to (%1)").arg(lock->m_file.errorString()));

    // The first byte after the 512 that SQLite locks, in a page that it never fills.
    constexpr off_t spareByte = 0x40000000 + 512;
    const struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = spareByte, .l_len = 1};
    if (fcntl(lock->m_file.handle(), F_OFD_SETLK, &range) != 0) {
        return fileFailure(path, errno == EAGAIN ? QObject::tr("another BeliefNet process is editing this project")
                                                 : qt_error_string(errno));
    }
    return lock;
}

} // namespace beliefnet
