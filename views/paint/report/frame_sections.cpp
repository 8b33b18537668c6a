// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/bookmark.h"
#include "model/project/each_frame.h"
#include "model/project/replay.h"
#include "model/wording/route_wording.h"
#include "views/paint/exhibit.h"
#include "views/paint/report/sections.h"

#include <bit>

namespace beliefnet {
namespace {

QString verdictWord(Verdict verdict)
{
    return verdict == Verdict::Approved ? QObject::tr("Approved") : QObject::tr("Rejected");
}

Pages::Cell verdictCell(const Decision* decision, bool isOutdated)
{
    if (!decision)
        return {};
    const QString word = verdictWord(decision->verdict);
    if (isOutdated)
        return {QObject::tr("%1, outdated").arg(word), Pages::Style::Alarm};
    return {word, decision->verdict == Verdict::Approved ? Pages::Style::Plain : Pages::Style::Alarm};
}

/// What the route stops for, or else the worst ground on it.
std::optional<RegionId> decisiveRegion(const Route& route)
{
    if (!route.found && route.blocker && route.blocker->place.region)
        return route.blocker->place.region;
    const auto worst = std::ranges::max_element(route.legs, {}, [](const Leg& leg) { return leg.place.level; });
    return worst == route.legs.end() ? std::nullopt : worst->place.region;
}

void reportDecision(Pages& pages, const ReportedFrame& frame)
{
    if (frame.concerns)
        pages.paragraph(QObject::tr("Needs attention: %1").arg(concernPhrases(frame.concerns).join(", ")),
                        Pages::Style::Alarm);
    const Decision* decision = frame.decision.get();
    if (!decision)
        return;
    pages.paragraph(
        (decision->verdict == Verdict::Approved ? QObject::tr("Approved by %1, %2") : QObject::tr("Rejected by %1, %2"))
            .arg(decision->author, reportedTime(decision->time)),
        Pages::Style::Strong);
    if (frame.isOutdated())
        pages.paragraph(QObject::tr("That decision is outdated. It was on this route: %1")
                            .arg(unpackReplay(decision->replay).summary));
    if (!decision->note.isEmpty())
        pages.paragraph(QObject::tr("Note: %1").arg(decision->note));
}

void paintScenery(QPainter& painter, const QRectF& rect, const Exhibit& exhibit)
{
    const QRectF picture(rect.topLeft(),
                         QSizeF(exhibit.overlay.size()).scaled(rect.width() * 0.7, rect.height(), Qt::KeepAspectRatio));
    paintExhibit(painter, exhibit, picture, {.markScale = 0.8});
    paintExhibitFromAbove(painter, exhibit,
                          {picture.topRight() + QPointF(8, 0), QPointF(rect.right(), picture.bottom())},
                          Theme::light());
}

void reportExhibit(Pages& pages, const Snapshot& snapshot, const ReportedFrame& frame, Exhibit exhibit,
                   const QList<Bookmark>& bookmarks)
{
    constexpr int widestPicture = 1024;
    if (exhibit.overlay.width() > widestPicture)
        exhibit.overlay = exhibit.overlay.scaledToWidth(widestPicture, Qt::SmoothTransformation);
    const auto pointed = std::ranges::find_if(bookmarks, [](const Bookmark& one) { return one.pixel.has_value(); });
    if (pointed != bookmarks.end())
        exhibit.region = exhibit.frame.segmentation().regionAt(*pointed->pixel);
    else if (const auto decisive = decisiveRegion(exhibit.route))
        exhibit.region = decisive;

    const QString& name = snapshot.dataset().frame(frame.index).name;
    pages.skip(10);
    const auto remarkLines =
        static_cast<double>(bookmarks.size() + (frame.concerns ? 1 : 0) + (frame.decision ? 2 : 0));
    pages.keepTogether(445 + 21 * remarkLines);
    pages.paragraph(QString("%1 · %2").arg(name, exhibit.routeSummary()), Pages::Style::Strong);
    pages.paragraph(tagsPhrase(snapshot.contents.tags.value(name)), Pages::Style::Dim);
    pages.figure(230, [&](QPainter& painter, const QRectF& rect) { paintScenery(painter, rect, exhibit); });
    reportDecision(pages, frame);
    for (const Bookmark& bookmark : bookmarks) {
        if (!bookmark.caption.isEmpty())
            pages.paragraph(QObject::tr("Bookmark: %1").arg(bookmark.caption));
    }
    if (!exhibit.region)
        return;
    pages.paragraph(exhibit.reason());
    pages.paragraph(exhibit.source(), Pages::Style::Dim);
    if (const auto explanation = exhibit.frame.explanation(*exhibit.region);
        explanation && !explanation->output().terms.empty()) {
        pages.figure(120, [&](QPainter& painter, const QRectF& rect) {
            paintExhibitExplanation(painter, exhibit, rect, Theme::light(), 0.75);
        });
    }
}

} // namespace

std::vector<ReportedFrame> surveyFrames(const Snapshot& snapshot, const CancelCheck& isCancelled)
{
    const auto survey = [&](FrameIndex index) {
        const auto decision = snapshot.contents.decisions.value(snapshot.dataset().frame(index).name);
        const auto frame = assessFrame(snapshot, index);
        if (!frame)
            return ReportedFrame{index, frame.error(), Concern::Unreadable, decision};
        const FramePlan plan = planFrame(snapshot, *frame);
        return ReportedFrame{index,
                             capitalised(RouteWording(frame->ontology(), frame->precision()).summary(plan.route)),
                             plan.concerns, decision};
    };
    std::vector<ReportedFrame> frames;
    forEachFrame(snapshot.dataset().frameIndices(), survey, [&](FrameIndex, ReportedFrame frame) {
        frames.push_back(std::move(frame));
        return !isCancelled();
    });
    return frames;
}

void reportDecisions(Pages& pages, const Snapshot& snapshot, const std::vector<ReportedFrame>& frames)
{
    QSet<QString> outdated;
    for (const ReportedFrame& frame : frames) {
        if (frame.isOutdated())
            outdated.insert(frame.decision->frame);
    }
    QList<QList<Pages::Cell>> rows;
    for (const auto& decision : snapshot.contents.decisions) {
        rows.append({{decision->frame},
                     verdictCell(decision.get(), outdated.contains(decision->frame)),
                     {decision->author},
                     {reportedTime(decision->time), Pages::Style::Dim},
                     {decision->note}});
    }
    pages.heading(QObject::tr("Decisions and notes"));
    if (rows.isEmpty()) {
        pages.paragraph(QObject::tr("No route has been approved or rejected yet."));
        return;
    }
    pages.table({{QObject::tr("Frame"), 0.17},
                 {QObject::tr("Decision"), 0.13},
                 {QObject::tr("Who"), 0.13},
                 {QObject::tr("When"), 0.21},
                 {QObject::tr("Note"), 0.36}},
                rows);
}

void reportPictures(Pages& pages, const Snapshot& snapshot, std::vector<ReportedFrame> frames, int count,
                    const CancelCheck& isCancelled)
{
    QMap<QString, QList<Bookmark>> bookmarks;
    for (const Bookmark& bookmark : bookmarksInOrder(snapshot.contents))
        bookmarks[bookmark.frame].append(bookmark);
    const auto nameOf = [&](const ReportedFrame& frame) { return snapshot.dataset().frame(frame.index).name; };
    const auto rank = [&](const ReportedFrame& frame) {
        const bool isRemarked =
            frame.decision && (frame.decision->verdict == Verdict::Rejected || !frame.decision->note.isEmpty());
        return std::tuple(!bookmarks.contains(nameOf(frame)), !isRemarked,
                          std::countr_zero(static_cast<unsigned>(frame.concerns.toInt())), !frame.decision);
    };
    std::erase_if(frames, [](const ReportedFrame& frame) { return frame.concerns.testFlag(Concern::Unreadable); });
    const bool areAllShown = std::ssize(frames) <= count;
    if (!areAllShown) {
        std::ranges::stable_sort(frames, {}, rank);
        frames.resize(indexOf(count));
    }
    if (frames.empty())
        return;

    pages.keepTogether(620);
    pages.heading(QObject::tr("Frames, routes and explanations"));
    pages.paragraph(
        QObject::tr("Each explains its bookmarked region, else what stops the route, else the worst ground on "
                    "it. A square badge is a label, and a round one is the model's level."),
        Pages::Style::Dim);
    if (!areAllShown) {
        pages.paragraph(
            QObject::tr("There is room for %n frame(s): bookmarked ones first, then those rejected or noted, "
                        "then those that need attention most.",
                        nullptr, count),
            Pages::Style::Dim);
    }
    for (const ReportedFrame& frame : frames) {
        if (isCancelled())
            return;
        if (const auto exhibit = makeExhibit(snapshot, frame.index))
            reportExhibit(pages, snapshot, frame, *exhibit, bookmarks.value(nameOf(frame)));
        else
            pages.paragraph(exhibit.error(), Pages::Style::Alarm);
    }
}

void reportAllFrames(Pages& pages, const Snapshot& snapshot, const std::vector<ReportedFrame>& frames)
{
    QList<QList<Pages::Cell>> rows;
    for (const ReportedFrame& frame : frames) {
        rows.append({{snapshot.dataset().frame(frame.index).name},
                     {frame.route},
                     {concernPhrases(frame.concerns).join(", ")},
                     verdictCell(frame.decision.get(), frame.isOutdated())});
    }
    pages.heading(QObject::tr("All frames"));
    pages.table({{QObject::tr("Frame"), 0.27},
                 {QObject::tr("Route"), 0.38},
                 {QObject::tr("Needs attention"), 0.22},
                 {QObject::tr("Decision"), 0.13}},
                rows);
}

} // namespace beliefnet
