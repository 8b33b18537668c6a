// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/reshape_edits.h"

#include "model/project/label_merger.h"

#include <QObject>

namespace beliefnet {
namespace {

struct Reshaped {
    Edit edit;
    Segmentation segmentation;
};

RegionEdit::Hold holdOn(const Snapshot& snapshot, const AssessedFrame& frame, RegionId id)
{
    const Region& region = frame.segmentation().region(id);
    return {region.anchor, snapshot.dataset().legend[region.sourceClass].name};
}

Result<Reshaped> appended(const Snapshot& snapshot, const AssessedFrame& frame, const RegionEdit& edit,
                          EditSummary summary, const QString& whyNot)
{
    summary.frame = snapshot.dataset().frame(frame.index).name;
    const QList<RegionEdit> edits = snapshot.contents.regionEdits.value(summary.frame);
    if (edits.size() >= mostRegionEdits)
        return failure(QObject::tr("this frame has the limit of %1 region edits").arg(mostRegionEdits));
    auto after = reshaped(frame.segmentation(), reshapingOf(edit, snapshot.dataset().legend));
    if (!after)
        return failure(whyNot);
    return Reshaped{{summary, {regionEditsRecord(summary.frame, edits + QList{edit})}}, std::move(*after)};
}

std::optional<RegionId> crossedRegion(const Segmentation& segmentation, const std::vector<Pixel>& stroke,
                                      std::optional<RegionId> preferred)
{
    std::map<RegionId, int> lengths;
    for (std::size_t index = 1; index < stroke.size(); ++index) {
        const Pixel step = stroke[index] - stroke[index - 1];
        const int length = std::max(std::abs(step.x), std::abs(step.y));
        for (int along = 0; along < length; ++along) {
            if (const auto id = segmentation.regionAt(stroke[index - 1] + step * along / length))
                ++lengths[*id];
        }
    }
    if (lengths.empty())
        return std::nullopt;
    const auto most = std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; });
    // A stroke that only starts in the selected region was not meant for it.
    return preferred && lengths[*preferred] * 4 > most->second ? *preferred : most->first;
}

/// How firmly a region keeps the vehicle off: 0 if it does not.
int barrier(const AssessedFrame& frame, RegionId id)
{
    const auto level =
        std::max(frame.ontology().hazardFloor(frame.classId(id)), frame.labelled->region(id).labelLevel());
    return level >= impassableLevel ? level->value() : 0;
}

} // namespace

Result<Edit> splitRegion(const Snapshot& snapshot, const AssessedFrame& frame, const std::vector<Pixel>& stroke,
                         std::optional<RegionId> preferred)
{
    const QString whyNot = QObject::tr("the stroke does not cut a region in two");
    const auto id = crossedRegion(frame.segmentation(), stroke, preferred);
    if (!id)
        return failure(whyNot);
    auto split =
        appended(snapshot, frame, {Reshape::Split, {holdOn(snapshot, frame, *id)}, stroke},
                 {.action = Action::SplitRegion, .detail = classPhrase(frame.classId(*id), frame.ontology())}, whyNot);
    if (!split)
        return failure(split.error());

    // The labels are looked up anew because a blind frame hides other authors'.
    const QString& name = split->edit.summary.frame;
    const LabelledRegion whole =
        labelFrame(frame.labelled->scene, snapshot.dataset(), frame.index, snapshot.contents).region(*id);
    LabelMerger merger(snapshot);
    for (std::size_t index = 0; index < split->segmentation.regions.size(); ++index) {
        const Region& piece = split->segmentation.regions[index];
        if (frame.segmentation().regionAt(piece.anchor) != id)
            continue;
        QList<Label> labels = whole.labels;
        labels.removeIf([&](const Label& label) {
            return regionOf(label, split->segmentation, snapshot.dataset().legend) != static_cast<RegionId>(index);
        });
        LabelRow row{.point = {.pixel = piece.anchor}, .author = currentUser(), .origin = Origin::Carried};
        if (countingClass(labels, piece.maskClass, frame.ontology()) != whole.classId()) {
            row.className = QString::fromStdString(frame.ontology().name(whole.classId()));
            row.origin = Origin::Correction;
        }
        if (whole.labelLevel() >= impassableLevel && !labels.contains(*whole.countingLabel))
            row.level = whole.labelLevel();
        if (const auto merged = merger.merge(name, &split->segmentation, row); !merged)
            return failure(merged.error());
    }
    split->edit.records += merger.finish({}).records;
    return split->edit;
}

Result<Edit> mergeRegions(const Snapshot& snapshot, const AssessedFrame& frame, std::vector<RegionId> regions)
{
    const QString whyNot = QObject::tr("select two or more regions to merge, with Shift and a click, or with J");
    if (regions.empty())
        return failure(whyNot);
    const auto sighted = assessFrame(snapshot, frame.index);
    if (!sighted || sighted->segmentation().regions.size() != frame.segmentation().regions.size())
        return failure(sighted ? QObject::tr("the frame has changed; look at it again") : sighted.error());
    std::ranges::sort(regions, std::greater{}, [&](RegionId id) { return frame.segmentation().region(id).pixels; });
    const QString host = classPhrase(frame.classId(regions.front()), frame.ontology());
    RegionEdit edit{Reshape::Merge};
    for (const RegionId id : regions) {
        if (barrier(*sighted, id) > barrier(*sighted, regions.front())) {
            return failure(QObject::tr("merging would hide a hazard (%1) in %2; change its class or level first")
                               .arg(classPhrase(frame.classId(id), frame.ontology()), host));
        }
        edit.holds.push_back(holdOn(snapshot, frame, id));
    }
    return appended(snapshot, frame, edit, {.action = Action::MergeRegions, .detail = host}, whyNot)
        .map([](const Reshaped& merged) { return merged.edit; });
}

Result<Drawing> drawRegion(const Snapshot& snapshot, const AssessedFrame& frame, const std::vector<Pixel>& outline)
{
    const QString detail = snapshot.dataset().frame(frame.index).name.section(u'/', -1);
    return appended(snapshot, frame, {Reshape::Draw, {}, outline}, {.action = Action::DrawRegion, .detail = detail},
                    QObject::tr("the outline holds too few pixels"))
        .map([&](const Reshaped& drawn) {
            const auto& regions = drawn.segmentation.regions;
            return Drawing{drawn.edit, std::ranges::find(regions, outline.front(), &Region::drawnFrom)->anchor};
        });
}

Edit restoreRegions(const Snapshot& snapshot, FrameIndex frame)
{
    const QString& name = snapshot.dataset().frame(frame).name;
    return {{Action::RestoreRegions, name, name.section(u'/', -1)}, {regionEditsRecord(name, {})}};
}

} // namespace beliefnet
