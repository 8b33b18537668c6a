// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QWidget>

class QPushButton;

namespace beliefnet {

/// The frame's tags as chips over the picture. A chip opens the tag editor.
class TagBar : public QWidget
{
    Q_OBJECT

public:
    explicit TagBar(Workbench& bench);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Workbench& m_bench;
    QPushButton* m_add;
    QList<QPushButton*> m_chips;
};

} // namespace beliefnet
