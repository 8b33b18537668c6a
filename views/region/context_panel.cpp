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
      m_list(new EntryList("neighbours", {})), m_note(makeWrappedLabel({}, "dim"))
{
    m_tau->setObjectName("tau");
    m_tau->setAccessibleName(tr("How far the context reaches"));
    m_tau->setToolTip(tr("How far a region's context reaches. Letting go stores it for the whole project."));
    m_tau->setRange(tauSteps(smallestTau), tauSteps(largestTau));
    m_tau->setPageStep(tauSteps({2}));
    m_tau->setFocusPolicy(Qt::TabFocus);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    setContent(column({row({makeLabel(tr("Context"), "title"), Stretch(), m_reach}), m_tau, m_list, m_note}, 6));

    Focus& focus = bench.focus();
    connect(m_tau, &QSlider::valueChanged, this, &ContextPanel::moveTau);
    connect(m_tau, &QSlider::sliderReleased, this, &ContextPanel::moveTau);
    connect(m_list, &EntryList::chosen, this, [this](int row) { m_bench.focus().select(m_regions[indexOf(row)]); });
    connect(m_list, &EntryList::pointedAt, this, [this](int row) {
        m_bench.focus().light(row < 0 ? std::vector<RegionId>() : std::vector{m_regions[indexOf(row)]});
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
    m_bench.submit(changeSettings(settings, tr("tau to %1 m").arg(settings.tau.value)));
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
    QStringList notes;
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
        if (!traits.isEmpty() && frame->role(*id) != Role::Background)
            notes << tr("It looks: %1.").arg(traits.join(", "));
        if (frame->precision() == Precision::Estimated)
            notes << tr("Distances are estimates: the camera is not calibrated.");
    }
    m_list->setEmptyText(id ? tr("Nothing else is within %1 m.").arg(reach)
                            : tr("Select a region to see what is around it."));
    m_list->setEntries(entries);
    m_note->setText(notes.join(u' '));
    showLit();
}

void ContextPanel::showLit()
{
    m_list->setLitRows(rowsOf(m_bench.focus().lit(), m_regions));
}

} // namespace beliefnet
