// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/beliefs_panel.h"

#include "model/project/history_wording.h"
#include "model/project/model_edits.h"
#include "model/wording/knowledge_wording.h"
#include "views/common/entry_list.h"
#include "views/knowledge/rule_editor.h"

#include <QCheckBox>
#include <QLineEdit>

namespace beliefnet {
namespace {

constexpr std::size_t mostBeliefsListed = 200;

} // namespace

BeliefsPanel::BeliefsPanel(Workbench& bench)
    : m_bench(bench), m_search(new QLineEdit), m_onlyHere(new QCheckBox(tr("Firing on the selected region"))),
      m_count(makeLabel({}, "dim")), m_list(new EntryList("beliefs", {})), m_sourceHeading(makeHeading({})),
      m_sourceList(new EntryList("beliefSources", tr("Choose a belief to see the labelled regions behind it."))),
      m_pin(makeButton(tr("Pin as a rule…"), "pinBelief")), m_switch(makeButton({}, "switchBelief"))
{
    m_search->setObjectName("beliefSearch");
    m_search->setPlaceholderText(tr("Search, such as: grass puddle"));
    m_search->setClearButtonEnabled(true);
    m_onlyHere->setObjectName("firingHere");
    m_onlyHere->setFocusPolicy(Qt::TabFocus);
    QVBoxLayout* content = column({m_search, row({m_onlyHere, Stretch(), m_count}), m_list, m_sourceHeading,
                                   m_sourceList, row({m_pin, m_switch, Stretch()}, 6)});
    content->setStretchFactor(m_list, 5);
    content->setStretchFactor(m_sourceList, 2);
    setContent(content);
    choose(-1);

    connect(m_search, &QLineEdit::textChanged, this, &BeliefsPanel::filter);
    connect(m_onlyHere, &QCheckBox::toggled, this, &BeliefsPanel::filter);
    connect(m_list, &EntryList::chosen, this, &BeliefsPanel::choose);
    connect(m_sourceList, &EntryList::chosen, this, [this](int row) {
        m_bench.focus().show(m_sources.sources[indexOf(row)].frame, m_sources.sources[indexOf(row)].anchor);
    });
    connect(m_pin, &QPushButton::clicked, this, [this] {
        RuleEditor::openDraft(m_bench, m_sources.asStatement(m_chosen->belief, m_bench.contents().ontology()), this);
    });
    connect(m_switch, &QPushButton::clicked, this, [this] {
        m_bench.submit(switchBelief(m_chosen->belief.key, m_chosen->phrase, isSwitchedOff(m_chosen->belief)));
    });
    connect(&bench.focus(), &Focus::changed, this, &Panel::invalidate);
}

bool BeliefsPanel::isSwitchedOff(const LearntBelief& belief) const
{
    return m_bench.contents().knowledge->switchedOff.contains(belief.key);
}

void BeliefsPanel::refresh()
{
    filter();
    if (m_model == m_bench.snapshot().trained.model)
        return;
    m_listJob.start([this, snapshot = m_bench.snapshot()](const LatestJob::Handle& job) {
        std::vector<WordedBelief> beliefs;
        for (const LearntBelief& belief : snapshot.model().beliefs(snapshot.contents.ontology()))
            beliefs.push_back({belief, beliefPhrase(belief, snapshot.contents.ontology())});
        job.report([this, model = snapshot.trained.model, beliefs = std::move(beliefs)] {
            m_model = model;
            m_beliefs = beliefs;
            filter();
        });
    });
}

void BeliefsPanel::filter()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const auto selection = m_bench.focus().selection();
    const Context* here = selection ? &m_bench.focus().frame()->labelled->region(*selection).context : nullptr;
    m_listed.clear();
    for (std::size_t index = 0; index < m_beliefs.size(); ++index) {
        const auto& [belief, phrase] = m_beliefs[index];
        if (std::ranges::all_of(words,
                                [&](const QString& word) { return phrase.contains(word, Qt::CaseInsensitive); }) &&
            (!m_onlyHere->isChecked() || (here && m_model->firing(belief, *here, m_bench.contents().ontology()) > 0)))
            m_listed.push_back(index);
    }
    // Those that are switched off come first, or retraining would sink them out of sight.
    std::ranges::stable_partition(m_listed, [&](std::size_t index) { return isSwitchedOff(m_beliefs[index].belief); });
    const QString found = locale().toString(m_listed.size());
    m_count->setText(m_listed.size() > mostBeliefsListed ? tr("top %1 of %2").arg(mostBeliefsListed).arg(found)
                                                         : tr("%1 found").arg(found));
    m_listed.resize(std::min(m_listed.size(), mostBeliefsListed));

    QList<Entry> entries;
    int chosenRow = -1;
    for (const std::size_t index : m_listed) {
        const auto& [belief, phrase] = m_beliefs[index];
        if (m_chosen && m_chosen->belief.key == belief.key)
            chosenRow = static_cast<int>(entries.size());
        const bool isOff = isSwitchedOff(belief);
        entries.append({.title = phrase,
                        .aside = isOff ? tr("off") : signedNumber(belief.strength),
                        .tone = isOff ? Entry::Tone::Dim : Entry::Tone::Plain});
    }
    m_list->setEmptyText(m_beliefs.empty() ? tr("The model believes nothing yet. Label some regions, and it will.")
                                           : tr("No belief fits."));
    m_list->setEntries(entries, chosenRow);
    m_switch->setText(m_chosen && isSwitchedOff(m_chosen->belief) ? tr("Switch on") : tr("Switch off"));
}

void BeliefsPanel::choose(int row)
{
    m_chosen = row < 0 ? std::nullopt : std::optional(m_beliefs[m_listed[indexOf(row)]]);
    m_pin->setEnabled(false);
    m_switch->setEnabled(m_chosen && m_bench.project().isEditable());
    m_sourceHeading->setText(tr("Learnt from").toUpper());
    m_sourceList->setEntries({});
    filter();
    if (!m_chosen)
        return;
    m_sourceJob.start([this, snapshot = m_bench.snapshot(), belief = m_chosen->belief](const LatestJob::Handle& job) {
        job.report([this, found = findBeliefSources(snapshot, belief, [&] { return job.isCancelled(); })] {
            showSources(found);
        });
    });
}

void BeliefsPanel::showSources(const Result<BeliefSources>& found)
{
    m_sources = found.value_or(BeliefSources());
    QList<Entry> entries;
    for (const BeliefSources::Source& source :
         std::span(m_sources.sources).first(std::min(m_sources.sources.size(), mostBeliefsListed))) {
        entries.append({.title = capitalised(classPhrase(source.sample.context.target, m_bench.contents().ontology())),
                        .aside = shortFrameName(m_bench.project().dataset().frame(source.frame).name),
                        .badge = Entry::Badge{source.sample.level, BadgeShape::Label}});
    }
    m_sourceHeading->setText(
        tr("Learnt from %Ln labelled region(s)", nullptr, static_cast<int>(m_sources.sources.size())).toUpper());
    m_sourceList->setEmptyText(found ? tr("It fires on none of the present labels.") : found.error());
    m_sourceList->setEntries(entries);
    m_pin->setEnabled(m_bench.project().isEditable());
}

} // namespace beliefnet
