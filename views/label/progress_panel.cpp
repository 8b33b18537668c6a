// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/progress_panel.h"

#include "views/common/entry_list.h"
#include "views/common/style.h"

#include <QPainter>

namespace beliefnet {

/// A bar for each level, with its count above and its number below.
class LevelCounts : public QWidget
{
public:
    LevelCounts() { setFixedHeight(76); }

    void setCounts(const std::array<int, Level::count>& counts)
    {
        m_counts = counts;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr double textHeight = 15;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double step = width() / static_cast<double>(Level::count);
        const double floor = height() - textHeight;
        const double perLabel = (floor - textHeight - 2) / std::max(1, std::ranges::max(m_counts));
        for (const Level level : allLevels) {
            const int count = m_counts[level.index()];
            const QRectF bar(step * level.value() + 2, floor - 2 - count * perLabel, step - 4, 2 + count * perLabel);
            painter.setPen(Qt::NoPen);
            painter.setBrush(levelColour(level));
            painter.drawRoundedRect(bar, 2, 2);
            painter.setFont(figureFont(10));
            painter.setPen(themeOf(*this).dimText);
            painter.drawText(QRectF(bar.left() - 8, bar.top() - textHeight, bar.width() + 16, textHeight),
                             Qt::AlignCenter,
                             count < 10000 ? QString::number(count) : QString("%1k").arg(count / 1000));
            painter.setFont(figureFont(11, QFont::DemiBold));
            painter.setPen(themeOf(*this).text);
            painter.drawText(QRectF(bar.left(), floor + 1, bar.width(), textHeight), Qt::AlignCenter,
                             QString::number(level.value()));
        }
    }

private:
    std::array<int, Level::count> m_counts{};
};

ProgressPanel::ProgressPanel(LabelDesk& desk)
    : m_desk(desk), m_totals(makeWrappedLabel()), m_levels(new LevelCounts),
      m_classes(new EntryList("classProgress", tr("Looking…")))
{
    m_totals->setObjectName("progressTotals");
    m_levels->setAccessibleName(tr("Labels by level"));
    setContent(column({m_totals, m_levels, m_classes}, 6));
    connect(&desk, &LabelDesk::stockChanged, this, &Panel::invalidate);
}

void ProgressPanel::refresh()
{
    const Snapshot& snapshot = m_desk.bench().snapshot();
    const Progress progress = progressOf(m_desk.stock(), m_desk.soleAuthor());
    m_totals->setText(tr("%L1 of %L2 regions · %L3 of %L4 frames done")
                          .arg(progress.regions.answered)
                          .arg(progress.regions.total)
                          .arg(snapshot.contents.doneFrames.size())
                          .arg(snapshot.dataset().frameCount()));
    m_levels->setCounts(progress.byLevel);
    std::vector<std::pair<ClassId, Progress::Count>> classes(progress.byClass.begin(), progress.byClass.end());
    std::ranges::stable_sort(classes, {}, [](const auto& entry) { return entry.second.answered - entry.second.total; });
    QList<Entry> entries;
    for (const auto& [id, count] : classes) {
        entries.append({.title = capitalised(classPhrase(id, snapshot.contents.ontology())),
                        .aside = tr("%L1 of %L2").arg(count.answered).arg(count.total),
                        .tone = count.answered == count.total ? Entry::Tone::Dim : Entry::Tone::Plain});
    }
    m_classes->setEntries(entries);
}

} // namespace beliefnet
