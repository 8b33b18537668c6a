// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/explanation/explanation_panel.h"

#include "views/common/file_choice.h"
#include "views/explanation/explanation_view.h"
#include "views/paint/explanation_painter.h"

#include <QSpinBox>

namespace beliefnet {

ExplanationPanel::ExplanationPanel(Workbench& bench, QAction* enlarge)
    : m_bench(bench), m_heading(makeHeading({})), m_sentence(makeWrappedLabel({}, "sentence")),
      m_export(makeButton(tr("Export"), "exportExplanation", "flat")), m_view(new ExplanationView(bench.focus()))
{
    m_sentence->setObjectName("sentence");
    auto* top = new QSpinBox;
    top->setObjectName("top");
    top->setToolTip(tr("How many of the largest terms to show at each box"));
    top->setPrefix(tr("Top "));
    top->setRange(1, 10);
    top->setValue(5);
    // Number keys are for labels, so the spin box must not keep the keyboard after a click.
    top->setFocusPolicy(Qt::TabFocus);
    for (QWidget* part : top->findChildren<QWidget*>())
        part->setFocusPolicy(Qt::NoFocus);

    QHBoxLayout* header =
        row({column({m_heading, m_sentence}, 2), top, makeButton(tr("Enlarge"), enlarge, "flat"), m_export}, 4);
    header->setStretch(0, 1);
    QVBoxLayout* content = column({header, m_view}, 2);
    content->setStretch(1, 1);
    setContent(content);
    content->setContentsMargins(14, 10, 10, 6);

    connect(top, &QSpinBox::valueChanged, this, [this](int value) { m_view->setTop(indexOf(value)); });
    connect(m_export, &QPushButton::clicked, this, &ExplanationPanel::exportGraph);
    connect(&bench.focus(), &Focus::changed, this, &Panel::invalidate);
}

void ExplanationPanel::refresh()
{
    const Focus& focus = m_bench.focus();
    const auto& explanation = focus.explanation();
    m_export->setEnabled(explanation.has_value());
    const QString heading =
        focus.supposedAssessment() ? tr("What if: why the model would say %1") : tr("Why the model says %1");
    m_heading->setText((explanation ? heading.arg(explanation->level.value()) : tr("Explanation")).toUpper());
    if (explanation)
        m_sentence->setText(
            ExplanationWording(*explanation, focus.frame()->ontology(), focus.frame()->precision()).summary());
    else if (focus.frame() && focus.frame()->isBlind())
        m_sentence->setText(tr("The model's opinion is hidden while you label blind. Press H to show it."));
    else if (const auto id = focus.selection())
        m_sentence->setText(unratedSentence(focus.frame()->classId(*id), focus.frame()->ontology()));
    else
        m_sentence->setText(tr("Click a region to see why it has its level."));
}

void ExplanationPanel::exportGraph()
{
    const Focus& focus = m_bench.focus();
    const QStringList filters{tr("SVG drawing (*.svg)"), tr("PNG picture (*.png)"), tr("Graphviz graph (*.dot)")};
    chooseFileToSave(*this, tr("Export the explanation"), "explanation.svg", filters,
                     [this, explanation = *focus.explanation(), frame = *focus.frame(),
                      shown = m_view->shownTerms()](const QString& path) {
                         m_bench.check(exportExplanation(path, {explanation, frame.ontology(), frame.precision()},
                                                         shown, frame.scale()));
                     });
}

} // namespace beliefnet
