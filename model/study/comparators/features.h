// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/lesson.h"

#include <Eigen/Core>

namespace beliefnet::study {

/// A row for each context.
using FeatureMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The same columns for what is learnt from and what is asked.
struct Features {
    FeatureMatrix training;
    FeatureMatrix questions;
};

enum class FeatureSet : std::uint8_t {
    /// How near the nearest neighbour of each class is, and the tags (paper 5.5).
    Paper,
    /// All that `refined` sees: those under every ancestor too, shared borders likewise, every measurement, the class
    /// with its ancestors and baseline, and whether each rule applies.
    Everything,
};

/// The lesson alone decides the columns: those that vary in it, and at least one.
Features tabulate(FeatureSet set, const Lesson& lesson, Questions questions);

/// 1 when touching, 0 at tau.
float nearness(const Neighbour& neighbour, const Context& context);

/// The class, then its ancestors, without the root.
std::vector<ClassId> lineage(ClassId id, const Ontology& ontology);

} // namespace beliefnet::study
