// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/opening/dataset_draft.h"

#include "model/formats/camera_file.h"
#include "model/formats/dataset_readers.h"

namespace beliefnet {

DatasetDraft::DatasetDraft(Dataset dataset, Ontology ontology, QObject* parent)
    : QObject(parent), m_dataset(std::move(dataset)), m_ontology(std::move(ontology))
{
    decode();
    count();
}

std::optional<Level> DatasetDraft::baselineOf(const LegendEntry& entry) const
{
    const auto id = m_ontology.find(entry.className.toStdString());
    return id ? m_ontology.baseline(*id) : entry.baseline;
}

Camera DatasetDraft::camera() const
{
    const Frame& shown = m_frame.value().frame;
    return withChoice(shown.camera, m_dataset.options.cameras.value(m_frame->cameraName), shown.mask.size())
        .value_or(shown.camera);
}

void DatasetDraft::showFrame(FrameIndex index)
{
    if (std::exchange(m_index, index) != index)
        decode();
}

void DatasetDraft::readAs(Layout layout, const QString& annotationFile)
{
    DatasetOptions options = m_dataset.options;
    options.layout = layout;
    options.annotationFile = annotationFile;
    options.classes.clear();
    m_isListing = true;
    m_listing.start([this, options, root = m_dataset.root](const LatestJob::Handle& job) {
        job.report([this, listed = readDataset(root, options)] {
            m_isListing = false;
            m_problem = listed ? QString() : listed.error();
            if (listed) {
                m_dataset = *listed;
                m_index = {};
                m_frame.reset();
                m_census = {};
                decode();
                count();
            }
            emit changed();
        });
    });
    emit changed();
}

void DatasetDraft::chooseClass(const LegendEntry& choice)
{
    DatasetOptions options = m_dataset.options;
    beliefnet::chooseClass(options, choice);
    const qsizetype entryCount = m_dataset.legend.size();
    apply(options);
    if (m_dataset.legend.size() != entryCount) {
        decode();
        count();
    }
}

void DatasetDraft::setDepthUnit(double unitsPerMetre)
{
    DatasetOptions options = m_dataset.options;
    options.depthUnitsPerMetre = unitsPerMetre;
    apply(options);
}

void DatasetDraft::changeCamera(const std::function<void(CameraChoice&)>& change)
{
    if (!m_frame)
        return;
    QMap<QString, CameraChoice>& cameras = m_dataset.options.cameras;
    CameraChoice choice = cameras.value(m_frame->cameraName);
    change(choice);
    const auto changedCamera = withChoice(m_frame->frame.camera, choice, m_frame->frame.mask.size());
    m_problem = changedCamera ? QString() : changedCamera.error();
    if (changedCamera)
        cameras.insert(m_frame->cameraName, choice);
    emit changed();
}

void DatasetDraft::resetCamera()
{
    m_dataset.options.cameras.remove({});
    if (m_frame)
        m_dataset.options.cameras.remove(m_frame->cameraName);
    decode();
}

void DatasetDraft::apply(const DatasetOptions& options)
{
    if (auto applied = withOptions(m_dataset, options))
        m_dataset = std::move(*applied);
    else
        m_problem = applied.error();
    emit changed();
}

void DatasetDraft::decode()
{
    Dataset plain = m_dataset;
    plain.depthUnitsPerMetre = depthUnused;
    plain.options.cameras = {{QString(), m_dataset.options.cameras.value({})}};
    m_decoding.start(
        [this, plain = std::move(plain), index = m_index, ontology = m_ontology](const LatestJob::Handle& job) {
            job.report([this, decoded = readFrame(plain, index, ontology)] {
                m_frame = decoded ? std::optional(*decoded) : std::nullopt;
                m_problem = decoded ? QString() : decoded.error();
                emit changed();
            });
        });
}

void DatasetDraft::count()
{
    m_counting.start([this, dataset = m_dataset](const LatestJob::Handle& job) {
        job.report([this, range = sampleDepthRange(dataset)] { m_depthRange = range; });
        countClasses(dataset, [&](const ClassCensus& census) {
            job.report([this, census] {
                m_census = census;
                emit changed();
            });
            return !job.isCancelled();
        });
    });
}

} // namespace beliefnet
