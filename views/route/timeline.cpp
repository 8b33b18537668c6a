// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/timeline.h"

#include "views/common/style.h"

#include <QMouseEvent>
#include <QPainter>

namespace beliefnet {

Timeline::Timeline(Workbench& bench) : m_bench(bench)
{
    constexpr int framesPerSecond = 5;
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Each frame's worst route level. Marks above need attention; marks below are decided."));
    setFixedHeight(26);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    m_clock.setInterval(1000 / framesPerSecond);
    connect(&m_clock, &QTimer::timeout, this, &Timeline::advance);
    connect(&bench.drive(), &DriveSurvey::summarised, this, &Timeline::invalidate);
    connect(&bench.focus(), &Focus::indexChanged, this, qOverload<>(&QWidget::update));
    connect(&bench.project(), &Project::changed, this, &Timeline::invalidate);
    connect(&bench.project(), &Project::framesAdded, this, &Timeline::invalidate);
}

void Timeline::setPlaying(bool isPlaying)
{
    if (isPlaying && m_bench.project().dataset().frameCount() > 0) {
        m_bench.live().setFollowing(false);
        if (const auto drive = m_bench.project().dataset().driveOf(m_bench.focus().index());
            m_bench.focus().index() == drive.back())
            m_bench.focus().show(drive.front());
        m_clock.start();
    } else {
        m_clock.stop();
    }
    emit playingChanged(m_clock.isActive());
}

void Timeline::advance()
{
    Focus& focus = m_bench.focus();
    if (!focus.isCurrent())
        return;
    const auto drive = m_bench.project().dataset().driveOf(focus.index());
    if (focus.index() != drive.back())
        focus.stepFrame(1);
    else if (m_isLooping)
        focus.show(drive.front());
    else
        setPlaying(false);
}

void Timeline::invalidate()
{
    m_strip = {};
    update();
}

void Timeline::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        invalidate();
}

void Timeline::paintStrip()
{
    const Theme& theme = themeOf(*this);
    const Dataset& dataset = m_bench.project().dataset();
    const std::size_t count = dataset.frameCount();
    m_strip = QPixmap(size() * devicePixelRatioF());
    m_strip.setDevicePixelRatio(devicePixelRatioF());
    m_strip.fill(Qt::transparent);
    QPainter painter(&m_strip);
    // Where frames outnumber pixels, a cell shows the worst of its frames.
    const std::size_t cells = std::min(count, indexOf(width()));
    for (std::size_t cell = 0; cell < cells; ++cell) {
        std::optional<Level> worst;
        bool needsAttention = false;
        std::optional<Verdict> verdict;
        for (std::size_t position = cell * count / cells; position < (cell + 1) * count / cells; ++position) {
            const auto index = static_cast<FrameIndex>(position);
            if (const RouteSummary* summary = m_bench.drive().summary(index))
                worst = std::max(worst, summary->level);
            needsAttention = needsAttention || m_bench.drive().needsAttention(index);
            if (const auto decision = m_bench.contents().decisions.value(dataset.frame(index).name))
                verdict = std::max(verdict, std::optional(decision->verdict));
        }
        const auto left = static_cast<int>(cell * indexOf(width()) / cells);
        const int span = static_cast<int>((cell + 1) * indexOf(width()) / cells) - left;
        const int filled = span > 5 ? span - 1 : span;
        painter.fillRect(left, 7, filled, 12, worst ? levelColour(worst) : theme.raised);
        if (needsAttention)
            painter.fillRect(left, 2, filled, 3, theme.danger);
        if (verdict)
            painter.fillRect(left, 21, filled, 3, verdict == Verdict::Approved ? theme.accent : theme.danger);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    const std::size_t count = m_bench.project().dataset().frameCount();
    if (count == 0)
        return;
    if (m_strip.size() != size() * devicePixelRatioF())
        paintStrip();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_strip);
    const double middle = (static_cast<double>(m_bench.focus().index()) + 0.5) * width() / static_cast<double>(count);
    painter.fillRect(QRect(std::clamp(qRound(middle) - 1, 0, width() - 3), 0, 3, height()), themeOf(*this).text);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    m_bench.live().setFollowing(false);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const double share = std::clamp(event->position().x(), 0.0, width() - 0.01) / width();
    m_bench.focus().show(
        static_cast<FrameIndex>(share * static_cast<double>(m_bench.project().dataset().frameCount())));
}

void Timeline::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace beliefnet
