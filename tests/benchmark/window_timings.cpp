// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "tests/benchmark/timings.h"
#include "tests/window/driver.h"
#include "views/canvas/picture_view.h"

#include <QtTest/qtest_widgets.h>

#include <thread>

namespace beliefnet::test {
namespace {

/// Watches the picture being painted.
class PaintWatcher : public QObject
{
public:
    explicit PaintWatcher(std::function<void()> onPaint) : m_onPaint(std::move(onPaint))
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<PictureView*>(watched))
            m_onPaint();
        return false;
    }

private:
    std::function<void()> m_onPaint;
};

/// Acts, and returns once the picture has been painted with the condition true and the display server has the pixels.
void waitForPaint(const std::function<void()>& act, const std::function<bool()>& condition)
{
    bool isPainted = false;
    const PaintWatcher watcher([&] { isPainted = isPainted || condition(); });
    QTimer deadline;
    deadline.callOnTimeout([] { qFatal("the picture was never painted"); });
    deadline.start(std::chrono::seconds(30));
    act();
    while (!isPainted)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCursor::pos(); // A round trip to the server.
}

} // namespace

void timeWindow(const QString& project)
{
    std::unique_ptr<Driver> driver;
    timeRuns(
        "Window: made, to the project's first painted frame", 5,
        [&](std::size_t) {
            driver = std::make_unique<Driver>();
            waitForPaint([&] { driver->window().open(project); }, [&] { return driver->bench().focus().isCurrent(); });
        },
        1, [&] { driver.reset(); });

    Driver& user = *driver;
    const Focus& focus = user.bench().focus();
    const auto settle = [&] {
        user.settle();
        QTest::qWait(20);
    };
    const auto timeKey = [&](const QString& name, std::size_t count, const std::function<Qt::Key(std::size_t)>& key,
                             const std::function<bool()>& isDone) {
        timeRuns(
            "Window: " + name, count,
            [&](std::size_t run) {
                waitForPaint([&] { user.press(key(run)); }, [&] { return focus.isCurrent() && isDone(); });
            },
            1, settle);
    };
    const std::size_t steps = std::min<std::size_t>(100, user.bench().project().dataset().frameCount() - 1);
    timeKey("next frame, with graph and route", steps, [](std::size_t) { return Qt::Key_D; }, [] { return true; });

    auto& picture = user.window().page()->picture();
    QTest::mousePress(&picture, Qt::LeftButton, {}, user.positionOf({512, 420}));
    timeRuns("Window: drag a waypoint", 60, [&](std::size_t run) {
        waitForPaint([&] { QTest::mouseMove(&picture, user.positionOf({420 + 3 * static_cast<int>(run), 340})); },
                     [&] { return user.bench().routes().isCurrent(); });
    });
    QTest::mouseRelease(&picture, Qt::LeftButton);

    user.click("label");
    timeKey("next frame, without route", steps, [](std::size_t) { return Qt::Key_A; }, [] { return true; });
    // In Knowledge a label key stays on its region, and no route is planned.
    user.click("knowledge");
    const auto digit = [](std::size_t run) { return static_cast<Qt::Key>(Qt::Key_1 + run % 5); };
    timeKey("key to stored, visible label", 30, digit, [] { return true; });
    timeKey("key to retrained overlay", 30, digit, [&] { return user.bench().snapshot().isModelSettled(); });
}

void timeLiveFolder(const QString& dataset, const QString& scratch)
{
    using Clock = std::chrono::steady_clock;
    const Dataset source = must(readDataset(dataset));
    if (source.isGenerated)
        return;
    constexpr std::size_t count = 300;
    std::vector<Clock::time_point> written(count + 1);
    const auto write = [&](std::size_t number) {
        const FrameFiles& files = source.frame(static_cast<FrameIndex>(number % source.frameCount()));
        const QString folder = QString("%1/iid%2").arg(scratch).arg(900000 + number);
        written[number] = Clock::now();
        if (!QDir().mkpath(folder) || !QFile::copy(files.picture, folder + "/rgb.jpg") ||
            !QFile::copy(files.mask, folder + "/labels.png"))
            qFatal("cannot write %s", qPrintable(folder));
    };
    write(0);
    Driver user(scratch);
    user.click("live");
    std::map<std::size_t, Clock::time_point> painted;
    const PaintWatcher watcher([&] { painted.try_emplace(indexOf(user.frame().index), Clock::now()); });
    std::thread camera([&, start = Clock::now()] {
        for (std::size_t number = 1; number <= count; ++number) {
            std::this_thread::sleep_until(start + std::chrono::microseconds(33333) * number);
            write(number);
        }
    });
    waitForPaint([] {}, [&] { return indexOf(user.frame().index) == count; });
    camera.join();
    painted.erase(0);
    std::vector<double> delays;
    for (const auto& [number, time] : painted)
        delays.push_back(std::chrono::duration<double, std::milli>(time - written[number]).count());
    printTimes(
        QString("Window: live frame written to painted; %1 of %2 shown at 30 a second").arg(painted.size()).arg(count),
        delays);
}

} // namespace beliefnet::test
