// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/what_if.h"
#include "model/project/carrying.h"
#include "model/project/latest_job.h"
#include "model/project/project.h"
#include "model/project/review.h"

namespace beliefnet {

/// The frame and region that all views show, kept up to date with the project in the background.
class Focus : public QObject
{
    Q_OBJECT

public:
    explicit Focus(const Project& project);

    /// The frame that was asked for last. What is shown may still be the one before.
    FrameIndex index() const { return m_index; }
    /// Null before the first frame has loaded, and if `problem` says why it cannot.
    const AssessedFrame* frame() const { return m_shown ? &m_shown->frame : nullptr; }
    const QString& problem() const { return m_problem; }
    /// These need a `frame`.
    const QImage& picture() const { return m_shown->displayed; }
    const QImage& overlay() const { return m_shown->overlay; }
    /// Null unless planning is on and there is a `frame`.
    std::shared_ptr<const FramePlan> plan() const { return m_shown ? m_shown->plan : nullptr; }
    /// Empty unless carrying is on. It needs a `frame`.
    const CarriedLabels& carried() const { return m_shown->carried; }
    /// Whether what is shown is the latest that was asked for.
    bool isCurrent() const { return m_isCurrent; }

    std::optional<RegionId> selection() const { return m_selection; }
    /// Empty also while another frame is loading, so that a quick key cannot edit the frame that is being left.
    std::optional<RegionId> editableSelection() const;
    /// The selection and the regions that are kept selected beside it.
    std::vector<RegionId> selectedRegions() const;
    std::vector<RegionId> editableRegions() const { return m_isMoving ? std::vector<RegionId>() : selectedRegions(); }
    /// Of the selection, with the suppositions if there are any.
    const std::optional<Explanation>& explanation() const { return m_explanation; }
    const std::vector<Supposition>& suppositions() const { return m_suppositions; }
    /// Empty while nothing is supposed.
    const std::optional<Assessment>& supposedAssessment() const { return m_supposedAssessment; }
    /// The regions that the pointer is on, in whichever view.
    const std::vector<RegionId>& lit() const { return m_lit; }

    /// Selects the region at `pixel`, or else the main ground.
    void show(FrameIndex index, std::optional<Pixel> pixel = {});
    void showFirstUnanswered(FrameIndex index);
    void stepFrame(int step);
    void select(std::optional<RegionId> region);
    /// These stay selected while the selection moves, until the frame or its regions change.
    void keep(std::vector<RegionId> regions);
    /// As a click does: with Ctrl or Shift it adds or takes out the region, and else selects it alone.
    void pick(std::optional<RegionId> region, Qt::KeyboardModifiers modifiers);
    void selectSameClass();
    /// Through the listed regions that are not background, round and round.
    void stepRegion(int step);
    /// They last until another region is selected, and are never stored.
    void suppose(std::vector<Supposition> suppositions);
    void light(std::vector<RegionId> regions);
    /// A frame then comes with its route, so that the two are never shown apart.
    void setPlanning(bool isPlanning);
    void setBrightened(bool isBrightened);
    /// Whether to hide the model's levels, and to suggest the labels of the frame before. Neither holds while planning.
    void setLabelling(bool isBlind, bool isCarrying);
    /// Shows contexts at this tau without storing it.
    void previewTau(std::optional<Metres> tau);

signals:
    void indexChanged();
    /// The frame, its answers or the selection.
    void changed();
    void litChanged();

private:
    struct Shown {
        AssessedFrame frame;
        QImage picture;
        /// The picture, perhaps brightened.
        QImage displayed;
        QImage overlay;
        std::shared_ptr<const FramePlan> plan;
        CarriedLabels carried;
    };

    struct Viewing {
        bool isBrightened = false;
        Sight sight = Sight::Open;
        bool isCarrying = false;
    };

    static Result<Shown> load(const Snapshot& snapshot, FrameIndex index, const std::optional<Shown>& before,
                              Viewing viewing);
    void explainSelection();
    void reload();
    void loadInto(LatestJob& latest, FrameIndex index, const std::function<void(const Result<Shown>&)>& deliver);
    void loadAhead();
    void take(const Result<Shown>& loaded);

    const Project& m_project;
    FrameIndex m_index{};
    std::optional<Shown> m_shown;
    QString m_problem;
    bool m_isCurrent = false;
    bool m_isPlanning = false;
    bool m_isBrightened = false;
    bool m_isBlind = false;
    bool m_isCarrying = false;
    /// The frames that have been shown with the model's levels.
    std::set<FrameIndex> m_glimpsed;
    bool m_wantsUnanswered = false;
    std::vector<RegionId> m_kept;
    /// Set from `show` until that frame has loaded.
    bool m_isMoving = true;
    std::optional<Pixel> m_wantedPixel;
    std::optional<Metres> m_previewTau;
    std::optional<RegionId> m_selection;
    std::optional<Explanation> m_explanation;
    std::vector<Supposition> m_suppositions;
    std::optional<Assessment> m_supposedAssessment;
    std::vector<RegionId> m_lit;
    /// The next frame in the direction of travel, made ready from the present contents.
    std::optional<Shown> m_ahead;
    int m_direction = 1;
    LatestJob m_job;
    LatestJob m_aheadJob;
};

} // namespace beliefnet
