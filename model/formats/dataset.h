// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset_options.h"
#include "model/formats/result.h"
#include "model/scene/frame.h"

#include <QMultiHash>
#include <QStringList>

#include <functional>

namespace beliefnet {

/// A position in a data set's list of frames.
enum class FrameIndex : std::uint32_t {};

struct FrameFiles {
    /// Its path in the data set, such as `train/iid000511`.
    QString name;
    /// A LabelMe file stands here for a picture that only it holds or names.
    QString picture;
    /// The file that gives its classes, whether as pixels or as shapes.
    QString mask;
    /// These are empty if the frame has none.
    QString depth;
    QString instances;
    QString calibration;
};

/// What a frame's mask or shapes say, at their own size.
struct Annotation {
    cv::Mat_<SourceClass> mask;
    /// See `Frame::instances`.
    cv::Mat1w instances;
    QList<UnmappedValue> unmapped;
    QString warning;
};

struct NamedCamera {
    Camera camera;
    /// Empty if the data set has just one for pictures of this size.
    QString name;
};

/// Labels and tags that come with a data set, to be offered and never imported unasked.
struct BundledLabels {
    QString labelFile;
    QString tagFile;
    /// They are ours, and may name frames that this copy of the data set lacks.
    bool areModelLabelled = false;
};

/// The frames of one folder. Nothing is ever written there.
class Dataset
{
public:
    QString root;
    QString name;
    bool isGenerated = false;
    Layout layout{};
    /// All that the folder could be read as.
    QList<Layout> possibleLayouts;
    /// The COCO files to choose from, by their paths in the data set.
    QStringList annotationFiles;
    /// They are applied already.
    DatasetOptions options;
    /// Such as pictures that are left out for want of a mask.
    QStringList warnings;
    /// The first entry is for unlabelled pixels and values that no other entry has.
    Legend legend{{.name = "unlabelled", .className = "unlabelled"}};
    /// What a depth map's values are divided by to give metres. It is never guessed.
    std::optional<double> depthUnitsPerMetre;
    /// Files that bear on every frame, such as a manifest.
    QStringList sharedFiles;
    /// The error names the file.
    std::function<Result<Annotation>(const FrameFiles& files, const Legend& legend, cv::Size picture)> readAnnotation;
    /// Before the frame's calibration file and the options are applied.
    std::function<NamedCamera(const FrameFiles& files, const cv::Mat_<SourceClass>& mask)> cameraFor;
    std::optional<BundledLabels> bundled;
    /// The files that a frame of this name has, or will have, if it is stored the way `like` is.
    std::function<FrameFiles(const QString& name, const FrameFiles& like)> filesOf;

    void addFrame(FrameFiles files);
    std::size_t frameCount() const { return m_frames.size(); }
    const FrameFiles& frame(FrameIndex index) const { return m_frames[indexOf(index)]; }
    /// Every file that decides how the frame decodes, besides those behind the legend. Some may not exist.
    QStringList filesBehind(FrameIndex index) const;
    bool hasDepth() const;
    std::vector<FrameIndex> frameIndices() const;
    /// The unbroken run of frames around this one that share its folder in the data set, such as `train`.
    std::vector<FrameIndex> driveOf(FrameIndex index) const;

    /// By its name, or by any tail of whole parts that fits only one. A name of digits may have lost its leading zeros.
    Result<FrameIndex> findFrame(const QString& typed) const;

private:
    std::vector<FrameFiles> m_frames;
    QMultiHash<QString, FrameIndex> m_framesByLastPart;
};

} // namespace beliefnet
