// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/records.h"

#include "model/engine/knowledge/rule_parser.h"

#include "model/formats/terrain_files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace beliefnet {
namespace {

template <typename Enum, std::size_t Count>
QString nameOf(const Names<Enum, Count>& names, Enum value)
{
    return QString::fromUtf8(names.of(value));
}

template <typename Enum, std::size_t Count>
std::optional<Enum> valueNamed(const Names<Enum, Count>& names, const QJsonValue& json)
{
    return names.find(json.toString().toStdString());
}

} // namespace

QJsonValue levelJson(std::optional<Level> level)
{
    return level ? QJsonValue(level->value()) : QJsonValue();
}

std::optional<Level> levelFrom(const QJsonValue& json)
{
    return Level::checked(json.toInt(-1));
}

Record makeRecord(RecordKind kind, const QString& key, const QJsonObject& json)
{
    return {kind, key, json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact)};
}

Record removal(Record record)
{
    record.value.clear();
    return record;
}

Record datasetRecord(const DatasetLocation& location)
{
    return makeRecord(RecordKind::Dataset, "",
                      {{"path", location.absolutePath}, {"path_from_project", location.pathFromProject}});
}

DatasetLocation datasetFrom(const QJsonObject& json)
{
    return {json["path"].toString(), json["path_from_project"].toString()};
}

Record classRecord(const ClassDefinition& definition, const Ontology& ontology)
{
    QJsonObject json{{"parent", QString::fromStdString(ontology.name(definition.parent))},
                     {"role", definition.role ? nameOf(roleNames, *definition.role) : QJsonValue()},
                     {"baseline", levelJson(definition.baseline)}};
    if (!definition.newName.empty())
        json["new_name"] = QString::fromStdString(definition.newName);
    if (!definition.isListed)
        json["listed"] = false;
    return makeRecord(RecordKind::Class, QString::fromStdString(definition.name), json);
}

std::optional<ClassDefinition> classFrom(const QString& name, const QJsonObject& json, const Ontology& ontology)
{
    const auto parent = ontology.find(json["parent"].toString().toStdString());
    if (!parent)
        return std::nullopt;
    return ClassDefinition{name.toStdString(),
                           *parent,
                           valueNamed(roleNames, json["role"]),
                           levelFrom(json["baseline"]),
                           json["new_name"].toString().toStdString(),
                           json["listed"].toBool(true)};
}

Record labelRecord(const Label& label)
{
    const QStringList key{label.frame, QString::number(label.pixel.x), QString::number(label.pixel.y), label.author};
    QJsonObject json{{"frame", label.frame},
                     {"x", label.pixel.x},
                     {"y", label.pixel.y},
                     {"author", label.author},
                     {"class", label.className},
                     {"level", levelJson(label.level)},
                     {"source_class", label.sourceClass},
                     {"origin", nameOf(originNames, label.origin)},
                     {"level_correction", label.levelCorrection},
                     {"class_correction", label.classCorrection},
                     {"level_for", label.levelFor},
                     {"revision", label.revision}};
    if (label.remark)
        json["remark"] = nameOf(remarkNames, *label.remark);
    if (label.wasModelShown)
        json["model_shown"] = *label.wasModelShown;
    if (label.firstLevel)
        json["first_level"] = label.firstLevel->value();
    return makeRecord(RecordKind::Label, key.join(u'\n'), json);
}

std::optional<Label> labelFrom(const QJsonObject& json)
{
    const auto origin = valueNamed(originNames, json["origin"]);
    if (!origin)
        return std::nullopt;
    return Label{json["frame"].toString(),
                 {json["x"].toInt(-1), json["y"].toInt(-1)},
                 json["author"].toString(),
                 json["class"].toString(),
                 levelFrom(json["level"]),
                 json["source_class"].toString(),
                 *origin,
                 json["level_correction"].toInteger(),
                 json["class_correction"].toInteger(),
                 json["level_for"].toString(),
                 valueNamed(remarkNames, json["remark"]),
                 json.contains("model_shown") ? std::optional(json["model_shown"].toBool()) : std::nullopt,
                 levelFrom(json["first_level"]),
                 json["revision"].toInt()};
}

Record scaleRecord(const LevelScale& scale)
{
    QJsonArray levels;
    for (const LevelMeaning& meaning : scale)
        levels.append(QJsonObject{{"name", QString::fromStdString(meaning.name)}, {"speed", meaning.speed}});
    return makeRecord(RecordKind::Scale, "",
                      scale == standardScale() ? QJsonObject() : QJsonObject{{"levels", levels}});
}

std::optional<LevelScale> scaleFrom(const QJsonObject& json)
{
    LevelScale scale = standardScale();
    if (json.isEmpty())
        return scale;
    for (const Level level : allLevels) {
        const QJsonValue stored = json["levels"][level.value()];
        scale[level.index()].name = stored["name"].toString().toStdString();
        scale[level.index()].speed = stored["speed"].toDouble(-1);
        if (!hasValidSpeed(scale, level))
            return std::nullopt;
    }
    return scale;
}

Record doneRecord(const QString& frame)
{
    return makeRecord(RecordKind::Done, frame, {{"done", true}});
}

Record tagsRecord(const QString& frame, const FrameTags& tags)
{
    QJsonObject json;
    for (const auto& [key, value] : tags.asKeyValueRange())
        json.insert(key, value);
    return makeRecord(RecordKind::Tags, frame, json);
}

FrameTags tagsFrom(const QJsonObject& json)
{
    FrameTags tags;
    for (auto tag = json.begin(); tag != json.end(); ++tag)
        tags.insert(tag.key(), tag->toString());
    return tags;
}

Record ruleRecord(RuleId id, RuleKind kind, const std::string& text)
{
    return makeRecord(RecordKind::Rule, QString::number(indexOf(id)),
                      {{"kind", nameOf(ruleKindNames, kind)}, {"text", QString::fromStdString(text)}});
}

std::optional<Rule> ruleFrom(const QString& key, const QJsonObject& json, const Ontology& ontology)
{
    const std::string text = json["text"].toString().toStdString();
    const auto kind = valueNamed(ruleKindNames, json["kind"]);
    const auto statement = parseStatement(text, ontology);
    if (!kind || !statement)
        return std::nullopt;
    return Rule{static_cast<RuleId>(key.toUInt()), *kind, *statement, text};
}

Record switchedOffRecord(const std::string& beliefKey)
{
    return makeRecord(RecordKind::SwitchedOff, QString::fromStdString(beliefKey), {{"off", true}});
}

Record settingsRecord(const Settings& settings)
{
    const PublishedOptions& published = settings.training.published;
    return makeRecord(RecordKind::Settings, "",
                      {{"tau_m", settings.tau.value},
                       {"recipe", nameOf(recipeNames, settings.training.recipe)},
                       {"seed", qint64{settings.training.seed}},
                       {"input_activation", nameOf(activationNames, published.inputActivation)},
                       {"belief_activation", nameOf(activationNames, published.beliefActivation)},
                       {"use_relations", published.useRelations},
                       {"epochs", published.epochs},
                       {"learning_rate", published.learningRate}});
}

std::optional<Settings> settingsFrom(const QJsonObject& json)
{
    const auto recipe = valueNamed(recipeNames, json["recipe"]);
    const auto input = valueNamed(activationNames, json["input_activation"]);
    const auto belief = valueNamed(activationNames, json["belief_activation"]);
    const Metres tau{static_cast<float>(json["tau_m"].toDouble())};
    if (!recipe || !input || !belief || tau < smallestTau)
        return std::nullopt;
    return Settings{
        tau,
        {*recipe,
         static_cast<std::uint32_t>(json["seed"].toInteger()),
         {*input, *belief, json["use_relations"].toBool(), json["epochs"].toInt(), json["learning_rate"].toDouble()}}};
}

Record retrainingRecord(bool isAutomatic)
{
    return makeRecord(RecordKind::Retraining, "", {{"automatic", isAutomatic}});
}

bool retrainingFrom(const QJsonObject& json)
{
    return json["automatic"].toBool(true);
}

Record modelRecord(ModelNumber number)
{
    return makeRecord(RecordKind::Model, "", {{"number", static_cast<qint64>(number)}});
}

std::optional<ModelNumber> modelFrom(const QJsonObject& json)
{
    return json.isEmpty() ? std::nullopt : std::optional(static_cast<ModelNumber>(json["number"].toInteger()));
}

} // namespace beliefnet
