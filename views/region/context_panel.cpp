// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/context_panel.h"

#include "model/project/edits.h"
#include "views/common/entry_list.h"

#include <QSlider>

namespace beliefnet {
namespace {

constexpr float tauStepsPerMetre = 2;

int tauSteps(Metres tau)
{
    return qRound(tau.value * tauStepsPerMetre);
}

} // namespace

ContextPanel::ContextPanel(Workbench& bench)
    : m_bench(bench), m_reach(makeLabel({}, "dim")), m_tau(new QSlider(Qt::Horizontal)),
      m_list(new EntryList("neighbours", tr("Select a region to see what is around it."))),
      m_note(makeWrappedLabel(tr("No calibration: distances are estimates."), "dim"))
{
    m_tau->setObjectName("tau");
    m_tau->setAccessibleName(tr("How far the context reaches"));
    m_tau->setToolTip(tr("How far a region's context reaches. Letting go stores it for the whole project."));
    m_tau->setRange(tauSteps(smallestTau), tauSteps(largestTau));
    m_tau->setPageStep(tauSteps({2}));
    m_tau->setFocusPolicy(Qt::TabFocus);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    setContent(column({row({makeLabel(tr("Neighbours")), Stretch(), m_reach}), m_tau, m_list, m_note}, 6));

    Focus& focus = bench.focus();
    connect(m_tau, &QSlider::valueChanged, this, &ContextPanel::moveTau);
    connect(m_tau, &QSlider::sliderReleased, this, &ContextPanel::moveTau);
    connect(m_list, &EntryList::chosen, this, [this](int row) {
        if (indexOf(row) < m_regions.size())
            m_bench.focus().select(m_regions[indexOf(row)]);
    });
    connect(m_list, &EntryList::pointedAt, this, [this](int row) {
        m_bench.focus().light(indexOf(row) < m_regions.size() ? std::vector{m_regions[indexOf(row)]}
                                                              : std::vector<RegionId>());
    });
    connect(&focus, &Focus::changed, this, &Panel::invalidate);
    connect(&focus, &Focus::litChanged, this, &ContextPanel::showLit);
}

Metres ContextPanel::sliderTau() const
{
    return {static_cast<float>(m_tau->value()) / tauStepsPerMetre};
}

void ContextPanel::moveTau()
{
    m_bench.focus().previewTau(m_tau->isSliderDown() ? std::optional(sliderTau()) : std::nullopt);
    if (m_tau->isSliderDown())
        return;
    Settings settings = m_bench.contents().settings;
    settings.tau = sliderTau();
    m_bench.submit(changeSettings(settings, tr("tau to %L1 m").arg(settings.tau.value)));
}

void ContextPanel::refresh()
{
    if (!m_tau->isSliderDown()) {
        const QSignalBlocker quiet(m_tau);
        m_tau->setValue(tauSteps(m_bench.contents().settings.tau));
    }
    const QString reach = locale().toString(sliderTau().value);
    m_reach->setText(tr("within τ = %1 m").arg(reach));

    const auto id = m_bench.focus().selection();
    const AssessedFrame* frame = m_bench.focus().frame();
    QList<Entry> entries;

    m_regions.clear();
    if (id) {
        const Context& context = frame->labelled->region(*id).context;
        for (const Neighbour& neighbour : context.neighbours) {
            const bool isLabelled = frame->labelled->region(neighbour.region).labelLevel().has_value();
            m_regions.push_back(neighbour.region);
            entries.append(
                {.title = capitalised(classPhrase(neighbour.classId, frame->ontology())),
                 .aside = gapPhrase(neighbour.gap, frame->precision()) + " · " + relationPhrase(neighbour.relation),
                 .badge =
                     Entry::Badge{frame->level(neighbour.region), isLabelled ? BadgeShape::Label : BadgeShape::Model}});
        }
        QStringList traits;
        for (const Trait& trait : allTraits()) {
            if (trait.holds(context.measurements))
                traits.append(traitPhrase(trait));
        }
        QStringList tags;
        for (const auto& [key, value] : context.tags)
            tags.append(tagPhrase({key, value}));
        if (entries.isEmpty())
            entries.append({.title = tr("Nothing else is within %1 m.").arg(reach), .tone = Entry::Tone::Dim});
        entries.append(
            {.title = tr("Tags"), .detail = tags.isEmpty() ? tr("None yet") : capitalised(tags.join(" · "))});
        if (!traits.isEmpty() && frame->role(*id) != Role::Background)
            entries.append({.title = tr("Its own look"), .detail = capitalised(traits.join(" · "))});
    }

    m_list->setEntries(entries);
    m_note->setVisible(frame && frame->precision() == Precision::Estimated);
    showLit();
}

void ContextPanel::showLit()
{
    m_list->setLitRows(rowsOf(m_bench.focus().lit(), m_regions));
}

} // namespace beliefnet
