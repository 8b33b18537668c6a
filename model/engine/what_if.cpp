// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/what_if.h"

#include <cmath>
#include <ranges>

namespace beliefnet {
namespace {

constexpr float typicalBorder = 0.2F;
constexpr Metres furthestMove{100};

void moveThing(Neighbour& thing, Metres gap)
{
    gap = std::max(gap, Metres{0});
    if (gap >= touchingGap && gap > thing.gap)
        thing.sharedBorder = 0;
    else if (gap < touchingGap && thing.gap >= touchingGap && thing.sharedBorder == 0)
        thing.sharedBorder = typicalBorder;
    thing.gap = gap;
}

/// Specks and unlabelled patches are read by rules, but are no neighbours however near.
bool mayBeNeighbour(const Neighbour& thing, const Context& original)
{
    return thing.classId != unlabelledClass &&
           (std::ranges::count(original.neighbours, thing.region, &Neighbour::region) > 0 ||
            std::ranges::find(original.classGaps, thing.region, &ClassGap::region)->gap >= original.tau);
}

/// Ascending, to just beyond the furthest that the model or a rule looks.
std::vector<Metres> gapsToTry(const Knowledge& knowledge, Metres tau)
{
    Metres reach = tau;
    for (const Rule& rule : knowledge.rules) {
        for (const Condition* leaf : rule.statement.condition.leaves()) {
            if (leaf->kind == Condition::Kind::Near)
                reach = std::max(reach, std::min(leaf->within.value_or(defaultNearness), furthestMove));
        }
    }
    std::vector<Metres> gaps{{0}};
    for (int tenths = 0; gaps.back() <= reach;) {
        tenths += gaps.back() < tau ? 1 : 5 - tenths % 5;
        gaps.push_back({static_cast<float>(tenths) / 10});
    }
    return gaps;
}

} // namespace

std::vector<Neighbour> movableThings(const Context& context)
{
    std::vector<Neighbour> things = context.neighbours;
    for (const ClassGap& nearest : context.classGaps) {
        if (std::ranges::count(things, nearest.region, &Neighbour::region) == 0)
            things.push_back({nearest.region, nearest.classId, nearest.relation, nearest.gap});
    }
    return things;
}

Context suppose(const Context& context, std::span<const Supposition> suppositions)
{
    Context result{
        .target = context.target, .tau = context.tau, .tags = context.tags, .measurements = context.measurements};
    std::vector<Neighbour> things = movableThings(context);
    for (const auto& [change] : suppositions) {
        if (const auto* set = std::get_if<Supposition::SetTag>(&change)) {
            result.tags[set->tag.key] = set->tag.value;
        } else if (const auto* unset = std::get_if<Supposition::UnsetTag>(&change)) {
            result.tags.erase(unset->key);
        } else if (const auto* removal = std::get_if<Supposition::RemoveNeighbour>(&change)) {
            std::erase_if(things, [&](const Neighbour& thing) { return thing.region == removal->region; });
        } else {
            const auto& move = std::get<Supposition::MoveNeighbour>(change);
            if (const auto thing = std::ranges::find(things, move.region, &Neighbour::region); thing != things.end())
                moveThing(*thing, move.gap);
        }
    }

    sortNearestFirst(things);
    for (const Neighbour& thing : things) {
        if (thing.gap < context.tau && mayBeNeighbour(thing, context))
            result.neighbours.push_back(thing);
        if (std::ranges::count(result.classGaps, thing.classId, &ClassGap::classId) == 0)
            result.classGaps.push_back({thing.classId, thing.gap, thing.region, thing.relation});
    }
    return result;
}

std::vector<LevelFlip> smallestFlips(const Model& model, const Knowledge& knowledge, const Context& context,
                                     const std::vector<Tag>& knownTags)
{
    const auto present = assess(model, knowledge, context).level;
    if (!present)
        return {};
    std::multimap<float, LevelFlip> bySize;
    const auto flips = [&](const Supposition& supposition, float size) {
        const auto level = assess(model, knowledge, suppose(context, std::span(&supposition, 1))).level;
        if (!level || level == present)
            return false;
        bySize.emplace(size, LevelFlip{supposition, *level});
        return true;
    };

    for (const Tag& tag : std::set(knownTags.begin(), knownTags.end()))
        flips({Supposition::SetTag{tag}}, context.tau.value);
    for (const auto& [key, value] : context.tags)
        flips({Supposition::UnsetTag{key}}, context.tau.value);
    const std::vector<Metres> gaps = gapsToTry(knowledge, context.tau);
    for (const Neighbour& thing : movableThings(context)) {
        const auto flipsAt = [&](Metres gap) {
            return flips({Supposition::MoveNeighbour{thing.region, gap}}, std::abs(gap.value - thing.gap.value));
        };
        for (const Metres gap : gaps) {
            if (gap > thing.gap && flipsAt(gap))
                break;
        }
        for (const Metres gap : std::views::reverse(gaps)) {
            if (gap < thing.gap && flipsAt(gap))
                break;
        }
        flips({Supposition::RemoveNeighbour{thing.region}}, std::numeric_limits<float>::infinity());
    }

    std::vector<LevelFlip> result;
    for (auto& [size, flip] : bySize)
        result.push_back(std::move(flip));
    return result;
}

} // namespace beliefnet
