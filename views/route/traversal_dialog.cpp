// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/traversal_dialog.h"

#include "model/project/history_wording.h"
#include "model/project/log_edits.h"
#include "views/common/controls.h"
#include "views/common/entry_list.h"

#include <QDialog>

namespace beliefnet {
namespace {

Entry proposalEntry(const TraversalProposal& proposal, const Contents& contents, bool isLeftOut)
{
    const double expectedSpeed =
        (*contents.scale)[proposal.expected.index()].speed * contents.routeSettings.vehicle.topSpeed;
    QString evidence =
        QObject::tr("Reached %1 m/s, expected %2")
            .arg(QLocale().toString(proposal.evidence.speed, 'f', 1), QLocale().toString(expectedSpeed, 'f', 1));
    if (proposal.evidence.outcome != Outcome::Crossed)
        evidence +=
            " · " + (proposal.evidence.outcome == Outcome::Stuck ? QObject::tr("stuck") : QObject::tr("slipped"));
    const QString name = capitalised(classPhrase(proposal.classId, contents.ontology()));
    return {.title = proposal.label.level == proposal.expected
                         ? QObject::tr("%1, confirmed").arg(name)
                         : QObject::tr("%1, from %2").arg(name).arg(proposal.expected.value()),
            .detail = evidence,
            .aside = isLeftOut ? QObject::tr("left out") : shortFrameName(proposal.label.frame),
            .badge = Entry::Badge{proposal.label.level, BadgeShape::Label},
            .tone = isLeftOut ? Entry::Tone::Dim : Entry::Tone::Plain};
}

void showProposals(Workbench& bench, const QString& path, const TraversalReport& report, QWidget& parent)
{
    auto* list = new EntryList("traversals", QObject::tr("There is nothing to accept."));
    QPushButton* leaveOut = makeButton(QObject::tr("Leave out, or take back"), "leaveOutTraversal");
    QPushButton* accept = makeButton({}, "acceptTraversals", "primary");
    QFrame* card = makeCard(column({makeLabel(QObject::tr("Labels from driving"), "title"),
                                    makeWrappedLabel(report.summary(), "dim"), list, row({leaveOut, Stretch()})}));
    QDialog* dialog = makeDialog(parent, QObject::tr("Labels from driving"), row({card}), accept);
    dialog->resize(460, 520);

    const auto leftOut = std::make_shared<std::set<int>>();
    const auto proposals = std::make_shared<const std::vector<TraversalProposal>>(report.proposals);
    const auto refresh = [=, &bench] {
        QList<Entry> entries;
        for (const TraversalProposal& proposal : *proposals)
            entries.append(
                proposalEntry(proposal, bench.contents(), leftOut->contains(static_cast<int>(entries.size()))));
        list->setEntries(entries, list->currentRow());
        const auto kept = static_cast<int>(proposals->size() - leftOut->size());
        accept->setText(QObject::tr("Accept %n label(s)", nullptr, kept));
        accept->setEnabled(kept > 0);
        leaveOut->setEnabled(list->currentRow() >= 0);
    };
    QObject::connect(list, &EntryList::chosen, dialog, [=, &bench](int line) {
        bench.focus().show((*proposals)[indexOf(line)].frame, (*proposals)[indexOf(line)].label.pixel);
        refresh();
    });
    QObject::connect(leaveOut, &QPushButton::clicked, dialog, [=] {
        if (leftOut->erase(list->currentRow()) == 0)
            leftOut->insert(list->currentRow());
        refresh();
    });
    QObject::connect(accept, &QPushButton::clicked, dialog, [=, &bench] {
        std::vector<TraversalProposal> kept;
        for (int line = 0; const TraversalProposal& proposal : *proposals) {
            if (!leftOut->contains(line++))
                kept.push_back(proposal);
        }
        if (bench.submit(acceptTraversals(kept, path)))
            dialog->accept();
    });
    refresh();
    dialog->open();
}

} // namespace

void openTraversalDialog(Workbench& bench, const QString& path, QWidget& parent)
{
    bench.runInBackground(QObject::tr("Reading the traversal log…"), [&bench, &parent, path](const Snapshot& snapshot,
                                                                                             const CancelCheck&) {
        return [&bench, &parent, path, report = proposeTraversalLabels(snapshot, path)] {
            bench.check(report.map([&](const TraversalReport& read) { showProposals(bench, path, read, parent); }));
        };
    });
}

} // namespace beliefnet
