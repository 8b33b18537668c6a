// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/wording/explanation_wording.h"

#include <QByteArray>

namespace beliefnet {

/// The top `n` terms at each node. At the output and at every node with terms, start + terms + others = total.
QByteArray explanationJson(const ExplanationWording& wording, std::size_t n);
/// The same keys for a region without a level, with `summary` saying why.
QByteArray unratedJson(Recipe recipe, const QString& summary);

/// For Graphviz; always in English.
QByteArray explanationDot(const ExplanationWording& wording, const ShownTerms& shown);

} // namespace beliefnet
