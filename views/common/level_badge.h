// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/marks.h"

#include <QPainter>
#include <QWidget>

namespace beliefnet {

/// A large level badge.
class LevelBadge : public QWidget
{
public:
    LevelBadge() { setFixedSize(52, 52); }

    void setLevel(std::optional<Level> level, BadgeShape shape)
    {
        m_level = level;
        m_shape = shape;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintLevelBadge(painter, {26, 26}, 24.5, m_level, m_shape);
    }

private:
    std::optional<Level> m_level;
    BadgeShape m_shape = BadgeShape::Model;
};

} // namespace beliefnet
