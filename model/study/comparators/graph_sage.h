// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/lesson.h"

namespace beliefnet::study {

/// The paper's graph network (5.4): GraphSAGE embeds each context graph, and XGBoost classifies the embedding. Nodes
/// carry their class with its ancestors; neighbours also their nearness and relation, and the target the tags.
std::vector<Level> rateByGraphSage(const Lesson& lesson, Questions questions);

} // namespace beliefnet::study
