// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/options.h"

#include <algorithm>

namespace beliefnet::published {

/// An activation function's value at one point, with its derivatives.
struct Response {
    double value = 0;
    double byInput = 0;
    double byGain = 0;
};

inline Response respond(Activation activation, double input, double gain)
{
    constexpr double leak = 0.01;
    switch (activation) {
    case Activation::Linear:
        break;
    case Activation::LeakyRelu:
        return input > 0 ? Response{input, 1, 0} : Response{leak * input, leak, 0};
    case Activation::HardSigmoid:
        return {std::clamp(input / 6 + 0.5, 0.0, 1.0), input > -3 && input < 3 ? 1.0 / 6 : 0.0, 0};
    case Activation::LearnableRelu:
        return input > 0 ? Response{gain * input, gain, input} : Response{};
    }
    return {input, 1, 0};
}

} // namespace beliefnet::published
