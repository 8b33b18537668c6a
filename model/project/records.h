// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/rule.h"
#include "model/formats/tag_file.h"
#include "model/project/label.h"
#include "model/project/settings.h"

#include "model/terrain/level_scale.h"

#include <QJsonObject>

/// How a project's contents are stored: as JSON objects under a kind and a key. These are part of the file format.
namespace beliefnet {

enum class RecordKind : std::uint8_t {
    Dataset,
    Class,
    Label,
    Tags,
    Rule,
    SwitchedOff,
    Settings,
    Retraining,
    Model,
    RouteSettings,
    Decision,
    LoggedRoute,
    DatasetOptions,
    Bookmark,
    ClassEdit,
    Scale,
    RegionEdits,
    Done,
};
inline constexpr Names<RecordKind, 18> recordKindNames{
    {"dataset", "class", "label", "tags", "rule", "switched_off", "settings", "retraining", "model", "route_settings",
     "decision", "logged_route", "dataset_options", "bookmark", "class_edit", "scale", "region_edits", "done"}};

struct Record {
    RecordKind kind{};
    QString key;
    /// JSON text. Empty where the record is absent, or is to be removed.
    QByteArray value;
};

struct Change {
    RecordKind kind{};
    QString key;
    QByteArray before;
    QByteArray after;
};

/// Where the data set is. The second path lets a project and its data set move together.
struct DatasetLocation {
    QString absolutePath;
    QString pathFromProject;
};

/// An empty object makes a removal.
Record makeRecord(RecordKind kind, const QString& key, const QJsonObject& json);
QJsonValue levelJson(std::optional<Level> level);
std::optional<Level> levelFrom(const QJsonValue& json);

Record datasetRecord(const DatasetLocation& location);
/// The ontology has the class's parent. A `Class` record is never changed; a `ClassEdit` of the same form overrides it.
Record classRecord(const ClassDefinition& definition, const Ontology& ontology);
Record labelRecord(const Label& label);
Record tagsRecord(const QString& frame, const FrameTags& tags);
Record ruleRecord(RuleId id, RuleKind kind, const std::string& text);
Record switchedOffRecord(const std::string& beliefKey);
Record settingsRecord(const Settings& settings);
Record retrainingRecord(bool isAutomatic);
Record modelRecord(ModelNumber number);
Record scaleRecord(const LevelScale& scale);
Record doneRecord(const QString& frame);
/// The same record, to be removed.
Record removal(Record record);

DatasetLocation datasetFrom(const QJsonObject& json);
/// These are empty if the record is malformed.
std::optional<ClassDefinition> classFrom(const QString& name, const QJsonObject& json, const Ontology& ontology);
std::optional<Label> labelFrom(const QJsonObject& json);
std::optional<Rule> ruleFrom(const QString& key, const QJsonObject& json, const Ontology& ontology);
std::optional<Settings> settingsFrom(const QJsonObject& json);
std::optional<LevelScale> scaleFrom(const QJsonObject& json);
FrameTags tagsFrom(const QJsonObject& json);
bool retrainingFrom(const QJsonObject& json);
std::optional<ModelNumber> modelFrom(const QJsonObject& json);

} // namespace beliefnet
