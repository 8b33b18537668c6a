// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/route_list.h"

#include "model/wording/route_wording.h"

namespace beliefnet {
namespace {

RouteWording wordingOf(const AssessedFrame& frame)
{
    return {frame.ontology(), frame.precision()};
}

} // namespace

RouteList::RouteList(Workbench& bench) : EntryList("routeSteps", {}), m_bench(bench)
{
    setSelectionMode(NoSelection);
    connect(this, &EntryList::pointedAt, this, &RouteList::point);
    connect(this, &EntryList::chosen, this, [this](int row) {
        point(row);
        if (const auto region = m_subjects[indexOf(row)].region)
            m_bench.focus().select(region);
    });
}

void RouteList::point(int row)
{
    const Subject subject = indexOf(row) < m_subjects.size() ? m_subjects[indexOf(row)] : Subject();
    m_bench.routes().lightLeg(subject.leg);
    m_bench.routes().compareWith(subject.route ? subject.route : m_bench.routes().trial());
    m_bench.focus().light(subject.region ? std::vector{*subject.region} : std::vector<RegionId>());
}

void RouteList::add(const Entry& entry, Subject subject)
{
    m_pending.append(entry);
    m_subjects.push_back(std::move(subject));
}

void RouteList::refresh()
{
    const RouteFocus& routes = m_bench.routes();
    m_subjects.clear();
    if (!routes.plan()) {
        setEntries({});
        return;
    }
    const RouteWording wording = wordingOf(*m_bench.focus().frame());
    const Route& route = routes.route();
    if (routes.trial())
        addOtherRoute(tr("Your route"), *routes.trial());
    if (const Route* earlier = routes.earlier()) {
        const QString before = wording.summary(*earlier);
        add({.title = tr("Changed by the last edit"),
             .detail = before == wording.summary(route) ? QString()
                                                        : tr("Before: %1\nNow: %2").arg(before, wording.summary(route)),
             .badge = Entry::Badge{earlier->worstLevel()}},
            {});
    }
    if (const auto& logged = routes.plan()->logged)
        addLogged(*logged);
    for (std::size_t index = 0; const Leg& leg : route.legs)
        add({.title = capitalised(wording.leg(leg)), .badge = Entry::Badge{leg.place.level}},
            {leg.place.region, index++, {}});
    Entry ending{.title = capitalised(wording.ending(route)),
                 .tone = route.blocker ? Entry::Tone::Plain : Entry::Tone::Dim};
    if (route.blocker)
        ending.badge = Entry::Badge{route.blocker->place.level};
    add(ending, {route.blocker ? route.blocker->place.region : std::nullopt, {}, {}});

    std::vector<Route> all{route};
    all.insert(all.end(), routes.alternatives().begin(), routes.alternatives().end());
    const std::vector<Landmark> landmarks =
        all.size() > 1 ? findLandmarks(routes.plan()->grid, all) : std::vector<Landmark>();
    for (std::size_t index = 1; index < all.size(); ++index)
        addOtherRoute(tr("%1: why not?").arg(wording.name(landmarks[index])), all[index]);
    setEntries(std::exchange(m_pending, {}));
}

void RouteList::addOtherRoute(const QString& name, const Route& other)
{
    const AssessedFrame& frame = *m_bench.focus().frame();
    const Route& chosen = m_bench.routes().route();
    std::optional<RegionId> cause;
    if (!other.found && other.blocker)
        cause = other.blocker->place.region;
    else if (const RouteComparison comparison = compareRoutes(chosen, other); !comparison.differences.empty())
        cause = comparison.differences.front().place.region;
    const QString why = wordingOf(frame).whyNot(chosen, other);
    add({.title = name,
         .detail = cause ? why + u' ' + reasonForLevel(frame, *cause) : why,
         .badge = Entry::Badge{other.worstLevel()}},
        {cause, {}, other});
}

void RouteList::addLogged(const Trace& logged)
{
    const AssessedFrame& frame = *m_bench.focus().frame();
    const RouteWording wording = wordingOf(frame);
    QStringList faults;
    std::optional<RegionId> first;
    for (const Contact& contact : logged.contacts) {
        if (isOffLimits(contact.place))
            faults << tr("It crosses %1.").arg(wording.place(contact.place));
        else if (isUnderRedLine(contact.place, frame))
            faults << tr("It crosses a red line on %1.").arg(wording.place(contact.place));
        if (!first && !faults.isEmpty())
            first = contact.place.region;
    }
    if (logged.tooClose)
        faults << tr("It enters the stand-off: %1.").arg(wording.blocker(*logged.tooClose));
    faults.removeDuplicates();
    add({.title = tr("What the vehicle did"),
         .detail = faults.isEmpty() ? capitalised(wording.summary(logged.route)) : faults.join(u' '),
         .badge = Entry::Badge{logged.route.worstLevel()},
         .tone = faults.isEmpty() ? Entry::Tone::Plain : Entry::Tone::Alarm},
        {first, {}, {}});
}

} // namespace beliefnet
