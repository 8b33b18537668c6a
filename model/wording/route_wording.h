// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/comparison.h"
#include "model/wording/phrases.h"

namespace beliefnet {

/// Puts one frame's routes into words. It refers to the ontology. Phrases start in lower case, unless said otherwise.
class RouteWording
{
public:
    RouteWording(const Ontology& ontology, Precision precision) : m_ontology(ontology), m_precision(precision) {}

    /// "about 20 m · 5 s · worst level 3"; for a route that was not found, its `ending`.
    QString summary(const Route& route) const;
    /// "wait: person 4 m ahead", "no route: trees 3 m ahead", "ends before tall scrub (level 8) 12 m ahead"
    QString ending(const Route& route) const;
    /// "person 4 m ahead"
    QString blocker(const Blocker& blocker) const;
    /// "puddle", "unlabelled ground", "ground hidden by trees"
    QString place(const Place& place) const;
    /// "smooth gravel · about 12 m · 3 s"
    QString leg(const Leg& leg) const;
    /// "Left of the puddle", capitalised.
    QString name(const Landmark& landmark) const;
    /// Whole sentences on why `other` was not chosen: "It takes 2 s longer, and its worst level is 6 instead of 3. It
    /// drives 3 m more on puddle (level 6)." The regions are the first of `compareRoutes(chosen, other).differences`.
    QString whyNot(const Route& chosen, const Route& other) const;

private:
    /// "puddle (level 6)"
    QString ratedPlace(const Place& rated) const;

    const Ontology& m_ontology;
    Precision m_precision;
};

} // namespace beliefnet
