// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/edits.h"

#include "model/engine/knowledge/rule_parser.h"
#include "model/formats/table.h"
#include "model/wording/rule_wording.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

/// A misspelt tag is no error, since frames may get it later, but the rule would be idle until then.
QStringList unusedTagWarnings(const Statement& statement, const Contents& contents)
{
    QStringList warnings;
    for (const Condition* leaf : statement.condition.leaves()) {
        const QString key = QString::fromStdString(leaf->tag.key);
        const QString value = QString::fromStdString(leaf->tag.value);
        const auto hasIt = [&](const FrameTags& tags) { return tags.value(key).toLower() == value; };
        if (leaf->kind == Condition::Kind::HasTag && std::none_of(contents.tags.begin(), contents.tags.end(), hasIt))
            warnings.append(QObject::tr("no frame has the tag %1:%2 yet").arg(key, value));
    }
    return warnings;
}

} // namespace

Result<Edit> setTag(const Snapshot& snapshot, const std::vector<FrameIndex>& frames, const QString& key,
                    const QString& value)
{
    const QString name = key.simplified().toLower();
    if (name.isEmpty() || name == "frame" || name == "x" || name == "y")
        return failure(QObject::tr("a tag needs a key other than \"frame\", \"x\" and \"y\""));
    Edit edit{{.action = Action::EditTags, .detail = name + u':' + value.simplified()}};
    for (const FrameIndex index : frames) {
        const QString& frame = snapshot.dataset().frame(index).name;
        FrameTags tags = snapshot.contents.tags.value(frame);
        if (value.simplified().isEmpty())
            tags.remove(name);
        else
            tags.insert(name, value.simplified());
        edit.records.append(tagsRecord(frame, tags));
        edit.summary.frame = frames.size() == 1 ? frame : QString();
    }
    return edit;
}

std::map<QString, std::set<QString>> knownTagValues(const Contents& contents)
{
    std::map<QString, std::set<QString>> known{{"ground", {"dry", "damp", "wet"}},
                                               {"light", {"bright", "dappled", "dim"}},
                                               {"season", {"spring", "summer", "autumn", "winter"}},
                                               {"weather", {"clear", "overcast", "rain"}}};
    for (const FrameTags& tags : contents.tags) {
        for (const auto& [key, value] : tags.asKeyValueRange())
            known[key].insert(value.toLower());
    }
    return known;
}

Result<Edit> importTags(const Snapshot& snapshot, const QString& path, UnknownFrames unknown)
{
    const auto rows = readTagFile(path);
    if (!rows)
        return failure(rows.error());
    QMap<QString, FrameTags> imported;
    for (const TagRow& row : *rows) {
        const auto index = snapshot.dataset().findFrame(row.frame);
        if (!index && unknown == UnknownFrames::Skip)
            continue;
        if (!index && snapshot.contents.tags.value(row.frame) == row.tags && !row.tags.isEmpty())
            continue;
        if (!index)
            return lineFailure(path, row.line, index.error());
        FrameTags& tags = imported[snapshot.dataset().frame(*index).name];
        for (const auto& [key, value] : row.tags.asKeyValueRange()) {
            if (tags.value(key, value) != value)
                return lineFailure(path, row.line, QObject::tr("an earlier row gives this frame another %1").arg(key));
            tags.insert(key, value);
        }
    }
    Edit edit{{.action = Action::ImportTags, .detail = QFileInfo(path).fileName()}};
    for (const auto& [frame, tags] : imported.asKeyValueRange()) {
        FrameTags merged = snapshot.contents.tags.value(frame);
        merged.insert(tags);
        edit.records.append(tagsRecord(frame, merged));
    }
    return edit;
}

QByteArray exportTags(const Contents& contents)
{
    QList<TagRow> rows;
    for (const auto& [frame, tags] : contents.tags.asKeyValueRange())
        rows.append({0, frame, tags});
    return tagFileText(rows);
}

Result<Edit> putRule(const Contents& contents, RuleId id, RuleKind kind, const QString& text, const QString& reason)
{
    const auto statement = readStatement(text, contents.ontology());
    if (!statement)
        return failure(statement.error());
    const std::string spelling = statement->text(contents.ontology());
    if (spelling.size() > maximumRuleBytes)
        return failure(readStatement(QString::fromStdString(spelling), contents.ontology()).error());
    for (const Rule& other : contents.knowledge->rules) {
        if (other.id != id && other.text == spelling && other.kind == kind)
            return failure(QObject::tr("rule %1 says the same already").arg(indexOf(other.id)));
    }
    const Rule* old = contents.rule(id);
    if (old && old->isRedLine() && reason.trimmed().isEmpty())
        return failure(QObject::tr("rule %1 is a red line: changing it needs a reason").arg(indexOf(id)));
    return Edit{{old ? Action::ChangeRule : Action::AddRule,
                 {},
                 ruleSpelling(*statement, contents.ontology()),
                 reason.trimmed()},
                {ruleRecord(id, kind, spelling)},
                unusedTagWarnings(*statement, contents)};
}

Result<Edit> removeRule(const Contents& contents, RuleId id, const QString& reason)
{
    const Rule* rule = contents.rule(id);
    if (!rule)
        return failure(QObject::tr("there is no rule %1").arg(indexOf(id)));
    if (rule->isRedLine() && reason.trimmed().isEmpty())
        return failure(QObject::tr("rule %1 is a red line: removing it needs a reason").arg(indexOf(id)));
    return Edit{{Action::RemoveRule, {}, ruleSpelling(rule->statement, contents.ontology()), reason.trimmed()},
                {removal(ruleRecord(id, rule->kind, rule->text))}};
}

Edit changeSettings(const Settings& settings, const QString& detail)
{
    return {{.action = Action::ChangeSettings, .detail = detail}, {settingsRecord(settings)}};
}

Edit setAutomaticRetraining(bool isAutomatic)
{
    return {{.action = Action::ChangeSettings,
             .detail = isAutomatic ? QObject::tr("automatic retraining on") : QObject::tr("automatic retraining off")},
            {retrainingRecord(isAutomatic)}};
}

} // namespace beliefnet
