// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/lesson.h"

namespace beliefnet::study {

/// The paper's random forest (5.5): a classifier of 100 trees for each class. A class with no label gets its baseline.
std::vector<Level> rateByClassForests(const Lesson& lesson, Questions questions);

} // namespace beliefnet::study
