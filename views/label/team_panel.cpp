// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/team_panel.h"

#include "views/common/entry_list.h"

namespace beliefnet {
namespace {

Entry agreementEntry(const QString& title, const Agreement& agreement)
{
    QString detail = TeamPanel::tr("%1% exact · %2% within one")
                         .arg(qRound(100 * agreement.shareWithin(0)))
                         .arg(qRound(100 * agreement.shareWithin(1)));
    if (const auto kappa = agreement.kappa())
        detail += TeamPanel::tr(" · weighted κ %L1").arg(*kappa, 0, 'f', 2);
    return {title, detail, TeamPanel::tr("%Ln region(s)", nullptr, agreement.pairs())};
}

} // namespace

TeamPanel::TeamPanel(LabelDesk& desk, QAction* importLabels)
    : m_desk(desk),
      m_pairs(new EntryList("agreement",
                            tr("No region has levels from two authors. Import a colleague's labels to compare."))),
      m_settle(makeButton({}, "settleDisagreements"))
{
    setContent(column(
        {m_pairs, makeWrappedLabel(tr("Until settled, the latest correction trains, else the highest level."), "dim"),
         row({m_settle, makeButton(tr("Import…"), importLabels), Stretch()}, 6)},
        6));
    connect(m_settle, &QPushButton::clicked, this, [this] { m_desk.setQueue(Queue::Disputed); });
    connect(&desk, &LabelDesk::stockChanged, this, &Panel::invalidate);
}

void TeamPanel::refresh()
{
    const Stock stock = m_desk.stock();
    const TeamAgreement team = agreementOf(stock);
    QList<Entry> entries;
    if (team.byAuthors.size() > 1)
        entries.append(agreementEntry(tr("All authors"), team.overall));
    for (const auto& [authors, agreement] : team.byAuthors)
        entries.append(agreementEntry(listPhrase({authors.first, authors.second}), agreement));
    m_pairs->setEntries(entries);
    const auto disputed = static_cast<int>(makeQueue(m_desk.bench().snapshot(), stock, {Queue::Disputed})->size());
    m_settle->setText(tr("Settle %Ln disagreement(s)", nullptr, disputed));
    m_settle->setEnabled(disputed > 0 && !m_desk.isBlind());
}

} // namespace beliefnet
