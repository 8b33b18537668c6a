// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/project/edits.h"
#include "tests/benchmark/parts.h"
#include "tests/benchmark/timed_user.h"
#include "views/canvas/picture_view.h"

#include <QSlider>
#include <QtTest/qtest_widgets.h>

#include <thread>

namespace beliefnet::test {
namespace {

constexpr double refresh = 16;
constexpr double longestAllowedPause = 50;

void timeJumps(TimedUser& user)
{
    const Dataset& dataset = user.bench().project().dataset();
    const auto target = [&](std::size_t run) {
        return static_cast<FrameIndex>((run + 1) * 197 % dataset.frameCount());
    };
    const Times jumps = user.time(60, [&](std::size_t run) { user.bench().focus().show(target(run)); });
    const Times decoding = timeRuns(60, [&](std::size_t run) {
        if (QImage(dataset.frame(target(run)).picture).isNull() || QImage(dataset.frame(target(run)).mask).isNull())
            qFatal("a frame cannot be read");
    });
    printRow("Jump to another frame, with its route", jumps.text(),
             Target{"decoding and 16 ms", jumps.median <= decoding.median + refresh}, "decoding " + decoding.text());
}

void timePauses(const Inputs& inputs)
{
    TimedUser user(inputs.yamaha());
    Workbench& bench = user.bench();
    const auto isSettled = [&] { return bench.contents().modelNumber && bench.snapshot().isModelSettled(); };
    const auto print = [](const QString& work, double pause) {
        printRow("Longest pause while " + work, durationText(pause), within(pause, longestAllowedPause));
    };
    print("importing the bundled labels", longestPause([&] { user.click("importBundled"); }, isSettled));
    Settings settings = bench.contents().settings;
    settings.training.recipe = Recipe::Published;
    print("training `published`", longestPause([&] { bench.submit(changeSettings(settings, {})); }, isSettled));
}

} // namespace

void timeWindow(const Inputs& inputs)
{
    printHeading("Window on Yamaha, with 1,295 labels");
    {
        TimedUser user(inputs.yamahaProject());
        printRow("Next frame, while the timeline still fills", user.timeSteps(40, Qt::Key_D).text());
        user.settle();
        const Times steps = user.timeSteps(100, Qt::Key_D);
        printRow("Next frame, with overlay, graph and route", steps.text(), nearlyAllWithin(steps, refresh));
        timeJumps(user);
        const Times labels = user.timeLabelling(30);
        printRow("Key to stored, visible label", labels.text(), within(labels.median, refresh));
        const Times retrained = user.timeRetraining(30);
        printRow("Key to retrained overlay", retrained.text(), within(retrained.median, 50));
        printRow("Most memory in all that", megabytesText(peakMegabytes(QCoreApplication::applicationPid())));
    }
    timePauses(inputs);
}

void timePointing(const Inputs& inputs)
{
    TimedUser user(inputs.yamahaProject());
    PictureView& picture = user.window().page()->picture();
    printHeading(QString("Pointing, in Review at %1%").arg(100 * picture.devicePixelRatio()));
    const auto print = [&](const QString& work, const Times& times) {
        printRow(work, times.text(), nearlyAllWithin(times, picture.devicePixelRatio() > 1 ? 33 : refresh));
    };
    constexpr std::size_t count = 60;
    user.settle();
    print("Hover", user.timeHovering(count));

    QTest::mousePress(&picture, Qt::LeftButton, {}, user.positionOf({512, 420}));
    const auto drag = [&](std::size_t run) {
        user.moveMouse(user.positionOf({420 + 3 * static_cast<int>(run), 340}), Qt::LeftButton);
    };
    print("Drag a waypoint", user.time(count, drag, 20, [&] { return user.bench().routes().isCurrent(); }));
    QTest::mouseRelease(&picture, Qt::LeftButton);

    print("Zoom", user.time(count, [&](std::size_t run) { picture.zoomBy(run % 20 < 12 ? 1.1 : 1 / 1.1); }));
    QTest::mousePress(&picture, Qt::LeftButton, {}, {100, 100});
    print("Pan", user.time(count, [&](std::size_t run) {
        user.moveMouse(QPoint(120, 110) + QPoint(3, 1) * static_cast<int>(run), Qt::LeftButton);
    }));
    QTest::mouseRelease(&picture, Qt::LeftButton);
    picture.fit();

    user.clickTab("reviewTabs", "Context");
    auto& tau = user.find<QSlider>("tau");
    tau.setSliderDown(true);
    print("Drag tau", user.time(count, [&](std::size_t run) { tau.setValue(2 + static_cast<int>(run)); }));
}

void timeLiveFolder(const Inputs& inputs)
{
    using Clock = std::chrono::steady_clock;
    const Dataset source = must(readDataset(inputs.yamaha()));
    const QString live = inputs.freshPath("live");
    constexpr std::size_t count = 300;
    std::vector<Clock::time_point> written(count + 1);
    const auto write = [&](std::size_t number) {
        const FrameFiles& files = source.frame(static_cast<FrameIndex>(number));
        const QString folder = frameFolder(live, static_cast<int>(number));
        written[number] = Clock::now();
        if (!QDir().mkpath(folder) || !QFile::copy(files.picture, folder + "/rgb.jpg") ||
            !QFile::copy(files.mask, folder + "/labels.png"))
            qFatal("cannot write %s", qPrintable(folder));
    };
    write(0);
    Driver user(live);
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
    printRow(QString("Live frame, written to painted; %1 of %2 shown at 30 a second").arg(painted.size()).arg(count),
             Times(delays).text());
}

} // namespace beliefnet::test
