// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/findings.h"
#include "views/common/workbench.h"

#include <QWidget>

class QLabel;

namespace beliefnet {

class EntryList;

/// The regions in one cell of a confusion matrix, or else the largest mistakes.
class ConfusionList : public QWidget
{
    Q_OBJECT

public:
    explicit ConfusionList(Workbench& bench);

    /// A cell's x is the level given, and its y the label.
    void setRegions(const Findings& findings, const study::Confusion& confusion, std::optional<QPoint> cell);

signals:
    /// The focus has moved to it.
    void regionChosen();

private:
    Workbench& m_bench;
    QLabel* m_heading;
    EntryList* m_list;
    /// By row.
    std::vector<TrainingSet::Source> m_sources;
};

} // namespace beliefnet
