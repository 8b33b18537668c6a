// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/present_actions.h"

#include "app/actions.h"
#include "app/project_page.h"
#include "views/common/controls.h"
#include "views/common/file_choice.h"
#include "views/paint/report/report.h"
#include "views/present/bookmark_dialogs.h"
#include "views/present/page_figures.h"

#include <QFileInfo>
#include <QMenu>

namespace beliefnet {
namespace {

void writeReportInBackground(Workbench& bench, const QString& path)
{
    const ReportRequest request{bench.project().path(), bench.project().history()};
    bench.runInBackground(QObject::tr("Writing the report…"),
                          [&bench, request, path](const Snapshot& snapshot, const CancelCheck& isCancelled) {
                              return [&bench, path, written = writeReport(snapshot, request, path, isCancelled)] {
                                  if (bench.check(written.map([](const QStringList&) {})))
                                      emit bench.noticed(QObject::tr("Exported %1.").arg(path), Severity::Information);
                              };
                          });
}

} // namespace

void addPresentActions(ProjectPage& page, QAction* tour, const std::function<void(Presented)>& present)
{
    Workbench& bench = page.bench();
    QAction* frames =
        makeAction(page, "present", QObject::tr("Present"), {Qt::Key_F11}, [present] { present(Presented::Frames); });
    QAction* own = makeAction(page, "presentBookmarks", QObject::tr("Present the bookmarks"), {Qt::Key_F5},
                              [present] { present(Presented::Bookmarks); });
    QAction* add = makeAction(page, "bookmark", QObject::tr("Bookmark this…"), {Qt::CTRL | Qt::Key_B},
                              [&] { openBookmarkDialog(bench, page); });
    QAction* list = makeAction(page, "listBookmarks", QObject::tr("Arrange the bookmarks…"),
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, [&, own] { openBookmarkList(bench, own, page); });
    QAction* report = makeAction(page, "report", QObject::tr("Write a PDF report…"), {Qt::CTRL | Qt::Key_P}, [&] {
        chooseFileToSave(page, QObject::tr("Write a PDF report"),
                         QFileInfo(bench.project().path()).completeBaseName() + ".pdf",
                         {QObject::tr("PDF document (*.pdf)")},
                         [&bench](const QString& path) { writeReportInBackground(bench, path); });
    });
    const auto follow = [&bench, own, add] {
        own->setEnabled(!bench.contents().bookmarks.isEmpty());
        add->setEnabled(bench.project().isEditable());
    };
    follow();
    QObject::connect(&bench.project(), &Project::changed, &page, follow);

    auto* menu = new QMenu(&page);
    for (const QList<QAction*>& group : {QList{frames, tour}, QList{add, list, own}, QList{report}}) {
        menu->addSeparator();
        menu->addActions(group);
    }
    QPushButton* button = makeButton(QObject::tr("Present"), "presentMenu", "menu");
    button->setMenu(menu);
    page.addControl(button);
    offerPageFigures(page, bench);
}

} // namespace beliefnet
