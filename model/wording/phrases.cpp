// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/phrases.h"

#include "model/wording/in_english.h"

#include <QCoreApplication>
#include <QObject>

#include <set>

namespace beliefnet {
namespace {

QString placedPhrase(const QString& name, const Neighbour& neighbour, Precision precision)
{
    const bool isLeft = neighbour.relation == Relation::HighLeft || neighbour.relation == Relation::LowLeft;
    if (neighbour.gap < touchingGap)
        return (isLeft ? QObject::tr("%1 on the left") : QObject::tr("%1 on the right")).arg(name);
    return (isLeft ? QObject::tr("%1 %2 to the left") : QObject::tr("%1 %2 to the right"))
        .arg(name, gapPhrase(neighbour.gap, precision));
}

QString scaleWord(const std::string& word)
{
    static const std::set<std::string_view> standard{
        QT_TRANSLATE_NOOP("Level", "Free"),        QT_TRANSLATE_NOOP("Level", "Easy"),
        QT_TRANSLATE_NOOP("Level", "Fair"),        QT_TRANSLATE_NOOP("Level", "Steady"),
        QT_TRANSLATE_NOOP("Level", "Careful"),     QT_TRANSLATE_NOOP("Level", "Slow"),
        QT_TRANSLATE_NOOP("Level", "Very slow"),   QT_TRANSLATE_NOOP("Level", "Crawl"),
        QT_TRANSLATE_NOOP("Level", "Last resort"), QT_TRANSLATE_NOOP("Level", "Impassable"),
        QT_TRANSLATE_NOOP("Level", "Keep clear"),  QT_TRANSLATE_NOOP("Level", "minimal"),
        QT_TRANSLATE_NOOP("Level", "low"),         QT_TRANSLATE_NOOP("Level", "medium"),
        QT_TRANSLATE_NOOP("Level", "high"),        QT_TRANSLATE_NOOP("Level", "constant")};
    return standard.contains(word) ? QCoreApplication::translate("Level", word.c_str()) : QString::fromStdString(word);
}

} // namespace

QString capitalised(QString phrase)
{
    return phrase.replace(0, 1, phrase.left(1).toUpper());
}

QString listPhrase(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return QObject::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString gapPhrase(Metres gap, Precision precision)
{
    if (gap < touchingGap)
        return QObject::tr("touching");
    if (precision == Precision::Measured)
        return QObject::tr("%1 m").arg(wordingLocale().toString(gap.value, 'f', gap.value < 9.95F ? 1 : 0));
    return gap.value < 1 ? QObject::tr("under 1 m") : QObject::tr("~%1 m").arg(qRound(gap.value));
}

QString relationPhrase(Relation relation)
{
    switch (relation) {
    case Relation::HighLeft:
        return QObject::tr("high left");
    case Relation::HighRight:
        return QObject::tr("high right");
    case Relation::LowLeft:
        return QObject::tr("low left");
    case Relation::LowRight:
        break;
    }
    return QObject::tr("low right");
}

QString traitPhrase(const Trait& trait)
{
    static const std::map<std::string_view, const char*> phrases{
        {"dark", QT_TRANSLATE_NOOP("Trait", "dark surface")},
        {"bright", QT_TRANSLATE_NOOP("Trait", "bright surface")},
        {"smooth", QT_TRANSLATE_NOOP("Trait", "smooth texture")},
        {"rough", QT_TRANSLATE_NOOP("Trait", "rough texture")},
        {"blotchy", QT_TRANSLATE_NOOP("Trait", "blotchy texture")},
        {"grainy", QT_TRANSLATE_NOOP("Trait", "fine grain")},
        {"flat", QT_TRANSLATE_NOOP("Trait", "flat-lying texture")},
        {"upright", QT_TRANSLATE_NOOP("Trait", "upright texture")},
        {"low", QT_TRANSLATE_NOOP("Trait", "top well below the horizon")},
        {"high", QT_TRANSLATE_NOOP("Trait", "top near or above the horizon")},
        {"small", QT_TRANSLATE_NOOP("Trait", "small size")},
        {"large", QT_TRANSLATE_NOOP("Trait", "large size")},
        {"thin", QT_TRANSLATE_NOOP("Trait", "thin shape")},
        {"thick", QT_TRANSLATE_NOOP("Trait", "deep or tall shape")},
        {"straggling", QT_TRANSLATE_NOOP("Trait", "straggling shape")},
        {"compact", QT_TRANSLATE_NOOP("Trait", "compact shape")},
        {"neat", QT_TRANSLATE_NOOP("Trait", "clean outline")},
        {"ragged", QT_TRANSLATE_NOOP("Trait", "ragged outline")},
        {"narrow", QT_TRANSLATE_NOOP("Trait", "narrow width")},
        {"wide", QT_TRANSLATE_NOOP("Trait", "ample width")},
        {"central", QT_TRANSLATE_NOOP("Trait", "position near our line")},
        {"aside", QT_TRANSLATE_NOOP("Trait", "position off to the side")},
        {"distant", QT_TRANSLATE_NOOP("Trait", "distance from us")},
        {"ahead", QT_TRANSLATE_NOOP("Trait", "position in our path")},
    };
    return QCoreApplication::translate("Trait", phrases.at(trait.word));
}

QString predicatePhrase(const Predicate& predicate, const Ontology& ontology)
{
    if (const auto* tag = std::get_if<Tag>(&predicate))
        return tagPhrase(*tag);
    if (const auto* trait = std::get_if<TraitPredicate>(&predicate))
        return traitPhrase(*trait->trait);
    if (const auto* border = std::get_if<BorderPredicate>(&predicate))
        return QObject::tr("bordering %1").arg(classPhrase(border->classId, ontology));
    if (std::holds_alternative<ContactPredicate>(predicate))
        return QObject::tr("a person, animal or vehicle on or against it");
    const auto& neighbour = std::get<NeighbourPredicate>(predicate);
    const QString name = classPhrase(neighbour.classId, ontology);
    return neighbour.relation ? QString("%1 %2").arg(name, relationPhrase(*neighbour.relation)) : name;
}

QString observationPhrase(const Observation& observation, const Ontology& ontology, Precision precision)
{
    if (std::holds_alternative<TraitPredicate>(observation.predicate) && observation.strength < 0.5)
        return QObject::tr("%1 (slightly)").arg(predicatePhrase(observation.predicate, ontology));
    if (const auto* near = std::get_if<NeighbourPredicate>(&observation.predicate); near && observation.neighbour)
        return placedPhrase(classPhrase(near->classId, ontology), *observation.neighbour, precision);
    return predicatePhrase(observation.predicate, ontology);
}

QString neighbourPhrase(const Neighbour& neighbour, const Ontology& ontology, Precision precision)
{
    return placedPhrase(classWithArticle(neighbour.classId, ontology), neighbour, precision);
}

QString levelName(const LevelMeaning& meaning)
{
    return scaleWord(meaning.name);
}

QString levelDemands(const LevelMeaning& meaning)
{
    const QString caution = scaleWord(meaning.caution);
    if (meaning.speed <= 0)
        return QObject::tr("not drivable · %1 caution").arg(caution);
    return QObject::tr("%1% speed · %2 caution").arg(qRound(meaning.speed * 100)).arg(caution);
}

QString signedNumber(double value)
{
    const QString digits = wordingLocale().toString(std::abs(value), 'f', 2);
    return (value <= -0.005 ? u'−' : u'+') + digits;
}

} // namespace beliefnet
