// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/labelled_frame.h"

#include "model/scene/instance_graph.h"

namespace beliefnet {
namespace {

/// A level says nothing of a danger that was not known when it was given. Only a person may rate a hazard, or ground
/// that has no class.
bool mayCount(const Label& label, ClassId present, const Ontology& ontology)
{
    const auto floor = ontology.hazardFloor(present);
    if (!label.level || (label.origin == Origin::Traversal && (floor || present == unlabelledClass)))
        return false;
    const ClassId ratedAs = ontology.find(label.levelFor.toStdString()).value_or(present);
    if (ratedAs == present)
        return true;
    return ontology.baseline(present) && (floor <= ontology.hazardFloor(ratedAs) || label.level >= floor);
}

constexpr QStringView drawnPrefix = u"drawn at ";

std::optional<Label> bestLabel(const QList<Label>& labels, ClassId present, const Ontology& ontology)
{
    const auto rank = [](const Label& label) {
        return std::tuple(label.origin != Origin::Traversal, label.levelCorrection, label.level);
    };
    std::optional<Label> best;
    for (const Label& label : labels) {
        if (mayCount(label, present, ontology) && (!best || rank(label) > rank(*best)))
            best = label;
    }
    return best;
}

} // namespace

void LabelledRegion::weighLabels(ClassId present, const Ontology& ontology)
{
    countingLabel = bestLabel(labels, present, ontology);
    remark.reset();
    const auto latest = std::ranges::max_element(std::as_const(labels), {}, [](const Label& label) {
        return std::tuple(label.remark.has_value(), label.remark == Remark::WrongMask, label.levelCorrection);
    });
    if (latest == labels.cend())
        return;
    if (latest->remark == Remark::WrongMask && countingLabel && countingLabel->level < impassableLevel &&
        latest->levelCorrection >= countingLabel->levelCorrection)
        countingLabel.reset();
    if (!countingLabel)
        remark = latest->remark;
}

QString sourceNameOf(const Region& region, const QList<LegendEntry>& legend)
{
    if (!region.drawnFrom)
        return legend[region.sourceClass].name;
    return drawnPrefix.toString() + QString("%1 %2").arg(region.drawnFrom->x).arg(region.drawnFrom->y);
}

bool isSourceName(const QString& name, const QList<LegendEntry>& legend)
{
    return name.startsWith(drawnPrefix) || std::ranges::find(legend, name, &LegendEntry::name) != legend.end();
}

ClassId countingClass(const QList<Label>& labels, ClassId maskClass, const Ontology& ontology)
{
    ClassId best = maskClass;
    std::optional<std::pair<qint64, int>> bestRank;
    for (const Label& label : labels) {
        const auto classId = ontology.find(label.className.toStdString());
        if (!classId)
            continue;
        const std::pair rank(label.classCorrection, ontology.baseline(*classId).value_or(impassableLevel).value());
        if (rank > bestRank) {
            best = *classId;
            bestRank = rank;
        }
    }
    return best;
}

std::vector<RegionId> LabelledFrame::listedRegions() const
{
    std::vector<RegionId> ids;
    for (std::size_t index = 0; index < regions.size(); ++index) {
        if (regions[index].isListed)
            ids.push_back(static_cast<RegionId>(index));
    }
    return ids;
}

std::optional<RegionId> regionOf(const Label& label, const Segmentation& segmentation, const QList<LegendEntry>& legend)
{
    const auto fits = [&](const Region& region) {
        return label.sourceClass.isEmpty() || label.sourceClass == sourceNameOf(region, legend);
    };
    Pixel pixel = label.pixel;
    for (const Covering& covering : segmentation.coverings) {
        if (covering.bounds.contains(pixel) && covering.isCovered(pixel - covering.bounds.tl()) &&
            !label.sourceClass.isEmpty() && fits(covering.region))
            pixel = covering.region.anchor;
    }
    const auto id = segmentation.regionAt(pixel);
    return id && fits(segmentation.region(*id)) ? id : std::nullopt;
}

Tags foldedTags(const FrameTags& tags)
{
    Tags::Map folded;
    for (const auto& [key, value] : tags.asKeyValueRange())
        folded.emplace(key.toStdString(), value.toLower().toStdString());
    return Tags(std::move(folded));
}

LabelledFrame labelFrame(std::shared_ptr<const Scene> scene, const Dataset& dataset, FrameIndex index,
                         const Contents& contents, const LabelledFrame* earlier)
{
    const QString& name = dataset.frame(index).name;
    const Ontology& ontology = contents.ontology();
    LabelledFrame frame{.scene = std::move(scene)};
    const Segmentation& segmentation = frame.scene->segmentation;
    frame.regions.resize(segmentation.regions.size());
    for (const Label& label : contents.labels.value(name)) {
        const auto id = regionOf(label, segmentation, dataset.legend);
        (id ? frame.regions[indexOf(*id)].labels : frame.displaced).append(label);
    }

    std::vector<ClassId> classes;
    for (LabelledRegion& labelled : frame.regions) {
        const Region& region = segmentation.regions[classes.size()];
        classes.push_back(countingClass(labelled.labels, region.maskClass, ontology));
        labelled.role = ontology.role(classes.back());
        labelled.weighLabels(classes.back(), ontology);
        labelled.isListed =
            !region.isSpeck || !labelled.labels.isEmpty() || ontology.role(classes.back()) == Role::Mobile;
    }
    const Tags tags = foldedTags(contents.tags.value(name));
    const InstanceGraph graph(*frame.scene, classes, tags, ontology);
    bool doContextsHold = earlier != nullptr;
    for (std::size_t region = 0; doContextsHold && region < classes.size(); ++region) {
        const LabelledRegion& before = earlier->regions[region];
        doContextsHold = before.classId() == classes[region] && before.role == frame.regions[region].role &&
                         before.context.tau == contents.settings.tau;
    }
    for (std::size_t region = 0; region < classes.size(); ++region) {
        Context& context = frame.regions[region].context;
        context = doContextsHold ? earlier->regions[region].context
                                 : graph.context(static_cast<RegionId>(region), contents.settings.tau);
        context.tags = tags;
    }
    return frame;
}

} // namespace beliefnet
