// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/what_if.h"
#include "views/common/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace beliefnet {

/// A control for each tag and each thing around one region, starting as they really are.
class WhatIfForm : public QWidget
{
    Q_OBJECT

public:
    WhatIfForm(Workbench& bench, Context context);

    /// For the controls that differ from the real context.
    std::vector<Supposition> suppositions() const;
    /// Puts all controls back, then sets those that these are about.
    void setSuppositions(const std::vector<Supposition>& suppositions);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct TagRow {
        std::string key;
        QComboBox* value = nullptr;
    };

    /// The slider's far end stands for the thing being gone.
    struct ThingRow {
        Neighbour thing;
        QSlider* gap = nullptr;
        QLabel* reading = nullptr;
    };

    void report();
    void showReadings();

    Focus& m_focus;
    Context m_context;
    std::vector<TagRow> m_tags;
    std::vector<ThingRow> m_things;
};

} // namespace beliefnet
