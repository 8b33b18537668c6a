// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/focus.h"

#include "model/formats/files.h"
#include "model/formats/frame_reader.h"
#include "views/paint/overlay.h"

namespace beliefnet {

Focus::Focus(const Project& project) : m_project(project), m_problem(project.snapshot().datasetProblem)
{
    connect(&project, &Project::changed, this, &Focus::reload);
    reload();
}

std::optional<RegionId> Focus::editableSelection() const
{
    return m_isMoving ? std::nullopt : m_selection;
}

void Focus::show(FrameIndex index, std::optional<Pixel> pixel)
{
    if (indexOf(index) >= m_project.dataset().frameCount() || (index == m_index && !pixel))
        return;
    m_direction = index < m_index ? -1 : 1;
    m_index = index;
    m_isMoving = true;
    m_wantedPixel = pixel;
    m_kept.clear();
    if (const auto ahead = std::exchange(m_ahead, std::nullopt); ahead && ahead->frame.index == index) {
        m_job.cancel();
        take(*ahead);
    } else {
        reload();
    }
    emit indexChanged();
}

void Focus::showFirstUnanswered(FrameIndex index)
{
    m_wantsUnanswered = index != m_index;
    show(index);
}

std::vector<RegionId> Focus::selectedRegions() const
{
    std::vector<RegionId> regions = m_kept;
    if (m_selection && std::ranges::find(regions, *m_selection) == regions.end())
        regions.push_back(*m_selection);
    return regions;
}

void Focus::keep(std::vector<RegionId> regions)
{
    if (std::exchange(m_kept, std::move(regions)) != m_kept)
        emit changed();
}

void Focus::pick(std::optional<RegionId> region, Qt::KeyboardModifiers modifiers)
{
    m_kept =
        modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ? selectedRegions() : std::vector<RegionId>();
    if (region && std::erase(m_kept, *region) > 0)
        region = m_kept.empty() ? std::nullopt : std::optional(m_kept.back());
    select(region);
}

void Focus::selectSameClass()
{
    if (!m_selection)
        return;
    const AssessedFrame& frame = m_shown->frame;
    std::vector<RegionId> regions = frame.labelled->listedRegions();
    std::erase_if(regions, [&](RegionId id) { return frame.classId(id) != frame.classId(*m_selection); });
    keep(regions);
}

void Focus::setLabelling(bool isBlind, bool isCarrying)
{
    if (std::pair(std::exchange(m_isBlind, isBlind), std::exchange(m_isCarrying, isCarrying)) !=
        std::pair(isBlind, isCarrying))
        reload();
}

void Focus::stepFrame(int step)
{
    if (const auto next = static_cast<std::ptrdiff_t>(m_index) + step; next >= 0)
        show(static_cast<FrameIndex>(next));
}

void Focus::select(std::optional<RegionId> region)
{
    if (std::exchange(m_selection, m_shown ? region : std::nullopt) != m_selection)
        m_suppositions.clear();
    explainSelection();
}

void Focus::suppose(std::vector<Supposition> suppositions)
{
    if (std::exchange(m_suppositions, std::move(suppositions)) != m_suppositions)
        explainSelection();
}

void Focus::explainSelection()
{
    m_explanation.reset();
    m_supposedAssessment.reset();
    if (m_selection && !m_shown->frame.isBlind()) {
        const AssessedFrame& frame = m_shown->frame;
        const Context context = beliefnet::suppose(frame.labelled->region(*m_selection).context, m_suppositions);
        m_explanation = explain(*frame.model, *frame.knowledge, context);
        if (!m_suppositions.empty())
            m_supposedAssessment = assess(*frame.model, *frame.knowledge, context);
    }
    emit changed();
}

void Focus::stepRegion(int step)
{
    if (!m_shown)
        return;
    const std::vector<RegionId> regions = m_shown->frame.regionsToLabel();
    if (regions.empty())
        return;
    const auto current = std::ranges::find(regions, m_selection);
    const std::ptrdiff_t position =
        current == regions.end() ? 0 : current - regions.begin() + step + std::ssize(regions);
    select(regions[static_cast<std::size_t>(position) % regions.size()]);
}

void Focus::light(std::vector<RegionId> regions)
{
    if (regions != m_lit) {
        m_lit = std::move(regions);
        emit litChanged();
    }
}

void Focus::setPlanning(bool isPlanning)
{
    if (std::exchange(m_isPlanning, isPlanning) != isPlanning)
        reload();
}

void Focus::setBrightened(bool isBrightened)
{
    m_isBrightened = isBrightened;
    reload();
}

void Focus::previewTau(std::optional<Metres> tau)
{
    m_previewTau = tau;
    reload();
}

Result<Focus::Shown> Focus::load(const Snapshot& snapshot, FrameIndex index, const std::optional<Shown>& before,
                                 Viewing viewing)
{
    const auto loaded = snapshot.frames->load(index, snapshot.contents);
    if (!loaded)
        return failure(loaded.error());
    const QString& path = snapshot.dataset().frame(index).picture;
    Result<QImage> picture = loaded->picture;
    if (picture->isNull())
        picture = before && before->frame.labelled->keys.scene == loaded->frame->keys.scene ? before->picture
                                                                                            : readPicture(path);
    if (!picture)
        return failure(picture.error());

    const auto asViewed = [&](const AssessedFrame& open) {
        return viewing.sight == Sight::Open ? open : blindfolded(open, viewing.sight);
    };
    AssessedFrame frame = asViewed(assessFrame(snapshot, index, *loaded));
    if (frame.segmentation().size() != cv::Size(picture->width(), picture->height()))
        return fileFailure(path, tr("the picture changed while it was being read"));
    const QImage displayed = viewing.isBrightened ? brightened(*picture) : *picture;
    QImage overlay = blendOverlay(displayed, frame);
    CarriedLabels carried;
    if (const auto earlier = viewing.isCarrying ? frameBefore(snapshot.dataset(), index) : std::nullopt) {
        if (const auto source = assessFrame(snapshot, *earlier))
            carried = carryLabels(asViewed(*source), frame);
    }
    return Shown{std::move(frame), *picture, displayed, std::move(overlay), nullptr, std::move(carried)};
}

void Focus::reload()
{
    m_aheadJob.cancel();
    m_ahead.reset();
    if (m_project.dataset().frameCount() == 0)
        return;
    m_isCurrent = false;
    loadInto(m_job, m_index, [this](const Result<Shown>& loaded) { take(loaded); });
}

void Focus::loadAhead()
{
    if (const std::size_t next = indexOf(m_index) + indexOf(m_direction); next < m_project.dataset().frameCount()) {
        loadInto(m_aheadJob, static_cast<FrameIndex>(next), [this](const Result<Shown>& loaded) {
            if (loaded)
                m_ahead = *loaded;
        });
    }
}

void Focus::loadInto(LatestJob& latest, FrameIndex index, const std::function<void(const Result<Shown>&)>& deliver)
{
    Snapshot snapshot = m_project.snapshot();
    snapshot.contents.settings.tau = m_previewTau.value_or(snapshot.contents.settings.tau);
    Viewing viewing{m_isBrightened, Sight::Open, m_isCarrying && !m_isPlanning};
    if (m_isBlind && !m_isPlanning)
        viewing.sight = m_glimpsed.contains(index) ? Sight::Glimpsed : Sight::Blind;
    latest.start(
        [deliver, snapshot, index, before = m_shown, isPlanning = m_isPlanning, viewing](const LatestJob::Handle& job) {
            Result<Shown> loaded = load(snapshot, index, before, viewing);
            if (loaded && isPlanning && !job.isCancelled())
                loaded->plan = std::make_shared<const FramePlan>(planFrame(snapshot, loaded->frame));
            job.report([deliver, loaded] { deliver(loaded); });
        });
}

void Focus::take(const Result<Shown>& loaded)
{
    // A selection is carried by its pixel, because a changed mask has other region numbers.
    if (!m_isMoving)
        m_wantedPixel =
            m_selection ? std::optional(m_shown->frame.segmentation().region(*m_selection).anchor) : std::nullopt;
    if (!loaded || !m_shown || loaded->frame.labelled->keys.scene != m_shown->frame.labelled->keys.scene) {
        m_lit.clear();
        m_kept.clear();
        m_suppositions.clear();
    }
    m_shown = loaded ? std::optional(*loaded) : std::nullopt;
    m_problem = loaded ? QString() : loaded.error();
    m_isCurrent = true;

    const bool hasMoved = std::exchange(m_isMoving, false);
    if (hasMoved)
        loadAhead();
    if (m_shown && !m_shown->frame.isBlind())
        m_glimpsed.insert(m_shown->frame.index);
    const auto unanswered =
        std::exchange(m_wantsUnanswered, false) && m_shown ? m_shown->frame.nextUnlabelled() : std::nullopt;
    if (m_shown && m_wantedPixel)
        select(m_shown->frame.segmentation().regionAt(*m_wantedPixel));
    else if (unanswered)
        select(unanswered);
    else
        select(m_shown && hasMoved ? m_shown->frame.mainGround() : std::nullopt);
}

} // namespace beliefnet
