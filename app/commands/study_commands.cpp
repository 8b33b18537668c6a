// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/project/findings.h"

namespace beliefnet {
namespace {

template <typename Enum, std::size_t Count>
QString choicesOf(const Names<Enum, Count>& names)
{
    QStringList choices;
    for (const std::string_view name : names.all)
        choices.append(QString::fromUtf8(name));
    return choices.join(", ");
}

/// Reads options into values that hold their defaults, and keeps the first complaint.
class OptionReader
{
public:
    explicit OptionReader(const QCommandLineParser& options) : m_options(options) {}

    const Result<>& result() const { return m_result; }

    template <typename Enum, std::size_t Count>
    void read(const QString& option, const Names<Enum, Count>& names, Enum& value)
    {
        if (m_options.isSet(option))
            value = named(option, names, m_options.value(option));
    }

    template <typename Enum, std::size_t Count>
    void read(const QString& option, const Names<Enum, Count>& names, std::vector<Enum>& values)
    {
        if (!m_options.isSet(option))
            return;
        values.clear();
        for (const QString& name : m_options.value(option).split(u',')) {
            if (const Enum value = named(option, names, name.trimmed()); std::ranges::count(values, value) == 0)
                values.push_back(value);
        }
    }

    template <typename Number>
    void read(const QString& option, uint lowest, uint highest, Number& value)
    {
        if (!m_options.isSet(option))
            return;
        bool isNumber = false;
        value = m_options.value(option).toUInt(&isNumber);
        if (m_result && (!isNumber || value < lowest || value > highest))
            m_result =
                failure(QObject::tr("--%1 must be a whole number from %2 to %3, not \"%4\"")
                            .arg(option, QString::number(lowest), QString::number(highest), m_options.value(option)));
    }

private:
    template <typename Enum, std::size_t Count>
    Enum named(const QString& option, const Names<Enum, Count>& names, const QString& name)
    {
        const auto value = names.find(name.toStdString());
        if (m_result && !value)
            m_result = failure(QObject::tr("--%1 must be one of %2, not \"%3\"").arg(option, choicesOf(names), name));
        return value.value_or(Enum{});
    }

    const QCommandLineParser& m_options;
    Result<> m_result;
};

void tellProgress(std::size_t done, std::size_t count)
{
    constexpr std::size_t lines = 10;
    if (done * lines / count != (done - 1) * lines / count)
        tell(QObject::tr("Evaluating: %1 of %2 trials").arg(done).arg(count));
}

Result<> evaluate(Project& project, const Invocation& invocation)
{
    study::Report report = study::Report::Comparison;
    study::Plan plan;
    OptionReader reader(invocation.options);
    reader.read("experiment", study::reportNames, report);
    reader.read("models", study::systemNames, plan.systems);
    reader.read("classes", study::scopeNames, plan.protocol.scope);
    reader.read("splits", study::splittingNames, plan.protocol.splitting);
    plan.protocol.repeats = study::usualRepeats(plan.protocol.splitting);
    reader.read("repeats", 1, study::mostRepeats, plan.protocol.repeats);
    reader.read("seed", 0, std::numeric_limits<int>::max(), plan.protocol.seed);
    reader.read("threads", 1, 256, plan.threads);
    Snapshot snapshot = project.snapshot();
    reader.read("tau", 1, static_cast<uint>(largestTau.value), snapshot.contents.settings.tau.value);
    plan.experiment = study::experimentFor(report);
    if (report == study::Report::Confidence && !invocation.options.isSet("models"))
        plan.systems = {study::System::Published, study::System::Refined};

    return reader.result()
        .and_then([&] { return gatherTrainingSet(snapshot); })
        .and_then([&](const TrainingSet& set) {
            warn(set.warnings);
            return investigate(snapshot, set, plan, {tellProgress}).map_error([&](const QString& cause) {
                return QString("%1: %2").arg(project.path(), cause);
            });
        })
        .and_then([&](const Findings& findings) { return print(reportCsv(report, findings)); });
}

} // namespace

QList<Command> studyCommands()
{
    const study::Protocol usual;
    return {
        {"evaluate",
         {"PROJECT"},
         QObject::tr("Score BeliefNet and the comparators on labels hidden from them. Stores nothing."),
         {{"experiment", QObject::tr("%1; the first by default.").arg(choicesOf(study::reportNames)), "NAME"},
          {"models", QObject::tr("Some of %1, with commas between.").arg(choicesOf(study::systemNames)), "LIST"},
          {"classes", QObject::tr("%1; the first by default.").arg(choicesOf(study::scopeNames)), "NAME"},
          {"splits", QObject::tr("folds (five, keeping neighbouring frames together) or paper (random 80/20)."),
           "NAME"},
          {"repeats",
           QObject::tr("%1 by default, or %2 with the paper's splits.")
               .arg(usual.repeats)
               .arg(study::usualRepeats(study::Splitting::Paper)),
           "N"},
          {"seed", QObject::tr("Of the first repeat's splits; %1 by default.").arg(usual.seed), "N"},
          {"tau", QObject::tr("How many metres a context reaches; the project's setting by default."), "M"},
          {"threads", QObject::tr("One for each core by default."), "N"}},
         onProject(Access::Read, Needs::Frames, evaluate)},
    };
}

} // namespace beliefnet
