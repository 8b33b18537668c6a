// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/edit.h"

#include <QVariant>

#include <memory>

class QLockFile;
class QSqlQuery;

namespace beliefnet {

enum class Access : std::uint8_t { Read, Edit };

/// A project's SQLite file. It belongs to the thread that opened it. Whatever fails leaves the file as it was.
class Store
{
public:
    static constexpr int formatVersion = 1;

    /// Makes the tables in a file that does not exist yet.
    static Result<std::unique_ptr<Store>> create(const QString& path);
    /// `Edit` fails while another process has the file open for editing.
    static Result<std::unique_ptr<Store>> open(const QString& path, Access access);
    ~Store();

    const QString& path() const { return m_path; }

    /// Every record as a change from nothing, classes first.
    Result<QList<Change>> load();

    /// Runs `work` in one durable transaction, which is rolled back if it fails.
    Result<> transact(const std::function<Result<>()>& work);
    /// In a transaction: writes the records and returns those that changed.
    Result<QList<Change>> write(const QList<Record>& records);
    /// In a transaction: appends to the history. The entry's id is ignored, and the new one returned.
    Result<EditId> log(const HistoryEntry& entry, const QList<Change>& changes);
    /// In a transaction. Of the models that are not kept, only the newest few stay.
    Result<ModelNumber> addModel(const StoredModel& model);
    Result<> keepModel(ModelNumber number);

    Result<> updateFacts(ModelNumber number, const StoredModel& model);

    Result<StoredModel> model(ModelNumber number);
    /// Without their networks.
    Result<std::map<ModelNumber, StoredModel>> versions();
    /// Oldest first.
    Result<QList<HistoryEntry>> history();
    Result<QList<Change>> changesOf(EditId edit);
    /// The highest that any rule has had, so that none is used twice.
    Result<RuleId> lastRuleId();

    Result<> copyTo(const QString& path);

private:
    explicit Store(QString path);

    Result<> connect(Access access);
    Result<> checkFormat();
    using RowReader = std::function<void(const QSqlQuery&)>;
    Result<> run(const QString& sql, const QVariantList& values = {}, const RowReader& readRow = {});
    Result<qint64> number(const QString& sql, const QVariantList& values = {});
    Result<QList<Change>> readChanges(const QString& sql, const QVariantList& values = {});

    QString m_path;
    QString m_connection;
    std::unique_ptr<QLockFile> m_lock;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
};

} // namespace beliefnet
