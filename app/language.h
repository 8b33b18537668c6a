// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

namespace beliefnet {

enum class LanguageChoice : std::uint8_t { Desktop, English, German };

/// Sets the language, numbers and dates of whatever is worded from now on, Qt's own dialogs included.
void useLanguage(LanguageChoice choice);

} // namespace beliefnet
