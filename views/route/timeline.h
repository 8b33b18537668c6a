// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QPixmap>
#include <QTimer>
#include <QWidget>

namespace beliefnet {

/// A strip with every frame in the colour of its route's worst level. It scrubs, and plays one drive.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(Workbench& bench);

    bool isPlaying() const { return m_clock.isActive(); }
    void setPlaying(bool isPlaying);
    void setLooping(bool isLooping) { m_isLooping = isLooping; }

signals:
    void playingChanged(bool isPlaying);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void advance();
    void invalidate();
    void paintStrip();

    Workbench& m_bench;
    QTimer m_clock;
    bool m_isLooping = false;
    /// All but the cursor, which alone changes from frame to frame. Null if out of date.
    QPixmap m_strip;
};

} // namespace beliefnet
