// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmark/timed_user.h"

#include "views/canvas/picture_view.h"

#include <QMouseEvent>

namespace beliefnet::test {
namespace {

/// About as quick as anyone labels.
constexpr int millisecondsPerLabel = 400;

void spinUntil(const std::function<bool()>& condition)
{
    QTimer deadline;
    deadline.callOnTimeout([] { qFatal("the window never got there"); });
    deadline.start(std::chrono::minutes(30));
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

PaintWatcher::PaintWatcher(std::function<void()> onPaint) : m_onPaint(std::move(onPaint))
{
    qApp->installEventFilter(this);
}

bool PaintWatcher::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && qobject_cast<PictureView*>(watched))
        m_onPaint();
    return false;
}

void waitForPaint(const std::function<void()>& act, const std::function<bool()>& condition)
{
    bool isPainted = false;
    const PaintWatcher watcher([&] { isPainted = isPainted || condition(); });
    act();
    QCoreApplication::processEvents();
    spinUntil([&] { return isPainted; });
    QCursor::pos(); // A round trip to the server.
}

double longestPause(const std::function<void()>& act, const std::function<bool()>& condition)
{
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    bool isDone = false;
    QTimer ticker;
    ticker.callOnTimeout([&] {
        longest = std::max(longest, sinceTick.restart());
        isDone = condition();
    });
    ticker.start(2);
    sinceTick.start();
    act();
    spinUntil([&] { return isDone; });
    return static_cast<double>(longest);
}

TimedUser::TimedUser(const QString& project)
{
    // The window would else go back to the frame and workspace in which the project was left.
    QSettings().clear();
    waitForPaint([&] { window().open(project); }, [&] { return bench().focus().isCurrent(); });
}

Times TimedUser::time(std::size_t count, const std::function<void(std::size_t)>& act, int rest,
                      const std::function<bool()>& isDone)
{
    const auto isShown = [&] { return bench().focus().isCurrent() && (!isDone || isDone()); };
    return timeRuns(
        count, [&](std::size_t run) { waitForPaint([&] { act(run); }, isShown); },
        [&] {
            spinUntil([&] { return !bench().trainer().isRunning() && bench().focus().isCurrent(); });
            idleFor(rest);
        });
}

Times TimedUser::timeSteps(std::size_t count, Qt::Key key)
{
    return time(count, [&](std::size_t) { press(key); });
}

Times TimedUser::timeHovering(std::size_t count)
{
    std::vector<QPoint> positions;
    for (const PictureGraph::Node& node : window().page()->picture().graph().nodes)
        positions.push_back(node.centre.toPoint());
    const auto pointAtAnother = [&, next = std::size_t{0}](std::size_t) mutable {
        for (const auto before = bench().focus().lit(); bench().focus().lit() == before;)
            moveMouse(positions.at(next++ % positions.size()), {});
    };
    return time(count, pointAtAnother);
}

Times TimedUser::timeLabelling(std::size_t count)
{
    click("knowledge");
    return time(count, [&](std::size_t) { pressNextLevel(); }, millisecondsPerLabel);
}

Times TimedUser::timeRetraining(std::size_t count)
{
    click("knowledge");
    return time(
        count, [&](std::size_t) { pressNextLevel(); }, millisecondsPerLabel,
        [&] { return bench().snapshot().isModelSettled() && frame().model == bench().snapshot().trained.model; });
}

void TimedUser::moveMouse(QPoint position, Qt::MouseButtons buttons)
{
    PictureView& picture = window().page()->picture();
    QMouseEvent move(QEvent::MouseMove, position, picture.mapToGlobal(position), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(&picture, &move);
}

void TimedUser::pressNextLevel()
{
    press(static_cast<Qt::Key>(Qt::Key_1 + m_levelsPressed++ % 5));
}

} // namespace beliefnet::test
