// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/marks.h"

#include <QListWidget>

namespace beliefnet {

struct Entry {
    enum class Tone : std::uint8_t { Plain, Dim, Alarm };

    struct Badge {
        std::optional<Level> level;
        BadgeShape shape = BadgeShape::Model;
    };

    QString title;
    /// A smaller line below the title.
    QString detail;
    /// A short note at the right.
    QString aside;
    std::optional<Badge> badge;
    Tone tone = Tone::Plain;
};

/// Where the `wanted` things are among those that a list shows.
template <typename Thing>
QList<int> rowsOf(const std::vector<Thing>& wanted, const std::vector<Thing>& listed)
{
    QList<int> rows;
    for (const Thing& thing : wanted) {
        if (const auto position = std::ranges::find(listed, thing); position != listed.end())
            rows.append(static_cast<int>(position - listed.begin()));
    }
    return rows;
}

/// The list that all panels use. It wraps text instead of cutting it, and never reads it as markup.
class EntryList : public QListWidget
{
    Q_OBJECT

public:
    /// `emptyText` is shown while there are no entries.
    EntryList(const char* name, QString emptyText);

    /// Keeps the scroll position.
    void setEntries(QList<Entry> entries, int selectedRow = -1);
    const QList<Entry>& entries() const { return m_entries; }
    void setEmptyText(const QString& text);
    /// The rows that stand out because the pointer is on the same thing elsewhere.
    void setLitRows(const QList<int>& rows);
    bool isLit(int row) const { return m_litRows.contains(row); }

signals:
    /// By a click or by Enter.
    void chosen(int row);
    /// -1 when the pointer leaves.
    void pointedAt(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Entry> m_entries;
    QList<int> m_litRows;
    QString m_emptyText;
};

} // namespace beliefnet
