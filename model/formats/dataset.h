// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"
#include "model/scene/frame.h"

#include <QList>
#include <QMultiHash>
#include <QRgb>

#include <functional>

namespace beliefnet {

/// A position in a data set's list of frames.
enum class FrameIndex : std::uint32_t {};

struct FrameFiles {
    /// Its path in the data set, such as `train/iid000511`.
    QString name;
    QString picture;
    QString mask;
    /// Empty if there is no depth map.
    QString depth;
};

struct LegendEntry {
    /// The data set's own name for it.
    QString name;
    /// Its value in a grey mask and its colour in any other.
    int value = 0;
    QRgb colour = 0;
    /// The class it maps to.
    QString className;
    /// Used only if the ontology lacks that class. Without either, the new class is unrated.
    QString parent;
    std::optional<Level> baseline;
    /// The data set files people under it, so routes keep the stand-off until a label gives a region a finer class.
    bool mayHoldPeople = false;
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
    /// At most 256 entries. The first is for unlabelled pixels and values that no other entry has.
    QList<LegendEntry> legend;
    /// What a depth map's values are divided by to give metres.
    double depthUnitsPerMetre = 1;
    std::function<Camera(const cv::Mat_<SourceClass>& mask)> cameraFor;
    std::optional<BundledLabels> bundled;
    /// The files that a frame of this name has, or will have, if it is stored the way `like` is.
    std::function<FrameFiles(const QString& name, const FrameFiles& like)> filesOf;

    void addFrame(FrameFiles files);
    std::size_t frameCount() const { return m_frames.size(); }
    const FrameFiles& frame(FrameIndex index) const { return m_frames[indexOf(index)]; }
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
