// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/features.h"

namespace beliefnet::study {
namespace {

enum class FeatureKind : std::uint8_t { Near, Border, Tag, Measure, Class, Baseline, Rule };
using FeatureKey = std::tuple<FeatureKind, std::size_t, Tag>;
/// What is missing is 0.
using FeatureValues = std::map<FeatureKey, float>;

FeatureValues describe(FeatureSet set, const Context& context, const Lesson& lesson)
{
    const Ontology& ontology = lesson.knowledge.ontology;
    FeatureValues values;
    const auto keepLargest = [&](FeatureKind kind, std::size_t number, float value) {
        float& kept = values.try_emplace({kind, number, {}}, value).first->second;
        kept = std::max(kept, value);
    };
    for (const auto& [key, value] : context.tags)
        values[{FeatureKind::Tag, 0, Tag{key, value}}] = 1;
    for (const Neighbour& neighbour : context.neighbours)
        keepLargest(FeatureKind::Near, indexOf(neighbour.classId), nearness(neighbour, context));
    if (set == FeatureSet::Paper)
        return values;

    for (const Neighbour& neighbour : context.neighbours) {
        for (const ClassId id : lineage(neighbour.classId, ontology)) {
            keepLargest(FeatureKind::Near, indexOf(id), nearness(neighbour, context));
            keepLargest(FeatureKind::Border, indexOf(id), neighbour.sharedBorder);
        }
    }
    for (std::size_t measure = 0; measure < measureCount; ++measure)
        keepLargest(FeatureKind::Measure, measure, context.measurements[static_cast<Measure>(measure)]);
    for (const ClassId id : lineage(context.target, ontology))
        keepLargest(FeatureKind::Class, indexOf(id), 1);
    keepLargest(FeatureKind::Baseline, 0, static_cast<float>(lesson.baseline(context.target).value()));
    for (std::size_t rule = 0; rule < lesson.knowledge.rules.size(); ++rule) {
        if (const Truth truth = coverage(lesson.knowledge.rules[rule].statement, context, ontology);
            truth != Truth::False)
            keepLargest(FeatureKind::Rule, rule, truth == Truth::True ? 1 : 0.5F);
    }
    return values;
}

FeatureMatrix matrixOf(std::span<const FeatureValues> rows, const std::map<FeatureKey, Eigen::Index>& columns)
{
    FeatureMatrix matrix = FeatureMatrix::Zero(std::ssize(rows), std::max<Eigen::Index>(1, std::ssize(columns)));
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        for (const auto& [key, value] : rows[indexOf(row)]) {
            if (const auto column = columns.find(key); column != columns.end())
                matrix(row, column->second) = value;
        }
    }
    return matrix;
}

} // namespace

Features tabulate(FeatureSet set, const Lesson& lesson, Questions questions)
{
    std::vector<FeatureValues> training;
    std::map<FeatureKey, std::vector<float>> nonZeros;
    for (const Sample& sample : lesson.samples) {
        for (const auto& [key, value] : training.emplace_back(describe(set, sample.context, lesson))) {
            if (value != 0)
                nonZeros[key].push_back(value);
        }
    }
    std::map<FeatureKey, Eigen::Index> columns;
    for (const auto& [key, values] : nonZeros) {
        if (values.size() < training.size() || std::ranges::min(values) < std::ranges::max(values))
            columns.emplace(key, std::ssize(columns));
    }
    std::vector<FeatureValues> asked;
    for (const Context& context : questions)
        asked.push_back(describe(set, context, lesson));
    return {matrixOf(training, columns), matrixOf(asked, columns)};
}

float nearness(const Neighbour& neighbour, const Context& context)
{
    return 1 - neighbour.gap.value / context.tau.value;
}

std::vector<ClassId> lineage(ClassId id, const Ontology& ontology)
{
    std::vector<ClassId> ids;
    for (; id != anyClass; id = ontology.parent(id))
        ids.push_back(id);
    return ids;
}

} // namespace beliefnet::study
