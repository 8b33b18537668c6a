// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/database.h"
#include "model/project/store.h"

/// A project's tables: all of the SQL that knows them. Values are only ever bound, never put into a statement.
namespace beliefnet::tables {

/// These two run in a write transaction.
Result<> create(Database& database);
Result<> write(Database& database, const Transaction& transaction);

/// Empty for a database that is not a project.
Result<std::optional<qint64>> formatVersion(Database& database);
/// As changes from nothing, classes first.
Result<QList<Change>> records(Database& database);
/// Empty if there is no such record.
Result<QByteArray> value(Database& database, RecordKind kind, const QString& key);
Result<Store::Past> past(Database& database);
Result<QList<Change>> changesOf(Database& database, EditId edit);
Result<StoredModel> model(Database& database, ModelNumber number);
/// Without their networks.
Result<std::map<ModelNumber, StoredModel>> versions(Database& database);

} // namespace beliefnet::tables
