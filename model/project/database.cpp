// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/database.h"

#include "model/formats/files.h"

#include <sqlite3.h>

#include <QFileInfo>
#include <QObject>

namespace beliefnet {
namespace {

struct ValueBinder {
    sqlite3_stmt* statement;
    int position;

    int operator()(qint64 number) const { return sqlite3_bind_int64(statement, position, number); }
    int operator()(const QString& text) const { return (*this)(text.toUtf8()); }
    int operator()(const QByteArray& text) const
    {
        return sqlite3_bind_text64(statement, position, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    int operator()(const Database::Blob& blob) const
    {
        return sqlite3_bind_blob64(statement, position, blob.bytes.constData(), blob.bytes.size(), SQLITE_TRANSIENT);
    }
};

QString databaseCause(int code, sqlite3* handle)
{
    switch (code) {
    case SQLITE_READONLY_DBMOVED:
        return QObject::tr("the file has been moved or deleted");
    case SQLITE_READONLY_DIRECTORY:
        return QObject::tr("the project's folder cannot be written to");
    case SQLITE_IOERR_WRITE:
        return QObject::tr("the file cannot be written; the disk or a quota may be full");
    default:
        break;
    }
    constexpr int primaryCodeMask = 0xff;
    switch (code & primaryCodeMask) {
    case SQLITE_NOTADB:
        return QObject::tr("this is not a BeliefNet project");
    case SQLITE_CORRUPT:
        return QObject::tr("the project is damaged");
    case SQLITE_FULL:
        return QObject::tr("the disk is full");
    case SQLITE_BUSY:
        return QObject::tr("another program is using the project");
    case SQLITE_CANTOPEN:
        return qt_error_string(sqlite3_system_errno(handle));
    default:
        return QString::fromUtf8(sqlite3_errmsg(handle));
    }
}

} // namespace

qint64 Database::Row::number(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::string_view Database::Row::view(int column) const
{
    const auto* start = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column))};
}

QByteArray Database::Row::bytes(int column) const
{
    return QByteArrayView(view(column)).toByteArray();
}

QString Database::Row::text(int column) const
{
    return QString::fromUtf8(QByteArrayView(view(column)));
}

Database::Database(sqlite3* handle, QString shownPath)
    : m_shownPath(std::move(shownPath)), m_handle(handle, sqlite3_close)
{
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, IfMissing ifMissing, const QString& shownPath)
{
    // Readers open the file for writing too, if they may, because they may have to roll back what a killed writer left.
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE |
                      (ifMissing == IfMissing::Create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &handle, flags, nullptr);
    std::unique_ptr<Database> database(new Database(handle, shownPath));
    if (code != SQLITE_OK)
        return database->failureOf(code);
    return database;
}

tl::unexpected<QString> Database::failureOf(int code) const
{
    return refusal(databaseCause(code, m_handle.get()));
}

tl::unexpected<QString> Database::refusal(const QString& cause) const
{
    return fileFailure(m_shownPath, cause);
}

void Database::setPatience(std::chrono::milliseconds patience)
{
    sqlite3_busy_timeout(m_handle.get(), static_cast<int>(patience.count()));
}

Result<> Database::run(const QByteArray& sql, std::initializer_list<Value> values, const RowReader& readRow)
{
    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        sqlite3_stmt* made = nullptr;
        if (const int code = sqlite3_prepare_v2(m_handle.get(), sql.constData(), -1, &made, nullptr); code != SQLITE_OK)
            return failureOf(code);
        prepared = m_prepared.try_emplace(sql, made, sqlite3_finalize).first;
    }
    sqlite3_stmt* statement = prepared->second.get();
    int code = SQLITE_OK;
    for (int position = 0; const Value& value : values) {
        if (code == SQLITE_OK)
            code = std::visit(ValueBinder{statement, ++position}, value);
    }
    while (code == SQLITE_OK || code == SQLITE_ROW) {
        code = sqlite3_step(statement);
        if (code == SQLITE_ROW && readRow)
            readRow(Row(statement));
    }
    Result<> result = code == SQLITE_DONE ? Result<>() : failureOf(code);
    sqlite3_reset(statement);
    return result;
}

Result<qint64> Database::number(const QByteArray& sql, std::initializer_list<Value> values)
{
    qint64 result = 0;
    return run(sql, values, [&](const Row& row) { result = row.number(0); }).map([&] { return result; });
}

Result<> Database::transact(const QByteArray& begin, const Work& work)
{
    Result<> result = run(begin).and_then(work).and_then([&] { return run("COMMIT"); });
    if (!result)
        std::ignore = run("ROLLBACK"); // SQLite has often rolled back already.
    return result;
}

Result<> Database::checkPages()
{
    bool isSound = true;
    const auto readVerdict = [&](const Row& row) { isSound = isSound && row.view(0) == "ok"; };
    // SQLite takes the lost end of a last page for zeros.
    const auto readSize = [&](const Row& row) {
        isSound = isSound &&
                  QFileInfo(QFile::decodeName(sqlite3_db_filename(m_handle.get(), "main"))).size() >= row.number(0);
    };
    return run("PRAGMA quick_check(1)", {}, readVerdict)
        .and_then(
            [&] { return run("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", {}, readSize); })
        .and_then([&] { return isSound ? Result<>() : failureOf(SQLITE_CORRUPT); });
}

Result<> Database::copyInto(Database& target, const std::function<bool()>& isCancelled)
{
    constexpr int pagesAtATime = 256;
    sqlite3_backup* copy = sqlite3_backup_init(target.m_handle.get(), "main", m_handle.get(), "main");
    if (!copy)
        return target.failureOf(sqlite3_extended_errcode(target.m_handle.get()));
    int code = SQLITE_OK;
    while (code == SQLITE_OK && !(isCancelled && isCancelled()))
        code = sqlite3_backup_step(copy, pagesAtATime);
    sqlite3_backup_finish(copy);
    if (code == SQLITE_OK)
        return target.refusal(QObject::tr("the copy was cancelled"));
    if (code == SQLITE_DONE)
        return {};
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_BUSY ? failureOf(code)
                                                                                  : target.failureOf(code);
}

} // namespace beliefnet
