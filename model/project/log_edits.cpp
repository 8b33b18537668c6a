// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/log_edits.h"

#include "model/formats/table.h"
#include "model/project/each_frame.h"
#include "model/project/route_records.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

LoggedPlace loggedPlaceOf(const LoggedPlace& row)
{
    return row;
}

LoggedPlace loggedPlaceOf(const TraversalRow& row)
{
    return row.place;
}

/// Calls `use(frame, row, ground point)` for every row, a frame at a time. The first failure is given its line.
template <typename Row, typename Use>
Result<> forEachLogRow(const Snapshot& snapshot, const QString& path, const QList<Row>& rows, const Use& use)
{
    std::map<FrameIndex, QList<Row>> rowsByFrame;
    std::vector<FrameIndex> frames;
    for (const Row& row : rows) {
        const auto frame = snapshot.dataset().findFrame(loggedPlaceOf(row).frame);
        if (!frame)
            return lineFailure(path, loggedPlaceOf(row).line, frame.error());
        if (!rowsByFrame.contains(*frame))
            frames.push_back(*frame);
        rowsByFrame[*frame].append(row);
    }
    Result<> outcome;
    forEachFrame(
        frames, [&](FrameIndex index) { return assessFrame(snapshot, index); },
        [&](FrameIndex index, const Result<AssessedFrame>& frame) {
            for (const Row& row : std::as_const(rowsByFrame.at(index))) {
                const auto used = frame.and_then([&](const AssessedFrame& assessed) {
                    return groundOf(loggedPlaceOf(row), assessed.labelled->scene->camera,
                                    assessed.segmentation().size())
                        .and_then([&](GroundPoint point) { return use(assessed, row, point); });
                });
                if (!used) {
                    outcome = lineFailure(path, loggedPlaceOf(row).line, used.error());
                    return false;
                }
            }
            return true;
        });
    return outcome;
}

class TraversalGatherer
{
public:
    explicit TraversalGatherer(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    Result<> add(const AssessedFrame& frame, const TraversalRow& row, GroundPoint point)
    {
        const float topSpeed = m_snapshot.contents.routeSettings.vehicle.topSpeed;
        if (row.speed > 1.5F * topSpeed)
            return failure(
                QObject::tr("%L1 m/s is far above the vehicle's top speed of %L2 m/s; is it in another unit?")
                    .arg(row.speed)
                    .arg(topSpeed));
        const auto pixel = pixelAt(frame.labelled->scene->camera, frame.segmentation().size(), point);
        if (!pixel)
            return failure(QObject::tr("the place is out of view, under the camera, so it has no region"));

        const RegionId id = frame.segmentation().regionAt(*pixel).value();
        const LabelledRegion& region = frame.labelled->region(id);
        const std::pair key(frame.index, id);
        if (region.countingLabel && region.countingLabel->origin != Origin::Traversal) {
            m_labelled.insert(key);
            if (const Level label = *region.labelLevel();
                row.outcome != Outcome::Crossed && traversalLevel(row, label, topSpeed, frame.scale()) > label)
                m_contradicted.insert(m_snapshot.dataset().frame(frame.index).name);
        } else if (!frame.assessment(id).level || frame.ontology().hazardFloor(region.classId())) {
            m_hazards.insert(key);
        } else {
            const TraversalProposal proposal = proposalFor(frame, id, row, topSpeed);
            // An easy crossing does not take back an earlier bad one.
            if (proposal.label.level < region.labelLevel())
                m_labelled.insert(key);
            else if (const auto [known, isNew] = m_proposals.emplace(key, proposal);
                     !isNew && proposal.label.level > known->second.label.level)
                known->second = proposal;
        }
        return {};
    }

    TraversalReport report() const
    {
        TraversalReport result{{},
                               static_cast<int>(m_labelled.size()),
                               static_cast<int>(m_hazards.size()),
                               {m_contradicted.begin(), m_contradicted.end()}};
        for (const auto& [key, proposal] : m_proposals)
            result.proposals.push_back(proposal);
        return result;
    }

private:
    TraversalProposal proposalFor(const AssessedFrame& frame, RegionId id, const TraversalRow& row,
                                  float topSpeed) const
    {
        const Region& region = frame.segmentation().region(id);
        const Level expected = frame.level(id).value();
        QList<Label> replaced = frame.labelled->region(id).labels;
        replaced.removeIf([](const Label& label) { return label.origin != Origin::Traversal; });
        return {frame.index,
                frame.classId(id),
                expected,
                row,
                {.frame = m_snapshot.dataset().frame(frame.index).name,
                 .pixel = region.anchor,
                 .author = "vehicle log",
                 .level = traversalLevel(row, expected, topSpeed, frame.scale()),
                 .sourceClass = m_snapshot.dataset().legend[region.sourceClass].name,
                 .origin = Origin::Traversal,
                 .levelFor = QString::fromStdString(frame.ontology().name(frame.classId(id)))},
                replaced};
    }

    using RegionKey = std::pair<FrameIndex, RegionId>;

    const Snapshot& m_snapshot;
    std::map<RegionKey, TraversalProposal> m_proposals;
    std::set<RegionKey> m_labelled;
    std::set<RegionKey> m_hazards;
    std::set<QString> m_contradicted;
};

} // namespace

Result<Edit> importLoggedRoutes(const Snapshot& snapshot, const QString& path)
{
    std::map<FrameIndex, std::pair<int, std::vector<GroundPoint>>> routes;
    const auto read = readRouteLog(path).and_then([&](const QList<LoggedPlace>& rows) {
        return forEachLogRow(snapshot, path, rows,
                             [&](const AssessedFrame& frame, const LoggedPlace& row, GroundPoint point) {
                                 routes[frame.index].first = row.line;
                                 routes[frame.index].second.push_back(point);
                                 return Result<>();
                             });
    });
    if (!read)
        return failure(read.error());
    Edit edit{{.action = Action::ImportRoutes, .detail = QFileInfo(path).fileName()}};
    for (const auto& [index, route] : routes) {
        if (route.second.size() < 2)
            return lineFailure(path, route.first,
                               QObject::tr("a route needs two points or more, and this frame has one"));
        edit.records.append(loggedRouteRecord(snapshot.dataset().frame(index).name, route.second));
    }
    return edit;
}

QString TraversalReport::summary() const
{
    QStringList sentences{
        QObject::tr("The log suggests a level for %n region(s).", nullptr, static_cast<int>(proposals.size()))};
    if (labelledByPeople > 0)
        sentences << QObject::tr("Labelled already, and unchanged: %n region(s).", nullptr, labelledByPeople);
    if (hazardsOrUnrated > 0)
        sentences << QObject::tr("Hazards or unrated, which only a person may rate: %n region(s).", nullptr,
                                 hazardsOrUnrated);
    if (!contradictedFrames.isEmpty()) {
        sentences << QObject::tr(
                         "The vehicle slipped or stuck on ground that a label calls easier; look at %n frame(s): %1.",
                         nullptr, static_cast<int>(contradictedFrames.size()))
                         .arg(contradictedFrames.mid(0, 12).join(", "));
    }
    return sentences.join(u' ');
}

Level traversalLevel(const TraversalRow& row, Level expected, float topSpeed, const LevelScale& scale)
{
    constexpr Level slowestDrivable{8};
    if (row.outcome == Outcome::Stuck)
        return impassableLevel;
    const auto miss = [&](Level level) { return std::abs(scale[level.index()].speed - row.speed / topSpeed); };
    Level nearest = freeLevel;
    for (const Level level : allLevels) {
        if (level <= slowestDrivable && miss(level) <= miss(nearest) + 1e-6)
            nearest = level;
    }
    return row.outcome == Outcome::Slipped ? std::max(nearest, std::min(Level(expected.value() + 1), slowestDrivable))
                                           : nearest;
}

Result<TraversalReport> proposeTraversalLabels(const Snapshot& snapshot, const QString& path)
{
    TraversalGatherer gatherer(snapshot);
    return readTraversalLog(path)
        .and_then([&](const QList<TraversalRow>& rows) {
            return forEachLogRow(snapshot, path, rows, std::bind_front(&TraversalGatherer::add, &gatherer));
        })
        .map([&] { return gatherer.report(); });
}

Edit acceptTraversals(const std::vector<TraversalProposal>& proposals, const QString& path)
{
    Edit edit{{.action = Action::ImportLabels, .detail = QFileInfo(path).fileName()}};
    for (const TraversalProposal& proposal : proposals) {
        const Record record = labelRecord(proposal.label);
        for (const Label& old : proposal.replaced) {
            if (labelRecord(old).key != record.key)
                edit.records.append(removal(labelRecord(old)));
        }
        edit.records.append(record);
    }
    return edit;
}

} // namespace beliefnet
