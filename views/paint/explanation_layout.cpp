// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/explanation_layout.h"

#include "views/paint/theme.h"

#include <QObject>
#include <ranges>

namespace beliefnet {
namespace {

using Box = ExplanationLayout::Box;
using Edge = ExplanationLayout::Edge;
using Look = TextSpan::Look;

constexpr double margin = 6;
constexpr double sidePadding = 10;
constexpr double topPadding = 5;
constexpr double rowGap = 6;
constexpr double columnGap = 52;
/// Before the output, edges run straight under their number, then bend.
constexpr double numberWidth = 56;
constexpr double numberHeight = 15;
constexpr double badgeRoom = 50;
constexpr double narrowestText = 130;
constexpr double widestText = 430;

/// A chained belief leaves out the parts that the box before it shows.
QList<TextSpan> beliefSpans(const ExplanationWording& wording, NodeIndex index, std::size_t shownTerms)
{
    const auto& nodes = wording.explanation().nodes;
    QStringList present = wording.parts(index, true);
    QStringList absent = wording.parts(index, false);
    for (const Term& term : std::span(nodes[index].terms).first(shownTerms)) {
        if (nodes[term.source].kind != NodeKind::Belief)
            continue;
        for (const QString& part : wording.parts(term.source, true) + wording.parts(term.source, false)) {
            if (!present.removeOne(part))
                absent.removeOne(part);
        }
        present.prepend("…");
    }
    QList<TextSpan> spans;
    for (QString part : present + absent) {
        const Look look = spans.size() / 2 < present.size() ? Look::Plain : Look::StruckOut;
        spans << TextSpan{part.replace(u' ', QChar::Nbsp), look}
              << TextSpan{QChar(QChar::Nbsp) + QString("+ "), Look::Dim};
    }
    spans.removeLast();
    if (const std::size_t hidden = nodes[index].terms.size() - shownTerms; hidden > 0)
        spans << TextSpan{"  " + QObject::tr("(%1 more ›)").arg(hidden).replace(u' ', QChar::Nbsp), Look::Dim};
    return spans;
}

QList<TextSpan> outputSpans(const ExplanationWording& wording, const LevelScale& scale)
{
    const ExplanationNode& output = wording.explanation().output();
    const auto plain = [](double value) { return signedNumber(value).remove(u'+'); };
    const QString sum =
        QString("%1 %2 = %3")
            .arg(plain(output.start), signedNumber(output.total - output.start).insert(1, u' '), plain(output.total));
    const QChar lineBreak(QChar::LineSeparator);
    return {{levelName(scale[wording.explanation().level.index()]) + lineBreak + sum + lineBreak},
            {wording.unit(), Look::Dim}};
}

/// A box, or the lane in which a box's edges cross a column further right.
struct Slot {
    std::size_t box = 0;
    double height = 0;
    double centre = 0;
};

struct Column {
    std::vector<Slot> rows;
    double left = 0;
    double width = 0;

    double centreOf(std::size_t box) const { return std::ranges::find(rows, box, &Slot::box)->centre; }

    double height() const
    {
        double sum = -rowGap;
        for (const Slot& slot : rows)
            sum += slot.height + rowGap;
        return sum;
    }

    /// Moves the rows from the centres they ask for just enough to fit, in order, into `available`.
    void pack(double available)
    {
        std::ranges::stable_sort(rows, {}, &Slot::centre);
        double edge = 0;
        for (Slot& slot : rows) {
            slot.centre = std::max(slot.centre, edge + slot.height / 2);
            edge = slot.centre + slot.height / 2 + rowGap;
        }
        edge = available;
        for (Slot& row : std::views::reverse(rows)) {
            row.centre = std::min(row.centre, edge - row.height / 2);
            edge = row.centre - row.height / 2 - rowGap;
        }
    }
};

/// Columns count from the output, at 0, leftwards.
class LayoutBuilder
{
public:
    LayoutBuilder(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale)
    {
        addBoxes(wording, shown, scale);
        addEdges(wording.explanation(), shown);
        assignColumns();
    }

    ExplanationLayout build(double availableWidth)
    {
        setWidths(availableWidth);
        stackRows();
        placeBoxes();
        routeEdges();
        return std::move(m_layout);
    }

private:
    void addBoxes(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale)
    {
        const Explanation& explanation = wording.explanation();
        const auto path = explanation.criticalPath();
        m_layout.level = explanation.level;
        for (const auto& [index, count] : std::views::reverse(shown)) {
            Box box{.node = index,
                    .kind = explanation.nodes[index].kind,
                    .isCritical = std::ranges::find(path, index) != path.end()};
            if (box.kind == NodeKind::Output)
                box.spans = outputSpans(wording, scale);
            else if (box.kind == NodeKind::Belief)
                box.spans = beliefSpans(wording, index, count);
            else
                box.spans = {{wording.nodeText(index)}};
            m_boxOfNode[index] = m_layout.boxes.size();
            m_layout.boxes.push_back(box);
        }
    }

    void addEdges(const Explanation& explanation, const ShownTerms& shown)
    {
        for (const auto& [index, count] : std::views::reverse(shown)) {
            const ExplanationNode& node = explanation.nodes[index];
            const std::size_t to = m_boxOfNode.at(index);
            const std::size_t first = m_layout.edges.size();
            for (std::size_t rank = 0; rank < count; ++rank) {
                m_layout.edges.push_back({.from = m_boxOfNode.at(node.terms[rank].source),
                                          .to = to,
                                          .contribution = node.terms[rank].contribution,
                                          .isCritical = rank == 0 && m_layout.boxes[to].isCritical});
            }
            double largest = 1e-9;
            for (const Edge& edge : std::span(m_layout.edges).subspan(first))
                largest = std::max(largest, std::abs(edge.contribution));
            for (Edge& edge : std::span(m_layout.edges).subspan(first))
                edge.share = std::abs(edge.contribution) / largest;
            if (const auto hidden = static_cast<int>(node.terms.size() - count); hidden > 0 && to == 0) {
                m_layout.edges.push_back({.from = m_layout.boxes.size(), .to = to, .contribution = node.others(count)});
                m_layout.boxes.push_back({.spans = {{QObject::tr("%n other(s) ›", nullptr, hidden), Look::Dim}}});
            }
        }
    }

    /// Edges are listed from the output backwards, so one pass finds each box's longest path to it.
    void assignColumns()
    {
        m_columnOf.resize(m_layout.boxes.size());
        for (const Edge& edge : m_layout.edges)
            m_columnOf[edge.from] = std::max(m_columnOf[edge.from], m_columnOf[edge.to] + 1);
        m_columns.resize(std::ranges::max(m_columnOf) + 1);
        for (std::size_t box = 0; box < m_columnOf.size(); ++box) {
            if (m_layout.boxes[box].kind == NodeKind::Input && m_columns.size() > 2 && feedsBelief(box))
                m_columnOf[box] = m_columns.size() - 1;
        }
    }

    bool feedsBelief(std::size_t box) const
    {
        return std::ranges::any_of(m_layout.edges, [&](const Edge& edge) { return edge.from == box && edge.to != 0; });
    }

    static double gapRightOf(std::size_t column) { return column == 1 ? numberWidth + columnGap : columnGap; }

    void setWidths(double availableWidth)
    {
        std::vector<double> natural(m_columns.size());
        for (std::size_t box = 0; box < m_columnOf.size(); ++box) {
            const auto text = wrapSpans(m_layout.boxes[box].spans, 1e5);
            double& widest = natural[m_columnOf[box]];
            for (int line = 0; line < text->lineCount(); ++line)
                widest = std::max(widest, std::ceil(text->lineAt(line).naturalTextWidth()) + 2);
        }
        for (int limit = static_cast<int>(widestText);; limit -= 10) {
            double right = margin;
            for (std::size_t column = m_columns.size(); column-- > 0;) {
                const double text = column == 0 ? natural[0] : std::min<double>(natural[column], limit);
                m_columns[column].left = right;
                m_columns[column].width = text + 2 * sidePadding;
                right += m_columns[column].width + (column == 0 ? margin : gapRightOf(column));
            }
            m_layout.size.setWidth(right);
            if (right <= availableWidth || limit <= narrowestText)
                return;
        }
    }

    void stackRows()
    {
        for (std::size_t index = 0; index < m_layout.boxes.size(); ++index) {
            Box& box = m_layout.boxes[index];
            Column& column = m_columns[m_columnOf[index]];
            const double textWidth = column.width - 2 * sidePadding;
            box.textRect.setSize({textWidth, std::ceil(wrapSpans(box.spans, textWidth)->boundingRect().height())});
            box.rect.setSize({column.width, box.textRect.height() + 2 * topPadding + (index == 0 ? badgeRoom + 4 : 0)});
            column.rows.push_back({index, box.rect.height()});
        }
        for (const Edge& edge : m_layout.edges) {
            for (std::size_t column = m_columnOf[edge.to] + 1; column < m_columnOf[edge.from]; ++column) {
                std::vector<Slot>& rows = m_columns[column].rows;
                if (std::ranges::find(rows, edge.from, &Slot::box) == rows.end())
                    rows.push_back({edge.from, column == 1 ? numberHeight + 2 : 0});
            }
        }

        double height = 0;
        for (const Column& column : m_columns)
            height = std::max(height, column.height());
        m_layout.size.setHeight(height + 2 * margin + numberHeight / 2);
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            for (Slot& slot : m_columns[column].rows)
                slot.centre = column == 0 ? height / 2 : wantedCentre(column, slot.box, height);
            m_columns[column].pack(height);
        }
    }

    /// Next to the output, rows are in the order of its terms. Further left, they face what they feed.
    double wantedCentre(std::size_t column, std::size_t box, double height) const
    {
        double sum = 0;
        double weights = 0;
        for (std::size_t rank = 0; rank < m_layout.edges.size(); ++rank) {
            const Edge& edge = m_layout.edges[rank];
            if (edge.from != box || m_columnOf[edge.to] >= column)
                continue;
            if (column == 1)
                return (static_cast<double>(rank) + 0.5) * height / static_cast<double>(m_columns[1].rows.size());
            const double weight = edge.isCritical ? 20 : 0.2 + edge.share;
            sum += weight * m_columns[column - 1].centreOf(m_columnOf[edge.to] == column - 1 ? edge.to : box);
            weights += weight;
        }
        return sum / weights;
    }

    double heightOf(std::size_t column, std::size_t box) const
    {
        return margin + numberHeight / 2 + m_columns[column].centreOf(box);
    }

    void placeBoxes()
    {
        for (std::size_t index = 0; index < m_layout.boxes.size(); ++index) {
            Box& box = m_layout.boxes[index];
            box.rect.moveTo(m_columns[m_columnOf[index]].left,
                            heightOf(m_columnOf[index], index) - box.rect.height() / 2);
            box.textRect.moveTopLeft(box.rect.topLeft() +
                                     QPointF(sidePadding, topPadding + (index == 0 ? badgeRoom : 0)));
        }
    }

    void routeEdges()
    {
        const auto intoOutput = static_cast<double>(std::ranges::count(m_layout.edges, std::size_t{0}, &Edge::to));
        const double fanStep = std::min(7.0, m_layout.boxes[0].rect.height() * 0.7 / std::max(1.0, intoOutput));
        double fanOffset = -fanStep * (intoOutput - 1) / 2;
        for (Edge& edge : m_layout.edges) {
            const QRectF& source = m_layout.boxes[edge.from].rect;
            edge.path.moveTo(source.right(), source.center().y());
            for (std::size_t column = m_columnOf[edge.from]; column-- > m_columnOf[edge.to];) {
                const bool isLast = column == m_columnOf[edge.to];
                QPointF end(m_columns[column].left, heightOf(column, isLast ? edge.to : edge.from));
                if (column == 0) {
                    edge.numberRect = {edge.path.currentPosition() + QPointF(6, -numberHeight - 2),
                                       QSizeF(numberWidth - 6, numberHeight)};
                    edge.path.lineTo(edge.path.currentPosition() + QPointF(numberWidth, 0));
                    end.ry() += std::exchange(fanOffset, fanOffset + fanStep);
                }
                const QPointF pull(columnGap / 2, 0);
                edge.path.cubicTo(edge.path.currentPosition() + pull, end - pull, end);
                if (!isLast)
                    edge.path.lineTo(end + QPointF(m_columns[column].width, 0));
            }
        }
    }

    ExplanationLayout m_layout;
    std::map<NodeIndex, std::size_t> m_boxOfNode;
    std::vector<std::size_t> m_columnOf;
    std::vector<Column> m_columns;
};

} // namespace

std::optional<std::size_t> ExplanationLayout::boxAt(QPointF position) const
{
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (boxes[index].rect.contains(position))
            return index;
    }
    return std::nullopt;
}

std::unique_ptr<QTextLayout> wrapSpans(const QList<TextSpan>& spans, double width, const QColor& dimColour)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const TextSpan& span : spans) {
        if (span.look != Look::Plain && dimColour.isValid()) {
            QTextCharFormat format;
            format.setForeground(dimColour);
            format.setFontStrikeOut(span.look == Look::StruckOut);
            formats.append({static_cast<int>(text.size()), static_cast<int>(span.text.size()), format});
        }
        text += span.text;
    }
    auto layout = std::make_unique<QTextLayout>(text, figureFont(12));
    QTextOption option(Qt::AlignHCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->beginLayout();
    double top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, top});
        top += line.height();
    }
    layout->endLayout();
    return layout;
}

ExplanationLayout layOutExplanation(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale,
                                    double availableWidth)
{
    return LayoutBuilder(wording, shown, scale).build(availableWidth);
}

} // namespace beliefnet
