// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/contents.h"

#include "model/formats/dataset_options.h"
#include "model/project/bookmark.h"
#include "model/project/route_records.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QObject>
#include <QtEndian>

namespace beliefnet {
namespace {

bool affectsTraining(RecordKind kind)
{
    return kind == RecordKind::Label || kind == RecordKind::Tags || kind == RecordKind::Rule ||
           kind == RecordKind::SwitchedOff || kind == RecordKind::Settings || kind == RecordKind::DatasetOptions ||
           kind == RecordKind::ClassEdit || kind == RecordKind::RegionEdits;
}

std::uint64_t hashOf(const QString& key, const QByteArray& value)
{
    if (value.isEmpty())
        return 0;
    return qFromBigEndian<quint64>(QCryptographicHash::hash(key.toUtf8() + value, QCryptographicHash::Md5).constData());
}

auto placeOf(const Label& label)
{
    return std::tie(label.pixel.y, label.pixel.x, label.author);
}

template <typename Value>
bool replaceShared(QMap<QString, std::shared_ptr<const Value>>& values, const Change& change,
                   std::optional<Value> decoded)
{
    values.remove(change.key);
    if (decoded && !change.after.isEmpty())
        values.insert(change.key, std::make_shared<const Value>(std::move(*decoded)));
    return decoded || change.after.isEmpty();
}

bool replaceRule(Knowledge& knowledge, const QString& key, const QJsonObject& after)
{
    std::erase_if(knowledge.rules, [&](const Rule& rule) { return indexOf(rule.id) == key.toUInt(); });
    if (after.isEmpty())
        return true;
    const auto rule = ruleFrom(key, after, knowledge.ontology);
    if (rule)
        knowledge.rules.insert(std::ranges::upper_bound(knowledge.rules, rule->text, {}, &Rule::text), *rule);
    return rule.has_value();
}

} // namespace

const Rule* Contents::rule(RuleId id) const
{
    const auto position = std::ranges::find(knowledge->rules, id, &Rule::id);
    return position == knowledge->rules.end() ? nullptr : &*position;
}

std::vector<Rule> Contents::rulesById() const
{
    std::vector<Rule> rules = knowledge->rules;
    std::ranges::sort(rules, {}, &Rule::id);
    return rules;
}

Result<> Contents::apply(const QList<Change>& changes)
{
    std::shared_ptr<Knowledge> edited;
    const std::function editableKnowledge = [&]() -> Knowledge& {
        if (!edited)
            knowledge = edited = std::make_shared<Knowledge>(*knowledge);
        return *edited;
    };
    const QMap<QString, ClassDefinition> classEditsBefore = classEdits;
    for (const Change& change : changes) {
        if (!applyOne(change, editableKnowledge)) {
            return failure(QObject::tr("the project is damaged: its %1 record \"%2\" cannot be read")
                               .arg(QString::fromUtf8(recordKindNames.of(change.kind)), change.key.simplified()));
        }
        revision += change.kind == RecordKind::Model ? 0 : 1;
        if (affectsTraining(change.kind)) {
            fingerprint = Fingerprint{static_cast<std::uint64_t>(fingerprint) - hashOf(change.key, change.before) +
                                      hashOf(change.key, change.after)};
        }
    }
    // Together, because one move may be sound only with another.
    if (classEdits != classEditsBefore) {
        std::vector<ClassDefinition> definitions;
        for (const auto& [name, first] : std::as_const(m_firstDefinitions).asKeyValueRange())
            definitions.push_back(classEdits.value(name, first));
        if (!editableKnowledge().ontology.redefine(definitions))
            return failure(QObject::tr("the project is damaged: its classes do not form a tree"));
    }
    return {};
}

bool Contents::replaceClassEdit(const QString& name, const QJsonObject& after, const Ontology& ontology)
{
    const auto id = ontology.find(name.toStdString());
    const auto definition = classFrom(name, after, ontology);
    if (id && !m_firstDefinitions.contains(name))
        m_firstDefinitions.insert(name, ontology.definition(*id));
    classEdits.remove(name);
    if (definition)
        classEdits.insert(name, *definition);
    return id && (definition || after.isEmpty());
}

bool Contents::applyOne(const Change& change, const std::function<Knowledge&()>& editableKnowledge)
{
    const QJsonObject after = QJsonDocument::fromJson(change.after).object();
    if (after.isEmpty() != change.after.isEmpty())
        return false;
    switch (change.kind) {
    case RecordKind::Dataset:
        datasetLocation = datasetFrom(after);
        break;
    case RecordKind::Class: {
        const auto definition = classFrom(change.key, after, ontology());
        if (definition)
            editableKnowledge().ontology.add(*definition);
        return definition.has_value();
    }
    case RecordKind::Label:
        return replaceLabel(QJsonDocument::fromJson(change.before).object(), after);
    case RecordKind::Tags:
        if (after.isEmpty())
            tags.remove(change.key);
        else
            tags.insert(change.key, tagsFrom(after));
        break;
    case RecordKind::Rule:
        return replaceRule(editableKnowledge(), change.key, after);
    case RecordKind::SwitchedOff:
        if (after.isEmpty())
            editableKnowledge().switchedOff.erase(change.key.toStdString());
        else
            editableKnowledge().switchedOff.insert(change.key.toStdString());
        break;
    case RecordKind::Settings: {
        const auto decoded = settingsFrom(after);
        settings = decoded.value_or(settings);
        return decoded.has_value();
    }
    case RecordKind::Retraining:
        retrainsAutomatically = retrainingFrom(after);
        break;
    case RecordKind::Model:
        modelNumber = modelFrom(after);
        break;
    case RecordKind::RouteSettings: {
        const auto decoded = routeSettingsFrom(after);
        routeSettings = decoded.value_or(routeSettings);
        return decoded.has_value();
    }
    case RecordKind::Decision:
        return replaceShared(decisions, change, decisionFrom(change.key, after));
    case RecordKind::LoggedRoute:
        return replaceShared(loggedRoutes, change, std::optional(loggedRouteFrom(after)));
    case RecordKind::DatasetOptions: {
        const auto decoded = datasetOptionsFrom(after);
        datasetOptions = decoded && !after.isEmpty() ? std::make_shared<const DatasetOptions>(*decoded) : nullptr;
        return decoded.has_value();
    }
    case RecordKind::Bookmark:
        return replaceShared(bookmarks, change, bookmarkFrom(after));
    case RecordKind::ClassEdit:
        return replaceClassEdit(change.key, after, ontology());
    case RecordKind::Scale: {
        const auto decoded = scaleFrom(after);
        scale = std::make_shared<const LevelScale>(decoded.value_or(*scale));
        return decoded.has_value();
    }
    case RecordKind::RegionEdits: {
        const auto decoded = regionEditsFrom(after);
        regionEdits.remove(change.key);
        if (decoded && !decoded->isEmpty())
            regionEdits.insert(change.key, *decoded);
        return decoded.has_value();
    }
    case RecordKind::Done:
        doneFrames.remove(change.key);
        if (!after.isEmpty())
            doneFrames.insert(change.key);
        break;
    }
    return true;
}

bool Contents::replaceLabel(const QJsonObject& before, const QJsonObject& after)
{
    if (const auto old = labelFrom(before)) {
        QList<Label>& ofFrame = labels[old->frame];
        ofFrame.removeOne(*old);
        levelLabelCount -= old->level ? 1 : 0;
        if (ofFrame.isEmpty())
            labels.remove(old->frame);
    }
    const auto label = labelFrom(after);
    if (!label)
        return after.isEmpty();
    QList<Label>& ofFrame = labels[label->frame];
    ofFrame.insert(std::ranges::upper_bound(std::as_const(ofFrame), placeOf(*label), {}, placeOf), *label);
    levelLabelCount += label->level ? 1 : 0;
    lastCorrectionNumber = std::max({lastCorrectionNumber, label->levelCorrection, label->classCorrection});
    return true;
}

} // namespace beliefnet
