// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/sweep.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace beliefnet {

void yieldToWindow()
{
#ifdef Q_OS_LINUX
    // Linux keeps this for each thread. Qt's priorities do nothing there, but for `Idle`, which a busy machine starves.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

QThreadPool& sweepPool()
{
    static QThreadPool pool;
    return pool;
}

Sweep::Sweep(const Project& project) : m_frameCount(project.dataset().frameCount())
{
    // An edit is followed by its model, which names no frame.
    for (const HistoryEntry& entry : project.history().last(std::min<qsizetype>(2, project.history().size()))) {
        if (const auto frame = project.dataset().findFrame(entry.summary.frame))
            m_first = indexOf(*frame);
    }
    // The new model ends the wait. Its length matters only if training fails or is cancelled.
    const Contents& contents = project.contents();
    if (project.isEditable() && contents.retrainsAutomatically && !project.snapshot().isModelSettled())
        m_waitForModel = std::chrono::milliseconds(500 + contents.levelLabelCount / 50);
}

std::vector<FrameIndex> Sweep::frames(std::size_t begin, std::size_t end) const
{
    std::vector<FrameIndex> indices;
    for (std::size_t step = begin; step < std::min(end, m_frameCount); ++step)
        indices.push_back(static_cast<FrameIndex>((m_first + step) % m_frameCount));
    return indices;
}

} // namespace beliefnet
