// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/theme.h"

#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace beliefnet {

/// Flows plain text and figures down A4 pages. Nothing is read as markup. Lengths are in 96ths of an inch.
class Pages
{
public:
    enum class Style : std::uint8_t { Plain, Dim, Strong, Alarm, Heading, Title };

    struct Cell {
        QString text;
        Style style = Style::Plain;
    };

    struct Column {
        QString title;
        /// Of the page's width.
        double share = 0;
    };

    /// The title stands at the foot of each page. The file is complete when this is destroyed.
    Pages(QIODevice& file, const QString& title);

    double width() const { return m_body.width(); }

    /// Starts a new page unless that much of this one is left.
    void keepTogether(double height);
    void skip(double height) { m_y += height; }
    void heading(const QString& text);
    void paragraph(const QString& text, Style style = Style::Plain);
    /// The column titles are repeated on each page.
    void table(const QList<Column>& columns, const QList<QList<Cell>>& rows);
    void figure(double height, const std::function<void(QPainter&, const QRectF&)>& paint);

private:
    void turnPage();
    void paintFoot();
    /// A row that is too long for a page goes on over the next.
    void writeRow(const QList<Column>& columns, const QList<Cell>& cells, const std::function<void()>& afterTurning);
    void rule();

    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_body;
    double m_y = 0;
    int m_pageNumber = 1;
};

} // namespace beliefnet
