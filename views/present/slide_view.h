// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/present/deck.h"

#include <QPointer>
#include <QWidget>

namespace beliefnet {

/// Shows a deck's slide. A click on a picture picks out a region.
class SlideView : public QWidget
{
    Q_OBJECT

public:
    SlideView();

    /// Null while there is none.
    Deck* deck() const { return m_deck; }
    void setDeck(Deck* deck);
    SlideLook look() const { return m_look; }
    void setLook(SlideLook look);
    /// As last painted.
    const std::vector<QRectF>& pictureRects() const { return m_pictureRects; }

    /// Picks out the next, or the previous, of the last exhibit's regions.
    void stepRegion(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointer<Deck> m_deck;
    SlideLook m_look;
    std::vector<QRectF> m_pictureRects;
};

} // namespace beliefnet
