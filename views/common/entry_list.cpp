// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/entry_list.h"

#include "views/common/style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace beliefnet {
namespace {

class EntryDelegate : public QStyledItemDelegate
{
public:
    explicit EntryDelegate(EntryList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const int width = m_list.viewport()->width();
        return {width, measure(m_list.entries().value(index.row()), {0, 0, width, 0}).detail.bottom() + 1 + padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = themeOf(m_list);
        const Entry entry = m_list.entries().value(index.row());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver) || m_list.isLit(index.row())) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(isSelected ? withAlpha(theme.accent, 52) : theme.raised);
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 6, 6);
        }
        const Places places = measure(entry, option.rect);
        if (entry.badge)
            paintLevelBadge(*painter, QPointF(option.rect.left() + padding + 11, option.rect.center().y() + 1), 10.5,
                            entry.badge->level, entry.badge->shape);
        painter->setFont(m_titleFont);
        painter->setPen(entry.tone == Entry::Tone::Dim ? theme.dimText : theme.text);
        painter->drawText(places.title, wrapping(entry.title), entry.title);
        painter->setFont(m_detailFont);
        painter->setPen(entry.tone == Entry::Tone::Alarm ? theme.danger : theme.dimText);
        painter->drawText(places.detail, wrapping(entry.detail), entry.detail);
        painter->drawText(places.aside, Qt::AlignRight | Qt::AlignVCenter, entry.aside);
        painter->restore();
    }

private:
    static constexpr int padding = 7;

    struct Places {
        QRect title;
        QRect detail;
        QRect aside;
    };

    /// A path or a long name has to break somewhere.
    static int wrapping(const QString& text)
    {
        static const QRegularExpression longWord(R"(\S{34})");
        return text.contains(longWord) ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
    }

    static QRect wrapped(const QString& text, const QFont& font, QRect rect)
    {
        rect.setHeight(text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(rect, wrapping(text), text).height());
        return rect;
    }

    Places measure(const Entry& entry, const QRect& cell) const
    {
        const QRect inner(cell.left() + padding + (entry.badge ? 31 : 0), cell.top() + padding,
                          cell.width() - 2 * padding - (entry.badge ? 31 : 0), 1);
        const int asideWidth =
            entry.aside.isEmpty() ? 0 : QFontMetrics(m_detailFont).horizontalAdvance(entry.aside) + 10;
        const QRect title = wrapped(entry.title, m_titleFont, inner.adjusted(0, 0, -asideWidth, 0));
        return {title, wrapped(entry.detail, m_detailFont, inner.translated(0, title.height() + 1)),
                QRect(inner.topLeft(), QSize(inner.width(), QFontMetrics(m_titleFont).height()))};
    }

    EntryList& m_list;
    QFont m_titleFont = figureFont(13);
    QFont m_detailFont = figureFont(12);
};

} // namespace

EntryList::EntryList(const char* name, QString emptyText) : m_emptyText(std::move(emptyText))
{
    setObjectName(name);
    setItemDelegate(new EntryDelegate(*this));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(40);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
    connect(this, &QListWidget::entered, this, [this](const QModelIndex& index) { emit pointedAt(index.row()); });
    connect(this, &QListWidget::viewportEntered, this, [this] { emit pointedAt(-1); });
}

void EntryList::setEntries(QList<Entry> entries, int selectedRow)
{
    m_entries = std::move(entries);
    while (count() > m_entries.size())
        delete takeItem(count() - 1);
    while (count() < m_entries.size())
        addItem(QString());
    for (int index = 0; index < count(); ++index)
        item(index)->setText(m_entries[index].title + ", " + m_entries[index].detail);
    scheduleDelayedItemsLayout();
    if (selectedRow != currentRow())
        setCurrentRow(selectedRow);
}

void EntryList::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void EntryList::setLitRows(const QList<int>& rows)
{
    m_litRows = rows;
    viewport()->update();
}

void EntryList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(themeOf(*this).dimText);
    painter.drawText(viewport()->rect().adjusted(10, 4, -10, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void EntryList::leaveEvent(QEvent* event)
{
    QListWidget::leaveEvent(event);
    emit pointedAt(-1);
}

void EntryList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0)
        emit chosen(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace beliefnet
