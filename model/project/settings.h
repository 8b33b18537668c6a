// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/context.h"
#include "model/engine/options.h"

namespace beliefnet {

/// Everything besides labels, tags and rules that a model depends on.
struct Settings {
    Metres tau = defaultTau;
    TrainingOptions training;

    bool operator==(const Settings&) const = default;
};

/// A stored model's number, from 1.
enum class ModelNumber : std::uint32_t {};

/// Equal for equal labels, tags, rules and settings, however they came about.
enum class Fingerprint : std::uint64_t {};

} // namespace beliefnet
