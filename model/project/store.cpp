// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/store.h"

#include "model/formats/files.h"

#include <QFileInfo>
#include <QLockFile>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace beliefnet {
namespace {

/// "BNet"
constexpr int applicationId = 0x424E6574;
constexpr int passingModelsKept = 30;

constexpr std::array schema{
    "CREATE TABLE records (kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (kind, key))",
    "CREATE TABLE edits (id INTEGER PRIMARY KEY, time TEXT NOT NULL, author TEXT, action TEXT NOT NULL, frame TEXT, "
    "detail TEXT, reason TEXT, target INTEGER REFERENCES edits)",
    "CREATE TABLE changes (edit INTEGER NOT NULL REFERENCES edits, kind TEXT NOT NULL, key TEXT NOT NULL, old TEXT, "
    "new TEXT)",
    "CREATE INDEX changes_by_edit ON changes (edit)",
    "CREATE INDEX rule_changes ON changes (key) WHERE kind = 'rule'",
    "CREATE TABLE models (number INTEGER PRIMARY KEY AUTOINCREMENT, kept INTEGER NOT NULL DEFAULT 0, "
    "facts TEXT NOT NULL, network BLOB NOT NULL)",
};

QVariant textOrNull(const QByteArray& json)
{
    return json.isEmpty() ? QVariant() : QString::fromUtf8(json);
}

template <typename Id>
QVariant idOrNull(std::optional<Id> id)
{
    return id ? QVariant(static_cast<qint64>(*id)) : QVariant();
}

template <typename Id>
std::optional<Id> idFrom(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(static_cast<Id>(value.toLongLong()));
}

QString kindName(RecordKind kind)
{
    return QString::fromUtf8(recordKindNames.of(kind));
}

} // namespace

Store::Store(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

Store::~Store()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Store>> Store::create(const QString& path)
{
    std::unique_ptr<Store> store(new Store(path));
    const auto makeTables = [&] {
        Result<> result = store->run(QString("PRAGMA application_id = %1").arg(applicationId)).and_then([&] {
            return store->run(QString("PRAGMA user_version = %1").arg(formatVersion));
        });
        for (const char* statement : schema)
            result = result.and_then([&] { return store->run(statement); });
        return result;
    };
    return store->connect(Access::Edit).and_then([&] { return store->transact(makeTables); }).map([&] {
        return std::move(store);
    });
}

Result<std::unique_ptr<Store>> Store::open(const QString& path, Access access)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return fileFailure(path, info.exists() ? QObject::tr("this is a folder, not a project")
                                               : QObject::tr("the project is missing"));
    std::unique_ptr<Store> store(new Store(path));
    if (access == Access::Edit) {
        store->m_lock = std::make_unique<QLockFile>(info.canonicalFilePath() + ".lock");
        store->m_lock->setStaleLockTime(0);
        if (!store->m_lock->tryLock()) {
            return fileFailure(path, store->m_lock->error() == QLockFile::LockFailedError
                                         ? QObject::tr("another BeliefNet process is editing this project")
                                         : QObject::tr("the project's folder cannot be written to"));
        }
    }
    return store->connect(access).and_then([&] { return store->checkFormat(); }).map([&] { return std::move(store); });
}

/// A rollback journal, unlike a write-ahead log, leaves every committed edit in the one file that people copy. Readers
/// open the file for writing too, because they may have to roll back what a killed writer left.
Result<> Store::connect(Access access)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(QFileInfo(m_path).absoluteFilePath());
    if (!database.open())
        return fileFailure(m_path, database.lastError().databaseText());
    return run(access == Access::Edit ? "PRAGMA synchronous = EXTRA" : "PRAGMA query_only = ON");
}

Result<> Store::checkFormat()
{
    const auto application = number("PRAGMA application_id");
    const auto version = number("PRAGMA user_version");
    if (!application || !version)
        return failure(application ? version.error() : application.error());
    if (*application != applicationId)
        return fileFailure(m_path, QObject::tr("this is not a BeliefNet project"));
    if (*version > formatVersion)
        return fileFailure(m_path, QObject::tr("a newer BeliefNet made this project (format %1)").arg(*version));
    return {};
}

Result<> Store::run(const QString& sql, const QVariantList& values, const RowReader& readRow)
{
    auto& query = m_prepared[sql];
    bool succeeded = true;
    if (!query) {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection, false));
        query->setForwardOnly(true);
        succeeded = query->prepare(sql);
    }
    for (int index = 0; succeeded && index < values.size(); ++index)
        query->bindValue(index, values[index]);
    succeeded = succeeded && query->exec();
    while (succeeded && readRow && query->next())
        readRow(*query);
    const QSqlError error = query->lastError();
    query->finish();
    if (succeeded && !error.isValid())
        return {};
    m_prepared.erase(sql);
    constexpr int notADatabase = 26;
    return fileFailure(m_path, error.nativeErrorCode().toInt() == notADatabase
                                   ? QObject::tr("this is not a BeliefNet project")
                                   : error.databaseText());
}

Result<qint64> Store::number(const QString& sql, const QVariantList& values)
{
    qint64 result = 0;
    return run(sql, values, [&](const QSqlQuery& row) { result = row.value(0).toLongLong(); }).map([&] {
        return result;
    });
}

Result<> Store::transact(const std::function<Result<>()>& work)
{
    Result<> result = run("BEGIN IMMEDIATE").and_then(work).and_then([&] { return run("COMMIT"); });
    if (!result)
        std::ignore = run("ROLLBACK"); // SQLite has often rolled back already.
    return result;
}

Result<QList<Change>> Store::readChanges(const QString& sql, const QVariantList& values)
{
    QList<Change> changes;
    bool allKnown = true;
    const auto read = run(sql, values, [&](const QSqlQuery& row) {
        if (const auto kind = recordKindNames.find(row.value(0).toString().toStdString()))
            changes.append({*kind, row.value(1).toString(), row.value(2).toByteArray(), row.value(3).toByteArray()});
        else
            allKnown = false;
    });
    if (!allKnown)
        return fileFailure(m_path, QObject::tr("the project is damaged: it has a record of an unknown kind"));
    return read.map([&] { return changes; });
}

Result<QList<Change>> Store::load()
{
    return readChanges("SELECT kind, key, NULL, value FROM records ORDER BY kind <> 'class', rowid");
}

Result<QList<Change>> Store::changesOf(EditId edit)
{
    return readChanges("SELECT kind, key, old, new FROM changes WHERE edit = ? ORDER BY rowid",
                       {static_cast<qint64>(edit)});
}

Result<QList<Change>> Store::write(const QList<Record>& records)
{
    QList<Change> changes;
    for (const Record& record : records) {
        Change change{record.kind, record.key, {}, record.value};
        const QVariantList place{kindName(record.kind), record.key.isNull() ? QString("") : record.key};
        Result<> result = run("SELECT value FROM records WHERE kind = ? AND key = ?", place,
                              [&](const QSqlQuery& row) { change.before = row.value(0).toByteArray(); });
        if (result && change.before != change.after) {
            changes.append(change);
            result = record.value.isEmpty() ? run("DELETE FROM records WHERE kind = ? AND key = ?", place)
                                            : run("INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (kind, key) DO "
                                                  "UPDATE SET value = excluded.value",
                                                  place + QVariantList{textOrNull(record.value)});
        }
        if (!result)
            return failure(result.error());
    }
    return changes;
}

Result<EditId> Store::log(const HistoryEntry& entry, const QList<Change>& changes)
{
    const EditSummary& summary = entry.summary;
    const auto id = number("INSERT INTO edits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                           {entry.time.toUTC().toString(Qt::ISODateWithMs), entry.author,
                            QString::fromUtf8(actionNames.of(summary.action)), summary.frame, summary.detail,
                            summary.reason, idOrNull(summary.target)});
    if (!id)
        return failure(id.error());
    for (const Change& change : changes) {
        const auto added =
            run("INSERT INTO changes VALUES (?, ?, coalesce(?, ''), ?, ?)",
                {*id, kindName(change.kind), change.key, textOrNull(change.before), textOrNull(change.after)});
        if (!added)
            return failure(added.error());
    }
    return static_cast<EditId>(*id);
}

Result<QList<HistoryEntry>> Store::history()
{
    QList<HistoryEntry> entries;
    const auto readRow = [&](const QSqlQuery& row) {
        entries.append(
            {static_cast<EditId>(row.value(0).toLongLong()),
             QDateTime::fromString(row.value(1).toString(), Qt::ISODateWithMs),
             row.value(2).toString(),
             {actionNames.find(row.value(3).toString().toStdString()).value_or(Action::Create), row.value(4).toString(),
              row.value(5).toString(), row.value(6).toString(), idFrom<EditId>(row.value(7))}});
    };
    return run("SELECT id, time, author, action, frame, detail, reason, target FROM edits ORDER BY id", {}, readRow)
        .map([&] { return entries; });
}

Result<RuleId> Store::lastRuleId()
{
    return number("SELECT max(CAST(key AS INTEGER)) FROM changes WHERE kind = 'rule'").map([](qint64 id) {
        return static_cast<RuleId>(id);
    });
}

Result<ModelNumber> Store::addModel(const StoredModel& model)
{
    return run("DELETE FROM models WHERE number IN (SELECT number FROM models WHERE NOT kept ORDER BY number DESC "
               "LIMIT -1 OFFSET ?)",
               {passingModelsKept - 1})
        .and_then([&] {
            return number("INSERT INTO models (facts, network) VALUES (?, ?) RETURNING number",
                          {textOrNull(factsOf(model)), model.network});
        })
        .map([](qint64 added) { return static_cast<ModelNumber>(added); });
}

Result<> Store::keepModel(ModelNumber number)
{
    return run("UPDATE models SET kept = 1 WHERE number = ?", {static_cast<qint64>(number)});
}

Result<> Store::updateFacts(ModelNumber number, const StoredModel& model)
{
    return run("UPDATE models SET facts = ? WHERE number = ?",
               {textOrNull(factsOf(model)), static_cast<qint64>(number)});
}

Result<StoredModel> Store::model(ModelNumber number)
{
    StoredModel model;
    const auto readRow = [&](const QSqlQuery& row) {
        model = storedModelFrom(row.value(0).toByteArray(), row.value(1).toByteArray());
    };
    return run("SELECT facts, network FROM models WHERE number = ?", {static_cast<qint64>(number)}, readRow).map([&] {
        return model;
    });
}

Result<std::map<ModelNumber, StoredModel>> Store::versions()
{
    std::map<ModelNumber, StoredModel> models;
    const auto readRow = [&](const QSqlQuery& row) {
        models[static_cast<ModelNumber>(row.value(0).toUInt())] = storedModelFrom(row.value(1).toByteArray(), {});
    };
    return run("SELECT number, facts FROM models", {}, readRow).map([&] { return models; });
}

Result<> Store::copyTo(const QString& path)
{
    if (QFileInfo(path) == QFileInfo(m_path))
        return fileFailure(path, QObject::tr("this is the open project itself"));
    // No transaction is open, so the file is whole, and the lock keeps other writers out.
    return readBytes(m_path).and_then([&](const QByteArray& bytes) { return writeBytes(path, bytes); });
}

} // namespace beliefnet
