// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/explanation/explanation_view.h"

#include "views/common/controls.h"
#include "views/common/style.h"
#include "views/paint/explanation_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace beliefnet {
namespace {

constexpr double smallestScale = 0.85;
constexpr double largestScale = 1.15;

} // namespace

ExplanationView::ExplanationView(Focus& focus) : m_focus(focus)
{
    setObjectName("explanation");
    setAccessibleName(tr("Explanation graph"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(120);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(20);
    horizontalScrollBar()->setSingleStep(20);
    connect(&focus, &Focus::changed, this, [this] { setTop(m_top); });
    connect(&focus, &Focus::litChanged, viewport(), qOverload<>(&QWidget::update));
}

void ExplanationView::setTop(std::size_t top)
{
    m_top = top;
    m_extra.clear();
    m_unfolded.clear();
    verticalScrollBar()->setValue(0);
    rebuild();
}

void ExplanationView::rebuild()
{
    m_layout = {};
    m_shown.clear();
    m_pointedBox.reset();
    QSize overflow(0, 0);
    if (const auto& explanation = m_focus.explanation()) {
        // The room for a scroll bar is always left, so that one appearing does not change the layout.
        const QSizeF room(maximumViewportSize().width() - verticalScrollBar()->sizeHint().width(),
                          maximumViewportSize().height());
        const ExplanationWording wording(*explanation, m_focus.frame()->ontology(), m_focus.frame()->precision());
        m_shown = topTerms(*explanation, m_top, m_extra);
        for (const auto& [folding, scale] : {std::pair(Unfolded(), 1.0), std::pair(Unfolded(), smallestScale),
                                             std::pair(Unfolded(m_unfolded), smallestScale)}) {
            m_layout = layOutExplanation(explanationBoxes(wording, m_shown, m_focus.frame()->scale(), folding),
                                         room.width() / scale);
            if (m_layout.size.height() * scale <= room.height() && m_layout.size.width() * scale <= room.width())
                break;
        }
        m_scale = std::clamp(std::min(room.width() / m_layout.size.width(), room.height() / m_layout.size.height()),
                             smallestScale, largestScale);
        overflow = (m_layout.size * m_scale).toSize() - viewport()->size();
    }
    horizontalScrollBar()->setRange(0, std::max(0, overflow.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, overflow.height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

QTransform ExplanationView::toViewport() const
{
    const QSizeF spare = (QSizeF(viewport()->size()) - m_layout.size * m_scale).expandedTo({0, 0}) / 2;
    return {m_scale,
            0,
            0,
            m_scale,
            std::round(spare.width()) - horizontalScrollBar()->value(),
            std::round(spare.height()) - verticalScrollBar()->value()};
}

std::set<std::size_t> ExplanationView::litBoxes() const
{
    if (m_pointedBox)
        return {*m_pointedBox};
    std::set<std::size_t> lit;
    for (std::size_t index = 0; index < m_layout.boxes.size(); ++index) {
        const ExplanationLayout::Box& box = m_layout.boxes[index];
        if (!box.node || box.kind == NodeKind::Belief)
            continue;
        const auto& regions = m_focus.explanation()->nodes[*box.node].regions;
        if (std::ranges::find_first_of(regions, m_focus.lit()) != regions.end())
            lit.insert(index);
    }
    return lit;
}

void ExplanationView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), themeOf(*this).card);
    painter.setTransform(toViewport());
    paintExplanation(painter, m_layout, themeOf(*this), litBoxes());
}

void ExplanationView::resizeEvent(QResizeEvent* /*event*/)
{
    rebuild();
}

std::optional<std::size_t> ExplanationView::boxAt(QPointF position) const
{
    return m_layout.boxAt(toViewport().inverted().map(position));
}

void ExplanationView::pointAt(std::optional<std::size_t> box)
{
    if (std::exchange(m_pointedBox, box) == box)
        return;
    const auto node = box ? m_layout.boxes[*box].node : std::nullopt;
    const bool canToggle =
        box && (!node || m_layout.boxes[*box].isFolded || m_unfolded.contains(*node) || m_extra.contains(*node) ||
                m_shown.at(*node) < m_focus.explanation()->nodes[*node].terms.size());
    viewport()->setCursor(canToggle ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_focus.light(node ? m_focus.explanation()->nodes[*node].regions : std::vector<RegionId>());
    viewport()->update();
}

void ExplanationView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(boxAt(event->position()));
}

void ExplanationView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto box = boxAt(event->position());
    if (!box)
        return;
    const Explanation& explanation = *m_focus.explanation();
    const auto node = m_layout.boxes[*box].node;
    if (!node)
        m_extra[explanation.outputIndex()] += m_top;
    else if (m_layout.boxes[*box].isFolded)
        m_unfolded.insert(*node);
    else if (!m_extra.contains(*node) && m_shown.at(*node) < explanation.nodes[*node].terms.size())
        m_extra[*node] = *node == explanation.outputIndex() ? m_top : explanation.nodes[*node].terms.size();
    else if (m_extra.erase(*node) + m_unfolded.erase(*node) == 0)
        return;
    rebuild();
}

bool ExplanationView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        pointAt(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto box = boxAt(help->pos());
    const auto node = box ? m_layout.boxes[*box].node : std::nullopt;
    QToolTip::showText(help->globalPos(), node ? plainToolTip(arithmeticOf(*node)) : QString(), viewport());
    return true;
}

QString ExplanationView::arithmeticOf(NodeIndex index) const
{
    const ExplanationWording wording(*m_focus.explanation(), m_focus.frame()->ontology(), m_focus.frame()->precision());
    const ExplanationNode& node = wording.explanation().nodes[index];
    QStringList lines{capitalised(wording.nodeText(index))};
    if (!node.terms.empty()) {
        lines << tr("%1  to start with").arg(signedNumber(node.start));
        for (const Term& term : std::span(node.terms).first(m_shown.at(index)))
            lines << signedNumber(term.contribution) + "  " + wording.nodeText(term.source);
        if (m_shown.at(index) < node.terms.size())
            lines << tr("%1  all others").arg(signedNumber(node.others(m_shown.at(index))));
        lines << tr("%1  in all").arg(signedNumber(node.total));
    }
    if (node.kind == NodeKind::Input || node.kind == NodeKind::Belief)
        lines << tr("Fires at %1").arg(locale().toString(node.output, 'f', 2));
    return lines.join(u'\n');
}

} // namespace beliefnet
