// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/explanation.h"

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
};

/// A trained network. Immutable, so safe to share between threads. Callers use `assess` and `explain`, which add the
/// hazard floors and red lines.
class Model
{
public:
    virtual ~Model() = default;

    virtual Recipe recipe() const = 0;
    virtual std::size_t beliefCount() const = 0;

    /// The probability of each level, unclamped. Empty for a class with neither a baseline nor a label.
    virtual std::optional<PerLevel> predict(const Question& question) const = 0;

    /// The computation behind `level`, for a question that `predict` answers. If that is not the `free` level, the
    /// output's first term comes from a `Clamp` node and makes up the difference.
    virtual Explanation trace(const Question& question, Level free, Level level) const = 0;

    /// This model after one more sample. Provisional: it depends on the order in which samples come.
    virtual ModelPointer learn(const Sample& sample, const Knowledge& knowledge) const = 0;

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

/// The knowledge node of a matched rule.
ExplanationNode ruleNode(const RuleMatch& match, const Question& question);

} // namespace beliefnet
