// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

namespace beliefnet {

/// Whether one of the labels, by the row's author and at its pixel, says all that the row says.
bool isStored(const LabelRow& row, const QList<Label>& labels);

/// Where in the region a new label of the author can go: at `wanted`, unless one that belongs elsewhere has that pixel.
Pixel vacantPixel(const Segmentation& segmentation, RegionId region, const Label& wanted, const QList<Label>& labels);

/// Merges rows into a working copy of the labels, and gathers the records that differ. It refers to the snapshot.
class LabelMerger
{
public:
    explicit LabelMerger(const Snapshot& snapshot);

    /// `segmentation` is null if the frame cannot be read; the row is then stored unchecked.
    Result<> merge(const QString& frame, const Segmentation* segmentation, LabelRow row);
    Edit finish(EditSummary summary);

private:
    const QList<LegendEntry>& legend() const { return m_snapshot.dataset().legend; }
    const Ontology& ontology() const { return m_snapshot.contents.ontology(); }

    QString permanentName(const QString& className) const;
    Result<> addClass(const QString& name);
    void store(Label label, const LabelRow& row, QList<Label>& labels);

    const Snapshot& m_snapshot;
    QMap<QString, QList<Label>> m_labels;
    qint64 m_correctionNumber;
    QList<Record> m_classRecords;
    QMap<QString, Record> m_labelRecords;
    QStringList m_warnings;
    int m_outdatedRows = 0;
    int m_displacedRows = 0;
};

} // namespace beliefnet
