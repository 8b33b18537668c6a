// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/region_list_panel.h"

#include "views/common/entry_list.h"

namespace beliefnet {
namespace {

Entry regionEntry(const AssessedFrame& frame, RegionId id)
{
    const LabelledRegion& region = frame.labelled->region(id);
    QStringList opinions;
    for (const Label& label : region.labels) {
        if (label.level)
            opinions.append(QString("%1: %2").arg(label.author, QString::number(label.level->value())));
    }
    const bool crosses = frame.labelCrossesRedLine(id);
    if (crosses)
        opinions.append(RegionListPanel::tr("crosses a red line"));
    const bool isLabelled = region.labelLevel().has_value();
    return {.title = capitalised(classPhrase(region.classId(), frame.ontology())),
            .detail = opinions.size() > 1 ? opinions.join(" · ") : QString(),
            .aside = isLabelled ? region.countingLabel->author.left(20) : RegionListPanel::tr("no label"),
            .badge = Entry::Badge{frame.level(id), isLabelled ? BadgeShape::Label : BadgeShape::Model},
            .tone = crosses ? Entry::Tone::Alarm : Entry::Tone::Plain};
}

} // namespace

RegionListPanel::RegionListPanel(Workbench& bench)
    : m_bench(bench), m_progress(makeLabel({}, "dim")),
      m_list(new EntryList("regions", tr("This frame has no regions to label.")))
{
    setContent(column(
        {row({makeLabel(tr("Regions"), "title"), Stretch(), m_progress}), m_list,
         makeWrappedLabel(tr("0 to 9 and X label and move on; Enter accepts the model's level; Tab skips."), "dim")},
        6));
    Focus& focus = bench.focus();
    connect(m_list, &EntryList::chosen, this, [this](int row) { m_bench.focus().select(m_regions[indexOf(row)]); });
    connect(m_list, &EntryList::pointedAt, this, [this](int row) {
        m_bench.focus().light(row < 0 ? std::vector<RegionId>() : std::vector{m_regions[indexOf(row)]});
    });
    connect(&focus, &Focus::changed, this, &Panel::invalidate);
    connect(&focus, &Focus::litChanged, this, [this] { m_list->setLitRows(rowsOf(m_bench.focus().lit(), m_regions)); });
}

void RegionListPanel::refresh()
{
    const AssessedFrame* frame = m_bench.focus().frame();
    m_regions = frame ? frame->regionsToLabel() : std::vector<RegionId>();
    QList<Entry> entries;
    int selectedRow = -1;
    int rateable = 0;
    int labelled = 0;
    for (const RegionId id : m_regions) {
        if (id == m_bench.focus().selection())
            selectedRow = static_cast<int>(entries.size());
        entries.append(regionEntry(*frame, id));
        if (isRateable(frame->classId(id), frame->ontology())) {
            ++rateable;
            labelled += frame->labelled->region(id).labelLevel() ? 1 : 0;
        }
    }
    m_list->setEntries(entries, selectedRow);
    m_progress->setText(tr("%1 of %2 labelled").arg(labelled).arg(rateable));
}

} // namespace beliefnet
