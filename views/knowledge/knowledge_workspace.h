// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

class QTabWidget;

namespace beliefnet {

/// The side panel of the Knowledge workspace.
class KnowledgeWorkspace : public QFrame
{
    Q_OBJECT

public:
    explicit KnowledgeWorkspace(Workbench& bench);

private:
    QTabWidget* m_tabs;
};

} // namespace beliefnet
