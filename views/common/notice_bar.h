// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

class QLabel;
class QPushButton;

namespace beliefnet {

/// A message floating near the foot of its parent. Information fades; a problem stays until it is dismissed.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void showNotice(const QString& message, Severity severity);
    /// Floats it over this widget, while that is visible, instead of over the whole parent.
    void setAnchor(QWidget* anchor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_text;
    QPushButton* m_dismiss;
    QPointer<QWidget> m_anchor;
    Severity m_severity = Severity::Information;
    QTimer m_fade;
};

} // namespace beliefnet
