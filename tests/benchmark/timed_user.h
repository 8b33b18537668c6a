// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/benchmark/timings.h"
#include "tests/window/driver.h"

namespace beliefnet::test {

/// Watches the picture being painted.
class PaintWatcher : public QObject
{
public:
    explicit PaintWatcher(std::function<void()> onPaint);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void()> m_onPaint;
};

/// Acts, and returns once the picture has been painted with the condition true and the display server has the pixels.
void waitForPaint(const std::function<void()>& act, const std::function<bool()>& condition);

/// The longest time for which the GUI thread took no event, from the act until the condition is true.
double longestPause(const std::function<void()>& act, const std::function<bool()>& condition);

/// A user whose actions are timed until their result is on the screen. Background work goes on meanwhile.
class TimedUser : public Driver
{
public:
    /// Returns when the first frame shows.
    explicit TimedUser(const QString& project);

    /// Runs `act(0)` to `act(count - 1)`. Before each, the user waits for the model and then rests for `rest` ms.
    Times time(std::size_t count, const std::function<void(std::size_t)>& act, int rest = 20,
               const std::function<bool()>& isDone = {});

    Times timeSteps(std::size_t count, Qt::Key key);
    Times timeHovering(std::size_t count);
    /// These switch to Knowledge, where a label key stays on its region.
    Times timeLabelling(std::size_t count);
    Times timeRetraining(std::size_t count);

    void moveMouse(QPoint position, Qt::MouseButtons buttons);

private:
    void pressNextLevel();

    int m_levelsPressed = 0;
};

} // namespace beliefnet::test
