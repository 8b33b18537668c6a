// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/slide.h"

#include "views/paint/figure_export.h"
#include "views/paint/marks.h"

#include <QPainter>
#include <QRegularExpression>

namespace beliefnet {
namespace {

/// All lengths here are for a slide of this size, which is then scaled to the screen.
constexpr QSizeF smallestSlide{1280, 690};
constexpr double slideMargin = 32;
constexpr double slideGap = 16;
constexpr int wrapped = Qt::TextWordWrap;

/// Qt would break a line inside "2.1", or between that and its unit.
QString withWholeNumbers(QString text)
{
    static const QRegularExpression decimal(R"((\d[.,])(\d))");
    static const QRegularExpression metres(R"((\d) m\b)");
    return text.replace(decimal, "\\1\u2060\\2").replace(metres, "\\1\u00A0m");
}

class SlidePainter
{
public:
    SlidePainter(QPainter& painter, const Theme& theme, SlideLook look)
        : m_painter(painter), m_theme(theme), m_look(look)
    {
    }

    std::vector<QRectF> paint(const Slide& slide, QRectF room) const
    {
        room.setTop(paintHeader(slide, room) + slideGap);
        if (slide.exhibits.empty()) {
            write(room, slide.problem, figureFont(22), m_theme.danger, wrapped | Qt::AlignCenter);
            return {};
        }
        if (slide.exhibits.size() == 1)
            return {paintAlone(slide.exhibits.front(), room)};
        const double width = (room.width() - slideGap) / 2;
        return {paintInPair(slide.exhibits.front(), room.adjusted(0, 0, -width - slideGap, 0)),
                paintInPair(slide.exhibits.back(), room.adjusted(width + slideGap, 0, 0, 0))};
    }

private:
    /// Shrinks the type if the text would not fit. Returns what it covers.
    QRectF write(const QRectF& rect, const QString& text, QFont font, const QColor& colour, int flags = wrapped) const
    {
        const auto fits = [&] {
            const QSizeF needed = QFontMetricsF(font).boundingRect(rect, flags, withWholeNumbers(text)).size();
            return needed.height() <= rect.height() && needed.width() <= rect.width();
        };
        while (font.pixelSize() > 11 && !fits())
            font.setPixelSize(font.pixelSize() - 1);
        QRectF covered;
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(rect, flags, withWholeNumbers(text), &covered);
        return covered;
    }

    void paintCard(const QRectF& rect) const
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.card);
        m_painter.drawRoundedRect(rect, 10, 10);
    }

    /// Returns its lower edge.
    double paintHeader(const Slide& slide, const QRectF& room) const
    {
        QRectF line(room.topLeft(), QSizeF(room.width(), 42));
        const QRectF position =
            write(line, slide.position, figureFont(18), m_theme.dimText, Qt::AlignRight | Qt::AlignVCenter);
        line.setRight(position.left() - slideGap);
        const QRectF title = write(line, slide.title, figureFont(30, QFont::Bold), m_theme.text, Qt::AlignVCenter);
        line.setLeft(title.right() + slideGap);
        write(line, slide.subtitle, figureFont(18), m_theme.dimText, Qt::AlignVCenter);
        if (slide.caption.isEmpty())
            return line.bottom() - 4;
        return write({room.left(), line.bottom() + 2, room.width(), 84}, slide.caption, figureFont(22), m_theme.text)
            .bottom();
    }

    static QSizeF largestPicture(const Exhibit& exhibit, QSizeF room)
    {
        return QSizeF(exhibit.overlay.size()).scaled(room, Qt::KeepAspectRatio);
    }

    void paintBadge(const Exhibit& exhibit, QPointF centre, double radius) const
    {
        if (!exhibit.region || exhibit.frame.role(*exhibit.region) == Role::Background)
            return;
        const bool isLabelled = exhibit.frame.labelled->region(*exhibit.region).labelLevel().has_value();
        paintLevelBadge(m_painter, centre, radius, exhibit.level(), isLabelled ? BadgeShape::Label : BadgeShape::Model);
    }

    static QString meaningOf(const Exhibit& exhibit, bool withDemands)
    {
        QStringList parts;
        if (const auto level = exhibit.level()) {
            const LevelMeaning& meaning = exhibit.frame.scale()[level->index()];
            parts << levelName(meaning) << (withDemands ? levelDemands(meaning) : QString());
        }
        parts << exhibit.source();
        parts.removeAll(QString());
        return parts.join(" · ");
    }

    /// In a narrow place, the worst level gets a line of its own.
    QRectF paintRouteSummary(const Exhibit& exhibit, const QRectF& rect, int pixelSize, int flags) const
    {
        // A number stays on one line with its unit.
        static const QRegularExpression beforeUnit("(?<=\\d) (?=\\w\\b)");
        QString text = exhibit.routeSummary().replace(beforeUnit, "\u00A0");
        const QFont font = figureFont(pixelSize, QFont::DemiBold);
        if (flags == wrapped && text.contains(u'·') && QFontMetricsF(font).horizontalAdvance(text) > rect.width())
            text = text.section(" · ", 0, -2) + u'\n' + text.section(" · ", -1);
        return write(rect, text, font, exhibit.route.found ? m_theme.accent : m_theme.danger, flags);
    }

    void paintExplained(const Exhibit& exhibit, QRectF rect, double largestScale) const
    {
        const auto level = exhibit.region ? exhibit.frame.assessment(*exhibit.region).level : std::nullopt;
        if (!level) {
            write(rect, QObject::tr("The model gives this no level, so there is nothing to explain."), figureFont(18),
                  m_theme.dimText, wrapped | Qt::AlignCenter);
            return;
        }
        write(rect, QObject::tr("Why the model says %1").arg(level->value()).toUpper(), figureFont(14, QFont::DemiBold),
              m_theme.dimText);
        rect.setTop(rect.top() + 24);
        paintExhibitExplanation(m_painter, exhibit, rect, m_theme, largestScale);
    }

    void paintRouteCard(const Exhibit& exhibit, const QRectF& card) const
    {
        paintCard(card);
        const QRectF inside = card.adjusted(slideGap, 12, -slideGap, -slideGap);
        const QRectF summary = paintRouteSummary(exhibit, {inside.topLeft(), QSizeF(inside.width(), 84)}, 21, wrapped);
        paintExhibitFromAbove(m_painter, exhibit, inside.adjusted(0, summary.height() + 10, 0, 0), m_theme);
    }

    QRectF paintAlone(const Exhibit& exhibit, QRectF room) const
    {
        constexpr double reasonHeight = 116;
        constexpr double narrowestSide = 250;
        const QRectF reason(room.left(), room.bottom() - reasonHeight, room.width(), reasonHeight);
        paintCard(reason);
        paintBadge(exhibit, {reason.left() + 62, reason.center().y()}, 42);
        write(reason.adjusted(124, 10, -slideGap, -36), exhibit.reason(), figureFont(26, QFont::Medium), m_theme.text,
              wrapped | Qt::AlignVCenter);
        write(reason.adjusted(124, reasonHeight - 36, -slideGap, -10), meaningOf(exhibit, true), figureFont(18),
              m_theme.dimText, Qt::AlignVCenter);

        room.setBottom(reason.top() - slideGap);
        const QSizeF largest = m_look.isExplained ? QSizeF(room.width() * 0.38, room.height() * 0.6)
                                                  : QSizeF(room.width() - narrowestSide - slideGap, room.height());
        const QSizeF size = largestPicture(exhibit, largest);
        const double top = m_look.isExplained ? room.top() : room.center().y() - size.height() / 2;
        const QRectF picture({room.left(), top}, size);
        paintExhibit(m_painter, exhibit, picture, {m_look.hasOverlay, m_look.isExplained ? 1 : 1.45});

        const QRectF side(picture.topRight() + QPointF(slideGap, 0),
                          QPointF(room.right(), m_look.isExplained ? room.bottom() : picture.bottom()));
        if (m_look.isExplained) {
            paintRouteCard(exhibit,
                           {picture.bottomLeft() + QPointF(0, slideGap), QPointF(picture.right(), room.bottom())});
            paintCard(side);
            paintExplained(exhibit, side.adjusted(slideGap, 14, -slideGap, -12), 1.5);
        } else {
            paintRouteCard(exhibit, side);
        }
        return picture;
    }

    QRectF paintInPair(const Exhibit& exhibit, QRectF card) const
    {
        constexpr double titleHeight = 44;
        constexpr double wordsHeight = 156;
        const QSizeF size = largestPicture(exhibit, card.size() - QSizeF(0, titleHeight + wordsHeight));
        card.setHeight(std::min(card.height(), titleHeight + size.height() + wordsHeight + 40));
        paintCard(card);
        write({card.left() + slideGap, card.top(), card.width() - 2 * slideGap, titleHeight}, exhibit.title,
              figureFont(20, QFont::DemiBold), m_theme.text, Qt::AlignVCenter);
        const QRectF picture({card.center().x() - size.width() / 2, card.top() + titleHeight}, size);
        if (m_look.isExplained)
            paintExplained(exhibit, {card.left() + slideGap, picture.top(), card.width() - 2 * slideGap, size.height()},
                           1.3);
        else
            paintExhibit(m_painter, exhibit, picture, {m_look.hasOverlay, 1.25});

        const QRectF words(QPointF(card.left() + 100, picture.bottom() + 10),
                           card.bottomRight() - QPointF(slideGap, 10));
        const QRectF reason = words.adjusted(0, 0, 0, -52);
        paintBadge(exhibit, {card.left() + 50, reason.center().y()}, 34);
        write(reason, exhibit.reason(), figureFont(21, QFont::Medium), m_theme.text, wrapped | Qt::AlignVCenter);
        write({words.left(), reason.bottom() + 2, words.width(), 22}, meaningOf(exhibit, false), figureFont(17),
              m_theme.dimText, Qt::AlignVCenter);
        paintRouteSummary(exhibit, {words.left(), reason.bottom() + 26, words.width(), 26}, 18, Qt::AlignVCenter);
        return m_look.isExplained ? QRectF() : picture;
    }

    QPainter& m_painter;
    const Theme& m_theme;
    SlideLook m_look;
};

} // namespace

std::vector<QRectF> paintSlide(QPainter& painter, const Slide& slide, QSizeF size, const Theme& theme, SlideLook look)
{
    const double scale = std::min(size.width() / smallestSlide.width(), size.height() / smallestSlide.height());
    painter.fillRect(QRectF({}, size), theme.window);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    std::vector<QRectF> pictures =
        SlidePainter(painter, theme, look)
            .paint(slide, QRectF({}, size / scale).adjusted(slideMargin, 16, -slideMargin, -6));
    painter.restore();
    for (QRectF& picture : pictures)
        picture = QTransform::fromScale(scale, scale).mapRect(picture);
    return pictures;
}

} // namespace beliefnet
