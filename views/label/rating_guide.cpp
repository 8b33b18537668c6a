// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/rating_guide.h"

#include "model/formats/frame_reader.h"
#include "views/common/controls.h"
#include "views/common/level_badge.h"

#include <QGridLayout>
#include <QScrollArea>

namespace beliefnet {
namespace {

constexpr std::size_t examplesPerLevel = 4;
constexpr QSize exampleSize(160, 86);

struct GuideExample {
    FrameIndex frame{};
    const RegionStock* region = nullptr;
};

/// The largest undisputed region of each class, and the commonest classes first.
std::vector<GuideExample> examplesFor(Level level, const Stock& stock, const QString& author)
{
    std::map<ClassId, std::pair<int, GuideExample>> byClass;
    for (const auto& frame : stock) {
        for (const RegionStock& region : frame->regions) {
            if (region.level != level || region.isDisputed || !region.isRateable || region.isWaiting(author))
                continue;
            auto& [count, largest] = byClass[region.classId];
            if (++count == 1 || region.pixels > largest.region->pixels)
                largest = {frame->frame, &region};
        }
    }
    std::multimap<int, GuideExample, std::greater<>> byCount;
    for (const auto& [id, entry] : byClass)
        byCount.insert(entry);
    std::vector<GuideExample> examples;
    for (const auto& [count, example] : byCount) {
        if (examples.size() < examplesPerLevel)
            examples.push_back(example);
    }
    return examples;
}

/// The surroundings of the region, dimmed outside it. Null if the frame cannot be read.
QImage examplePicture(const Snapshot& snapshot, FrameIndex index, Pixel anchor, QSize size)
{
    const auto frame = snapshot.labelledFrame(index);
    auto picture = readPicture(snapshot.dataset().frame(index).picture);
    const auto id = frame ? (*frame)->scene->segmentation.regionAt(anchor) : std::nullopt;
    if (!picture || !id)
        return {};
    const Segmentation& segmentation = (*frame)->scene->segmentation;
    QPainter painter(&*picture);
    for (int y = 0; y < segmentation.image.height(); ++y) {
        for (const Run& run : segmentation.image.row(y)) {
            if (run.owner != indexOf(*id))
                painter.fillRect(run.begin, y, run.length(), 1, QColor(0, 0, 0, 140));
        }
    }
    painter.end();
    const cv::Rect bounds = segmentation.region(*id).bounds;
    QSize shown =
        size.scaled(QSize(bounds.width, bounds.height) * 1.3, Qt::KeepAspectRatioByExpanding).expandedTo(size);
    if (shown.width() > picture->width() || shown.height() > picture->height())
        shown.scale(picture->size(), Qt::KeepAspectRatio);
    const QPoint corner(
        std::clamp(bounds.x + (bounds.width - shown.width()) / 2, 0, picture->width() - shown.width()),
        std::clamp(bounds.y + (bounds.height - shown.height()) / 2, 0, picture->height() - shown.height()));
    return picture->copy({corner, shown}).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString usualClassesPhrase(Level level, const Ontology& ontology)
{
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const ClassId id : ontology.ids()) {
        if (ontology.definition(id).baseline == level && names.size() < mostNamed)
            names.append(classPhrase(id, ontology));
    }
    return names.isEmpty() ? QString() : QObject::tr("Baseline of %1").arg(names.join(", "));
}

class RatingGuide : public QWidget
{
public:
    explicit RatingGuide(LabelDesk& desk)
    {
        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(10);
        grid->setColumnStretch(1, 1);
        const Snapshot& snapshot = desk.bench().snapshot();
        const Stock stock = desk.stock();
        std::vector<Wanted> wanted;
        for (const Level level : allLevels) {
            const LevelMeaning& meaning = (*snapshot.contents.scale)[level.index()];
            auto* badge = new LevelBadge;
            badge->setLevel(level, BadgeShape::Label);
            grid->addWidget(badge, level.value(), 0);
            grid->addLayout(
                column({Stretch(), makeLabel(levelName(meaning), "title"), makeWrappedLabel(levelDemands(meaning)),
                        makeWrappedLabel(usualClassesPhrase(level, snapshot.contents.ontology()), "dim"), Stretch()},
                       1),
                level.value(), 1);
            const std::vector<GuideExample> examples = examplesFor(level, stock, desk.soleAuthor());
            if (examples.empty())
                grid->addWidget(makeLabel(QObject::tr("Regions that get this level will show here."), "dim"),
                                level.value(), 2, 1, examplesPerLevel);
            for (int place = 2; const GuideExample& example : examples) {
                wanted.push_back({makeButton({}, "guideExample", "picture"), example.frame, example.region->anchor});
                grid->addLayout(makeExample(desk, wanted.back(), example.region->classId), level.value(), place++);
            }
        }
        m_loading.start([snapshot, wanted, ratio = devicePixelRatioF()](const LatestJob::Handle& job) {
            for (const Wanted& one : wanted) {
                if (job.isCancelled())
                    return;
                job.report([one, image = examplePicture(snapshot, one.frame, one.anchor, exampleSize * ratio)] {
                    one.button->setIcon(QPixmap::fromImage(image));
                });
            }
        });
    }

private:
    struct Wanted {
        QPushButton* button = nullptr;
        FrameIndex frame{};
        Pixel anchor;
    };

    QLayout* makeExample(LabelDesk& desk, const Wanted& wanted, ClassId classId)
    {
        const QString name = classPhrase(classId, desk.bench().contents().ontology());
        wanted.button->setIconSize(exampleSize);
        wanted.button->setFixedSize(exampleSize + QSize(4, 4));
        wanted.button->setAccessibleName(name);
        connect(wanted.button, &QPushButton::clicked, this, [this, &desk, wanted] {
            desk.bench().focus().show(wanted.frame, wanted.anchor);
            window()->close();
        });
        QLabel* caption = makeLabel(name, "dim");
        caption->setFixedWidth(exampleSize.width());
        return column({wanted.button, caption}, 1);
    }

    LatestJob m_loading;
};

} // namespace

void showRatingGuide(LabelDesk& desk, QWidget& parent)
{
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(new RatingGuide(desk));
    scroll->widget()->setObjectName("scrolled");
    QDialog* dialog = makeDialog(
        parent, QObject::tr("Rating guide"),
        row({makeCard(
            column({makeLabel(QObject::tr("Rating guide"), "title"),
                    makeLabel(QObject::tr("The examples are this project's own labels. Click one to go there."), "dim"),
                    scroll},
                   4))}),
        nullptr);
    dialog->resize(1060, parent.window()->height() - 80);
    dialog->open();
    scroll->setFocus();
}

} // namespace beliefnet
