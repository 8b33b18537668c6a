// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"

namespace beliefnet::test {

/// The Yamaha labels that accuracy is scored on: those of surfaces.
std::vector<Sample> scoredSamples(const Snapshot& yamaha);

/// A work that assesses each of the samples. It refers to its arguments.
std::function<void(std::size_t)> assessing(const Model& model, const Knowledge& knowledge,
                                           std::span<const Sample> samples);

} // namespace beliefnet::test
