// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/rule.h"

#include <tl/expected.hpp>

namespace beliefnet {

inline constexpr std::size_t maximumRuleBytes = 4000;
inline constexpr int maximumRuleNesting = 32;

struct RuleError {
    enum class Cause : std::uint8_t {
        ExpectedClass,
        UnknownClass,
        ExpectedWhenOrIs,
        ExpectedCondition,
        ExpectedJoinOrIs,
        ExpectedDistance,
        ExpectedMetres,
        ExpectedClosingBracket,
        ExpectedClosingQuote,
        ExpectedLeastOrMost,
        ExpectedLevel,
        ExpectedEnd,
        TooDeep,
        TooLong,
    };

    Cause cause{};
    /// Bytes from the start of the text.
    std::size_t offset = 0;
    /// The word at fault; empty at the end of the text.
    std::string found;
    /// A known word with a similar spelling, if there is one.
    std::string suggestion;
};

/// Reads lower-case UTF-8 text in the form `CLASS [when CONDITION] is [at least | at most] LEVEL`.
tl::expected<Statement, RuleError> parseStatement(std::string_view text, const Ontology& ontology);

} // namespace beliefnet
