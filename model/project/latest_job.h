// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace beliefnet {

/// Runs work off the GUI thread, where only the latest request matters: starting a job cancels the one before, and
/// nothing that a cancelled job reports is delivered.
class LatestJob
{
public:
    /// What the work holds of its job.
    class Handle
    {
    public:
        Handle(QObject& receiver, std::shared_ptr<std::atomic_bool> cancelled)
            : m_receiver(&receiver), m_cancelled(std::move(cancelled))
        {
        }

        bool isCancelled() const { return *m_cancelled; }

        /// Waits, to see whether a newer request comes. Returns false as soon as one has.
        bool pause(std::chrono::milliseconds duration) const
        {
            for (const QDeadlineTimer deadline(duration); !deadline.hasExpired() && !isCancelled();)
                QThread::msleep(5);
            return !isCancelled();
        }

        /// Runs `delivery` on the owner's thread, unless the job is cancelled by then.
        void report(std::function<void()> delivery) const
        {
            QMetaObject::invokeMethod(
                m_receiver,
                [cancelled = m_cancelled, delivery = std::move(delivery)] {
                    if (!*cancelled)
                        delivery();
                },
                Qt::QueuedConnection);
        }

    private:
        QObject* m_receiver;
        std::shared_ptr<std::atomic_bool> m_cancelled;
    };

    LatestJob() { m_pool.setMaxThreadCount(1); }
    ~LatestJob()
    {
        cancel();
        m_pool.waitForDone();
    }

    /// The work captures what it reads by value.
    void start(std::function<void(const Handle&)> work)
    {
        cancel();
        m_cancelled = std::make_shared<std::atomic_bool>(false);
        m_pool.start([handle = Handle(m_receiver, m_cancelled), work = std::move(work)] { work(handle); });
    }

    void cancel()
    {
        *m_cancelled = true;
        m_pool.clear();
    }

private:
    QObject m_receiver;
    QThreadPool m_pool;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
};

} // namespace beliefnet
