// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/snapshot.h"

#include <QObject>

namespace beliefnet {

Result<std::shared_ptr<const LabelledFrame>> Snapshot::labelledFrame(FrameIndex index) const
{
    return frames->load(index, contents).map([](const FrameStore::Loaded& loaded) { return loaded.frame; });
}

bool Snapshot::isModelSettled() const
{
    if (!contents.modelNumber)
        return contents.levelLabelCount == 0;
    return trained.stored.fingerprint == contents.fingerprint;
}

Precision AssessedFrame::precision() const
{
    return labelled->scene->camera.calibrated ? Precision::Measured : Precision::Estimated;
}

std::optional<Level> shownLevel(Role role, const Assessment& assessment, std::optional<Level> label,
                                std::optional<Remark> remark)
{
    const auto given = assessment.levelGiven(label);
    const bool isUnknown = remark == Remark::WrongMask && given < impassableLevel;
    return role == Role::Background || isUnknown ? std::nullopt : given;
}

std::optional<Level> AssessedFrame::level(RegionId id) const
{
    return shownLevel(role(id), assessment(id), labelled->region(id).labelLevel(), labelled->region(id).remark);
}

bool AssessedFrame::labelCrossesRedLine(RegionId id) const
{
    const auto label = labelled->region(id).labelLevel();
    return label && !assessment(id).redLines.contains(*label);
}

std::optional<Explanation> AssessedFrame::explanation(RegionId id) const
{
    return isBlind() ? std::nullopt : explain(*model, *knowledge, labelled->region(id).context);
}

std::vector<RegionId> AssessedFrame::regionsToLabel() const
{
    std::vector<RegionId> regions = labelled->listedRegions();
    std::erase_if(regions, [&](RegionId id) { return role(id) == Role::Background; });
    std::ranges::stable_partition(regions, [&](RegionId id) {
        return segmentation().region(id).maskClass != unlabelledClass || segmentation().region(id).drawnFrom;
    });
    return regions;
}

std::optional<RegionId> AssessedFrame::nextUnlabelled(std::optional<RegionId> from) const
{
    const std::vector<RegionId> regions = regionsToLabel();
    const auto current = std::ranges::find(regions, from);
    const auto next =
        std::find_if(current == regions.end() ? regions.begin() : current, regions.end(), [&](RegionId id) {
            return id != from && isRateable(classId(id), ontology()) && !labelled->region(id).isAnswered();
        });
    return next == regions.end() ? std::nullopt : std::optional(*next);
}

std::optional<RegionId> AssessedFrame::mainGround() const
{
    const ClassId trail = ontology().find("trail").value_or(anyClass);
    const auto rank = [&](RegionId id) {
        return std::pair(ontology().isA(classId(id), trail), segmentation().region(id).pixels);
    };
    std::optional<RegionId> largest;
    for (const RegionId id : labelled->listedRegions()) {
        if (role(id) == Role::Surface && (!largest || rank(id) > rank(*largest)))
            largest = id;
    }
    return largest;
}

AssessedFrame assessFrame(const Snapshot& snapshot, FrameIndex index, const FrameStore::Loaded& loaded)
{
    AssessedFrame frame{index, loaded.frame,           {}, snapshot.contents.knowledge, snapshot.trained.model,
                        {},    snapshot.contents.scale};
    frame.assessments.reserve(loaded.frame->regions.size());
    for (const LabelledRegion& region : loaded.frame->regions)
        frame.assessments.push_back(assess(*frame.model, *frame.knowledge, region.context));
    if (!loaded.warning.isEmpty())
        frame.warnings.append(loaded.warning);
    if (const int unfit = loaded.frame->scene->unfitReshapings; unfit > 0) {
        frame.warnings.append(QObject::tr("%1: the mask no longer fits %n split(s) or merge(s)", nullptr, unfit)
                                  .arg(snapshot.dataset().frame(index).name));
    }
    for (const Label& label : loaded.frame->displaced) {
        frame.warnings.append(
            QObject::tr("%1: the label by %2 at %3,%4 no longer fits the mask; it is kept but does not count")
                .arg(label.frame, label.author, QString::number(label.pixel.x), QString::number(label.pixel.y)));
    }
    return frame;
}

Result<AssessedFrame> assessFrame(const Snapshot& snapshot, FrameIndex index)
{
    return snapshot.frames->load(index, snapshot.contents).map([&](const FrameStore::Loaded& loaded) {
        return assessFrame(snapshot, index, loaded);
    });
}

AssessedFrame blindfolded(AssessedFrame frame, Sight sight)
{
    LabelledFrame own = *frame.labelled;
    const QString user = currentUser();
    for (LabelledRegion& region : own.regions) {
        region.labels.removeIf([&](const Label& label) { return label.author != user; });
        region.weighLabels(region.classId(), frame.ontology());
    }
    frame.labelled = std::make_shared<const LabelledFrame>(std::move(own));
    for (Assessment& assessment : frame.assessments)
        assessment = {.redLines = assessment.redLines};
    frame.sight = sight;
    return frame;
}

Result<RegionId> regionAt(const Segmentation& segmentation, Pixel pixel)
{
    if (const auto id = segmentation.regionAt(pixel))
        return *id;
    return failure(QObject::tr("the pixel %1,%2 is outside the picture, which is %3 x %4")
                       .arg(pixel.x)
                       .arg(pixel.y)
                       .arg(segmentation.size().width)
                       .arg(segmentation.size().height));
}

} // namespace beliefnet
