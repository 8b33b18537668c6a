// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/what_if_panel.h"

#include "model/project/edits.h"
#include "model/wording/knowledge_wording.h"
#include "views/common/entry_list.h"
#include "views/common/level_badge.h"
#include "views/knowledge/what_if_form.h"

#include <QScrollArea>

namespace beliefnet {

WhatIfPanel::WhatIfPanel(Workbench& bench)
    : m_bench(bench), m_badge(new LevelBadge), m_outcome(makeWrappedLabel({}, "title")),
      m_detail(makeWrappedLabel({}, "dim")), m_reset(makeButton(tr("Reset"), "resetWhatIf")),
      m_formArea(new QScrollArea), m_flipList(new EntryList("flips", {}))
{
    m_outcome->setObjectName("whatIfOutcome");
    m_formArea->setWidgetResizable(true);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout* header = row({m_badge, column({Stretch(), m_outcome, m_detail, Stretch()}, 1), m_reset}, 12);
    header->setStretch(1, 1);
    QVBoxLayout* content =
        column({header, m_formArea, makeHeading(tr("Smallest changes that alter the level")), m_flipList}, 10);
    content->setStretchFactor(m_formArea, 1);
    content->setStretchFactor(m_flipList, 1);
    setContent(content);

    connect(m_reset, &QPushButton::clicked, this, [this] { m_form->setSuppositions({}); });
    connect(m_flipList, &EntryList::chosen, this,
            [this](int row) { m_form->setSuppositions({m_flips[indexOf(row)].supposition}); });
    connect(&bench.focus(), &Focus::changed, this, &Panel::invalidate);
}

void WhatIfPanel::hideEvent(QHideEvent* /*event*/)
{
    m_subject.reset();
    m_bench.focus().suppose({});
    invalidate();
}

void WhatIfPanel::refresh()
{
    const Focus& focus = m_bench.focus();
    m_reset->setEnabled(focus.supposedAssessment().has_value());
    if (const auto id = focus.selection(); id && focus.frame()->assessment(*id).level) {
        const AssessedFrame& frame = *focus.frame();
        if (const std::tuple subject(frame.labelled, *id, frame.model, frame.knowledge);
            std::exchange(m_subject, subject) != subject)
            startOver(frame, *id);
        showOutcome(frame, *id);
        return;
    }
    m_subject.reset();
    m_job.cancel();
    delete std::exchange(m_form, nullptr);
    m_badge->setLevel({}, BadgeShape::Model);
    m_outcome->setText(tr("Select a rated region"));
    m_detail->setText(tr("Then change its tags and neighbours here."));
    m_flipList->setEmptyText({});
    m_flipList->setEntries({});
}

void WhatIfPanel::startOver(const AssessedFrame& frame, RegionId id)
{
    const Context& context = frame.labelled->region(id).context;
    m_form = new WhatIfForm(m_bench, context);
    m_form->setSuppositions(m_bench.focus().suppositions());
    m_formArea->setWidget(m_form);
    m_form->setAutoFillBackground(false);
    connect(m_form, &WhatIfForm::changed, this, [this] { m_bench.focus().suppose(m_form->suppositions()); });

    std::vector<Tag> knownTags;
    for (const auto& [key, values] : knownTagValues(m_bench.contents())) {
        for (const QString& value : values)
            knownTags.push_back({key.toStdString(), value.toStdString()});
    }
    m_flipList->setEmptyText({});
    m_flipList->setEntries({});
    m_job.start(
        [this, model = frame.model, knowledge = frame.knowledge, context, knownTags](const LatestJob::Handle& job) {
            job.report([this, flips = smallestFlips(*model, *knowledge, context, knownTags)] { showFlips(flips); });
        });
}

void WhatIfPanel::showFlips(const std::vector<LevelFlip>& flips)
{
    if (!m_subject)
        return;
    const AssessedFrame& frame = *m_bench.focus().frame();
    const Context& context = frame.labelled->region(*m_bench.focus().selection()).context;
    m_flips = flips;
    QList<Entry> entries;
    for (const LevelFlip& flip : flips) {
        entries.append(
            {.title = capitalised(suppositionPhrase(flip.supposition, context, frame.ontology(), Precision::Measured)),
             .badge = Entry::Badge{flip.level}});
    }
    m_flipList->setEmptyText(tr("No single change to a tag or a neighbour alters it."));
    m_flipList->setEntries(entries);
}

void WhatIfPanel::showOutcome(const AssessedFrame& frame, RegionId id)
{
    const Level real = frame.assessment(id).level.value();
    const auto& supposed = m_bench.focus().supposedAssessment();
    const Level level = supposed ? supposed->level.value_or(real) : real;
    const QString name = levelName((*m_bench.contents().scale)[level.index()]);
    m_badge->setLevel(level, BadgeShape::Model);
    if (!supposed) {
        m_outcome->setText(capitalised(classPhrase(frame.classId(id), frame.ontology())));
        m_detail->setText(tr("The model's level as things are. Nothing you try here is stored."));
    } else {
        m_outcome->setText(level == real ? tr("Still %1").arg(real.value())
                                         : tr("%1 instead of %2").arg(level.value()).arg(real.value()));
        m_detail->setText(tr("%1, %2% sure.\nNothing is stored.").arg(name).arg(qRound(supposed->confidence() * 100)));
    }
}

} // namespace beliefnet
