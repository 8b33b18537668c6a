// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/experiments.h"

#include <limits>

namespace beliefnet::study {
namespace {

constexpr std::size_t allLabels = std::numeric_limits<std::size_t>::max();
constexpr std::size_t smallestTrainingSize = 25;
constexpr std::size_t unseenClassCount = 8;

struct Condition {
    System system{};
    Subject subject;
    std::size_t sizeLimit = allLabels;
};

/// One training, and the labels that it is scored on.
struct Trial {
    std::size_t condition = 0;
    std::size_t repeat = 0;
    Split split;
    Outcomes outcomes;
};

class Runner
{
public:
    Runner(const Plan& plan, std::span<const Example> examples, const Knowledge& knowledge, const Watcher& watcher)
        : m_plan(plan), m_examples(examples), m_knowledge(knowledge), m_watcher(watcher),
          m_scored(examplesIn(plan.scope(), examples, knowledge.ontology))
    {
    }

    tl::expected<std::vector<Series>, Failure> run() const
    {
        if (!canSplit(m_examples, m_scored))
            return tl::make_unexpected(Failure{Failure::Cause::TooFewLabels});
        const std::vector<Condition> conditions = listConditions();
        std::vector<Trial> trials = listTrials(conditions);
        const auto task = [&](std::size_t index) { runTrial(conditions[trials[index].condition], trials[index]); };
        return runTasks(trials.size(), task, m_plan.threads, m_watcher).map([&] {
            return collect(conditions, trials);
        });
    }

private:
    std::vector<Condition> listConditions() const
    {
        std::vector<Condition> conditions;
        if (m_plan.experiment == Experiment::Corrections)
            return {{System::Refined}};
        if (m_plan.experiment == Experiment::Activations) {
            for (const std::string_view input : activationNames.all) {
                for (const std::string_view belief : activationNames.all)
                    conditions.push_back({System::Published,
                                          ActivationPair{*activationNames.find(input), *activationNames.find(belief)}});
            }
            return conditions;
        }
        for (const System system : m_plan.systems) {
            if (m_plan.experiment == Experiment::UnseenClass) {
                for (const ClassId id : commonestClasses(m_examples, m_scored, unseenClassCount))
                    conditions.push_back({system, id});
                continue;
            }
            // A size close to that of a whole training fold would only repeat it.
            for (std::size_t size = smallestTrainingSize;
                 m_plan.experiment == Experiment::TrainingSize && size * 3 <= m_scored.size() * 2; size *= 2)
                conditions.push_back({system, {}, size});
            conditions.push_back({system});
        }
        return conditions;
    }

    std::uint32_t seedOf(std::size_t repeat) const { return m_plan.protocol.seed + static_cast<std::uint32_t>(repeat); }

    std::vector<Trial> listTrials(const std::vector<Condition>& conditions) const
    {
        std::vector<Trial> trials;
        for (std::size_t repeat = 0; repeat < m_plan.protocol.repeats; ++repeat) {
            for (const Split& whole : makeSplits(m_examples, m_scored, m_plan.protocol.splitting, seedOf(repeat))) {
                for (std::size_t index = 0; index < conditions.size(); ++index) {
                    Split split{draw(whole.train, conditions[index].sizeLimit, seedOf(repeat)), whole.test};
                    if (const auto* unseen = std::get_if<ClassId>(&conditions[index].subject)) {
                        const auto isUnseen = [&](std::size_t example) {
                            return m_knowledge.ontology.isA(m_examples[example].labelledClass, *unseen);
                        };
                        std::erase_if(split.train, isUnseen);
                        std::erase_if(split.test, [&](std::size_t example) {
                            return m_examples[example].labelledClass != *unseen;
                        });
                    }
                    trials.push_back({index, repeat, std::move(split)});
                }
            }
        }
        return trials;
    }

    void runTrial(const Condition& condition, Trial& trial) const
    {
        if (trial.split.test.empty())
            return;
        const std::vector<Sample> samples = samplesAt(m_examples, trial.split.train);
        Lesson lesson{samples, m_knowledge, m_plan.training, m_watcher.isCancelled};
        if (const auto* pair = std::get_if<ActivationPair>(&condition.subject)) {
            lesson.options.published.inputActivation = pair->input;
            lesson.options.published.beliefActivation = pair->belief;
        }
        const auto predictions = trainAndPredict(condition.system, lesson, contextsAt(m_examples, trial.split.test));
        for (std::size_t position = 0; position < predictions.size(); ++position) {
            const std::size_t example = trial.split.test[position];
            trial.outcomes.push_back({example, m_examples[example].sample.level, predictions[position]});
        }
        if (m_plan.experiment == Experiment::Corrections)
            correctEachMistake(condition.system, lesson, trial.outcomes);
    }

    void correctEachMistake(System system, Lesson lesson, Outcomes& outcomes) const
    {
        const std::vector<Context> contexts = contextsAt(m_examples, m_scored);
        const std::vector<Level> before = trainAndRate(system, lesson, contexts);
        std::vector<Sample> samples(lesson.samples.begin(), lesson.samples.end());
        samples.emplace_back();
        lesson.samples = samples;
        for (Outcome& outcome : outcomes) {
            if (outcome.error() == 0 || lesson.isCancelled())
                continue;
            const Example& corrected = m_examples[outcome.example];
            samples.back() = corrected.sample;
            samples.back().isCorrection = true;
            const std::vector<Level> after = trainAndRate(system, lesson, contexts);

            CorrectionEffect effect;
            double others = 0;
            for (std::size_t position = 0; position < m_scored.size(); ++position) {
                if (m_scored[position] == outcome.example) {
                    effect.holds = after[position] == outcome.label;
                } else if (m_examples[m_scored[position]].frame != corrected.frame) {
                    effect.othersChanged += after[position] == before[position] ? 0 : 1;
                    ++others;
                }
            }
            effect.othersChanged /= others;
            outcome.correction = effect;
        }
    }

    std::vector<Series> collect(const std::vector<Condition>& conditions, const std::vector<Trial>& trials) const
    {
        std::vector<Series> all;
        for (const Condition& condition : conditions)
            all.push_back({condition.system, condition.subject, 0, std::vector<Outcomes>(m_plan.protocol.repeats)});
        for (const Trial& trial : trials) {
            Series& series = all[trial.condition];
            series.trainSize += trial.split.train.size();
            std::ranges::copy(trial.outcomes, std::back_inserter(series.repeats[trial.repeat]));
        }
        for (Series& series : all) {
            const std::size_t trainings = std::max<std::size_t>(1, trials.size() / all.size());
            series.trainSize = (series.trainSize + trainings / 2) / trainings;
        }
        return all;
    }

    const Plan& m_plan;
    std::span<const Example> m_examples;
    const Knowledge& m_knowledge;
    const Watcher& m_watcher;
    Indices m_scored;
};

} // namespace

Scope Plan::scope() const
{
    return experiment == Experiment::Grass || experiment == Experiment::Activations ? Scope::Grass : protocol.scope;
}

tl::expected<std::vector<Series>, Failure> runExperiment(const Plan& plan, std::span<const Example> examples,
                                                         const Knowledge& knowledge, const Watcher& watcher)
{
    return Runner(plan, examples, knowledge, watcher).run();
}

std::vector<ClassId> commonestClasses(std::span<const Example> examples, const Indices& scored, std::size_t count)
{
    std::map<ClassId, std::size_t> labelCounts;
    for (const std::size_t index : scored)
        ++labelCounts[examples[index].sample.context.target];
    std::vector<ClassId> classes;
    for (const auto& entry : labelCounts)
        classes.push_back(entry.first);
    std::ranges::stable_sort(classes, std::greater(), [&](ClassId id) { return labelCounts.at(id); });
    classes.resize(std::min(count, classes.size()));
    return classes;
}

std::vector<Sample> samplesAt(std::span<const Example> examples, const Indices& indices)
{
    std::vector<Sample> samples;
    for (const std::size_t index : indices)
        samples.push_back(examples[index].sample);
    return samples;
}

std::vector<Context> contextsAt(std::span<const Example> examples, const Indices& indices)
{
    std::vector<Context> contexts;
    for (const std::size_t index : indices)
        contexts.push_back(examples[index].sample.context);
    return contexts;
}

} // namespace beliefnet::study
