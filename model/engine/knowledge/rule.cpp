// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/knowledge/rule.h"

#include <charconv>

namespace beliefnet {
namespace {

using Kind = Condition::Kind;

Truth truthOf(bool holds)
{
    return holds ? Truth::True : Truth::False;
}

std::string quotedIfNeeded(const std::string& text)
{
    if (text.find_first_of(" \t\r\n():\"") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char character : text)
        quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

std::string distanceText(Metres distance)
{
    std::array<char, 64> digits{};
    char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), distance.value, std::chars_format::fixed).ptr;
    return std::string(digits.data(), end) + " m";
}

std::string conditionText(const Condition& condition, const Ontology& ontology)
{
    const auto operandText = [&](const Condition& operand) {
        const std::string text = conditionText(operand, ontology);
        return operand.kind < condition.kind ? '(' + text + ')' : text;
    };
    switch (condition.kind) {
    case Kind::Near:
        return "near " + quotedIfNeeded(ontology.name(condition.nearClass)) +
               (condition.within ? " within " + distanceText(*condition.within) : "");
    case Kind::HasTag:
        return quotedIfNeeded(condition.tag.key) + ':' + quotedIfNeeded(condition.tag.value);
    case Kind::HasTrait:
        return std::string(condition.trait->word);
    case Kind::Not:
        return "not " + operandText(condition.operands.front());
    case Kind::And:
    case Kind::Or:
        break;
    }
    std::string text;
    for (const Condition& operand : condition.operands) {
        if (!text.empty())
            text += condition.kind == Kind::And ? " and " : " or ";
        text += operandText(operand);
    }
    return text;
}

} // namespace

Truth Condition::truthIn(const Context& context, const Ontology& ontology) const
{
    switch (kind) {
    case Kind::Near: {
        const ClassGap* nearest = context.nearest(nearClass, ontology);
        return truthOf(nearest && nearest->gap <= within.value_or(defaultNearness));
    }
    case Kind::HasTag: {
        const auto position = context.tags.find(tag.key);
        return position == context.tags.end() ? Truth::Unknown : truthOf(position->second == tag.value);
    }
    case Kind::HasTrait:
        return truthOf(trait->holds(context.measurements));
    case Kind::Not: {
        const Truth inner = operands.front().truthIn(context, ontology);
        return inner == Truth::Unknown ? inner : truthOf(inner == Truth::False);
    }
    case Kind::And:
    case Kind::Or:
        break;
    }
    Truth truth = truthOf(kind == Kind::And);
    for (const Condition& operand : operands) {
        const Truth next = operand.truthIn(context, ontology);
        truth = kind == Kind::And ? std::min(truth, next) : std::max(truth, next);
    }
    return truth;
}

std::vector<const Condition*> Condition::leaves() const
{
    if (kind > Kind::Not)
        return {this};
    std::vector<const Condition*> result;
    for (const Condition& operand : operands) {
        const auto inner = operand.leaves();
        result.insert(result.end(), inner.begin(), inner.end());
    }
    return result;
}

LevelRange Statement::allowed() const
{
    return {comparison == Comparison::AtMost ? freeLevel : level,
            comparison == Comparison::AtLeast ? keepClearLevel : level};
}

std::string Statement::text(const Ontology& ontology) const
{
    constexpr Names<Comparison, 3> verbs{{" is ", " is at least ", " is at most "}};
    std::string result = quotedIfNeeded(ontology.name(target));
    if (!condition.isAlways())
        result += " when " + conditionText(condition, ontology);
    return result.append(verbs.of(comparison)) + std::to_string(level.value());
}

} // namespace beliefnet
