// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QByteArray>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace beliefnet {

/// A connection to a project's SQLite file, for one thread. Its errors name the file, and the cause in a user's words.
class Database
{
public:
    struct Blob {
        QByteArray bytes;
    };
    /// What stands for a `?`. A byte array is UTF-8 text.
    using Value = std::variant<qint64, QString, QByteArray, Blob>;

    /// A NULL reads as 0, or as empty.
    class Row
    {
    public:
        explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}

        qint64 number(int column) const;
        /// Valid until the next row.
        std::string_view view(int column) const;
        QByteArray bytes(int column) const;
        QString text(int column) const;

    private:
        sqlite3_stmt* m_statement;
    };
    using RowReader = std::function<void(const Row&)>;
    using Work = std::function<Result<>()>;

    enum class IfMissing : std::uint8_t { Fail, Create };
    /// Errors speak of `shownPath`, since a draft's own name would mean nothing.
    static Result<std::unique_ptr<Database>> open(const QString& path, IfMissing ifMissing, const QString& shownPath);

    Result<> run(const QByteArray& sql, std::initializer_list<Value> values = {}, const RowReader& readRow = {});
    /// The first column of the last row.
    Result<qint64> number(const QByteArray& sql, std::initializer_list<Value> values = {});

    /// All that `work` reads is from one moment.
    Result<> read(const Work& work) { return transact("BEGIN", work); }
    /// All that `work` writes is kept, or none of it.
    Result<> write(const Work& work) { return transact("BEGIN IMMEDIATE", work); }
    /// How long to wait for another process to finish reading or writing.
    void setPatience(std::chrono::milliseconds patience);

    /// Reads the whole file to see that its structure is sound.
    Result<> checkPages();
    /// Copies a megabyte at a time, so that a writer never waits long, and starts again if one has written.
    Result<> copyInto(Database& target, const std::function<bool()>& isCancelled);

    /// "path: cause"
    tl::unexpected<QString> refusal(const QString& cause) const;

private:
    Database(sqlite3* handle, QString shownPath);

    Result<> transact(const QByteArray& begin, const Work& work);
    tl::unexpected<QString> failureOf(int code) const;

    QString m_shownPath;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::map<QByteArray, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> m_prepared;
};

} // namespace beliefnet
