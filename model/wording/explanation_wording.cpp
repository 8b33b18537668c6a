// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/explanation_wording.h"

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
    if (node.kind == NodeKind::Output)
        return QObject::tr("Level %1").arg(m_explanation.level.value());
    const QString present = parts(index, true).join(" + ");
    const QStringList absent = parts(index, false);
    return absent.isEmpty() ? present : QObject::tr("%1 (absent: %2)").arg(present, absent.join(", "));
}

QString ExplanationWording::unit() const
{
    return QObject::tr("score for level %1").arg(m_explanation.level.value());
}

QString ExplanationWording::summary() const
{
    const QString name = capitalised(classPhrase(m_explanation.target, m_ontology));
    const QString level = QString::number(m_explanation.level.value());
    const QString why = reason();
    if (m_explanation.baseline == m_explanation.level) {
        return why.isEmpty()
                   ? QObject::tr("%1: %2, the usual level. Nothing learnt here says otherwise.").arg(name, level)
                   : QObject::tr("%1: %2, the usual level, %3.").arg(name, level, why);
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
