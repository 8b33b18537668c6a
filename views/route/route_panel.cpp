// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/route_panel.h"

#include "model/project/label_edits.h"
#include "model/project/review_edits.h"
#include "model/wording/route_wording.h"
#include "model/wording/time_wording.h"
#include "views/route/above_map.h"
#include "views/route/route_list.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

namespace beliefnet {
namespace {

constexpr int cautionSteps = 20;

QString verdictLine(const Decision* decision, Concerns concerns)
{
    QStringList parts;
    if (decision) {
        parts << (decision->verdict == Verdict::Approved ? RoutePanel::tr("Approved by %1, %2")
                                                         : RoutePanel::tr("Rejected by %1, %2"))
                     .arg(decision->author, shortTimePhrase(decision->time));
    }
    if (concerns)
        parts << RoutePanel::tr("Needs attention: %1").arg(concernPhrases(concerns).join(", "));
    return parts.join(". ");
}

} // namespace

RoutePanel::RoutePanel(Workbench& bench)
    : m_bench(bench), m_summary(makeWrappedLabel()), m_reset(makeButton(tr("Reset"), "resetRoute", "chip")),
      m_caution(new QSlider(Qt::Horizontal)), m_list(new RouteList(bench)), m_verdict(makeWrappedLabel()),
      m_note(new QComboBox), m_controls(row({}, 6))
{
    m_summary->setObjectName("routeSummary");
    m_verdict->setObjectName("verdict");
    m_reset->setToolTip(tr("Take away the goal and the waypoint"));
    m_caution->setObjectName("caution");
    m_caution->setAccessibleName(tr("How much time to give up for safety"));
    m_caution->setRange(0, cautionSteps);
    m_caution->setPageStep(cautionSteps / 2);
    m_caution->setFocusPolicy(Qt::TabFocus);
    m_note->setObjectName("note");
    m_note->setEditable(true);
    m_note->setInsertPolicy(QComboBox::NoInsert);
    m_note->setCompleter(nullptr);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_note->addItems({tr("Too close to a hazard"), tr("The ground is worse than rated"), tr("Too cautious"),
                      tr("It leaves the track"), tr("The mask is wrong")});
    m_note->lineEdit()->setPlaceholderText(tr("Note or reason (O)"));

    auto* map = new AboveMap(bench.routes());
    map->setLayout(column({row({Stretch(), m_reset}), Stretch()}));
    map->layout()->setContentsMargins(5, 5, 5, 5);
    QVBoxLayout* content =
        column({m_summary, map, row({makeLabel(tr("Fastest"), "dim"), m_caution, makeLabel(tr("Safest"), "dim")}),
                m_list, m_verdict, m_note, m_controls},
               6);
    content->setStretchFactor(map, 1);
    content->setStretchFactor(m_list, 1);
    setContent(content);
    content->setContentsMargins(14, 8, 14, 12);

    connect(m_reset, &QPushButton::clicked, this, [this] { m_bench.routes().setGoal({}); });
    connect(m_caution, &QSlider::valueChanged, this, &RoutePanel::moveCaution);
    connect(m_caution, &QSlider::sliderReleased, this, &RoutePanel::moveCaution);
    connect(m_note->lineEdit(), &QLineEdit::returnPressed, this, &RoutePanel::finishNote);
    connect(m_note, &QComboBox::activated, this, &RoutePanel::finishNote);
    connect(&bench.routes(), &RouteFocus::changed, this, &Panel::invalidate);
}

void RoutePanel::addControls(std::initializer_list<QWidget*> controls)
{
    for (QWidget* control : controls)
        m_controls->addWidget(control, 1);
}

std::shared_ptr<const Decision> RoutePanel::decision() const
{
    const AssessedFrame* frame = m_bench.focus().frame();
    return frame ? m_bench.contents().decisions.value(m_bench.project().dataset().frame(frame->index).name) : nullptr;
}

bool RoutePanel::decide(Verdict verdict)
{
    const RouteFocus& routes = m_bench.routes();
    return routes.isCurrent() &&
           m_bench.submit(beliefnet::decide(m_bench.snapshot(), *m_bench.focus().frame(), routes.plan()->grid,
                                            routes.request(), routes.route(), verdict, m_note->currentText()));
}

void RoutePanel::editNote()
{
    m_note->setFocus();
    m_note->lineEdit()->selectAll();
}

void RoutePanel::finishNote()
{
    if (const auto made = decision(); made && made->author == currentUser())
        m_bench.submit(changeNote(*made, m_note->currentText()));
    else if (!m_note->currentText().isEmpty())
        emit m_bench.noticed(tr("The note is stored when you approve or reject."), Severity::Information);
    emit noteFinished();
}

void RoutePanel::moveCaution()
{
    RouteSettings settings = m_bench.contents().routeSettings;
    settings.caution = {static_cast<float>(m_caution->value()) / cautionSteps};
    m_bench.routes().previewCaution(m_caution->isSliderDown() ? std::optional(settings.caution) : std::nullopt);
    if (!m_caution->isSliderDown())
        m_bench.submit(changeRouteSettings(settings, tr("caution to %1%").arg(qRound(settings.caution.value * 100))));
}

void RoutePanel::refresh()
{
    const RouteFocus& routes = m_bench.routes();
    const AssessedFrame* frame = m_bench.focus().frame();
    if (!m_caution->isSliderDown()) {
        const QSignalBlocker quiet(m_caution);
        m_caution->setValue(qRound(m_bench.contents().routeSettings.caution.value * cautionSteps));
    }
    m_list->refresh();
    m_reset->setVisible(routes.plan() && (routes.request().goal || routes.waypoint()));
    m_summary->setText(routes.plan()
                           ? capitalised(RouteWording(frame->ontology(), frame->precision()).summary(routes.route()))
                           : tr("No frame to plan on"));
    setLook(*m_summary, routes.plan() && !routes.route().found ? "danger" : "");

    const auto made = decision();
    const Concerns concerns = routes.plan() ? routes.plan()->concerns : Concerns();
    m_verdict->setText(verdictLine(made.get(), concerns));
    m_verdict->setVisible(!m_verdict->text().isEmpty());
    setLook(*m_verdict, concerns ? "danger" : "dim");
    if (const std::pair source(frame ? frame->index : FrameIndex{}, made ? made->note : QString());
        m_noteSource != source) {
        if (m_noteSource && m_noteSource->first != source.first && m_noteSource->second != m_note->currentText())
            m_draftNotes.insert(*m_noteSource, m_note->currentText());
        m_noteSource = source;
        m_note->setCurrentIndex(-1);
        m_note->setCurrentText(m_draftNotes.contains(source) ? m_draftNotes.take(source) : source.second);
    }
}

} // namespace beliefnet
