// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/region_list_panel.h"

#include "views/common/entry_list.h"
#include "views/label/label_wording.h"

#include <QGuiApplication>

namespace beliefnet {
namespace {

Entry regionEntry(const AssessedFrame& frame, RegionId id, const CarriedLabels& carried)
{
    const LabelledRegion& region = frame.labelled->region(id);
    QStringList opinions;
    if (std::ranges::count_if(region.labels, &Label::isAnswer) > 1)
        opinions.append(opinionsPhrase(region.labels));
    if (const auto suggestion = carried.find(id); suggestion != carried.end()) {
        opinions.append(RegionListPanel::tr("carried: %1, %2")
                            .arg(suggestion->second.level.value())
                            .arg(classPhrase(suggestion->second.classId, frame.ontology())));
    }
    const bool crosses = frame.labelCrossesRedLine(id);
    if (crosses)
        opinions.append(RegionListPanel::tr("crosses a red line"));
    const bool isLabelled = region.labelLevel().has_value();
    const QString unlabelled = region.remark ? remarkPhrase(*region.remark) : RegionListPanel::tr("no label");
    return {.title = capitalised(classPhrase(region.classId(), frame.ontology())),
            .detail = opinions.join(" · "),
            .aside = isLabelled ? region.countingLabel->author.left(20) : unlabelled,
            .badge = Entry::Badge{frame.level(id), isLabelled ? BadgeShape::Label : BadgeShape::Model},
            .tone = crosses ? Entry::Tone::Alarm : Entry::Tone::Plain};
}

} // namespace

RegionListPanel::RegionListPanel(Workbench& bench)
    : m_bench(bench), m_progress(makeLabel({}, "dim")),
      m_list(new EntryList("regions", tr("This frame has no regions to label.")))
{
    setContent(
        column({m_progress, m_list,
                makeWrappedLabel(tr("0 to 9 and X label and move on; Enter accepts the suggestion; Q skips."), "dim")},
               6));
    Focus& focus = bench.focus();
    connect(m_list, &EntryList::chosen, this,
            [this](int row) { m_bench.focus().pick(m_regions[indexOf(row)], QGuiApplication::keyboardModifiers()); });
    connect(m_list, &EntryList::pointedAt, this, [this](int row) {
        m_bench.focus().light(row < 0 ? std::vector<RegionId>() : std::vector{m_regions[indexOf(row)]});
    });
    connect(&focus, &Focus::changed, this, &Panel::invalidate);
    connect(&focus, &Focus::litChanged, this, &RegionListPanel::lightRows);
}

void RegionListPanel::lightRows()
{
    m_list->setLitRows(rowsOf(m_bench.focus().lit(), m_regions) + rowsOf(m_bench.focus().selectedRegions(), m_regions));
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
        entries.append(regionEntry(*frame, id, m_bench.focus().carried()));
        if (isRateable(frame->classId(id), frame->ontology())) {
            ++rateable;
            labelled += frame->labelled->region(id).isAnswered() ? 1 : 0;
        }
    }
    m_list->setEntries(entries, selectedRow);
    lightRows();
    m_progress->setText(tr("%1 of %2 answered").arg(labelled).arg(rateable));
}

} // namespace beliefnet
