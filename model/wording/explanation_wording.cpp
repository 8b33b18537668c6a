// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/explanation_wording.h"

#include "model/engine/gathering.h"
#include "model/wording/rule_wording.h"

#include <QObject>

namespace beliefnet {

ExplanationWording::ExplanationWording(const Explanation& explanation, const Ontology& ontology, Precision precision)
    : m_explanation(explanation), m_ontology(ontology), m_precision(precision)
{
}

QStringList ExplanationWording::parts(NodeIndex index, bool present) const
{
    QStringList neighbours;
    QStringList others;
    for (const BeliefPart& part : m_explanation.nodes[index].parts) {
        if (part.input.has_value() == present)
            (std::holds_alternative<Tag>(part.predicate) ? others : neighbours)
                .append(predicatePhrase(part.predicate, m_ontology));
    }
    return neighbours + others;
}

QString ExplanationWording::nodeText(NodeIndex index) const
{
    const ExplanationNode& node = m_explanation.nodes[index];
    if (node.observation)
        return observationPhrase(*node.observation, m_ontology, m_precision);
    if (node.rule) {
        const QString text = (node.rule->isRedLine() ? QObject::tr("Red line · %1") : QObject::tr("Rule · %1"))
                                 .arg(statementSentence(node.rule->statement, m_ontology));
        return node.truth == Truth::Unknown ? QObject::tr("%1 (assumed: a tag is not set)").arg(text) : text;
    }
    if (node.kind == NodeKind::Clamp)
        return QObject::tr("Hazard · never below %1").arg(m_explanation.level.value());
    if (node.kind == NodeKind::Caution)
        return QObject::tr("Caution · few labels like this");
    if (node.kind == NodeKind::Output)
        return QObject::tr("Level %1").arg(m_explanation.level.value());
    const QString present = parts(index, true).join(" + ");
    const QStringList absent = parts(index, false);
    return absent.isEmpty() ? present : QObject::tr("%1 (absent: %2)").arg(present, absent.join(", "));
}

QString ExplanationWording::unit() const
{
    if (m_explanation.recipe == Recipe::Refined)
        return QObject::tr("levels");
    return QObject::tr("score for level %1").arg(m_explanation.level.value());
}

QString ExplanationWording::summary() const
{
    const QString name = capitalised(classPhrase(m_explanation.target, m_ontology));
    const QString level = QString::number(m_explanation.level.value());
    const bool isInLevels = m_explanation.recipe == Recipe::Refined;
    const QString why = isInLevels ? reasonForShift() : reason();
    if (m_explanation.baseline == m_explanation.level) {
        if (!why.isEmpty())
            return QObject::tr("%1: %2, the usual level, %3.").arg(name, level, why);
        return (isInLevels ? QObject::tr("%1: %2, the usual level.")
                           : QObject::tr("%1: %2, the usual level. Nothing learnt here says otherwise."))
            .arg(name, level);
    }
    const QString learnt = why.isEmpty() ? QObject::tr("as the labels of this class have taught") : why;
    if (!m_explanation.baseline)
        return QObject::tr("%1: %2 here, %3.").arg(name, level, learnt);
    return QObject::tr("%1: usually %2, but %3 here, %4.")
        .arg(name, QString::number(m_explanation.baseline->value()), level, learnt);
}

/// The first term that speaks for the level, in words.
QString ExplanationWording::reason() const
{
    for (const Term& term : m_explanation.output().terms) {
        const ExplanationNode& source = m_explanation.nodes[term.source];
        if (source.kind != NodeKind::Clamp && term.contribution <= 0)
            continue;
        if (source.rule)
            return source.rule->isRedLine() ? QObject::tr("held by a red line") : QObject::tr("following a rule");
        if (source.kind == NodeKind::Clamp)
            return QObject::tr("because a hazard is never rated lower");
        QStringList inputs;
        collectInputs(term.source, inputs);
        return QObject::tr("mainly because of %1").arg(listPhrase(inputs.mid(0, 2)));
    }
    return {};
}

/// The one or two things that do most to move the level the way that it went, after the class's own starting level
/// if that does more.
QString ExplanationWording::reasonForShift() const
{
    const std::vector<GatheredTerm> things = gatherByThing(m_explanation);
    if (!things.empty() && m_explanation.nodes[things.front().source].kind == NodeKind::Clamp)
        return reason();
    const double start = m_explanation.output().start;
    const double usual = m_explanation.baseline ? m_explanation.baseline->value() : std::round(start);
    if (m_explanation.level.value() == usual)
        return {};

    const double way = m_explanation.level.value() > usual ? 1 : -1;
    const double classPush = way * (start - usual);
    std::multimap<double, QString, std::greater<>> pushes;
    for (const GatheredTerm& thing : things) {
        const double push = way * thing.contribution;
        if (pushes.size() < 2 && push > (pushes.empty() ? classPush / 10 : pushes.begin()->first / 4) && push > 0)
            pushes.emplace(push, thingPhrase(thing.source));
    }
    if (classPush > (pushes.empty() ? 0 : pushes.begin()->first))
        pushes.emplace(classPush, way > 0 ? QObject::tr("higher labels on similar ground")
                                          : QObject::tr("lower labels on similar ground"));
    QStringList phrases;
    for (const auto& [push, phrase] : pushes)
        phrases.append(phrase);
    return phrases.isEmpty() ? QString() : QObject::tr("mainly because of %1").arg(listPhrase(phrases.mid(0, 2)));
}

QString ExplanationWording::thingPhrase(NodeIndex index) const
{
    const ExplanationNode& node = m_explanation.nodes[index];
    if (node.rule)
        return QObject::tr("the rule “%1”").arg(statementSentence(node.rule->statement, m_ontology));
    if (!node.observation)
        return QObject::tr("having few labels like it");
    if (node.observation->neighbour)
        return neighbourPhrase(*node.observation->neighbour, m_ontology, m_precision);
    if (std::holds_alternative<TraitPredicate>(node.observation->predicate))
        return QObject::tr("its %1").arg(nodeText(index));
    return nodeText(index);
}

void ExplanationWording::collectInputs(NodeIndex index, QStringList& phrases) const
{
    if (m_explanation.nodes[index].kind == NodeKind::Input)
        phrases.append(nodeText(index));
    for (const Term& term : m_explanation.nodes[index].terms)
        collectInputs(term.source, phrases);
}

QString unratedSentence(ClassId classId, const Ontology& ontology)
{
    const QString name = capitalised(classPhrase(classId, ontology));
    if (ontology.role(classId) == Role::Background)
        return QObject::tr("%1 is background, so it has no level.").arg(name);
    if (classId == unlabelledClass)
        return QObject::tr("The mask gives this patch no class. It is not drivable until it has a class or a label.");
    return QObject::tr("%1 has no baseline and no trained label. It is not drivable until it has one.").arg(name);
}

} // namespace beliefnet
