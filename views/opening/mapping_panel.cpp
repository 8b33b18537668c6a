// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/opening/mapping_panel.h"

#include "model/wording/class_names.h"
#include "views/common/class_picker.h"
#include "views/common/entry_list.h"

#include <QScreen>

namespace beliefnet {

QString mappedClassPhrase(const LegendEntry& entry, const Ontology& ontology)
{
    const auto id = ontology.find(entry.className.toStdString());
    if (id == unlabelledClass)
        return MappingPanel::tr("unlabelled, so not drivable");
    if (!id || (ontology.role(*id) != Role::Background && !ontology.baseline(*id)))
        return MappingPanel::tr("a class of its own, not drivable until rated");
    return classPhrase(*id, ontology);
}

MappingPanel::MappingPanel(DatasetDraft& draft)
    : m_draft(draft), m_list(new EntryList("sourceClasses", tr("No classes have been found."))),
      m_basis(makeWrappedLabel({}, "dim"))
{
    m_basis->setObjectName("censusBasis");
    setContent(column({m_list, m_basis}));
    connect(&draft, &DatasetDraft::changed, this, &Panel::invalidate);
    connect(m_list, &EntryList::chosen, this, &MappingPanel::pickClass);
    connect(m_list, &EntryList::pointedAt, this, [this](int row) {
        const LegendEntry entry = m_entries.value(row);
        // Unmapped values are drawn as unlabelled.
        emit classPointedAt(row >= 0 && entry.className.isEmpty() ? m_draft.dataset().legend.first().name : entry.name);
    });
}

void MappingPanel::refresh()
{
    const ClassCensus& census = m_draft.census();
    const Legend& legend = m_draft.dataset().legend;
    const QString current = m_entries.value(m_list->currentRow()).name;
    const auto amount = [&](qint64 pixels) {
        return pixels == 0 ? QString() : tr("%1 px").arg(locale().toString(pixels));
    };
    m_entries.clear();
    QList<Entry> rows;
    for (const UnmappedValue& value : census.unmapped) {
        if (std::ranges::find(legend, value.entry.name, &LegendEntry::name) != legend.end())
            continue;
        m_entries.append(value.entry);
        rows.append({value.entry.name, tr("Not in the legend: choose its class"), amount(value.pixels), Entry::Badge{},
                     Entry::Tone::Alarm});
    }
    Legend known = legend.sliced(1);
    std::ranges::stable_partition(known, [&](const LegendEntry& entry) { return census.pixels.value(entry.name) > 0; });
    for (const LegendEntry& entry : std::as_const(known)) {
        const qint64 pixels = census.pixels.value(entry.name);
        m_entries.append(entry);
        rows.append({entry.name, tr("→ %1").arg(mappedClassPhrase(entry, m_draft.ontology())), amount(pixels),
                     Entry::Badge{m_draft.baselineOf(entry)}, pixels > 0 ? Entry::Tone::Plain : Entry::Tone::Dim});
    }
    m_list->setEntries(rows, rowOf(current));
    const QString basis = tr("Choose a row to change its class. Pixels are counted in %1 of %n frame(s).", nullptr,
                             static_cast<int>(m_draft.dataset().frameCount()));
    m_basis->setText(basis.arg(census.countedFrames));
}

int MappingPanel::rowOf(const QString& sourceName) const
{
    const auto found = std::ranges::find(m_entries, sourceName, &LegendEntry::name);
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

void MappingPanel::setLitClass(const QString& sourceName)
{
    m_list->setLitRows({rowOf(sourceName)});
}

void MappingPanel::pickClassFor(const QString& sourceName)
{
    if (const int row = rowOf(sourceName); row >= 0) {
        m_list->setCurrentRow(row);
        pickClass(row);
    }
}

void MappingPanel::pickClass(int row)
{
    const LegendEntry entry = m_entries[row];
    const Ontology& ontology = m_draft.ontology();
    auto* picker = new ClassPicker(*m_list, ontology, ontology.find(entry.className.toStdString()).value_or(anyClass));
    const QPoint belowRow = m_list->mapToGlobal(m_list->visualItemRect(m_list->item(row)).bottomLeft());
    picker->move(belowRow.x(), std::min(belowRow.y(), screen()->availableGeometry().bottom() - picker->height()));
    connect(picker, &ClassPicker::picked, this, [this, entry](const QString& className) {
        // What the legend already says of a value is left to the legend.
        m_draft.chooseClass(entry.className.isEmpty() ? LegendEntry{entry.name, entry.value, entry.colour, className}
                                                      : LegendEntry{.name = entry.name, .className = className});
    });
}

} // namespace beliefnet
