// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/frame_reader.h"
#include "model/project/dataset_survey.h"
#include "model/project/latest_job.h"

namespace beliefnet {

/// A data set while the user tries options on it. Nothing is stored, and files are read in the background.
class DatasetDraft : public QObject
{
    Q_OBJECT

public:
    DatasetDraft(Dataset dataset, Ontology ontology, QObject* parent);

    const Dataset& dataset() const { return m_dataset; }
    const Ontology& ontology() const { return m_ontology; }
    /// Empty for background, and for what is unrated.
    std::optional<Level> baselineOf(const LegendEntry& entry) const;
    const ClassCensus& census() const { return m_census; }
    const Result<DepthRange>& depthRange() const { return m_depthRange; }
    /// While it is, the data set is still the earlier one.
    bool isListing() const { return m_isListing; }

    FrameIndex frameIndex() const { return m_index; }
    /// Null until it is read, and if it cannot be.
    const DecodedFrame* frame() const { return m_frame ? &*m_frame : nullptr; }
    /// Why the frame, or the last choice, cannot be used.
    const QString& problem() const { return m_problem; }
    /// Of the frame, with the choices applied.
    Camera camera() const;

    void showFrame(FrameIndex index);
    /// Lists the folder anew, and forgets the classes chosen.
    void readAs(Layout layout, const QString& annotationFile);
    void chooseClass(const LegendEntry& choice);
    void setDepthUnit(double unitsPerMetre);
    /// For all frames of the shown frame's camera. A change that does not fit them is refused.
    void changeCamera(const std::function<void(CameraChoice&)>& change);
    void resetCamera();

signals:
    void changed();

private:
    void apply(const DatasetOptions& options);
    void decode();
    void count();

    Dataset m_dataset;
    Ontology m_ontology;
    FrameIndex m_index{};
    /// Its camera is as it was before any choice made for that one alone.
    std::optional<DecodedFrame> m_frame;
    QString m_problem;
    ClassCensus m_census;
    Result<DepthRange> m_depthRange = failure({});
    bool m_isListing = false;
    LatestJob m_listing;
    LatestJob m_decoding;
    LatestJob m_counting;
};

} // namespace beliefnet
