// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/opening/draft_picture.h"

#include "model/route/projection.h"
#include "views/common/style.h"
#include "views/opening/mapping_panel.h"
#include "views/paint/marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace beliefnet {
namespace {

/// Each class's tint, whose alpha says how much of it to take.
QImage tintedByClass(const DecodedFrame& decoded, const std::array<QRgb, maximumLegendSize>& tints)
{
    QImage image = decoded.picture.copy();
    const cv::Mat_<SourceClass>& mask = decoded.frame.mask;
    const cv::Mat1w& instances = decoded.frame.instances;
    const int edgeWidth = 1 + mask.cols / 1000;
    for (int y = 0; y < mask.rows; ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int below = std::min(y + edgeWidth, mask.rows - 1);
        for (int x = 0; x < mask.cols; ++x) {
            const int right = std::min(x + edgeWidth, mask.cols - 1);
            const auto differs = [&](const auto& layer) {
                return layer(y, x) != layer(y, right) || layer(y, x) != layer(below, x);
            };
            const bool isEdge = differs(mask) || (!instances.empty() && differs(instances));
            const QRgb tint = isEdge ? qRgba(255, 255, 255, 190) : tints[mask(y, x)];
            const auto mix = [&](int (*channel)(QRgb)) {
                return channel(pixels[x]) + (channel(tint) - channel(pixels[x])) * qAlpha(tint) / 255;
            };
            pixels[x] = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
        }
    }
    return image;
}

void paintPillAt(QPainter& painter, QPointF centre, const QRectF& within, const QString& text)
{
    QRectF rect({}, pillSize(text));
    rect.moveCenter(centre);
    rect.moveLeft(std::max(within.left() + 4, std::min(rect.left(), within.right() - rect.width() - 4)));
    rect.moveTop(std::max(within.top() + 2, std::min(rect.top(), within.bottom() - rect.height() - 2)));
    paintPill(painter, rect, text);
}

} // namespace

DraftPicture::DraftPicture(DatasetDraft& draft) : m_draft(draft)
{
    setObjectName("draftPicture");
    setMouseTracking(true);
    setMinimumSize(400, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&draft, &DatasetDraft::changed, this, qOverload<>(&QWidget::update));
}

void DraftPicture::setMode(Mode mode)
{
    m_mode = mode;
    update();
}

void DraftPicture::setLitClass(const QString& sourceName)
{
    m_litClass = sourceName;
    update();
}

QTransform DraftPicture::toView() const
{
    const QSizeF whole = m_draft.frame()->picture.size();
    const QSizeF shown = whole.scaled(size(), Qt::KeepAspectRatio);
    const double scale = shown.width() / whole.width();
    return QTransform::fromTranslate((width() - shown.width()) / 2, (height() - shown.height()) / 2)
        .scale(scale, scale);
}

const QImage& DraftPicture::overlay()
{
    const Legend& legend = m_draft.dataset().legend;
    const std::tuple inputs(m_draft.frame()->picture.cacheKey(), legend, m_litClass);
    if (std::exchange(m_overlayInputs, inputs) == inputs)
        return m_overlay;
    std::array<QRgb, maximumLegendSize> tints{};
    for (qsizetype source = 0; source < legend.size(); ++source) {
        const auto id = m_draft.ontology().find(legend[source].className.toStdString());
        const bool isBackground = id && m_draft.ontology().role(*id) == Role::Background;
        const bool isDimmed = !m_litClass.isEmpty() && legend[source].name != m_litClass;
        const QColor tint = withAlpha(levelColour(m_draft.baselineOf(legend[source])), isBackground ? 0 : 110);
        tints[source] = isDimmed ? qRgba(0, 0, 0, 170) : tint.rgba();
    }
    return m_overlay = tintedByClass(*m_draft.frame(), tints);
}

void DraftPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_draft.frame()) {
        painter.setPen(themeOf(*this).dimText);
        painter.drawText(rect(), Qt::AlignCenter,
                         m_draft.problem().isEmpty() ? tr("Reading…") : tr("This frame cannot be read."));
        return;
    }
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    const QRectF place = toView().mapRect(QRectF(m_draft.frame()->picture.rect()));
    painter.drawImage(place, m_mode == Mode::Classes ? overlay() : m_draft.frame()->picture);
    painter.setClipRect(place);
    if (m_mode == Mode::Camera) {
        paintCamera(painter);
    } else if (const QString name = m_pointer ? classAt(*m_pointer) : QString(); !name.isEmpty()) {
        const LegendEntry& entry = *std::ranges::find(m_draft.dataset().legend, name, &LegendEntry::name);
        const bool hasNoEntry = &entry == &m_draft.dataset().legend.first();
        paintPillAt(painter, *m_pointer - QPointF(0, 22), place,
                    hasNoEntry ? tr("Unlabelled, or not in the legend")
                               : tr("%1: %2").arg(name, mappedClassPhrase(entry, m_draft.ontology())));
    }
}

void DraftPicture::paintCamera(QPainter& painter) const
{
    constexpr int furthest = 20;
    constexpr int widest = 6;
    const Camera camera = m_draft.camera();
    const QTransform view = toView();
    const QRectF place = view.mapRect(QRectF(m_draft.frame()->picture.rect()));
    const auto onView = [&](float right, float ahead) {
        const PicturePoint point = pictureAt(camera, {right, ahead}).value();
        return view.map(QPointF(point.x, point.y));
    };
    const double bonnet = std::min(place.bottom() - 1, view.map(QPointF(0, std::min(camera.bonnetRow, 1e6F))).y());
    const double horizon = std::clamp(view.map(QPointF(0, camera.horizonRow)).y(), place.top() + 1, place.bottom());

    painter.save();
    painter.setClipRect(QRectF(place.topLeft(), QPointF(place.right(), bonnet)));
    for (const auto& [colour, penWidth] :
         {std::pair(QColor(0, 0, 0, 90), 3.0), std::pair(QColor(255, 255, 255, 200), 1.0)}) {
        painter.setPen(QPen(colour, penWidth));
        for (int right = -widest; right <= widest; ++right)
            painter.drawLine(onView(right, 0.5F), onView(right, furthest));
        // Further off, lines a metre apart would merge.
        for (int ahead = 1; ahead <= furthest; ahead += ahead < 10 ? 1 : 5)
            painter.drawLine(onView(-widest, ahead), onView(widest, ahead));
    }
    double lastLabel = bonnet + 10;
    for (const int ahead : {2, 3, 5, 10, furthest}) {
        if (const QPointF point = onView(0, ahead); point.y() < lastLabel - 22) {
            paintPillAt(painter, point, place, tr("%1 m").arg(ahead));
            lastLabel = point.y();
        }
    }
    painter.restore();

    painter.fillRect(QRectF(QPointF(place.left(), bonnet), place.bottomRight()), QColor(0, 0, 0, 120));
    for (const auto& [y, colour, name] : {std::tuple(horizon, Theme::dark().accent, tr("Horizon")),
                                          std::tuple(bonnet, levelColour(Level(6)), tr("Bonnet"))}) {
        painter.setPen(QPen(colour, 2));
        painter.drawLine(QPointF(place.left(), y), QPointF(place.right(), y));
        paintPillAt(painter, {place.left(), y}, place, name);
    }
}

/// The nearer of the two, as they are drawn.
std::optional<DraftPicture::Line> DraftPicture::lineNear(QPointF point) const
{
    constexpr double reach = 14;
    if (!m_draft.frame() || m_mode != Mode::Camera)
        return std::nullopt;
    const auto distanceTo = [&](float row) {
        return std::abs(toView().map(QPointF(0, std::clamp<double>(row, 0, m_draft.frame()->picture.height()))).y() -
                        point.y());
    };
    const double horizon = distanceTo(m_draft.camera().horizonRow);
    const double bonnet = distanceTo(m_draft.camera().bonnetRow);
    if (std::min(horizon, bonnet) > reach)
        return std::nullopt;
    return horizon <= bonnet ? Line::Horizon : Line::Bonnet;
}

QString DraftPicture::classAt(QPointF point) const
{
    if (!m_draft.frame() || m_mode != Mode::Classes)
        return {};
    const cv::Mat_<SourceClass>& mask = m_draft.frame()->frame.mask;
    const QPointF place = toView().inverted().map(point);
    const Pixel pixel(qFloor(place.x()), qFloor(place.y()));
    return cv::Rect({}, mask.size()).contains(pixel) ? m_draft.dataset().legend[mask(pixel)].name : QString();
}

void DraftPicture::mousePressEvent(QMouseEvent* event)
{
    m_dragged = lineNear(event->position());
    const QString name = classAt(event->position());
    if (name.isEmpty())
        return;
    const QList<UnmappedValue>& unmapped = m_draft.frame()->unmapped;
    emit classChosen(name == m_draft.dataset().legend.first().name && unmapped.size() == 1 ? unmapped.first().entry.name
                                                                                           : name);
}

void DraftPicture::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    setCursor(m_dragged || lineNear(*m_pointer) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    emit classPointedAt(classAt(*m_pointer));
    if (m_dragged && m_draft.frame()) {
        const auto row = static_cast<float>(std::round(toView().inverted().map(*m_pointer).y()));
        const auto height = static_cast<float>(m_draft.frame()->picture.height());
        const Camera camera = m_draft.camera();
        // The bonnet stays below the horizon.
        m_draft.changeCamera([&](CameraChoice& choice) {
            if (m_dragged == Line::Horizon)
                choice.horizonRow = std::max(0.0F, std::min(row, std::min(camera.bonnetRow, height) - 1));
            else
                choice.bonnetRow = std::min(height, std::max({row, camera.horizonRow + 1, 0.0F}));
        });
    }
    update();
}

void DraftPicture::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragged.reset();
}

void DraftPicture::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    emit classPointedAt({});
    update();
}

} // namespace beliefnet
