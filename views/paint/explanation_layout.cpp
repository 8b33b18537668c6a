// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/explanation_layout.h"

#include "views/paint/theme.h"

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
constexpr double roomyHeight = 220;
constexpr double narrowestText = 130;
constexpr double widestText = 720;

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
    explicit LayoutBuilder(ExplanationLayout boxes) : m_layout(std::move(boxes)) { assignColumns(); }

    ExplanationLayout build(double availableWidth)
    {
        setWidths(availableWidth);
        stackRows();
        placeBoxes();
        routeEdges();
        return std::move(m_layout);
    }

private:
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
        // The output and its terms stay at the top of a tall graph, where they are seen without scrolling.
        const double termsHeight =
            std::min(height, std::max(roomyHeight, m_columns[std::min<std::size_t>(1, m_columns.size() - 1)].height()));
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            for (Slot& slot : m_columns[column].rows)
                slot.centre =
                    column == 0 ? std::min(termsHeight, roomyHeight) / 2 : wantedCentre(column, slot.box, termsHeight);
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

ExplanationLayout layOutExplanation(ExplanationLayout boxes, double availableWidth)
{
    return LayoutBuilder(std::move(boxes)).build(availableWidth);
}

} // namespace beliefnet
