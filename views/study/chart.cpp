// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/chart.h"

#include "views/common/controls.h"
#include "views/common/style.h"
#include "views/study/plot_style.h"

namespace beliefnet {
namespace {

/// Puts one kind of content on an empty plot.
class Plotter
{
public:
    Plotter(QCustomPlot& plot, const Theme& theme) : m_plot(plot), m_theme(theme) {}

    void operator()(const BarChart& chart) const
    {
        const auto sideBySide =
            std::ranges::count_if(chart.series, [](const auto& one) { return !one.name.isEmpty(); });
        const double width = sideBySide > 0 ? 0.8 / static_cast<double>(sideBySide) : 0.55;
        double offset = sideBySide > 0 ? (width - 0.8) / 2 : 0;
        for (const ChartSeries& series : chart.series) {
            auto* bars = new QCPBars(m_plot.xAxis, m_plot.yAxis);
            bars->setWidth(width * 0.9);
            bars->setPen(Qt::NoPen);
            bars->setBrush(series.colour);
            for (const ChartPoint& point : series.points) {
                bars->addData(point.x + offset, point.y);
                addText({point.x + offset, point.y + point.spread}, point.text, Qt::AlignHCenter | Qt::AlignBottom);
            }
            finishSeries(*bars, series, m_theme.text);
            offset += sideBySide > 0 ? width : 0;
        }
        QMap<double, QString> ticks;
        for (const QString& category : chart.categories)
            ticks.insert(static_cast<double>(ticks.size()), category);
        setTicks(*m_plot.xAxis, ticks);
        m_plot.xAxis->grid()->setVisible(false);
        m_plot.xAxis->setRange(-0.55, static_cast<double>(ticks.size()) - 0.45);
        m_plot.yAxis->setRange(0, std::max(0.1, extentOf(chart.series).upper * 1.12));
    }

    void operator()(const LineChart& chart) const
    {
        QMap<double, QString> ticks;
        for (const ChartSeries& series : chart.series) {
            QCPGraph* line = m_plot.addGraph();
            line->setPen(QPen(series.colour, 2));
            line->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, series.colour, 6));
            for (const ChartPoint& point : series.points) {
                line->addData(point.x, point.y);
                ticks.insert(point.x, QLocale().toString(point.x));
            }
            finishSeries(*line, series, series.colour);
        }
        if (chart.scale == LineChart::Scale::Agreement) {
            auto* diagonal = new QCPItemStraightLine(&m_plot);
            diagonal->point1->setCoords(0, 0);
            diagonal->point2->setCoords(100, 100);
            diagonal->setPen(QPen(m_theme.dimText, 1, Qt::DashLine));
            m_plot.xAxis->setRange(0, 102);
            m_plot.yAxis->setRange(0, 102);
        } else if (!ticks.isEmpty()) {
            const QCPRange extent = extentOf(chart.series);
            const double margin = std::max(0.05, extent.size() * 0.06);
            m_plot.xAxis->setScaleType(QCPAxis::stLogarithmic);
            setTicks(*m_plot.xAxis, ticks);
            m_plot.xAxis->setRange(ticks.firstKey() / 1.1, ticks.lastKey() * 1.1);
            m_plot.yAxis->setRange(std::max(0.0, extent.lower - margin), extent.upper + margin);
        }
    }

    void operator()(const MatrixChart& chart) const
    {
        int largest = 1;
        for (const QList<int>& counts : chart.counts)
            largest = std::max(largest, std::ranges::max(counts));
        QMap<double, QString> ticks;
        for (int y = 0; y < chart.counts.size(); ++y) {
            ticks.insert(y, QLocale().toString(y));
            for (int x = 0; x < chart.counts.size(); ++x)
                addCell({x, y}, chart.counts[y][x], largest, chart.selected == QPoint(x, y));
        }
        for (QCPAxis* axis : {m_plot.xAxis, m_plot.yAxis}) {
            setTicks(*axis, ticks);
            axis->setRange(-0.5, static_cast<double>(ticks.size()) - 0.5);
            axis->setBasePen(Qt::NoPen);
            axis->grid()->setVisible(false);
        }
        m_plot.yAxis->setRangeReversed(true);
    }

private:
    static QCPRange extentOf(const QList<ChartSeries>& all)
    {
        std::vector<double> ends;
        for (const ChartSeries& series : all) {
            for (const ChartPoint& point : series.points)
                ends.insert(ends.end(), {point.y - point.spread, point.y + point.spread});
        }
        return ends.empty() ? QCPRange(0, 1) : QCPRange(std::ranges::min(ends), std::ranges::max(ends));
    }

    static void setTicks(QCPAxis& axis, const QMap<double, QString>& ticks)
    {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->setTicks(ticks);
        axis.setTicker(ticker);
    }

    void finishSeries(QCPAbstractPlottable& drawn, const ChartSeries& series, const QColor& errorColour) const
    {
        drawn.setName(series.name);
        if (!series.name.isEmpty()) {
            drawn.addToLegend();
            m_plot.legend->setVisible(true);
        }
        if (std::ranges::all_of(series.points, [](const ChartPoint& point) { return point.spread == 0; }))
            return;
        // The plottable keeps its points in the order of x.
        QList<ChartPoint> points = series.points;
        std::ranges::stable_sort(points, {}, &ChartPoint::x);
        auto* errors = new QCPErrorBars(m_plot.xAxis, m_plot.yAxis);
        errors->setDataPlottable(&drawn);
        errors->setPen(withAlpha(errorColour, 170));
        errors->setWhiskerWidth(5);
        errors->setSymbolGap(0);
        for (const ChartPoint& point : std::as_const(points))
            errors->addData(point.spread);
    }

    void addText(QPointF position, const QString& text, Qt::Alignment alignment) const
    {
        if (text.isEmpty())
            return;
        auto* item = new QCPItemText(&m_plot);
        item->position->setCoords(position);
        item->setPositionAlignment(alignment);
        item->setPadding({0, 3, 0, 3});
        item->setText(text);
        item->setFont(figureFont(13, QFont::Medium));
        item->setColor(m_theme.text);
    }

    void addCell(QPoint cell, int count, int largest, bool isSelected) const
    {
        const QColor& wrong = cell.y() - cell.x() >= 2 ? m_theme.danger : m_theme.dimText;
        const int alpha = 45 + static_cast<int>(125 * std::sqrt(static_cast<double>(count) / largest));
        auto* box = new QCPItemRect(&m_plot);
        box->topLeft->setCoords(cell - QPointF(0.48, 0.465));
        box->bottomRight->setCoords(cell + QPointF(0.48, 0.465));
        box->setPen(isSelected ? QPen(m_theme.text, 2) : Qt::NoPen);
        box->setBrush(count == 0 ? withAlpha(m_theme.raised, 110)
                                 : withAlpha(cell.x() == cell.y() ? m_theme.accent : wrong, alpha));
        addText(cell, count == 0 ? QString() : QLocale().toString(count), Qt::AlignCenter);
    }

    QCustomPlot& m_plot;
    const Theme& m_theme;
};

void clearPlot(QCustomPlot& plot, const Theme& theme)
{
    plot.clearPlottables();
    plot.clearItems();
    plot.legend->setVisible(false);
    plot.legend->setTextColor(theme.text);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        const auto ticker = QSharedPointer<QCPAxisTicker>::create();
        ticker->setTickStepStrategy(QCPAxisTicker::tssReadability);
        axis->setTicker(ticker);
        axis->setScaleType(QCPAxis::stLinear);
        axis->setRangeReversed(false);
    }
    applyPlotTheme(plot, theme);
}

} // namespace

Chart::Chart() : m_plot(new QCustomPlot)
{
    setLayout(column({m_plot}));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(180);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phCacheLabels, false);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setFont(figureFont(12));
    m_plot->legend->setIconSize(18, 12);
    m_plot->legend->setRowSpacing(5);
    m_plot->axisRect()->insetLayout()->setInsetPlacement(0, QCPLayoutInset::ipFree);

    // The legend stands in the right margin, where it hides no data.
    connect(m_plot, &QCustomPlot::beforeReplot, this, [this] {
        const QSize legend = m_plot->legend->visible() ? m_plot->legend->minimumOuterSizeHint() : QSize(0, 0);
        m_plot->axisRect()->setMinimumMargins({0, 10, legend.width() + 20, 0});
        m_plot->axisRect()->insetLayout()->setInsetRect(0, {1.012, 0, 0, 0});
    });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (const auto cell = cellAt(event->position()); cell && event->button() == Qt::LeftButton)
            emit cellClicked(*cell);
    });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        m_plot->setCursor(cellAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void Chart::setChartData(ChartData chartData)
{
    m_data = std::move(chartData);
    redraw();
}

QPoint Chart::cellCentre(QPoint cell) const
{
    return QPointF(m_plot->xAxis->coordToPixel(cell.x()), m_plot->yAxis->coordToPixel(cell.y())).toPoint();
}

std::optional<QPoint> Chart::cellAt(QPointF position) const
{
    const auto* matrix = std::get_if<MatrixChart>(&m_data.content);
    const QPoint cell =
        QPointF(m_plot->xAxis->pixelToCoord(position.x()), m_plot->yAxis->pixelToCoord(position.y())).toPoint();
    return matrix && matrix->counts.value(cell.y()).value(cell.x()) > 0 ? std::optional(cell) : std::nullopt;
}

Figure Chart::figure() const
{
    return plotFigure(*m_plot);
}

void Chart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        redraw();
}

void Chart::redraw()
{
    const Theme& theme = themeOf(*this);
    clearPlot(*m_plot, theme);
    m_plot->xAxis->setLabel(m_data.xLabel);
    m_plot->yAxis->setLabel(m_data.yLabel);
    setAccessibleName(m_data.yLabel);
    std::visit(Plotter(*m_plot, theme), m_data.content);
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

} // namespace beliefnet
