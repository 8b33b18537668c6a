// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/confusion_list.h"

#include "model/project/history_wording.h"
#include "views/common/controls.h"
#include "views/common/entry_list.h"

namespace beliefnet {
namespace {

constexpr std::size_t mostMistakesListed = 100;

/// Off the diagonal: the furthest first, and of two as far, the one rated too safe.
QList<QPoint> wrongCells()
{
    constexpr int count = Level::count;
    QList<QPoint> cells;
    for (int distance = count - 1; distance > 0; --distance) {
        for (int level = 0; level + distance < count; ++level)
            cells.append({level, level + distance});
        for (int label = 0; label + distance < count; ++label)
            cells.append({label + distance, label});
    }
    return cells;
}

} // namespace

ConfusionList::ConfusionList(Workbench& bench)
    : m_bench(bench), m_heading(makeHeading({})),
      m_list(new EntryList("confusionRegions", tr("Every region was given the level of its label.")))
{
    setFixedWidth(300);
    setLayout(column({m_heading, m_list}));
    layout()->setContentsMargins(0, 10, 0, 0);
    connect(m_list, &EntryList::chosen, this, [this](int row) {
        const TrainingSet::Source& source = m_sources.at(indexOf(row));
        if (indexOf(source.frame) >= m_bench.project().dataset().frameCount())
            return;
        m_bench.focus().show(source.frame, source.anchor);
        emit regionChosen();
    });
}

void ConfusionList::setRegions(const Findings& findings, const study::Confusion& confusion, std::optional<QPoint> cell)
{
    m_sources.clear();
    QList<Entry> entries;
    for (const QPoint shown : cell ? QList{*cell} : wrongCells()) {
        for (const std::size_t example : confusion.at(indexOf(shown.y())).at(indexOf(shown.x()))) {
            if (!cell && m_sources.size() == mostMistakesListed)
                break;
            const TrainingSet::Source& source = m_sources.emplace_back(findings.sources[example]);
            const ClassId classId = findings.examples[example].labelledClass;
            entries.append({.title = capitalised(classPhrase(classId, findings.knowledge->ontology)),
                            .detail = tr("Labelled %1, given %2").arg(shown.y()).arg(shown.x()),
                            .aside = shortFrameName(findings.frames->dataset().frame(source.frame).name),
                            .badge = Entry::Badge{Level(shown.x())},
                            .tone = shown.y() - shown.x() >= 2 ? Entry::Tone::Alarm : Entry::Tone::Plain});
        }
    }
    m_heading->setText(
        (cell ? tr("%Ln region(s) in this cell", nullptr, static_cast<int>(entries.size())) : tr("Largest mistakes"))
            .toUpper());
    m_list->setEntries(entries);
    m_list->scrollToTop();
}

} // namespace beliefnet
