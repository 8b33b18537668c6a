// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/report/pages.h"

#include <QTextLayout>

namespace beliefnet {
namespace {

QFont printedFont(Pages::Style style)
{
    constexpr std::array sizes{12, 11, 12, 12, 17, 28};
    const bool isBold = style >= Pages::Style::Strong;
    QFont font = figureFont(sizes.at(static_cast<std::size_t>(style)), isBold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures would turn a typed "->" into an arrow, which no search finds.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

const QColor& printedColour(Pages::Style style)
{
    const Theme& theme = Theme::light();
    if (style == Pages::Style::Alarm)
        return theme.danger;
    return style == Pages::Style::Dim ? theme.dimText : theme.text;
}

std::unique_ptr<QTextLayout> wrapCell(const Pages::Cell& cell, double width)
{
    auto layout =
        std::make_unique<QTextLayout>(QString(cell.text).replace(u'\n', QChar::LineSeparator), printedFont(cell.style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
        line.setLineWidth(width);
    layout->endLayout();
    return layout;
}

} // namespace

Pages::Pages(QIODevice& file, const QString& title) : m_writer(&file)
{
    m_writer.setCreator("BeliefNet");
    m_writer.setTitle(title);
    m_writer.setResolution(96);
    m_writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    m_painter.begin(&m_writer);
    m_body = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(60, 52, -60, -64);
    m_y = m_body.top();
    paintFoot();
}

void Pages::paintFoot()
{
    const QRectF foot(m_body.left(), m_body.bottom() + 18, width(), 16);
    m_painter.setFont(printedFont(Style::Dim));
    m_painter.setPen(printedColour(Style::Dim));
    m_painter.drawText(foot, Qt::AlignLeft,
                       QFontMetricsF(m_painter.font()).elidedText(m_writer.title(), Qt::ElideMiddle, width() - 60));
    m_painter.drawText(foot, Qt::AlignRight, QString::number(m_pageNumber));
}

void Pages::turnPage()
{
    m_writer.newPage();
    ++m_pageNumber;
    m_y = m_body.top();
    paintFoot();
}

void Pages::keepTogether(double height)
{
    if (m_y + height > m_body.bottom() && m_y > m_body.top())
        turnPage();
}

void Pages::heading(const QString& text)
{
    skip(16);
    keepTogether(110);
    paragraph(text, Style::Heading);
}

void Pages::paragraph(const QString& text, Style style)
{
    if (text.isEmpty())
        return;
    writeRow({{{}, 1}}, {{text, style}}, [] {});
    skip(4);
}

void Pages::table(const QList<Column>& columns, const QList<QList<Cell>>& rows)
{
    QList<Cell> titles;
    for (const Column& column : columns)
        titles.append({column.title, Style::Dim});
    const auto writeTitles = [&] {
        writeRow(columns, titles, [] {});
        rule();
    };
    skip(4);
    keepTogether(60);
    writeTitles();
    for (const QList<Cell>& cells : rows) {
        writeRow(columns, cells, writeTitles);
        rule();
    }
    skip(4);
}

void Pages::figure(double height, const std::function<void(QPainter&, const QRectF&)>& paint)
{
    keepTogether(height);
    m_painter.save();
    paint(m_painter, {m_body.left(), m_y, width(), height});
    m_painter.restore();
    skip(height + 6);
}

void Pages::writeRow(const QList<Column>& columns, const QList<Cell>& cells, const std::function<void()>& afterTurning)
{
    constexpr double gutter = 10;
    constexpr int linesKeptTogether = 6;
    std::vector<std::unique_ptr<QTextLayout>> layouts;
    int lineCount = 0;
    double lineHeight = 0;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const auto& layout = layouts.emplace_back(wrapCell(cells[index], columns[index].share * width() - gutter));
        lineCount = std::max(lineCount, layout->lineCount());
        lineHeight = std::max(lineHeight, layout->font().pixelSize() * 1.35);
    }
    for (int line = 0; line < lineCount; ++line) {
        if (m_y + lineHeight * (line == 0 ? std::min(lineCount, linesKeptTogether) : 1) > m_body.bottom()) {
            turnPage();
            afterTurning();
        }
        double x = m_body.left();
        for (qsizetype index = 0; const auto& layout : layouts) {
            m_painter.setPen(printedColour(cells[index].style));
            if (line < layout->lineCount())
                layout->lineAt(line).draw(&m_painter, {x, m_y + lineHeight * 0.78 - layout->lineAt(line).ascent()});
            x += columns[index++].share * width();
        }
        skip(lineHeight);
    }
}

void Pages::rule()
{
    m_painter.setPen(QPen(Theme::light().line, 0.5));
    m_painter.drawLine(QPointF(m_body.left(), m_y + 3), QPointF(m_body.right(), m_y + 3));
    skip(6);
}

} // namespace beliefnet
