// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/rule_wording.h"

#include "model/engine/knowledge/rule_parser.h"
#include "model/wording/in_english.h"
#include "model/wording/phrases.h"

#include <QObject>

namespace beliefnet {
namespace {

using Cause = RuleError::Cause;
using Kind = Condition::Kind;

QString expectation(Cause cause)
{
    switch (cause) {
    case Cause::ExpectedClass:
    case Cause::UnknownClass:
        return QObject::tr("a class");
    case Cause::ExpectedWhenOrIs:
        return QObject::tr("\"when\" or \"is\"");
    case Cause::ExpectedCondition:
        return QObject::tr("\"near\", \"not\", a trait, or a tag such as ground:wet");
    case Cause::ExpectedJoinOrIs:
        return QObject::tr("\"and\", \"or\" or \"is\"");
    case Cause::ExpectedDistance:
        return QObject::tr("a distance in metres, such as 2.5 m");
    case Cause::ExpectedMetres:
        return QObject::tr("the unit \"m\"");
    case Cause::ExpectedClosingBracket:
        return QObject::tr("a closing bracket");
    case Cause::ExpectedClosingQuote:
        return QObject::tr("a closing quotation mark");
    case Cause::ExpectedLeastOrMost:
        return QObject::tr("\"least\" or \"most\"");
    case Cause::ExpectedLevel:
        return QObject::tr("a level from 0 to 10");
    case Cause::ExpectedEnd:
    case Cause::TooDeep:
    case Cause::TooLong:
        break;
    }
    return QObject::tr("the end of the rule");
}

QString errorSentence(const RuleError& error)
{
    const QString found = QString::fromStdString(error.found);
    switch (error.cause) {
    case Cause::TooLong:
        return QObject::tr("the rule is longer than the limit of %1 bytes").arg(maximumRuleBytes);
    case Cause::TooDeep:
        return QObject::tr("the rule is nested deeper than the limit of %1").arg(maximumRuleNesting);
    case Cause::UnknownClass:
        return QObject::tr("there is no class \"%1\"").arg(found);
    default:
        return found.isEmpty() ? QObject::tr("expected %1, but the rule ends").arg(expectation(error.cause))
                               : QObject::tr("expected %1, but found \"%2\"").arg(expectation(error.cause), found);
    }
}

QString conditionPhrase(const Condition& condition, const Ontology& ontology)
{
    QStringList operands;
    for (const Condition& operand : condition.operands) {
        const QString phrase = conditionPhrase(operand, ontology);
        operands.append(operand.kind < Kind::Not ? u'(' + phrase + u')' : phrase);
    }
    switch (condition.kind) {
    case Kind::Near:
        return QObject::tr("%1 within %2 m")
            .arg(classPhrase(condition.nearClass, ontology),
                 wordingLocale().toString(condition.within.value_or(defaultNearness).value));
    case Kind::HasTag:
        return tagPhrase(condition.tag);
    case Kind::HasTrait:
        return traitPhrase(*condition.trait);
    case Kind::Not:
        return QObject::tr("not %1").arg(operands.first());
    case Kind::And:
        return operands.join(QObject::tr(" and "));
    case Kind::Or:
        break;
    }
    return operands.join(QObject::tr(" or "));
}

} // namespace

tl::expected<Statement, QString> readStatement(const QString& typed, const Ontology& ontology)
{
    QString lowered = typed.toLower();
    for (QChar& character : lowered) {
        if (character.isSpace())
            character = u' ';
    }
    const QByteArray text = lowered.toUtf8();
    return parseStatement(text.toStdString(), ontology).map_error([&](const RuleError& error) {
        const qsizetype column = QString::fromUtf8(text.first(static_cast<qsizetype>(error.offset))).size() + 1;
        const QString message = QObject::tr("column %1: %2").arg(column).arg(errorSentence(error));
        return error.suggestion.empty()
                   ? message
                   : QObject::tr("%1; did you mean \"%2\"?").arg(message, QString::fromStdString(error.suggestion));
    });
}

QString ruleSpelling(const Statement& statement, const Ontology& ontology)
{
    return QString::fromStdString(statement.text(ontology.withShownNames()));
}

QString statementSentence(const Statement& statement, const Ontology& ontology)
{
    QString claim = QObject::tr("%1: level %2");
    if (statement.comparison == Comparison::AtLeast)
        claim = QObject::tr("%1: at least %2");
    else if (statement.comparison == Comparison::AtMost)
        claim = QObject::tr("%1: at most %2");
    claim = claim.arg(capitalised(classPhrase(statement.target, ontology)), QString::number(statement.level.value()));
    if (statement.condition.isAlways())
        return claim;
    return QObject::tr("%1 if %2").arg(claim, conditionPhrase(statement.condition, ontology));
}

QString verdictPhrase(const Rule& rule, const Evidence* evidence)
{
    if (!evidence)
        return QObject::tr("in force; weighed at the next retraining");
    const QString counts = QObject::tr("%1 for, %2 against").arg(evidence->supporting).arg(evidence->contradicting);
    if (rule.isRedLine())
        return QObject::tr("always holds · %1").arg(counts);
    if (evidence->disproves())
        return QObject::tr("disproved, does nothing · %1").arg(counts);
    return QObject::tr("trusted %1% · %2").arg(qRound(evidence->trust() * 100)).arg(counts);
}

} // namespace beliefnet
