// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/model_edits.h"

#include "model/engine/model_file.h"
#include "model/formats/files.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

void addMissingClasses(const Ontology& theirs, const Ontology& ours, Edit& edit)
{
    for (const ClassId id : theirs.ids()) {
        const ClassDefinition& definition = theirs.definition(id);
        const auto known = ours.find(definition.name);
        if (!known) {
            edit.records.append(classRecord(definition, theirs));
        } else if (ours.baseline(*known) != theirs.baseline(id) || ours.role(*known) != theirs.role(id)) {
            edit.warnings.append(
                QObject::tr("the file gives the class %1 another baseline or role; the project's stays")
                    .arg(QString::fromStdString(definition.name)));
        }
    }
}

void addMissingRules(const Knowledge& theirs, const Knowledge& ours, RuleId firstId, Edit& edit)
{
    std::size_t nextId = indexOf(firstId);
    for (const Rule& rule : theirs.rules) {
        const auto isSame = [&](const Rule& other) { return other.text == rule.text && other.kind == rule.kind; };
        if (std::ranges::none_of(ours.rules, isSame))
            edit.records.append(ruleRecord(static_cast<RuleId>(nextId++), rule.kind, rule.text));
    }
    for (const std::string& key : theirs.switchedOff)
        edit.records.append(switchedOffRecord(key));
}

} // namespace

Edit switchBelief(const std::string& key, const QString& phrase, bool isOn)
{
    return {{.action = isOn ? Action::SwitchBeliefOn : Action::SwitchBeliefOff, .detail = phrase},
            {isOn ? removal(switchedOffRecord(key)) : switchedOffRecord(key)}};
}

Edit rollBack(ModelNumber number, const StoredModel& version)
{
    return {{.action = Action::RollBack, .detail = QObject::tr("model %1").arg(indexOf(number))},
            {modelRecord(number), settingsRecord(version.settings), retrainingRecord(false)}};
}

QByteArray exportModel(const Snapshot& snapshot)
{
    return QByteArray::fromStdString(
        writeModelFile({snapshot.trained.model, *snapshot.contents.knowledge, snapshot.contents.settings.tau}));
}

Result<Edit> importModel(const Snapshot& snapshot, const QString& path, RuleId firstRuleId)
{
    const auto text = readText(path);
    if (!text)
        return failure(text.error());
    const auto file = readModelFile(text->toStdString());
    if (!file)
        return fileFailure(path,
                           QObject::tr("this is not a BeliefNet model: %1").arg(QString::fromStdString(file.error())));

    Settings settings = snapshot.contents.settings;
    settings.tau = file->tau;
    settings.training.recipe = file->model->recipe();
    Edit edit{{.action = Action::ImportModel, .detail = QFileInfo(path).fileName()}};
    addMissingClasses(file->knowledge.ontology, snapshot.contents.ontology(), edit);
    if (snapshot.contents.ontology().size() + indexOf(edit.records.size()) > Ontology::maximumSize)
        return fileFailure(path,
                           QObject::tr("there would be more classes than the limit of %1").arg(Ontology::maximumSize));
    addMissingRules(file->knowledge, *snapshot.contents.knowledge, firstRuleId, edit);
    edit.records << settingsRecord(settings) << retrainingRecord(false);
    edit.model = {nullptr,
                  {.origin = ModelOrigin::Imported,
                   .settings = settings,
                   .network = packedNetwork(*file->model, file->knowledge.ontology)}};
    return edit;
}

} // namespace beliefnet
