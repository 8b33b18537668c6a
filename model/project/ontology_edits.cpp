// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/ontology_edits.h"

#include "model/wording/rule_wording.h"

#include <QObject>
#include <QRegularExpression>

namespace beliefnet {
namespace {

Result<std::string> checkedClassName(const QString& typed, std::optional<ClassId> id, const Ontology& ontology)
{
    static const QRegularExpression word(R"(^\p{L}[\p{L}\p{N}_]{0,59}$)");
    const QString name = classNameFrom(typed);
    const auto holder = ontology.find(name.toStdString());
    if (holder && holder == id)
        return name.toStdString();
    if (holder && (id || ontology.definition(*holder).isListed))
        return failure(QObject::tr("the name \"%1\" is taken").arg(name));
    Ontology trial;
    trial.add({.name = name.toStdString()});
    if (!name.contains(word) || !readStatement(QString("%1 when near %1 is 1").arg(name), trial))
        return failure(QObject::tr("a class needs a name of up to 60 letters, digits and spaces that a rule can use"));
    return name.toStdString();
}

} // namespace

bool moveTouchesRedLine(const Knowledge& knowledge, ClassId id, ClassId parent)
{
    const Ontology& ontology = knowledge.ontology;
    const auto isCrossed = [&](ClassId named) {
        return ontology.isA(ontology.parent(id), named) != ontology.isA(parent, named);
    };
    return std::ranges::any_of(knowledge.rules, [&](const Rule& rule) {
        const auto isNearCrossed = [&](const Condition* leaf) {
            return leaf->kind == Condition::Kind::Near && isCrossed(leaf->nearClass);
        };
        return rule.isRedLine() && (isCrossed(rule.statement.target) ||
                                    std::ranges::any_of(rule.statement.condition.leaves(), isNearCrossed));
    });
}

Result<Edit> putClass(const Contents& contents, std::optional<ClassId> id, const ClassChoice& choice,
                      const QString& reason)
{
    const Ontology& ontology = contents.ontology();
    if (id == anyClass || id == unlabelledClass || choice.parent == unlabelledClass)
        return failure(QObject::tr("unlabelled ground is never drivable, so it cannot be edited or be a parent"));
    const auto name = checkedClassName(choice.name, id, ontology);
    if (!name)
        return failure(name.error());
    Edit edit{{id ? Action::ChangeOntology : Action::AddClass, {}, QString::fromStdString(*name), reason.trimmed()}};
    // A class whose adding was undone is still there, unlisted.
    id = id ? id : ontology.find(*name);
    if (id && ontology.isA(choice.parent, *id))
        return failure(QObject::tr("a class cannot be moved under itself"));
    if (id && ontology.parent(*id) != choice.parent && edit.summary.reason.isEmpty() &&
        moveTouchesRedLine(*contents.knowledge, *id, choice.parent))
        return failure(QObject::tr("this move changes what a red line covers, so it needs a reason"));
    if (!id && ontology.size() >= Ontology::maximumSize)
        return failure(QObject::tr("there would be more classes than the limit of %1").arg(Ontology::maximumSize));

    ClassDefinition definition{id ? ontology.name(*id) : *name, choice.parent, choice.role, choice.baseline};
    if (definition.name != *name)
        definition.newName = *name;
    if (id && definition == ontology.definition(*id))
        return edit;
    if (id) {
        Ontology trial = ontology;
        if (!trial.redefine({definition}))
            return failure(QObject::tr("classes may be nested %1 deep at most").arg(Ontology::maximumDepth));
    } else if (ontology.depth(choice.parent) >= Ontology::maximumDepth) {
        return failure(QObject::tr("classes may be nested %1 deep at most").arg(Ontology::maximumDepth));
    } else {
        edit.records.append(classRecord({.name = *name, .isListed = false}, ontology));
    }
    Record record = classRecord(definition, ontology);
    record.kind = RecordKind::ClassEdit;
    edit.records.append(record);
    return edit;
}

Result<Edit> changeScale(const LevelScale& scale)
{
    for (const Level level : allLevels) {
        const LevelMeaning& meaning = scale[level.index()];
        if (meaning.name.empty())
            return failure(QObject::tr("level %1 needs a name").arg(level.value()));
        if (!hasValidSpeed(scale, level)) {
            return failure(QObject::tr("level %1 cannot have that speed: a level is no faster than the one before, "
                                       "and only 9 and 10 stand still")
                               .arg(level.value()));
        }
    }
    return Edit{{.action = Action::ChangeSettings, .detail = QObject::tr("the names and speeds of the levels")},
                {scaleRecord(scale)}};
}

} // namespace beliefnet
