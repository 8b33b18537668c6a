// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/store.h"

#include "model/formats/files.h"
#include "model/project/edit_lock.h"
#include "model/project/tables.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>
#include <future>
#ifdef Q_OS_WIN
#include <io.h>
#define fsync _commit
#else
#include <unistd.h>
#endif

namespace beliefnet {
namespace {

constexpr std::chrono::seconds storePatience{5};

/// A rollback journal, unlike a write-ahead log, leaves every committed edit in the one file that people copy.
constexpr const char* durableWrites = "PRAGMA synchronous = EXTRA";

Result<> checkFormat(Database& database)
{
    return tables::formatVersion(database).and_then([&](std::optional<qint64> version) -> Result<> {
        if (!version)
            return database.refusal(QObject::tr("this is not a BeliefNet project"));
        if (*version > Store::formatVersion)
            return database.refusal(QObject::tr("a newer BeliefNet made this project (format %1)").arg(*version));
        return {};
    });
}

Result<> writeTransactions(Database& database, const std::vector<Transaction>& transactions)
{
    return database.write([&] {
        Result<> result;
        for (const Transaction& transaction : transactions)
            result = result.and_then([&] { return tables::write(database, transaction); });
        return result;
    });
}

/// Once the draft is on the disk, it takes the other's place in one step.
Result<> putInPlace(const QString& draftPath, const QString& path)
{
    QFile draft(draftPath);
    if (!draft.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) || fsync(draft.handle()) != 0)
        return fileFailure(path, qt_error_string(errno));
    draft.close();
    QFile::remove(Store::journalOf(path));
    std::error_code error;
    std::filesystem::rename(draft.filesystemFileName(), QFile(path).filesystemFileName(), error);
    if (error)
        return fileFailure(path, qt_error_string(error.value()));
    return {};
}

} // namespace

Store::Store(QString path, std::unique_ptr<EditLock> lock, std::unique_ptr<Database> database)
    : m_path(std::move(path)), m_lock(std::move(lock)), m_database(std::move(database))
{
}

Store::~Store() = default;

Result<> Store::create(const QString& path, const QList<Record>& records, HistoryEntry entry)
{
    entry.id = EditId{1};
    Transaction first{entry};
    for (const Record& record : records) {
        if (!record.value.isEmpty())
            first.changes.append({record.kind, record.key, {}, record.value});
    }
    return Database::open(path, Database::IfMissing::Create, path).and_then([&](const auto& database) {
        return database->write(
            [&] { return tables::create(*database).and_then([&] { return tables::write(*database, first); }); });
    });
}

Result<std::unique_ptr<Store>> Store::open(const QString& path, Access access)
{
    if (const QFileInfo info(path); !info.isFile())
        return fileFailure(path, info.exists() ? QObject::tr("this is a folder, not a project")
                                               : QObject::tr("the project is missing"));
    auto lock = access == Access::Edit ? EditLock::take(path) : std::unique_ptr<EditLock>();
    if (!lock)
        return failure(lock.error());
    auto opened = Database::open(path, Database::IfMissing::Fail, path);
    if (!opened)
        return failure(opened.error());
    Database& database = **opened;
    database.setPatience(storePatience);
    return database.run(access == Access::Edit ? durableWrites : "PRAGMA query_only = ON")
        .and_then([&] { return checkFormat(database); })
        .map([&] { return std::unique_ptr<Store>(new Store(path, std::move(*lock), std::move(*opened))); });
}

bool Store::isFromNewerVersion(const QString& path)
{
    return Database::open(path, Database::IfMissing::Fail, path)
               .and_then([](const auto& database) { return tables::formatVersion(*database); })
               .value_or(std::nullopt) > formatVersion;
}

Result<Store::Past> Store::load(const std::function<void(const QList<Change>&)>& takeRecords)
{
    Past past;
    std::future<void> taking;
    const auto readAll = [&] {
        return tables::records(*m_database)
            .and_then([&](QList<Change> records) {
                taking = std::async(std::launch::async, takeRecords, std::move(records));
                return m_database->checkPages();
            })
            .and_then([&] { return tables::past(*m_database); })
            .map([&](Past found) { past = std::move(found); });
    };
    return m_database->read(readAll).map([&] {
        taking.get();
        return std::move(past);
    });
}

Result<QList<Change>> Store::changesFor(const QList<Record>& records)
{
    QList<Change> changes;
    QHash<Place, QByteArray> values = m_unsavedValues;
    const auto compareAll = [&]() -> Result<> {
        for (const Record& record : records) {
            const Place place(indexOf(record.kind), record.key);
            const auto before = values.contains(place) ? Result<QByteArray>(values.value(place))
                                                       : tables::value(*m_database, record.kind, record.key);
            if (!before)
                return failure(before.error());
            if (*before != record.value) {
                changes.append({record.kind, record.key, *before, record.value});
                values.insert(place, record.value);
            }
        }
        return {};
    };
    return m_database->read(compareAll).map([&] { return changes; });
}

Result<QList<Change>> Store::changesOf(EditId edit)
{
    for (const Transaction& transaction : m_unsaved) {
        if (transaction.entry && transaction.entry->id == edit)
            return transaction.changes;
    }
    return tables::changesOf(*m_database, edit);
}

Result<StoredModel> Store::model(ModelNumber number)
{
    const StoredModel* latest = nullptr;
    for (const Transaction& transaction : m_unsaved) {
        if (transaction.models.contains(number))
            latest = &transaction.models.at(number);
    }
    return latest ? Result<StoredModel>(*latest) : tables::model(*m_database, number);
}

Result<std::map<ModelNumber, StoredModel>> Store::versions()
{
    return tables::versions(*m_database).map([&](std::map<ModelNumber, StoredModel> models) {
        for (const Transaction& transaction : m_unsaved) {
            for (const auto& [number, model] : transaction.models)
                (models[number] = model).network.clear();
        }
        return models;
    });
}

void Store::add(Transaction transaction)
{
    for (const Change& change : std::as_const(transaction.changes))
        m_unsavedValues.insert({indexOf(change.kind), change.key}, change.after);
    m_unsaved.push_back(std::move(transaction));
}

Result<> Store::save()
{
    Result<> saved = writeTransactions(*m_database, m_unsaved).map([&] { dropUnsaved(); });
    // What has failed is tried again and again, which must not hold the window up each time.
    m_database->setPatience(saved ? storePatience : std::chrono::seconds(0));
    return saved;
}

void Store::dropUnsaved()
{
    m_unsaved.clear();
    m_unsavedValues.clear();
}

Result<> Store::copyTo(const QString& path, const std::function<bool()>& isCancelled)
{
    const QFileInfo target(path);
    if (target.exists() && target == QFileInfo(m_path))
        return fileFailure(path, QObject::tr("this is the open project itself"));
    const auto lock = target.exists() ? EditLock::take(path) : std::unique_ptr<EditLock>();
    if (!lock)
        return failure(lock.error());

    // The name is fixed, so that the draft of a killed process is replaced by the next.
    const QString draftPath = target.dir().filePath(u'.' + target.fileName() + ".part");
    QFile::remove(draftPath);
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draftPath); });
    return writeDraftCopy(draftPath, path, isCancelled).and_then([&] { return putInPlace(draftPath, path); });
}

Result<> Store::writeDraftCopy(const QString& draftPath, const QString& path, const std::function<bool()>& isCancelled)
{
    return Database::open(draftPath, Database::IfMissing::Create, path).and_then([&](const auto& draft) {
        QFile::setPermissions(draftPath, QFile::permissions(m_path) | QFile::ReadOwner | QFile::WriteOwner);
        return draft->run("PRAGMA journal_mode = OFF")
            .and_then([&] { return draft->run("PRAGMA synchronous = OFF"); })
            .and_then([&] { return m_database->copyInto(*draft, isCancelled); })
            .and_then([&] {
                return draft->checkPages().map_error(
                    [&](const QString&) { return m_database->refusal(QObject::tr("the project is damaged")).value(); });
            })
            .and_then([&] { return writeTransactions(*draft, m_unsaved); });
    });
}

} // namespace beliefnet
