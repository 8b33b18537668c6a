// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/frame_store.h"

#include "model/formats/files.h"
#include "model/formats/frame_reader.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

constexpr qsizetype cacheBytes = qsizetype{200} * 1024 * 1024;

QList<qint64> stampOf(const FrameFiles& files)
{
    QList<qint64> stamp;
    for (const QString& path : {files.picture, files.mask, files.depth}) {
        const QFileInfo info(path);
        if (info.exists())
            stamp << info.size() << info.lastModified().toMSecsSinceEpoch()
                  << info.metadataChangeTime().toMSecsSinceEpoch();
    }
    return stamp;
}

qsizetype approximateBytes(const LabelledFrame& frame)
{
    constexpr std::size_t bytesPerRegion = 1500;
    std::size_t bytes =
        frame.scene->segmentation.image.runs.capacity() * sizeof(Run) + frame.regions.size() * bytesPerRegion;
    for (const Footprints& footprints : frame.scene->footprints)
        bytes += (footprints.lying.pieces.capacity() + footprints.standing.pieces.capacity()) * sizeof(Extent);
    for (const Covering& covering : frame.scene->segmentation.coverings)
        bytes += covering.isCovered.total();
    return static_cast<qsizetype>(bytes);
}

} // namespace

FrameStore::FrameStore(Dataset dataset) : m_dataset(std::move(dataset)), m_cache(std::make_shared<Cache>())
{
    m_cache->entries.setMaxCost(cacheBytes);
}

std::shared_ptr<FrameStore> FrameStore::withDataset(Dataset dataset) const
{
    auto store = std::make_shared<FrameStore>(std::move(dataset));
    store->m_cache = m_cache;
    return store;
}

Result<FrameStore::Loaded> FrameStore::load(FrameIndex index, const Contents& contents)
{
    const FrameFiles& files = m_dataset.frame(index);
    Entry entry{stampOf(files), {contents, files.name}};
    std::shared_ptr<const Scene> scene;
    {
        const QMutexLocker lock(&m_cache->mutex);
        if (const Entry* cached = m_cache->entries.object(files.name);
            cached && cached->stamp == entry.stamp && cached->inputs.givesSameScene(entry.inputs)) {
            if (!cached->frame)
                return failure(cached->warning);
            if (cached->inputs == entry.inputs)
                return Loaded{cached->frame, cached->warning, {}};
            scene = cached->frame->scene;
            entry.warning = cached->warning;
        }
    }

    QImage picture;
    if (!scene) {
        const auto decoded = readFrame(m_dataset, index, contents.ontology());
        std::vector<Reshaping> reshapings;
        for (const RegionEdit& edit : std::as_const(entry.inputs.regionEdits))
            reshapings.push_back(reshapingOf(edit, m_dataset.legend));
        auto measured = decoded ? measureScene(decoded->frame, contents.ontology(), reshapings) : std::nullopt;
        if (!measured) {
            const QString tooMany = QObject::tr("the mask has more regions than the limit of %1").arg(maximumRegions);
            entry.warning = decoded ? fileFailure(files.mask, tooMany).value() : decoded.error();
            return remember(files.name, entry);
        }
        scene = std::make_shared<const Scene>(std::move(*measured));
        entry.warning = decoded->warning;
        picture = decoded->picture;
    }
    entry.frame = std::make_shared<const LabelledFrame>(labelFrame(scene, m_dataset, index, contents));
    return remember(files.name, entry, picture);
}

Result<FrameStore::Loaded> FrameStore::remember(const QString& name, const Entry& entry, const QImage& picture)
{
    constexpr qsizetype failureBytes = 500;
    const QMutexLocker lock(&m_cache->mutex);
    m_cache->entries.insert(name, new Entry(entry), entry.frame ? approximateBytes(*entry.frame) : failureBytes);
    if (!entry.frame)
        return failure(entry.warning);
    return Loaded{entry.frame, entry.warning, picture};
}

} // namespace beliefnet
