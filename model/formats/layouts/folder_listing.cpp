// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/layouts/folder_listing.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <dirent.h>
#endif

namespace beliefnet {

FolderEntries listFolder(const QString& path)
{
#ifdef Q_OS_UNIX
    // QDir takes five times as long, but only it knows the program's own resources.
    if (!path.startsWith(u':')) {
        FolderEntries entries;
        const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(QFile::encodeName(path).constData()), closedir);
        while (const dirent* entry = folder ? readdir(folder.get()) : nullptr) {
            const QString name = QFile::decodeName(entry->d_name);
            if (name.startsWith(u'.') || name == u"__MACOSX")
                continue;
            if (entry->d_type == DT_REG || entry->d_type == DT_DIR) {
                (entry->d_type == DT_DIR ? entries.folders : entries.files).append(name);
            } else if (const QFileInfo target(path + u'/' + name); target.isDir() || target.isFile()) {
                (target.isDir() ? entries.folders : entries.files).append(name);
            }
        }
        return entries;
    }
#endif
    return {QDir(path).entryList(QDir::Files), QDir(path).entryList(QDir::Dirs | QDir::NoDotAndDotDot)};
}

QString naturalKey(const QString& name)
{
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    QString key;
    key.reserve(name.size() + 4);
    for (const QChar* next = name.cbegin(); next != name.cend();) {
        if (!isDigit(*next)) {
            key += next++->toCaseFolded();
            continue;
        }
        // A number is written as its length and then its digits, so that longer ones come later.
        const QChar* const end = std::find_if_not(next, name.cend(), isDigit);
        next = std::find_if(next, end, [](QChar digit) { return digit != u'0'; });
        key.append(u'0').append(QChar(static_cast<char16_t>(end - next))).append(next, end - next);
        next = end;
    }
    return key;
}

} // namespace beliefnet
