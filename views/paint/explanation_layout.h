// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/wording/explanation_wording.h"

#include <QPainterPath>
#include <QTextLayout>

#include <memory>

namespace beliefnet {

/// A stretch of a box's text.
struct TextSpan {
    enum class Look : std::uint8_t { Plain, Dim, StruckOut };

    QString text;
    Look look = Look::Plain;
};

/// An explanation as boxes in columns, from what was seen on the left to the level on the right. Edges bend only
/// between columns and cross a column in a lane of their own, so none can pass through a box.
struct ExplanationLayout {
    struct Box {
        /// Empty for the box that sums the output's other terms.
        std::optional<NodeIndex> node;
        NodeKind kind = NodeKind::Belief;
        QList<TextSpan> spans;
        QRectF rect;
        /// Where the wrapped text goes, inside `rect`.
        QRectF textRect;
        bool isCritical = false;
        /// A belief that stands for its whole chain.
        bool isFolded = false;
    };

    struct Edge {
        /// Positions in `boxes`.
        std::size_t from = 0;
        std::size_t to = 0;
        double contribution = 0;
        /// Of the largest contribution into the same box, 0 to 1.
        double share = 0;
        bool isCritical = false;
        QPainterPath path;
        /// Where an edge into the output shows its contribution; else null.
        QRectF numberRect;
    };

    /// The output is first.
    std::vector<Box> boxes;
    std::vector<Edge> edges;
    Level level;
    QSizeF size;

    std::optional<std::size_t> boxAt(QPointF position) const;
};

/// Wraps the boxes' text as little as `availableWidth` allows. The result may still be wider.
ExplanationLayout layOutExplanation(ExplanationLayout boxes, double availableWidth);

/// The spans wrapped and centred in `width`: how they are both measured and drawn.
std::unique_ptr<QTextLayout> wrapSpans(const QList<TextSpan>& spans, double width, const QColor& dimColour = {});

} // namespace beliefnet
