// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/opening/dataset_draft.h"

namespace beliefnet {

class EntryList;

/// "tall grass", or that the class is new.
QString mappedClassPhrase(const LegendEntry& entry, const Ontology& ontology);

/// Lists a draft's classes and unmapped values with their pixels. Choosing one opens the class picker.
class MappingPanel : public Panel
{
    Q_OBJECT

public:
    explicit MappingPanel(DatasetDraft& draft);

    /// These take the legend's names.
    void setLitClass(const QString& sourceName);
    void pickClassFor(const QString& sourceName);

signals:
    /// Empty when the pointer leaves.
    void classPointedAt(const QString& sourceName);

protected:
    void refresh() override;

private:
    int rowOf(const QString& sourceName) const;
    void pickClass(int row);

    DatasetDraft& m_draft;
    EntryList* m_list;
    QLabel* m_basis;
    /// By row. An unmapped value has no class.
    Legend m_entries;
};

} // namespace beliefnet
