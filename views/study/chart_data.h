// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>
#include <QList>
#include <QPoint>

#include <optional>
#include <variant>

/// What a `Chart` draws, as plain values.
namespace beliefnet {

struct ChartPoint {
    double x = 0;
    double y = 0;
    /// Half the length of its error bar.
    double spread = 0;
    /// Written above a bar; may be empty.
    QString text;
};

struct ChartSeries {
    /// Empty if it has no place in the legend.
    QString name;
    QColor colour;
    QList<ChartPoint> points;
};

/// A point's x is the position of its category. Named series stand side by side.
struct BarChart {
    QStringList categories;
    QList<ChartSeries> series;
};

struct LineChart {
    enum class Scale : std::uint8_t {
        /// x is logarithmic, with a tick at each point.
        Doubling,
        /// Both are in per cent, and the diagonal is drawn.
        Agreement,
    };

    Scale scale{};
    QList<ChartSeries> series;
};

/// A square of counts, numbered from 0 at the top left. The diagonal is good, and 2 or more below it is dangerous.
struct MatrixChart {
    /// By row.
    QList<QList<int>> counts;
    std::optional<QPoint> selected;
};

struct ChartData {
    QString xLabel;
    QString yLabel;
    std::variant<BarChart, LineChart, MatrixChart> content;
};

} // namespace beliefnet
