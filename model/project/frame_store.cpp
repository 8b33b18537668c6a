// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/frame_store.h"

#include "model/formats/files.h"
#include "model/formats/frame_reader.h"

#include <opencv2/core/utility.hpp>

namespace beliefnet {
namespace {

constexpr qsizetype cacheBytes = qsizetype{64} * 1024 * 1024;

qsizetype approximateBytes(const LabelledFrame& frame)
{
    constexpr std::size_t bytesPerRegion = 1000;
    std::size_t bytes =
        frame.scene->segmentation.image.runs.capacity() * sizeof(Run) + frame.regions.size() * bytesPerRegion;
    for (const LabelledRegion& region : frame.regions)
        bytes += region.context.neighbours.capacity() * sizeof(Neighbour);
    for (const Footprints& footprints : frame.scene->footprints)
        bytes += (footprints.lying.pieces.capacity() + footprints.standing.pieces.capacity()) * sizeof(Extent);
    for (const Covering& covering : frame.scene->segmentation.coverings)
        bytes += covering.isCovered.total();
    return static_cast<qsizetype>(bytes);
}

} // namespace

FrameStore::Cache::Cache(const Dataset& dataset)
    : datasetKey(datasetKeyOf(dataset)), shelf(dataset.root), entries(cacheBytes)
{
}

FrameStore::FrameStore(Dataset dataset) : m_dataset(std::move(dataset)), m_cache(std::make_shared<Cache>(m_dataset))
{
    // Frames are spread over the cores already, and OpenCV's own threads spin for longer than they save.
    static std::once_flag once;
    std::call_once(once, cv::setNumThreads, 0);
}

std::shared_ptr<FrameStore> FrameStore::withDataset(Dataset dataset) const
{
    auto store = std::make_shared<FrameStore>(std::move(dataset));
    store->m_cache = m_cache;
    return store;
}

FrameKeys FrameStore::keysOf(FrameIndex index, const Contents& contents) const
{
    return frameKeysOf(m_cache->datasetKey, m_dataset, index, contents);
}

Result<FrameStore::Loaded> FrameStore::load(FrameIndex index, const Contents& contents, Need need)
{
    const FrameFiles& files = m_dataset.frame(index);
    Entry entry{keysOf(index, contents)};
    std::shared_ptr<const LabelledFrame> earlier;
    {
        const QMutexLocker lock(&m_cache->mutex);
        if (const Entry* cached = m_cache->entries.object(files.name);
            cached && cached->keys.scene == entry.keys.scene) {
            if (!cached->frame)
                return failure(cached->warning);
            if (cached->keys.labelled == entry.keys.labelled)
                return Loaded{cached->frame, cached->warning, {}};
            earlier = cached->frame;
            entry.warning = cached->warning;
        }
    }

    QImage picture;
    std::shared_ptr<const Scene> scene = earlier ? earlier->scene : nullptr;
    if (!scene) {
        const auto decoded = readFrame(m_dataset, index, contents.ontology());
        std::vector<Reshaping> reshapings;
        for (const RegionEdit& edit : contents.regionEdits.value(files.name))
            reshapings.push_back(reshapingOf(edit, m_dataset.legend));
        auto measured = decoded ? measureScene(decoded->frame, contents.ontology(), reshapings) : std::nullopt;
        if (!measured) {
            const QString tooMany = QObject::tr("the mask has more regions than the limit of %1").arg(maximumRegions);
            entry.warning = decoded ? fileFailure(files.mask, tooMany).value() : decoded.error();
            return remember(files.name, entry, need);
        }
        scene = std::make_shared<const Scene>(std::move(*measured));
        entry.warning = decoded->warning;
        picture = decoded->picture;
    }
    LabelledFrame frame = labelFrame(scene, m_dataset, index, contents, earlier.get());
    frame.keys = entry.keys;
    entry.frame = std::make_shared<const LabelledFrame>(std::move(frame));
    return remember(files.name, entry, need, picture);
}

Result<FrameStore::Loaded> FrameStore::remember(const QString& name, const Entry& entry, Need need,
                                                const QImage& picture)
{
    constexpr qsizetype failureBytes = 500;
    // A frame larger than the cache is kept all the same, alone.
    const qsizetype cost = entry.frame ? std::min(approximateBytes(*entry.frame), cacheBytes) : failureBytes;
    const QMutexLocker lock(&m_cache->mutex);
    QCache<QString, Entry>& entries = m_cache->entries;
    if (need == Need::Lasting || entries.totalCost() + cost <= cacheBytes)
        entries.insert(name, new Entry(entry), cost);
    if (!entry.frame)
        return failure(entry.warning);
    return Loaded{entry.frame, entry.warning, picture};
}

} // namespace beliefnet
