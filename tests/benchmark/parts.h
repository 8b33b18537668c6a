// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/benchmark/inputs.h"
#include "tests/benchmark/timings.h"

/// Each prints its rows of the table.
namespace beliefnet::test {

void timeEngine(const Inputs& inputs);
void timeFrames(const Inputs& inputs);
void timeCommands(const Inputs& inputs);
void timeWindow(const Inputs& inputs);
void timePointing(const Inputs& inputs);
void timeBesideLabelme(const Inputs& inputs);
void timeLiveFolder(const Inputs& inputs);
void timeManyLabels(const Inputs& inputs);
void timeManyFrames(const Inputs& inputs);
void timeCrowd(const Inputs& inputs);
void timeLimits(const Inputs& inputs);

} // namespace beliefnet::test
