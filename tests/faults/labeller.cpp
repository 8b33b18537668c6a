// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/datasets.h"
#include "tests/window/driver.h"

#include <cstdio>

namespace beliefnet::test {

/// What the kills test starts: it labels in the real window, which retrains, and prints each edit that shows as saved.
class Labeller : public QObject
{
    Q_OBJECT

private slots:
    void labelUntilKilled()
    {
        Driver user(qEnvironmentVariable("PROJECT_TO_LABEL"));
        const Project& project = user.bench().project();
        user.clickPixel(DrawnDataset::trail);
        for (int count = 0; count < 1000; ++count) {
            user.press(static_cast<Qt::Key>(Qt::Key_0 + count % 9));
            if (const HistoryEntry* edit = project.nextUndo(); edit && !user.visible("recoveryBar")) {
                std::printf("saved %zu %s\n", indexOf(edit->id), qUtf8Printable(edit->summary.detail));
                std::fflush(stdout);
            }
            QTest::qWait(count % 4 * 5);
        }
        QFAIL("it was never killed");
    }
};

const bool labellerRegistered = registerTest<Labeller>("labeller");

} // namespace beliefnet::test

#include "labeller.moc"
