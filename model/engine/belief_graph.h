// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/predicate.h"

#include <unordered_map>

namespace beliefnet {

enum class InputId : std::uint32_t {};
enum class BeliefId : std::uint32_t {};

/// A conjunction of inputs, fed by at most one smaller belief and by the inputs that this one lacks.
struct Belief {
    /// All that it stands for, ascending.
    std::vector<InputId> parts;
    std::optional<BeliefId> parent;
    /// The parts that feed it directly, ascending.
    std::vector<InputId> joined;
};

/// The inputs and beliefs of a network, without weights (paper 3.4). It only grows, and ids count up from 0, so a
/// parent always comes before its children.
class BeliefGraph
{
public:
    /// Returns the existing input if there is one.
    InputId addInput(const Predicate& predicate);
    std::optional<InputId> findInput(const Predicate& predicate) const;

    /// The build step of paper 4.1: the belief of exactly these parts if there is one, else a new one that extends the
    /// largest belief among their subsets, else a new one joining the inputs. `parts` is not empty.
    BeliefId beliefFor(std::vector<InputId> parts);
    /// Adds a belief with a chosen parent. `joined` shares no input with that parent.
    BeliefId addBelief(std::optional<BeliefId> parent, std::vector<InputId> joined);

    const std::vector<Predicate>& inputs() const { return m_inputs; }
    const std::vector<Belief>& beliefs() const { return m_beliefs; }
    const Predicate& predicate(InputId id) const { return m_inputs[indexOf(id)]; }
    const Belief& belief(BeliefId id) const { return m_beliefs[indexOf(id)]; }
    /// What the belief's parts stand for.
    std::vector<Predicate> predicates(BeliefId id) const;

private:
    std::optional<BeliefId> largestSubset(const std::vector<InputId>& parts) const;

    std::vector<Predicate> m_inputs;
    std::vector<Belief> m_beliefs;
    /// By belief: a bit for each part, shared by every 64th input. It rules out most subsets at a glance.
    std::vector<std::uint64_t> m_signatures;
    std::unordered_map<Predicate, InputId, PredicateHash> m_inputByPredicate;
};

} // namespace beliefnet
