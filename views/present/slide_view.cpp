// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/present/slide_view.h"

#include "views/common/figure_menu.h"
#include "views/common/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace beliefnet {

SlideView::SlideView()
{
    setObjectName("slide");
    setAccessibleName(tr("Slide"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    offerFigure(*this, tr("slide"), [this] { return widgetFigure(*this, rect()); });
}

void SlideView::setDeck(Deck* deck)
{
    if (m_deck)
        m_deck->disconnect(this);
    m_deck = deck;
    update();
    connect(deck, &Deck::changed, this, [this] {
        const Slide& slide = m_deck->slide();
        QStringList spoken{slide.title, slide.caption, slide.problem};
        for (const Exhibit& exhibit : slide.exhibits)
            spoken << exhibit.title << exhibit.reason() << exhibit.routeSummary();
        spoken.removeAll(QString());
        setAccessibleDescription(spoken.join(u'\n'));
        update();
    });
}

void SlideView::setLook(SlideLook look)
{
    m_look = look;
    update();
}

void SlideView::stepRegion(int step)
{
    if (!m_deck || m_deck->slide().exhibits.empty())
        return;
    const std::vector<Exhibit>& exhibits = m_deck->slide().exhibits;
    const std::vector<RegionId> regions = exhibits.back().frame.regionsToLabel();
    if (regions.empty())
        return;
    const std::ptrdiff_t next = std::ranges::find(regions, exhibits.back().region) - regions.begin() + step;
    m_deck->select(exhibits.size() - 1, regions[indexOf((next + std::ssize(regions)) % std::ssize(regions))]);
}

void SlideView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_pictureRects = paintSlide(painter, m_deck ? m_deck->slide() : Slide(), size(), themeOf(*this), m_look);
}

void SlideView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_deck || !m_deck->isCurrent() || m_pictureRects.size() != m_deck->slide().exhibits.size())
        return;
    const auto rect =
        std::ranges::find_if(m_pictureRects, [&](const QRectF& one) { return one.contains(event->position()); });
    if (rect == m_pictureRects.end())
        return;
    const std::size_t index = indexOf(rect - m_pictureRects.begin());
    const Segmentation& segmentation = m_deck->slide().exhibits[index].frame.segmentation();
    const QPointF pixel = (event->position() - rect->topLeft()) * segmentation.size().width / rect->width();
    if (const auto region = segmentation.regionAt({qFloor(pixel.x()), qFloor(pixel.y())}))
        m_deck->select(index, region);
}

} // namespace beliefnet
