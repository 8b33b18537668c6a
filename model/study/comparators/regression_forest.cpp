// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/regression_forest.h"

#include "model/engine/random.h"

#include <numeric>

namespace beliefnet::study {
namespace {

using Rows = std::span<Eigen::Index>;

std::vector<Eigen::Index> numbersBelow(Eigen::Index count)
{
    std::vector<Eigen::Index> numbers(indexOf(count));
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// Keeps no trees: the questions go down each one as it grows, and a branch that none takes is not grown.
class ForestGrower
{
public:
    ForestGrower(const ForestSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                 std::uint32_t seed)
        : m_settings(settings), m_training(features.training), m_questions(features.questions), m_targets(targets),
          m_random(seed), m_columns(numbersBelow(m_training.cols())), m_sums(Eigen::VectorXf::Zero(m_questions.rows()))
    {
    }

    void addTree()
    {
        std::vector<Eigen::Index> rows = numbersBelow(m_training.rows());
        if (m_settings.resamples)
            std::ranges::generate(rows, [&] { return static_cast<Eigen::Index>(m_random.below(rows.size())); });
        std::vector<Eigen::Index> questions = numbersBelow(m_questions.rows());
        grow(rows, questions);
    }

    const Eigen::VectorXf& sums() const { return m_sums; }

private:
    /// Rows that have the same value in a column.
    struct Group {
        float value = 0;
        int count = 0;
        double sum = 0;
    };

    /// Values up to the threshold go left.
    struct Cut {
        Eigen::Index column = -1;
        float threshold = 0;
        double merit = -1;
    };

    void grow(Rows rows, Rows questions)
    {
        if (questions.empty())
            return;
        Group all{0, static_cast<int>(rows.size())};
        bool isPure = true;
        for (const Eigen::Index row : rows) {
            all.sum += m_targets[row];
            isPure = isPure && m_targets[row] == m_targets[rows.front()];
        }
        const Cut cut = isPure || all.count < 2 * m_settings.smallestLeaf ? Cut{} : bestCut(rows, all);
        if (cut.column < 0) {
            for (const Eigen::Index question : questions)
                m_sums[question] += static_cast<float>(all.sum / all.count);
            return;
        }
        const auto moveLeft = [&](Rows some, const Eigen::MatrixXf& values) {
            const auto goesLeft = [&](Eigen::Index row) { return values(row, cut.column) <= cut.threshold; };
            return indexOf(std::partition(some.begin(), some.end(), goesLeft) - some.begin());
        };
        const std::size_t leftRows = moveLeft(rows, m_training);
        const std::size_t leftQuestions = moveLeft(questions, m_questions);
        grow(rows.first(leftRows), questions.first(leftQuestions));
        grow(rows.subspan(leftRows), questions.subspan(leftQuestions));
    }

    /// Draws the set share of the columns, and more until one can be cut.
    Cut bestCut(Rows rows, const Group& all)
    {
        const double wanted = m_settings.columns * static_cast<double>(m_columns.size());
        Cut best;
        for (std::size_t drawn = 0; drawn < m_columns.size(); ++drawn) {
            if (static_cast<double>(drawn) >= wanted && best.column >= 0)
                break;
            std::swap(m_columns[drawn], m_columns[drawn + m_random.below(m_columns.size() - drawn)]);
            tryColumn(m_columns[drawn], rows, all, best);
        }
        return best;
    }

    void tryColumn(Eigen::Index column, Rows rows, const Group& all, Cut& best)
    {
        // Most values are 0, so those rows are one group, which saves sorting them.
        m_groups.clear();
        Group zeros = all;
        for (const Eigen::Index row : rows) {
            if (const float value = m_training(row, column); value != 0) {
                m_groups.push_back({value, 1, m_targets[row]});
                --zeros.count;
                zeros.sum -= m_targets[row];
            }
        }
        if (zeros.count > 0)
            m_groups.push_back(zeros);

        Group left;
        const auto take = [&](const Group& group) {
            left.count += group.count;
            left.sum += group.sum;
        };
        const auto consider = [&](float threshold) {
            const int rightCount = all.count - left.count;
            if (std::min(left.count, rightCount) < m_settings.smallestLeaf)
                return;
            const double rightSum = all.sum - left.sum;
            const double merit = left.sum * left.sum / left.count + rightSum * rightSum / rightCount;
            if (merit > best.merit)
                best = {column, threshold, merit};
        };
        if (m_settings.cutsAtRandom) {
            const auto [lowest, highest] = std::ranges::minmax(m_groups, {}, &Group::value);
            const auto threshold = static_cast<float>(m_random.between(lowest.value, highest.value));
            for (const Group& group : m_groups) {
                if (group.value <= threshold)
                    take(group);
            }
            consider(threshold);
            return;
        }
        std::ranges::sort(m_groups, [](const Group& one, const Group& other) { return one.value < other.value; });
        for (std::size_t next = 1; next < m_groups.size(); ++next) {
            take(m_groups[next - 1]);
            if (const float middle = std::midpoint(m_groups[next - 1].value, m_groups[next].value);
                middle < m_groups[next].value)
                consider(middle);
        }
    }

    const ForestSettings& m_settings;
    Eigen::MatrixXf m_training;
    Eigen::MatrixXf m_questions;
    const Eigen::VectorXf& m_targets;
    Random m_random;
    std::vector<Eigen::Index> m_columns;
    std::vector<Group> m_groups;
    Eigen::VectorXf m_sums;
};

} // namespace

Eigen::VectorXf regress(const ForestSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                        const Lesson& lesson)
{
    ForestGrower grower(settings, features, targets, lesson.options.seed);
    for (int tree = 0; tree < settings.trees && !lesson.isCancelled(); ++tree)
        grower.addTree();
    return grower.sums() / static_cast<float>(settings.trees);
}

} // namespace beliefnet::study
