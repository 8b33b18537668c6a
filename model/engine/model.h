// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/explanation.h"
#include "model/engine/learnt_belief.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace beliefnet {

class Model;
using ModelPointer = std::shared_ptr<const Model>;

/// One context, with the rules that bear on it.
struct Question {
    const Context& context;
    const Ontology& ontology;
    std::span<const RuleMatch> rules;
    /// Null if no belief is.
    const BeliefKeys* switchedOff = nullptr;
};

/// The question refers to all three arguments.
Question questionFor(const Context& context, const Knowledge& knowledge, std::span<const RuleMatch> rules);

/// A model's own answer, before hazard floors and red lines.
struct Forecast {
    PerLevel probabilities{};
    /// Few labels were like this context, or none was of its class.
    bool isUnfamiliar = false;
};

/// A trained network. Immutable, so safe to share between threads. Callers use `assess` and `explain`, which add the
/// hazard floors and red lines.
class Model
{
public:
    virtual ~Model() = default;

    virtual Recipe recipe() const = 0;
    virtual std::size_t beliefCount() const = 0;

    /// Empty for a class with neither a baseline nor a label.
    virtual std::optional<Forecast> forecast(const Question& question) const = 0;
    /// The forecast's probabilities alone.
    std::optional<PerLevel> predict(const Question& question) const;

    /// The computation behind `level`, for a question that `forecast` answers. If that is not the `free` level, the
    /// output's first term comes from a `Clamp` node and makes up the difference.
    virtual Explanation trace(const Question& question, Level free, Level level) const = 0;

    /// This model after one more sample. Provisional: it depends on the order in which samples come.
    virtual ModelPointer learn(const Sample& sample, const Knowledge& knowledge) const = 0;

    /// Strongest first, those that are switched off included.
    virtual std::vector<LearntBelief> beliefs(const Ontology& ontology) const = 0;
    /// How true one of `beliefs()` is of a context, 0 to 1, even if switched off. It is 0 outside its scope, and where
    /// a part is absent.
    virtual double firing(const LearntBelief& belief, const Context& context, const Ontology& ontology) const = 0;

    /// The recipe's own part of the model JSON.
    virtual nlohmann::json networkJson(const Ontology& ontology) const = 0;

    /// How the training labels bore on the rules of that time.
    const EvidenceByRule& evidence() const { return m_evidence; }

protected:
    explicit Model(EvidenceByRule evidence) : m_evidence(std::move(evidence)) {}

private:
    EvidenceByRule m_evidence;
};

PerLevel softmax(const PerLevel& scores);

/// Ties go to the higher level.
Level mostProbable(const PerLevel& probabilities);

/// The strength of the weakest of `parts`; 0 if one was not observed.
double weakestPart(std::span<const Predicate> parts, std::span<const Observation> observations);

/// A node without terms that passes on 1, so that its term's weight is its contribution.
ExplanationNode constantNode(NodeKind kind);
/// The knowledge node of a matched rule.
ExplanationNode ruleNode(const RuleMatch& match, const Question& question);

} // namespace beliefnet
