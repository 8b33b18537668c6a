// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/welcome/welcome_page.h"

#include "model/formats/dataset_readers.h"
#include "model/formats/frame_reader.h"
#include "model/wording/phrases.h"
#include "model/wording/time_wording.h"
#include "views/common/controls.h"
#include "views/common/entry_list.h"

#include <QDateTime>
#include <QDir>

namespace beliefnet {
namespace {

QLabel* makeSamplePicture(int width, double pixelRatio)
{
    QLabel* label = makeLabel();
    const auto picture = readDataset(sampleDriveFolder).and_then([&](const Dataset& sample) {
        return readPicture(sample.frame(FrameIndex{}).picture, QSize(width, width) * pixelRatio);
    });
    QPixmap pixmap = QPixmap::fromImage(picture.value_or(QImage()));
    pixmap.setDevicePixelRatio(pixelRatio);
    label->setPixmap(pixmap);
    return label;
}

} // namespace

WelcomePage::WelcomePage(QAction* openSample, QAction* openDataset, QAction* openProject, QAction* tour)
    : m_recent(new EntryList("recentProjects", tr("Projects that you open will be listed here.")))
{
    constexpr int sampleWidth = 480;
    QLabel* icon = makeLabel();
    icon->setPixmap(QIcon(":/icons/beliefnet.svg").pixmap(QSize(64, 64), devicePixelRatioF()));
    QHBoxLayout* title = row(
        {icon,
         column({makeLabel("BeliefNet", "hero"), makeLabel(tr("How drivable is this ground, and why?"), "sentence")},
                0),
         Stretch()},
        18);

    QFrame* sample = makeCard(
        column({makeSamplePicture(sampleWidth, devicePixelRatioF()), makeLabel(tr("Sample drive"), "title"),
                makeWrappedLabel(tr("A generated drive from sunshine into rain, already labelled and trained."), "dim"),
                row({makeButton(tr("Open the sample drive"), openSample, "primary"),
                     makeButton(tr("Take the guided tour"), tour), Stretch()})},
               10));
    QFrame* own = makeCard(column(
        {makeLabel(tr("Your own frames"), "title"),
         makeWrappedLabel(
             tr("A folder of pictures with their masks, such as the Yamaha-CMU Off-Road set. It is only ever read."),
             "dim"),
         row({makeButton(tr("Open a data set…"), openDataset, "primary"),
              makeButton(tr("Open a project…"), openProject), Stretch()}),
         makeLabel(), makeHeading(tr("Recent projects")), m_recent},
        10));
    sample->setFixedWidth(sampleWidth + 34);
    own->setFixedWidth(420);
    setLayout(row({Stretch(), column({Stretch(), title, row({sample, own}, 12), Stretch()}, 24), Stretch()}));
    connect(m_recent, &EntryList::chosen, this, [this](int row) { emit projectChosen(m_paths[row]); });
}

void WelcomePage::setRecentProjects(const QStringList& paths)
{
    m_paths = paths;
    QList<Entry> entries;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder = QDir::toNativeSeparators(file.absolutePath());
        entries.append({capitalised(file.completeBaseName()), fontMetrics().elidedText(folder, Qt::ElideMiddle, 350),
                        dayPhrase(file.lastModified())});
    }
    m_recent->setEntries(entries);
}

} // namespace beliefnet
