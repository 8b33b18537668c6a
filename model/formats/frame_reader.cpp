// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/frame_reader.h"

#include "model/formats/camera_file.h"
#include "model/formats/decoding/depth_file.h"
#include "model/formats/decoding/labelme_file.h"
#include "model/formats/files.h"

#include <opencv2/core.hpp>

#include <QObject>

namespace beliefnet {
namespace {

Result<UprightImage> readUprightPicture(const QString& path, QSize size = {})
{
    auto picture = path.endsWith(".json", Qt::CaseInsensitive) ? readLabelMePicture(path, size) : readImage(path, size);
    if (picture)
        picture->image.convertTo(QImage::Format_RGB32);
    return picture;
}

QString unmappedPhrase(const QList<UnmappedValue>& unmapped)
{
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    qint64 pixels = 0;
    for (const UnmappedValue& value : unmapped) {
        pixels += value.pixels;
        if (names.size() <= mostNamed)
            names.append(names.size() < mostNamed ? value.entry.name : "…");
    }
    return QObject::tr("%n pixel(s) fit no class of the legend, and count as unlabelled", nullptr,
                       static_cast<int>(pixels)) +
           QString(" (%1)").arg(names.join(", "));
}

/// Reads a frame's files one after another, and gathers what is odd about them.
class FrameDecoder
{
public:
    FrameDecoder(const Dataset& dataset, const FrameFiles& files, UprightImage picture)
        : m_dataset(dataset), m_files(files), m_picture(std::move(picture))
    {
        m_frame.picture = viewOf<cv::Vec4b>(m_picture.image);
    }

    Result<DecodedFrame> decode(const Ontology& ontology)
    {
        for (const LegendEntry& entry : m_dataset.legend)
            m_frame.legend.push_back(ontology.find(entry.className.toStdString()).value_or(unlabelledClass));
        return readClasses().and_then([&] { return readDepth(); }).and_then([&] { return readCamera(); }).map([&] {
            return DecodedFrame{m_picture.image, m_frame, m_warnings.join("; "), m_unmapped, m_cameraName};
        });
    }

private:
    cv::Size size() const { return m_frame.picture.size(); }
    void warn(const QString& path, const QString& cause) { m_warnings.append(fileFailure(path, cause).value()); }

    Result<> readClasses()
    {
        auto annotation = m_dataset.readAnnotation(m_files, m_dataset.legend, size());
        if (!annotation)
            return failure(annotation.error());
        const cv::Size storedSize = annotation->mask.size();
        const auto isScaled = inFile(m_files.mask, fitToPicture(annotation->mask, m_picture));
        if (!isScaled)
            return failure(isScaled.error());
        m_frame.mask = annotation->mask;
        if (!annotation->instances.empty() && fitToPicture(annotation->instances, m_picture)) {
            m_frame.instances = annotation->instances;
            clearUnlabelledInstances();
        }

        if (*isScaled) {
            warn(m_files.mask, QObject::tr("this is %1 pixels, and is scaled to the picture's %2")
                                   .arg(sizePhrase(storedSize), sizePhrase(size())));
        }
        const bool swapsSides = m_picture.turn.testFlag(QImageIOHandler::TransformationRotate90);
        if (m_picture.turn && (!swapsSides || size().width == size().height) && m_dataset.layout != Layout::LabelMe &&
            m_dataset.layout != Layout::Yolo) {
            warn(m_files.picture, QObject::tr("its EXIF orientation turns it, and its mask is taken to be upright"));
        }
        m_unmapped = annotation->unmapped;
        std::ranges::sort(m_unmapped, {},
                          [](const UnmappedValue& value) { return std::pair(-value.pixels, value.entry.name); });
        if (!m_unmapped.isEmpty())
            warn(m_files.mask, unmappedPhrase(m_unmapped));
        if (!annotation->warning.isEmpty())
            warn(m_files.mask, annotation->warning);
        return {};
    }

    void clearUnlabelledInstances()
    {
        cv::Mat1b isUnlabelled = cv::Mat1b::zeros(1, maximumLegendSize);
        for (int source = 0; source < m_dataset.legend.size(); ++source)
            isUnlabelled(source) = m_dataset.legend[source].className == u"unlabelled" ? 1 : 0;
        cv::Mat1b pixels;
        cv::LUT(m_frame.mask, isUnlabelled, pixels);
        m_frame.instances.setTo(0, pixels);
    }

    Result<> readDepth()
    {
        if (m_files.depth.isEmpty() || m_dataset.depthUnitsPerMetre == depthUnused)
            return {};
        if (!m_dataset.depthUnitsPerMetre) {
            warn(m_files.depth, QObject::tr("the depth map is not used until its unit is given"));
            return {};
        }
        return readDepthFile(m_files.depth).and_then([&](const cv::Mat1f& values) {
            values.convertTo(m_frame.depth, CV_32F, 1 / *m_dataset.depthUnitsPerMetre);
            return inFile(m_files.depth, fitToPicture(m_frame.depth, m_picture)).map([](bool) {});
        });
    }

    Result<> readCamera()
    {
        const NamedCamera own = m_dataset.cameraFor(m_files, m_frame.mask);
        m_cameraName = own.name.isEmpty() ? sizePhrase(size()) : sizePhrase(size()) + ", " + own.name;
        m_frame.camera = own.camera;
        const std::array choices{m_dataset.options.cameras.value({}), m_dataset.options.cameras.value(m_cameraName)};
        if (!m_files.calibration.isEmpty() && !choices[0].lens && !choices[1].lens) {
            const auto calibrated = readIntrinsics(m_files.calibration).and_then([&](const Intrinsics& lens) {
                return inFile(m_files.calibration, withChoice(own.camera, {lens}, size()));
            });
            if (calibrated)
                m_frame.camera = *calibrated;
            else
                m_warnings.append(QObject::tr("%1, so the camera is estimated").arg(calibrated.error()));
        }
        return inFile(m_files.picture,
                      withChoice(m_frame.camera, choices[0], size()).and_then([&](const Camera& camera) {
                          return withChoice(camera, choices[1], size());
                      }))
            .map([&](const Camera& camera) { m_frame.camera = camera; });
    }

    const Dataset& m_dataset;
    const FrameFiles& m_files;
    UprightImage m_picture;
    Frame m_frame;
    QStringList m_warnings;
    QList<UnmappedValue> m_unmapped;
    QString m_cameraName;
};

} // namespace

Result<QImage> readPicture(const QString& path, QSize size)
{
    return readUprightPicture(path, size).map([](UprightImage&& picture) { return std::move(picture.image); });
}

Result<DecodedFrame> readFrame(const Dataset& dataset, FrameIndex index, const Ontology& ontology)
{
    const FrameFiles& files = dataset.frame(index);
    auto picture = readUprightPicture(files.picture);
    if (!picture)
        return failure(picture.error());
    return FrameDecoder(dataset, files, std::move(*picture)).decode(ontology);
}

} // namespace beliefnet
