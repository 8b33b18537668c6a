// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/edit.h"

#include <QHash>

#include <memory>

namespace beliefnet {

class Database;
class EditLock;

enum class Access : std::uint8_t { Read, Edit };

/// What reaches the file together, or not at all.
struct Transaction {
    /// Empty for what is no edit.
    std::optional<HistoryEntry> entry;
    QList<Change> changes;
    /// New versions, or new facts for stored ones.
    std::map<ModelNumber, StoredModel> models;
    /// Of the models that are not kept, only the newest few stay.
    QList<ModelNumber> keptModels;
};

/// A project's file, for one thread. Transactions are added, then saved; until that succeeds they wait in memory, and
/// what is read includes them. Whatever fails leaves the file as it was.
class Store
{
public:
    static constexpr int formatVersion = 1;

    /// Makes a file that does not exist yet, with its first edit.
    static Result<> create(const QString& path, const QList<Record>& records, HistoryEntry entry);
    /// `Edit` fails while another process has the file open for editing.
    static Result<std::unique_ptr<Store>> open(const QString& path, Access access);
    static bool isFromNewerVersion(const QString& path);
    /// Where SQLite keeps what it needs to take back a half-written transaction. It is no use beside any other file.
    static QString journalOf(const QString& path) { return path + "-journal"; }
    ~Store();

    const QString& path() const { return m_path; }

    struct Past {
        /// Oldest first.
        QList<HistoryEntry> history;
        /// The highest that there have been, so that none is used twice.
        RuleId lastRuleId{};
        ModelNumber lastModelNumber{};
    };
    /// Reads the file as it is at one moment, and refuses it if any part is damaged. `takeRecords` runs on another
    /// thread meanwhile, and gets every record as a change from nothing, classes first.
    Result<Past> load(const std::function<void(const QList<Change>&)>& takeRecords);

    /// What writing the records would change.
    Result<QList<Change>> changesFor(const QList<Record>& records);
    Result<QList<Change>> changesOf(EditId edit);
    Result<StoredModel> model(ModelNumber number);
    /// Without their networks.
    Result<std::map<ModelNumber, StoredModel>> versions();

    void add(Transaction transaction);
    /// Once this succeeds, all that was added survives a crash or a power cut.
    Result<> save();
    /// Oldest first.
    const std::vector<Transaction>& unsaved() const { return m_unsaved; }
    void dropUnsaved();

    /// With what is unsaved. The copy is checked before it replaces anything, and never replaces an open project.
    Result<> copyTo(const QString& path, const std::function<bool()>& isCancelled = {});

private:
    Store(QString path, std::unique_ptr<EditLock> lock, std::unique_ptr<Database> database);

    Result<> writeDraftCopy(const QString& draftPath, const QString& path, const std::function<bool()>& isCancelled);

    /// A record's kind and key.
    using Place = std::pair<std::size_t, QString>;

    QString m_path;
    std::unique_ptr<EditLock> m_lock;
    std::unique_ptr<Database> m_database;
    std::vector<Transaction> m_unsaved;
    QHash<Place, QByteArray> m_unsavedValues;
};

} // namespace beliefnet
