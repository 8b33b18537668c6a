// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/live_folder.h"

#include "model/formats/dataset_readers.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace beliefnet {
namespace {

/// `iid000099` is followed by `iid000100`.
QString nameAfter(const QString& name)
{
    static const QRegularExpression lastNumber(R"((\d{1,18})\D*$)");
    const auto match = lastNumber.match(name);
    if (!match.hasMatch())
        return {};
    const QString next =
        QString::number(match.captured(1).toULongLong() + 1).rightJustified(match.capturedLength(1), u'0');
    return QString(name).replace(match.capturedStart(1), match.capturedLength(1), next);
}

/// Finds new frames. Listing a large folder is slow, so it mostly just tries the next number.
class Arrivals
{
public:
    explicit Arrivals(const Snapshot& snapshot) : m_store(snapshot.frames), m_contents(snapshot.contents)
    {
        for (const FrameIndex index : m_store->dataset().frameIndices())
            m_seen.insert(m_store->dataset().frame(index).name);
        m_latest = m_store->dataset().frame(static_cast<FrameIndex>(m_store->dataset().frameCount() - 1));
        m_needsDepth = !m_latest.depth.isEmpty();
    }

    /// The data set up to the newest frame that can be read whole; null if no new one can.
    std::shared_ptr<FrameStore> take()
    {
        look();
        // Only the last few can be half-written. Any before them are added as they are, without being decoded.
        constexpr std::size_t mostTried = 4;
        for (std::size_t count = m_waiting.size(); count > 0 && m_waiting.size() - count < mostTried; --count) {
            FrameFiles& newest = m_waiting[count - 1];
            newest = m_store->dataset().filesOf(newest.name, newest);
            if (!QFileInfo::exists(newest.mask) || (m_needsDepth && newest.depth.isEmpty()))
                continue;
            Dataset grown = m_store->dataset();
            for (const FrameFiles& files : std::span(m_waiting).first(count))
                grown.addFrame(grown.filesOf(files.name, files));
            auto store = m_store->withDataset(std::move(grown));
            if (store->load(static_cast<FrameIndex>(store->dataset().frameCount() - 1), m_contents)) {
                m_waiting.erase(m_waiting.begin(), m_waiting.begin() + static_cast<std::ptrdiff_t>(count));
                return m_store = store;
            }
        }
        return nullptr;
    }

private:
    void look()
    {
        const Dataset& dataset = m_store->dataset();
        for (QString name = nameAfter(m_latest.name); !name.isEmpty() && !m_seen.contains(name);
             name = nameAfter(name)) {
            const FrameFiles files = dataset.filesOf(name, m_latest);
            if (!QFileInfo::exists(files.picture))
                break;
            note(files);
            m_nextListing.setRemainingTime(500);
        }
        if (!m_nextListing.hasExpired())
            return;
        QElapsedTimer listing;
        listing.start();
        if (const auto listed = readDataset(dataset.root, dataset.options)) {
            for (const FrameIndex index : listed->frameIndices()) {
                if (!m_seen.contains(listed->frame(index).name))
                    note(listed->frame(index));
            }
        }
        m_nextListing.setRemainingTime(std::max<qint64>(10, 3 * listing.elapsed()));
    }

    void note(const FrameFiles& files)
    {
        m_seen.insert(files.name);
        m_waiting.push_back(m_latest = files);
    }

    std::shared_ptr<FrameStore> m_store;
    Contents m_contents;
    QSet<QString> m_seen;
    FrameFiles m_latest;
    bool m_needsDepth = false;
    std::vector<FrameFiles> m_waiting;
    QDeadlineTimer m_nextListing{0};
};

} // namespace

void LiveFolder::setFollowing(bool isFollowing)
{
    m_isFollowing = isFollowing && m_project.dataset().frameCount() > 0;
    m_job.cancel();
    if (m_isFollowing) {
        m_job.start([this, snapshot = m_project.snapshot()](const LatestJob::Handle& job) {
            for (Arrivals arrivals(snapshot); !job.isCancelled();) {
                if (const auto store = arrivals.take())
                    job.report([this, store] { m_project.addFrames(store); });
                else
                    QThread::msleep(4);
            }
        });
    }
    emit followingChanged();
}

} // namespace beliefnet
