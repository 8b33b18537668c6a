// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

#include <set>

class QComboBox;
class QPushButton;

namespace beliefnet {

/// A pop-up that sets or removes one tag, on this frame, a range or all. It deletes itself when it closes.
class TagEditor : public QFrame
{
    Q_OBJECT

public:
    /// Opens below `anchor`. `key` may be empty.
    TagEditor(Workbench& bench, QWidget& anchor, const QString& key);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerValues();
    void apply(const QString& value);

    Workbench& m_bench;
    FrameIndex m_frame;
    std::map<QString, std::set<QString>> m_knownValues;
    QComboBox* m_key;
    QComboBox* m_value;
    QComboBox* m_scope;
    QComboBox* m_rangeEnd;
    QPushButton* m_remove;
};

} // namespace beliefnet
