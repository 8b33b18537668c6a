// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/formats/table.h"
#include "model/project/edits.h"
#include "model/wording/rule_wording.h"

namespace beliefnet {
namespace {

Result<> printRules(const std::vector<Rule>& rules, const Ontology& ontology)
{
    QByteArray text = csvLine({"id", "kind", "text"});
    for (const Rule& rule : rules)
        text += csvLine({QString::number(indexOf(rule.id)), QString::fromUtf8(ruleKindNames.of(rule.kind)),
                         ruleSpelling(rule.statement, ontology)});
    return print(text);
}

Result<> addRule(Project& project, const Invocation& invocation)
{
    const RuleId id = project.nextRuleId();
    const QString& text = invocation.arguments[1];
    const RuleKind kind = invocation.options.isSet("immutable") ? RuleKind::Immutable : RuleKind::Mutable;
    const auto edit = putRule(project.contents(), id, kind, text).map_error([&](const QString& cause) {
        return QObject::tr("the rule \"%1\": %2").arg(text.left(200), cause);
    });
    return commitEdit(project, edit).and_then([&](int) {
        return printRules({*project.contents().rule(id)}, project.contents().ontology());
    });
}

Result<> listRules(Project& project, const Invocation& /*invocation*/)
{
    return printRules(project.contents().rulesById(), project.contents().ontology());
}

Result<> removeRuleById(Project& project, const Invocation& invocation)
{
    bool isNumber = false;
    const auto id = static_cast<RuleId>(invocation.arguments[1].toUInt(&isNumber));
    if (!isNumber)
        return failure(
            QObject::tr("\"%1\" is not a rule's id; \"rules list\" shows them").arg(invocation.arguments[1]));
    const auto edit =
        removeRule(project.contents(), id, invocation.options.value("reason")).map_error([&](const QString& cause) {
            return project.contents().rule(id) ? QString("%1 (--reason TEXT)").arg(cause) : cause;
        });
    return commitEdit(project, edit).map([&](int) { tell(QObject::tr("Removed rule %1.").arg(indexOf(id))); });
}

} // namespace

QList<Command> ruleCommands()
{
    return {
        {"rules add",
         {"PROJECT", "TEXT"},
         QObject::tr("Add a rule: CLASS [when CONDITION] is [at least | at most] LEVEL."),
         {QCommandLineOption("immutable", QObject::tr("Make it a red line, which no label can move."))},
         onProject(Access::Edit, Needs::Records, addRule)},
        {"rules list",
         {"PROJECT"},
         QObject::tr("List the rules."),
         {},
         onProject(Access::Read, Needs::Records, listRules)},
        {"rules remove",
         {"PROJECT", "ID"},
         QObject::tr("Remove a rule."),
         {{"reason", QObject::tr("Why; a red line needs one."), "TEXT"}},
         onProject(Access::Edit, Needs::Records, removeRuleById)},
    };
}

} // namespace beliefnet
