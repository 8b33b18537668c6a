// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/knowledge_wording.h"

#include <QObject>

namespace beliefnet {
namespace {

QString beliefPartPhrase(const Predicate& part, const Ontology& ontology)
{
    const auto* near = std::get_if<NeighbourPredicate>(&part);
    if (near && !near->relation)
        return QObject::tr("%1 nearby").arg(classWithArticle(near->classId, ontology));
    if (const auto* border = std::get_if<BorderPredicate>(&part))
        return QObject::tr("%1 along its edge").arg(classWithArticle(border->classId, ontology));
    return predicatePhrase(part, ontology);
}

/// Says where it is only if the context has another of its class.
QString movableThingPhrase(RegionId region, const Context& context, const Ontology& ontology, Precision precision)
{
    const std::vector<Neighbour> things = movableThings(context);
    const auto thing = std::ranges::find(things, region, &Neighbour::region);
    if (thing == things.end())
        return QObject::tr("that region");
    if (std::ranges::count(things, thing->classId, &Neighbour::classId) == 1)
        return QObject::tr("the %1").arg(classPhrase(thing->classId, ontology));
    return QObject::tr("the %1").arg(
        observationPhrase({NeighbourPredicate{thing->classId}, 1, *thing}, ontology, precision));
}

} // namespace

QString recipePhrase(Recipe recipe)
{
    return recipe == Recipe::Refined ? QObject::tr("refined") : QObject::tr("published");
}

QString beliefPhrase(const LearntBelief& belief, const Ontology& ontology)
{
    QStringList parts;
    for (const Predicate& part : belief.parts)
        parts.append(beliefPartPhrase(part, ontology));
    const QString scope =
        belief.scope == anyClass ? QObject::tr("Any ground") : capitalised(classPhrase(belief.scope, ontology));

    QString claim = belief.strength > 0 ? QObject::tr("higher") : QObject::tr("lower");
    if (belief.level)
        claim =
            (belief.strength >= 0 ? QObject::tr("towards %1") : QObject::tr("away from %1")).arg(belief.level->value());
    else if (belief.strength == 0)
        claim = QObject::tr("no shift");
    return (belief.isCorrection ? QObject::tr("%1: %2 with %3 (from a correction)") : QObject::tr("%1: %2 with %3"))
        .arg(scope, claim, listPhrase(parts));
}

QString suppositionPhrase(const Supposition& supposition, const Context& context, const Ontology& ontology,
                          Precision precision)
{
    if (const auto* set = std::get_if<Supposition::SetTag>(&supposition.change))
        return QObject::tr("with %1").arg(tagPhrase(set->tag));
    if (const auto* unset = std::get_if<Supposition::UnsetTag>(&supposition.change))
        return QObject::tr("with the %1 tag unset").arg(tagKeyName(QString::fromStdString(unset->key)));
    if (const auto* removal = std::get_if<Supposition::RemoveNeighbour>(&supposition.change))
        return QObject::tr("without %1").arg(movableThingPhrase(removal->region, context, ontology, precision));

    const auto& move = std::get<Supposition::MoveNeighbour>(supposition.change);
    const QString thing = movableThingPhrase(move.region, context, ontology, precision);
    if (move.gap < touchingGap)
        return QObject::tr("with %1 touching it").arg(thing);
    // An imagined gap is exact, however rough the frame's own are.
    return QObject::tr("with %1 moved to %2").arg(thing, gapPhrase(move.gap, Precision::Measured));
}

} // namespace beliefnet
