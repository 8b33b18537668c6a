// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/route_wording.h"

#include "model/wording/in_english.h"

#include <QObject>

namespace beliefnet {
namespace {

/// Tenths only where they are both known and a fair part of the whole.
QString roundedNumber(float value, bool withTenths)
{
    return wordingLocale().toString(value, 'f', withTenths && value < 9.95F ? 1 : 0);
}

QString metresPhrase(float metres, Precision precision)
{
    if (precision == Precision::Estimated && metres < 1)
        return QObject::tr("under 1 m");
    return QObject::tr("%1 m").arg(roundedNumber(metres, precision == Precision::Measured));
}

QString lengthPhrase(Metres length, Precision precision)
{
    const QString metres = metresPhrase(length.value, precision);
    return precision == Precision::Measured || length.value < 1 ? metres : QObject::tr("about %1").arg(metres);
}

QString secondsPhrase(float seconds)
{
    return QObject::tr("%1 s").arg(roundedNumber(std::max(seconds, 0.1F), seconds < 1.95F));
}

QString timeClause(float extraSeconds)
{
    if (std::abs(extraSeconds) < 0.1F)
        return QObject::tr("It takes as long");
    return (extraSeconds > 0 ? QObject::tr("It takes %1 longer") : QObject::tr("It is %1 quicker"))
        .arg(secondsPhrase(std::abs(extraSeconds)));
}

QString outcomeSentence(const RouteComparison& comparison)
{
    const QString time = timeClause(comparison.extraSeconds);
    if (!comparison.otherWorst || !comparison.chosenWorst)
        return QObject::tr("%1.").arg(time);
    if (comparison.otherWorst == comparison.chosenWorst)
        return QObject::tr("%1, at the same worst level.").arg(time);
    return QObject::tr("%1, and its worst level is %2 instead of %3.")
        .arg(time)
        .arg(comparison.otherWorst->value())
        .arg(comparison.chosenWorst->value());
}

} // namespace

QString RouteWording::summary(const Route& route) const
{
    if (!route.found)
        return ending(route);
    QStringList parts{lengthPhrase(route.length(), m_precision), secondsPhrase(route.seconds())};
    if (const auto worst = route.worstLevel())
        parts.append(QObject::tr("worst level %1").arg(worst->value()));
    return parts.join(" · ");
}

QString RouteWording::ending(const Route& route) const
{
    const QString cause = route.blocker ? blocker(*route.blocker) : place({});
    switch (route.ending) {
    case Ending::Goal:
        return QObject::tr("ends at the goal");
    case Ending::Range:
        return QObject::tr("ends at the planning range of %1 m").arg(planningRange.value);
    case Ending::Wait:
        return QObject::tr("wait: %1").arg(cause);
    case Ending::TooSharp:
        return QObject::tr("no route: the vehicle cannot turn sharply enough");
    case Ending::Difficult:
    case Ending::Blocked:
        break;
    }
    return (route.found ? QObject::tr("ends before %1") : QObject::tr("no route: %1")).arg(cause);
}

QString RouteWording::blocker(const Blocker& blocker) const
{
    // Drivable ground stops a route only because of its level.
    const QString name = blocker.place.cover == Cover::Drivable ? ratedPlace(blocker.place) : place(blocker.place);
    const GroundPoint at = blocker.position;
    const QString aside = at.x < 0 ? QObject::tr("%1 %2 to the left") : QObject::tr("%1 %2 to the right");
    const QString pattern = std::abs(at.x) <= at.y ? QObject::tr("%1 %2 ahead") : aside;
    return pattern.arg(name, metresPhrase(std::hypot(at.x, at.y), m_precision));
}

QString RouteWording::place(const Place& place) const
{
    if (place.cover == Cover::AssumedClear)
        return QObject::tr("ground assumed clear");
    if (place.cover == Cover::Unseen)
        return QObject::tr("unseen ground");
    if (place.classId == unlabelledClass)
        return QObject::tr("unlabelled ground");
    // Whether someone walks or rides makes no difference to a route.
    const auto person = m_ontology.find("agent_person");
    QString name = classPhrase(person && m_ontology.isA(place.classId, *person) ? *person : place.classId, m_ontology);
    if (place.cover == Cover::Unrated)
        return QObject::tr("unrated %1").arg(name);
    if (place.cover == Cover::Hidden && m_ontology.role(place.classId) != Role::Mobile)
        return QObject::tr("ground hidden by %1").arg(name);
    return name;
}

QString RouteWording::ratedPlace(const Place& rated) const
{
    return rated.level ? QObject::tr("%1 (level %2)").arg(place(rated)).arg(rated.level->value()) : place(rated);
}

QString RouteWording::leg(const Leg& leg) const
{
    QStringList parts{place(leg.place), lengthPhrase(leg.length, m_precision)};
    if (leg.place.cover == Cover::Drivable)
        parts.append(secondsPhrase(leg.seconds));
    return parts.join(" · ");
}

QString RouteWording::name(const Landmark& landmark) const
{
    const bool isNamed = landmark.place.region.has_value();
    // A translation may put the thing first.
    const auto passing = [&](const QString& pattern) { return capitalised(pattern.arg(place(landmark.place))); };
    switch (landmark.passing) {
    case Passing::Left:
        return isNamed ? passing(QObject::tr("Left of the %1")) : QObject::tr("Further left");
    case Passing::Right:
        return isNamed ? passing(QObject::tr("Right of the %1")) : QObject::tr("Further right");
    case Passing::Through:
        return passing(QObject::tr("Through the %1"));
    case Passing::Along:
        break;
    }
    return isNamed ? passing(QObject::tr("Along the %1")) : QObject::tr("Ahead");
}

QString RouteWording::whyNot(const Route& chosen, const Route& other) const
{
    if (!other.found)
        return QObject::tr("%1.").arg(capitalised(ending(other)));
    const RouteComparison comparison = compareRoutes(chosen, other);
    QStringList sentences{outcomeSentence(comparison)};
    if (const float shortfall = -comparison.extraLength.value; shortfall > chosen.length().value / 5)
        sentences.append(QObject::tr("It is %1 shorter.").arg(metresPhrase(shortfall, m_precision)));

    constexpr qsizetype mostNamed = 2;
    QStringList more;
    QStringList less;
    for (const Difference& difference : comparison.differences) {
        const bool isMore = difference.extraLength.value > 0;
        (isMore ? more : less)
            .append((isMore ? QObject::tr("%1 more on %2") : QObject::tr("%1 less on %2"))
                        .arg(metresPhrase(std::abs(difference.extraLength.value), m_precision),
                             ratedPlace(difference.place)));
    }
    if (const QStringList named = more.mid(0, mostNamed) + less.mid(0, 1); !named.isEmpty())
        sentences.append(QObject::tr("It drives %1.").arg(listPhrase(named)));
    else
        sentences.append(QObject::tr("It crosses the same ground."));
    return sentences.join(u' ');
}

} // namespace beliefnet
