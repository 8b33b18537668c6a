// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/knowledge/rule_parser.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace beliefnet {
namespace {

using Cause = RuleError::Cause;

struct Token {
    std::size_t offset = 0;
    /// Without its quotes. Empty at the end of the text.
    std::string text;
    /// Where the first colon outside quotes stands, which makes this a tag.
    std::size_t colon = std::string::npos;
};

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char character : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t column = 1; column < costs.size(); ++column) {
            const std::size_t replaced = diagonal + (character == to[column - 1] ? 0 : 1);
            diagonal = costs[column];
            costs[column] = std::min({replaced, diagonal + 1, costs[column - 1] + 1});
        }
    }
    return costs.back();
}

std::string similarWord(const std::string& word, const std::vector<std::string_view>& known)
{
    std::string best;
    std::size_t bestDistance = word.size() < 4 ? 2 : 3;
    for (const std::string_view candidate : known) {
        const std::size_t distance = candidate.ends_with('_' + word) ? 0 : editDistance(word, candidate);
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

/// Recursive descent. After the first error every token reads as the end of the text, so the descent unwinds.
class RuleParser
{
public:
    RuleParser(std::string_view text, const Ontology& ontology) : m_text(text), m_ontology(ontology) { advance(); }

    tl::expected<Statement, RuleError> statement()
    {
        Statement result;
        result.target = className();
        if (accept("when")) {
            result.condition = junction(Condition::Kind::Or, 0);
            expect("is", Cause::ExpectedJoinOrIs);
        } else {
            expect("is", Cause::ExpectedWhenOrIs);
        }
        if (accept("at")) {
            result.comparison = accept("least") ? Comparison::AtLeast : Comparison::AtMost;
            if (result.comparison == Comparison::AtMost)
                expect("most", Cause::ExpectedLeastOrMost);
        }
        result.level = level();
        if (m_token.offset < m_text.size())
            fail(Cause::ExpectedEnd);
        if (m_error)
            return tl::make_unexpected(*m_error);
        return result;
    }

private:
    void advance()
    {
        m_position = std::min(m_text.find_first_not_of(" \t\r\n", m_position), m_text.size());
        m_token = {.offset = m_position};
        if (m_position < m_text.size() && (m_text[m_position] == '(' || m_text[m_position] == ')')) {
            m_token.text = m_text[m_position++];
            return;
        }
        bool quoted = false;
        for (; m_position < m_text.size(); ++m_position) {
            const char character = m_text[m_position];
            if (!quoted && std::string_view(" \t\r\n()").find(character) != std::string_view::npos)
                break;
            if (!quoted && character == ':' && m_token.colon == std::string::npos)
                m_token.colon = m_token.text.size();
            if (quoted && m_text.substr(m_position).starts_with("\"\""))
                m_token.text += m_text[m_position++];
            else if (character == '"')
                quoted = !quoted;
            else
                m_token.text += character;
        }
        if (quoted)
            fail(Cause::ExpectedClosingQuote);
    }

    void fail(Cause cause, const std::vector<std::string_view>& known = {})
    {
        if (!m_error)
            m_error = {cause, m_token.offset, m_token.text,
                       m_token.text.empty() ? "" : similarWord(m_token.text, known)};
        m_position = m_text.size();
        m_token = {.offset = m_position};
    }

    bool accept(std::string_view word)
    {
        if (m_token.text != word)
            return false;
        advance();
        return true;
    }

    void expect(std::string_view word, Cause cause)
    {
        if (!accept(word))
            fail(cause);
    }

    ClassId className()
    {
        if (const auto id = m_ontology.find(m_token.text)) {
            advance();
            return *id;
        }
        std::vector<std::string_view> known;
        for (const ClassId id : m_ontology.ids())
            known.emplace_back(m_ontology.name(id));
        fail(m_token.text.empty() ? Cause::ExpectedClass : Cause::UnknownClass, known);
        return anyClass;
    }

    Level level()
    {
        for (const Level candidate : allLevels) {
            if (accept(std::to_string(candidate.value())))
                return candidate;
        }
        fail(Cause::ExpectedLevel);
        return {};
    }

    Metres distance()
    {
        Metres result;
        const char* begin = m_token.text.data();
        const auto [end, error] = std::from_chars(begin, begin + m_token.text.size(), result.value);
        const std::string unit(end);
        if (error != std::errc() || !std::isfinite(result.value) || std::signbit(result.value) ||
            !(unit.empty() || unit == "m"))
            fail(Cause::ExpectedDistance);
        advance();
        if (unit.empty() && !accept("metres") && !accept("meters") && !accept("metre") && !accept("meter"))
            expect("m", Cause::ExpectedMetres);
        return result;
    }

    Condition junction(Condition::Kind kind, int depth)
    {
        const bool isOr = kind == Condition::Kind::Or;
        Condition result{.kind = kind};
        do {
            result.operands.push_back(isOr ? junction(Condition::Kind::And, depth) : operand(depth));
        } while (accept(isOr ? "or" : "and"));
        if (result.operands.size() == 1)
            return std::move(result.operands.front());
        return result;
    }

    Condition operand(int depth)
    {
        if (depth > maximumRuleNesting)
            fail(Cause::TooDeep);
        if (accept("not"))
            return {.kind = Condition::Kind::Not, .operands = {operand(depth + 1)}};
        if (accept("(")) {
            Condition inner = junction(Condition::Kind::Or, depth + 1);
            expect(")", Cause::ExpectedClosingBracket);
            return inner;
        }
        if (accept("near")) {
            Condition near{.kind = Condition::Kind::Near, .nearClass = className()};
            if (accept("within"))
                near.within = distance();
            return near;
        }
        return tagOrTrait();
    }

    Condition tagOrTrait()
    {
        Condition result{.kind = Condition::Kind::HasTrait, .trait = findTrait(m_token.text)};
        if (m_token.colon != std::string::npos && m_token.colon > 0 && m_token.colon + 1 < m_token.text.size()) {
            result.kind = Condition::Kind::HasTag;
            result.tag = {m_token.text.substr(0, m_token.colon), m_token.text.substr(m_token.colon + 1)};
        } else if (!result.trait) {
            std::vector<std::string_view> known{"near", "not"};
            for (const Trait& trait : allTraits())
                known.push_back(trait.word);
            fail(Cause::ExpectedCondition, known);
        }
        advance();
        return result;
    }

    std::string_view m_text;
    const Ontology& m_ontology;
    std::size_t m_position = 0;
    Token m_token;
    std::optional<RuleError> m_error;
};

} // namespace

tl::expected<Statement, RuleError> parseStatement(std::string_view text, const Ontology& ontology)
{
    if (text.size() > maximumRuleBytes)
        return tl::make_unexpected(RuleError{.cause = Cause::TooLong});
    auto statement = RuleParser(text, ontology).statement();
    // It is stored in its own spelling, which can be longer than what was typed, and must be read again.
    if (statement && statement->text(ontology).size() > maximumRuleBytes)
        return tl::make_unexpected(RuleError{.cause = Cause::TooLong});
    return statement;
}

} // namespace beliefnet
