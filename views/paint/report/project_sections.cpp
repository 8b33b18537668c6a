// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/evaluation.h"
#include "model/project/history_wording.h"
#include "model/wording/knowledge_wording.h"
#include "model/wording/rule_wording.h"
#include "views/paint/report/sections.h"

#include <ranges>

namespace beliefnet {
namespace {

QString modelSentence(const Snapshot& snapshot)
{
    const StoredModel& stored = snapshot.trained.stored;
    if (!snapshot.contents.modelNumber)
        return QObject::tr("No model has been trained, so each class has its baseline level.");
    const QString number = QString::number(indexOf(*snapshot.contents.modelNumber));
    const QString recipe = recipePhrase(snapshot.model().recipe());
    if (stored.origin == ModelOrigin::Imported)
        return QObject::tr("Model %1, of the %2 recipe, was imported on %3.")
            .arg(number, recipe, reportedTime(stored.time));
    return QObject::tr("Model %1, of the %2 recipe, was trained on %Ln label(s) on %3.", nullptr, stored.labelCount)
        .arg(number, recipe, reportedTime(stored.time));
}

QString labellersSentence(const Snapshot& snapshot)
{
    QMap<QString, int> counts;
    for (const QList<Label>& labels : snapshot.contents.labels) {
        for (const Label& label : labels) {
            if (label.level)
                ++counts[label.author];
        }
    }
    QStringList parts;
    for (const auto& [author, count] : counts.asKeyValueRange())
        parts.append(QString("%1 (%2)").arg(author, QLocale().toString(count)));
    if (parts.isEmpty())
        return {};
    const auto& bundled = snapshot.dataset().bundled;
    return (bundled && bundled->areModelLabelled
                ? QObject::tr("Levels were labelled by %1. The labels that come with BeliefNet for this data set are "
                              "model-labelled: fit for comparing methods, not for driving.")
                : QObject::tr("Levels were labelled by %1."))
        .arg(listPhrase(parts));
}

void reportAccuracy(Pages& pages, const Snapshot& snapshot, const CancelCheck& isCancelled)
{
    const auto& stored = snapshot.trained.stored.accuracy;
    const Result<Accuracy> accuracy =
        stored ? *stored : gatherTrainingSet(snapshot, isCancelled).and_then([&](const TrainingSet& set) {
            return crossValidate(snapshot, set, isCancelled);
        });
    if (!accuracy) {
        pages.paragraph(QObject::tr("Its accuracy cannot be measured: %1.").arg(accuracy.error()));
        return;
    }
    const auto percent = [](double value) { return QObject::tr("%L1%").arg(value, 0, 'f', 1); };
    pages.table({{QObject::tr("Exactly the label's level"), 0.33},
                 {QObject::tr("Within one level"), 0.33},
                 {QObject::tr("Mean error, in levels"), 0.34}},
                {{{percent(accuracy->exact), Pages::Style::Heading},
                  {percent(accuracy->fuzzy), Pages::Style::Heading},
                  {QLocale().toString(accuracy->mae, 'f', 2), Pages::Style::Heading}}});
    pages.paragraph(
        QObject::tr("Measured on labelled ground that the model had not seen: one 5-fold test of its recipe "
                    "and settings, with neighbouring frames kept together."),
        Pages::Style::Dim);
    if (!stored && !snapshot.isModelSettled())
        pages.paragraph(QObject::tr("These figures are for a model trained on the project as it is now."),
                        Pages::Style::Dim);
}

} // namespace

void reportModel(Pages& pages, const Snapshot& snapshot, const CancelCheck& isCancelled)
{
    pages.heading(QObject::tr("The model and its accuracy"));
    pages.paragraph(modelSentence(snapshot));
    pages.paragraph(labellersSentence(snapshot));
    if (!snapshot.isModelSettled())
        pages.paragraph(QObject::tr("The model has not been trained on the project as it is now."),
                        Pages::Style::Alarm);
    if (snapshot.contents.modelNumber)
        reportAccuracy(pages, snapshot, isCancelled);
}

void reportRules(Pages& pages, const Snapshot& snapshot)
{
    const EvidenceByRule& weighed = snapshot.model().evidence();
    QList<QList<Pages::Cell>> rows;
    for (const Rule& rule : snapshot.contents.rulesById()) {
        const auto evidence = weighed.find(rule.text);
        rows.append({{QString::number(indexOf(rule.id))},
                     rule.isRedLine() ? Pages::Cell{QObject::tr("Red line"), Pages::Style::Alarm}
                                      : Pages::Cell{QObject::tr("Mutable")},
                     {statementSentence(rule.statement, snapshot.contents.ontology())},
                     {capitalised(verdictPhrase(rule, evidence == weighed.end() ? nullptr : &evidence->second))}});
    }
    pages.heading(QObject::tr("Rules in force"));
    if (rows.isEmpty()) {
        pages.paragraph(QObject::tr("There are no rules."));
    } else {
        pages.table({{QObject::tr("No."), 0.06},
                     {QObject::tr("Kind"), 0.12},
                     {QObject::tr("Rule"), 0.5},
                     {QObject::tr("What the labels say"), 0.32}},
                    rows);
    }
    if (const auto count = static_cast<int>(snapshot.contents.knowledge->switchedOff.size()))
        pages.paragraph(QObject::tr("%n learnt belief(s) switched off.", nullptr, count));
}

void reportHistory(Pages& pages, const QList<HistoryEntry>& history)
{
    constexpr qsizetype mostListed = 1000;
    QList<QList<Pages::Cell>> rows;
    QMap<QString, int> editCounts;
    int leftOut = 0;
    for (const HistoryEntry& entry : std::views::reverse(history)) {
        const EditSummary& summary = entry.summary;
        if (summary.action == Action::FollowEdits)
            continue;
        ++editCounts[entry.author];
        const bool isAboutARule = summary.action == Action::AddRule || summary.action == Action::ChangeRule ||
                                  summary.action == Action::RemoveRule || !summary.reason.isEmpty();
        if (rows.size() >= mostListed && !isAboutARule) {
            ++leftOut;
            continue;
        }
        QString what = historyPhrase(history, entry);
        if (!summary.reason.isEmpty())
            what += u'\n' + QObject::tr("Reason: %1").arg(summary.reason);
        rows.append({{reportedTime(entry.time), Pages::Style::Dim}, {entry.author}, {what}, {summary.frame}});
    }
    QStringList authors;
    for (const auto& [author, count] : editCounts.asKeyValueRange())
        authors.append(QObject::tr("%Ln edit(s) by %1", nullptr, count).arg(author));
    pages.heading(QObject::tr("Who changed what"));
    pages.paragraph(QObject::tr("Newest first: %1.").arg(listPhrase(authors)));
    pages.table({{QObject::tr("When"), 0.21},
                 {QObject::tr("Who"), 0.15},
                 {QObject::tr("What"), 0.47},
                 {QObject::tr("Frame"), 0.17}},
                rows);
    if (leftOut > 0) {
        pages.paragraph(QObject::tr("Left out here, and kept in the project file: %Ln older edit(s), none of a rule.",
                                    nullptr, leftOut));
    }
}

} // namespace beliefnet
