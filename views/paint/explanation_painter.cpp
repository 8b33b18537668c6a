// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/explanation_painter.h"

#include "model/formats/files.h"
#include "model/wording/explanation_export.h"
#include "views/paint/marks.h"

#include <QFileInfo>
#include <QPainter>

namespace beliefnet {
namespace {

using Box = ExplanationLayout::Box;
using Edge = ExplanationLayout::Edge;

void paintEdge(QPainter& painter, const ExplanationLayout& layout, const Edge& edge, const Theme& theme,
               bool isProminent)
{
    const bool isIntoOutput = edge.to == 0;
    const bool isRest = !layout.boxes[edge.from].node;
    const QColor colour = isRest ? theme.dimText : theme.signColour(edge.contribution);
    const int restingAlpha = isIntoOutput ? 170 : 70;
    QPen pen(withAlpha(colour, isProminent ? 255 : restingAlpha),
             1 + edge.share * (isIntoOutput || isProminent ? 3.5 : 1.2));
    pen.setCapStyle(Qt::FlatCap);
    if (isRest)
        pen.setDashPattern({5 / pen.widthF(), 3 / pen.widthF()});
    painter.strokePath(edge.path, pen);
    if (isIntoOutput) {
        painter.setPen(colour);
        painter.setFont(figureFont(12, QFont::DemiBold));
        painter.drawText(edge.numberRect, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                         signedNumber(edge.contribution));
    }
}

QPen outlineOf(const Box& box, Level level, const Theme& theme, bool isLit)
{
    if (isLit)
        return {theme.accent, 2};
    if (box.kind == NodeKind::Output)
        return {levelColour(level), 1.5};
    if (box.kind == NodeKind::RedLine || box.kind == NodeKind::Clamp)
        return {theme.danger, box.isCritical ? 2.0 : 1.0};
    if (box.isCritical)
        return {theme.text, 1.6};
    return {theme.line, 1, box.node ? Qt::SolidLine : Qt::DashLine};
}

void paintBox(QPainter& painter, const Box& box, Level level, const Theme& theme, bool isLit)
{
    const double corner = box.kind == NodeKind::Input ? 12 : 6;
    painter.setPen(outlineOf(box, level, theme, isLit));
    painter.setBrush(box.node ? theme.raised : theme.card);
    painter.drawRoundedRect(box.rect, corner, corner);
    painter.setPen(theme.text);
    wrapSpans(box.spans, box.textRect.width(), theme.dimText)->draw(&painter, box.textRect.topLeft());
    if (box.kind == NodeKind::Output)
        paintLevelBadge(painter, {box.rect.center().x(), box.rect.top() + 30}, 19, level);
}

} // namespace

void paintExplanation(QPainter& painter, const ExplanationLayout& layout, const Theme& theme,
                      const std::set<std::size_t>& lit)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool prominent : {false, true}) {
        for (const Edge& edge : layout.edges) {
            const bool isProminent = lit.empty() ? edge.isCritical : lit.contains(edge.from) || lit.contains(edge.to);
            if (isProminent == prominent)
                paintEdge(painter, layout, edge, theme, isProminent);
        }
    }
    for (std::size_t index = 0; index < layout.boxes.size(); ++index)
        paintBox(painter, layout.boxes[index], layout.level, theme, lit.contains(index));
    painter.restore();
}

Figure explanationFigure(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale)
{
    constexpr double margin = 16;
    const Theme& theme = Theme::light();
    const ExplanationLayout layout = layOutExplanation(explanationBoxes(wording, shown, scale), 1500);
    const QFont titleFont = figureFont(15);
    const double width = std::max(layout.size.width(), 520.0);
    const QRectF title =
        QFontMetricsF(titleFont).boundingRect({margin, margin, width, 0}, Qt::TextWordWrap, wording.summary());
    const QSizeF size(width + 2 * margin, title.bottom() + layout.size.height() + 2 * margin);
    return paintedFigure(size, theme.card, [=, summary = wording.summary()](QPainter& painter) {
        painter.setPen(theme.text);
        painter.setFont(titleFont);
        painter.drawText(QRectF(margin, margin, width, title.height()), Qt::TextWordWrap, summary);
        painter.translate(margin, title.bottom() + margin);
        paintExplanation(painter, layout, theme);
    });
}

Result<> exportExplanation(const QString& path, const ExplanationWording& wording, const ShownTerms& shown,
                           const LevelScale& scale)
{
    if (QFileInfo(path).suffix().toLower() == "dot")
        return writeBytes(path, explanationDot(wording, shown));
    return exportFigure(path, explanationFigure(wording, shown, scale));
}

} // namespace beliefnet
