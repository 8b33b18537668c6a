// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/report/report.h"

#include "model/formats/files.h"
#include "views/paint/report/sections.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>

namespace beliefnet {
namespace {

void reportCounts(Pages& pages, const std::vector<ReportedFrame>& frames)
{
    const auto standing = [&](Verdict verdict) {
        return std::ranges::count_if(frames, [&](const ReportedFrame& frame) {
            return frame.decision && frame.decision->verdict == verdict && !frame.isOutdated();
        });
    };
    const QList<std::pair<qsizetype, QString>> counts{
        {std::ssize(frames), QObject::tr("Frames")},
        {standing(Verdict::Approved), QObject::tr("Approved")},
        {standing(Verdict::Rejected), QObject::tr("Rejected")},
        {std::ranges::count_if(frames, &ReportedFrame::isOutdated), QObject::tr("Decision outdated")},
        {std::ranges::count_if(frames, [](const ReportedFrame& frame) { return !!frame.concerns; }),
         QObject::tr("Need attention")}};
    pages.figure(64, [&](QPainter& painter, const QRectF& rect) {
        constexpr double gap = 8;
        const Theme& theme = Theme::light();
        QRectF tile(rect.topLeft(),
                    QSizeF((rect.width() + gap) / static_cast<double>(counts.size()) - gap, rect.height()));
        for (const auto& [count, name] : counts) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.raised);
            painter.drawRoundedRect(tile, 6, 6);
            painter.setPen(theme.text);
            painter.setFont(figureFont(24, QFont::DemiBold));
            painter.drawText(tile.adjusted(12, 8, 0, 0), QLocale().toString(count));
            painter.setPen(theme.dimText);
            painter.setFont(figureFont(11));
            painter.drawText(tile.adjusted(12, 40, 0, 0), name);
            tile.translate(tile.width() + gap, 0);
        }
    });
}

void reportOpening(Pages& pages, const QString& title, const Snapshot& snapshot)
{
    const Dataset& dataset = snapshot.dataset();
    const RouteSettings& settings = snapshot.contents.routeSettings;
    pages.paragraph(title, Pages::Style::Title);
    pages.paragraph(
        QObject::tr("Made by %1 on %2, with BeliefNet %3.")
            .arg(currentUser(), reportedTime(QDateTime::currentDateTime()), QCoreApplication::applicationVersion()),
        Pages::Style::Dim);
    pages.paragraph((dataset.isGenerated ? QObject::tr("Data set: %1. Its pictures and labels are generated.")
                                         : QObject::tr("Data set: %1."))
                        .arg(dataset.name));
    pages.paragraph(
        QObject::tr("Ground is rated from level 0, free, to 10, keep clear; 9, 10 and unrated ground are never driven "
                    "on. Routes are for a vehicle %L1 m wide with a top speed of %L2 m/s, which keeps %L3 m from "
                    "people, at %4% caution.")
            .arg(settings.vehicle.width.value)
            .arg(settings.vehicle.topSpeed)
            .arg(settings.vehicle.standOff.value)
            .arg(qRound(settings.caution.value * 100)));
    pages.skip(6);
}

} // namespace

QString reportedTime(const QDateTime& time)
{
    return QLocale::c().toString(time.toUTC(), "yyyy-MM-dd HH:mm 'UTC'");
}

Result<QStringList> writeReport(const Snapshot& snapshot, const ReportRequest& request, const QString& path,
                                const CancelCheck& isCancelled)
{
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return fileFailure(path, QObject::tr("the report is a PDF file, so its name must end in .pdf"));
    if (!QFileInfo(path).dir().exists())
        return fileFailure(path, QObject::tr("its folder does not exist"));
    if (!snapshot.datasetProblem.isEmpty())
        return failure(snapshot.datasetProblem);

    const std::vector<ReportedFrame> frames = surveyFrames(snapshot, isCancelled);
    const QString title = QObject::tr("Review report: %1").arg(QFileInfo(request.projectPath).completeBaseName());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        Pages pages(buffer, title);
        reportOpening(pages, title, snapshot);
        reportCounts(pages, frames);
        reportModel(pages, snapshot, isCancelled);
        reportRules(pages, snapshot);
        reportDecisions(pages, snapshot, frames);
        reportPictures(pages, snapshot, frames, request.pictureCount, isCancelled);
        reportHistory(pages, request.history);
        reportAllFrames(pages, snapshot, frames);
    }
    if (isCancelled())
        return fileFailure(path, QObject::tr("the report was cancelled"));

    QStringList warnings;
    for (const ReportedFrame& frame : frames) {
        if (frame.concerns.testFlag(Concern::Unreadable))
            warnings.append(frame.route);
    }
    return writeBytes(path, buffer.data()).map([&] { return warnings; });
}

} // namespace beliefnet
