// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/tables.h"

#include <QObject>

namespace beliefnet::tables {
namespace {

using Row = Database::Row;

/// "BNet"
constexpr int applicationId = 0x424E6574;
constexpr qint64 passingModelsKept = 30;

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

QByteArray utf8(std::string_view name)
{
    return QByteArrayView(name).toByteArray();
}

/// Appends the rows, which have kind, key, old and new value.
Result<> readChanges(Database& database, const QByteArray& sql, std::initializer_list<Database::Value> values,
                     QList<Change>& changes)
{
    bool allKnown = true;
    const auto readRow = [&](const Row& row) {
        if (const auto kind = recordKindNames.find(row.view(0)))
            changes.append({*kind, row.text(1), row.bytes(2), row.bytes(3)});
        else
            allKnown = false;
    };
    return database.run(sql, values, readRow).and_then([&] {
        return allKnown ? Result<>()
                        : database.refusal(QObject::tr("the project is damaged: it has a record of an unknown kind"));
    });
}

Result<> writeChange(Database& database, EditId edit, const Change& change)
{
    const QByteArray kind = utf8(recordKindNames.of(change.kind));
    const QByteArray key = change.key.toUtf8();
    const Result<> written =
        change.after.isEmpty()
            ? database.run("DELETE FROM records WHERE kind = ? AND key = ?", {kind, key})
            : database.run(
                  "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value",
                  {kind, key, change.after});
    return written.and_then([&] {
        return database.run("INSERT INTO changes VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''))",
                            {static_cast<qint64>(edit), kind, key, change.before, change.after});
    });
}

Result<> writeEdit(Database& database, const HistoryEntry& entry, const QList<Change>& changes)
{
    const EditSummary& summary = entry.summary;
    Result<> result = database.run("INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
                                   {static_cast<qint64>(entry.id), entry.time.toUTC().toString(Qt::ISODateWithMs),
                                    entry.author, utf8(actionNames.of(summary.action)), summary.frame, summary.detail,
                                    summary.reason, static_cast<qint64>(summary.target.value_or(EditId{}))});
    for (qsizetype index = 0; result && index < changes.size(); ++index)
        result = writeChange(database, entry.id, changes[index]);
    return result;
}

Result<> writeModel(Database& database, ModelNumber number, const StoredModel& model)
{
    return database.run("INSERT INTO models (number, facts, network) VALUES (?, ?, ?) "
                        "ON CONFLICT (number) DO UPDATE SET facts = excluded.facts",
                        {static_cast<qint64>(number), factsOf(model), Database::Blob{model.network}});
}

} // namespace

Result<> create(Database& database)
{
    Result<> result = database.run("PRAGMA application_id = " + QByteArray::number(applicationId)).and_then([&] {
        return database.run("PRAGMA user_version = " + QByteArray::number(Store::formatVersion));
    });
    for (const char* statement : schema)
        result = result.and_then([&] { return database.run(statement); });
    return result;
}

Result<> write(Database& database, const Transaction& transaction)
{
    Result<> result = transaction.entry ? writeEdit(database, *transaction.entry, transaction.changes) : Result<>();
    for (const auto& numbered : transaction.models)
        result = result.and_then([&] { return writeModel(database, numbered.first, numbered.second); });
    for (const ModelNumber number : transaction.keptModels) {
        result = result.and_then(
            [&] { return database.run("UPDATE models SET kept = 1 WHERE number = ?", {static_cast<qint64>(number)}); });
    }
    if (!result || transaction.models.empty())
        return result;
    return database.run("DELETE FROM models WHERE number IN "
                        "(SELECT number FROM models WHERE NOT kept ORDER BY number DESC LIMIT -1 OFFSET ?)",
                        {passingModelsKept});
}

Result<std::optional<qint64>> formatVersion(Database& database)
{
    std::optional<qint64> version;
    return database
        .run("SELECT user_version FROM pragma_user_version, pragma_application_id WHERE application_id = ?",
             {qint64{applicationId}}, [&](const Row& row) { version = row.number(0); })
        .map([&] { return version; });
}

Result<QList<Change>> records(Database& database)
{
    const QByteArray select = "SELECT kind, key, NULL, value FROM records WHERE ";
    QList<Change> changes;
    return readChanges(database, select + "kind = 'class' ORDER BY rowid", {}, changes)
        .and_then([&] { return readChanges(database, select + "kind <> 'class' ORDER BY rowid", {}, changes); })
        .map([&] { return changes; });
}

Result<QByteArray> value(Database& database, RecordKind kind, const QString& key)
{
    QByteArray found;
    return database
        .run("SELECT value FROM records WHERE kind = ? AND key = ?", {utf8(recordKindNames.of(kind)), key},
             [&](const Row& row) { found = row.bytes(0); })
        .map([&] { return found; });
}

Result<Store::Past> past(Database& database)
{
    Store::Past found;
    QString author;
    const auto readEdit = [&](const Row& row) {
        // A run of edits by one author shares one string.
        if (QString name = row.text(2); name != author)
            author = std::move(name);
        const auto target = static_cast<EditId>(row.number(7));
        found.history.append({static_cast<EditId>(row.number(0)),
                              QDateTime::fromMSecsSinceEpoch(row.number(1), Qt::UTC),
                              author,
                              {actionNames.find(row.view(3)).value_or(Action::Create), row.text(4), row.text(5),
                               row.text(6), target == EditId{} ? std::nullopt : std::optional(target)}});
    };
    const auto readLastIds = [&](const Row& row) {
        found.lastRuleId = static_cast<RuleId>(row.number(0));
        found.lastModelNumber = static_cast<ModelNumber>(row.number(1));
    };
    return database
        .run(
            "SELECT id, round((julianday(time) - 2440587.5) * 86400000), author, action, frame, detail, reason, target "
            "FROM edits ORDER BY id",
            {}, readEdit)
        .and_then([&] {
            return database.run("SELECT (SELECT max(CAST(key AS INTEGER)) FROM changes WHERE kind = 'rule'), "
                                "(SELECT max(number) FROM models)",
                                {}, readLastIds);
        })
        .map([&] { return std::move(found); });
}

Result<QList<Change>> changesOf(Database& database, EditId edit)
{
    QList<Change> changes;
    return readChanges(database, "SELECT kind, key, old, new FROM changes WHERE edit = ? ORDER BY rowid",
                       {static_cast<qint64>(edit)}, changes)
        .map([&] { return changes; });
}

Result<StoredModel> model(Database& database, ModelNumber number)
{
    StoredModel found;
    return database
        .run("SELECT facts, network FROM models WHERE number = ?", {static_cast<qint64>(number)},
             [&](const Row& row) { found = storedModelFrom(row.bytes(0), row.bytes(1)); })
        .map([&] { return found; });
}

Result<std::map<ModelNumber, StoredModel>> versions(Database& database)
{
    std::map<ModelNumber, StoredModel> models;
    const auto readRow = [&](const Row& row) {
        models[static_cast<ModelNumber>(row.number(0))] = storedModelFrom(row.bytes(1), {});
    };
    return database.run("SELECT number, facts FROM models", {}, readRow).map([&] { return models; });
}

} // namespace beliefnet::tables
