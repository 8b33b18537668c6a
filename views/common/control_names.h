// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>

namespace beliefnet {

/// While it lives, a field or list that is shown without a name for screen readers gets the one that sighted users go
/// by: its form label, its placeholder, the title before it, or its tab.
class ControlNamer : public QObject
{
public:
    ControlNamer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace beliefnet
