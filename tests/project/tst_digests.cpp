// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/random.h"
#include "model/project/frame_digest.h"
#include "model/project/label_edits.h"
#include "model/project/ontology_edits.h"
#include "model/project/training.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

#include <QPainter>

namespace beliefnet::test {

class DigestsTest : public QObject
{
    Q_OBJECT

    static QString cacheFolder() { return QStandardPaths::writableLocation(QStandardPaths::CacheLocation); }

    static QStringList cacheFiles()
    {
        QStringList paths;
        for (QDirIterator files(cacheFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths.append(files.next());
        return paths;
    }

    static QString textOf(const Context& context, std::optional<Level> level, const QList<Label>& labels)
    {
        QString text;
        QTextStream out(&text);
        out << indexOf(context.target) << ' ' << context.tau.value << ' ' << (level ? level->value() : -1);
        for (const Neighbour& neighbour : context.neighbours)
            out << " near " << indexOf(neighbour.classId) << ' ' << neighbour.gap.value << ' '
                << neighbour.sharedBorder;
        for (const ClassGap& gap : context.classGaps)
            out << " gap " << indexOf(gap.classId) << ' ' << gap.gap.value;
        for (const auto& [key, value] : context.tags)
            out << ' ' << key.c_str() << ':' << value.c_str();
        for (std::size_t measure = 0; measure < measureCount; ++measure)
            out << ' ' << context.measurements[static_cast<Measure>(measure)];
        for (const Label& label : labels)
            out << ' ' << labelRecord(label).value;
        return text;
    }

    /// Each side has a store of its own, so the one has only the cache folder and the other only the frame's files.
    static void compareWithDecoding(Snapshot snapshot)
    {
        for (const FrameIndex index : snapshot.dataset().frameIndices()) {
            snapshot.frames = std::make_shared<FrameStore>(snapshot.dataset());
            const FrameDigest digest = must(digestOf(snapshot, index));
            snapshot.frames = std::make_shared<FrameStore>(snapshot.dataset());
            const AssessedFrame decoded = must(assessFrame(snapshot, index));
            QStringList actual = digest.warnings;
            QStringList expected = decoded.warnings;
            for (const RegionDigest& region : digest.regions)
                actual.append(textOf(region.context, region.facts.level, digest.labelsOf(region)));
            for (const RegionId id : decoded.labelled->listedRegions()) {
                const LabelledRegion& region = decoded.labelled->region(id);
                expected.append(textOf(region.context, region.labelLevel(), region.labels));
            }
            QCOMPARE(actual, expected);
            QVERIFY(digest.displaced() == decoded.labelled->displaced);
        }
    }

    /// The file keeps its date, as it does when copied from an archive.
    static void movePuddle(const DrawnDataset& set, int frameNumber, int column)
    {
        QFile file(set.frameFile(frameNumber, "labels.png"));
        const QDateTime date = file.fileTime(QFile::FileModificationTime);
        QImage mask = DrawnDataset::mask().convertToFormat(QImage::Format_RGB32);
        QPainter(&mask).fillRect(column, 210, 30, 20, QColor(255, 0, 128));
        QVERIFY(file.open(QIODevice::WriteOnly) && mask.save(&file, "PNG") && file.flush());
        QVERIFY(file.setFileTime(date, QFile::FileModificationTime));
    }

    static void changeSomething(const DrawnDataset& set, Project& project, Random& random)
    {
        const Snapshot snapshot = project.snapshot();
        const AssessedFrame frame = must(assessFrame(snapshot, static_cast<FrameIndex>(random.below(3))));
        const RegionId region =
            *frame.segmentation().regionAt(random.below(2) == 0 ? DrawnDataset::rightGrass : DrawnDataset::puddle);
        const QString className = QStringList{"vegetation_grass", "water_puddle", "agent_person"}[random.below(3)];
        const Level level = allLevels[random.below(Level::count)];
        Settings settings = snapshot.contents.settings;
        settings.tau = {static_cast<float>(1 + random.below(9))};
        const ClassId id = *frame.ontology().find(className.toStdString());
        const std::array<std::function<Result<Edit>()>, 6> edits{
            [&] { return relabel(snapshot, frame, region, level); },
            [&] { return changeClass(snapshot, frame, region, className); },
            [&] { return remarkOn(snapshot, frame, region, Remark::WrongMask); },
            [&] { return setTag(snapshot, {frame.index}, "light", QString::number(level.value())); },
            [&] { return changeSettings(settings, {}); },
            [&] { return putClass(snapshot.contents, id, {className, frame.ontology().parent(id), {}, level}); }};
        const std::size_t choice = random.below(edits.size() + 2);
        if (choice == edits.size())
            must(project.undo());
        else if (choice > edits.size())
            movePuddle(set, static_cast<int>(frame.index) + 1, 400 + static_cast<int>(random.below(60)));
        else if (const auto edit = edits[choice]())
            must(project.commit(*edit));
    }

private slots:
    void init() { QDir(cacheFolder()).removeRecursively(); }

    void aDigestIsAlwaysWhatDecodingGives()
    {
        const DrawnDataset set;
        const auto project = set.openLabelledProject();
        Random random(1);
        for (int step = 0; step < 80 && !QTest::currentTestFailed(); ++step) {
            changeSomething(set, *project, random);
            compareWithDecoding(project->snapshot());
        }
    }

    void onlyAnEditedFrameIsDigestedAgain()
    {
        const DrawnDataset set;
        const auto project = set.openLabelledProject();
        must(gatherTrainingSet(project->snapshot()));
        const QDateTime longAgo = QDateTime::currentDateTime().addDays(-2);
        QCOMPARE(cacheFiles().size(), 3);
        for (const QString& path : cacheFiles()) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(longAgo, QFile::FileModificationTime));
        }
        must(project->commit(must(setTag(project->snapshot(), {FrameIndex{1}}, "light", "dim"))));
        must(project->commit(must(putClass(project->contents(), {}, {"quarry"}))));
        must(gatherTrainingSet(must(Project::open(project->path(), Access::Read))->snapshot()));
        QCOMPARE(
            std::ranges::count_if(
                cacheFiles(), [&](const QString& path) { return QFileInfo(path).lastModified() > longAgo.addDays(1); }),
            1);
    }

    void aDamagedCacheChangesNothing()
    {
        const DrawnDataset set;
        const auto project = set.openLabelledProject();
        Random random(2);
        for (int round = 0; round < 12; ++round) {
            compareWithDecoding(project->snapshot());
            for (const QString& path : cacheFiles()) {
                QFile file(path);
                const auto position = static_cast<qint64>(random.below(indexOf(file.size())));
                QVERIFY(file.open(QIODevice::ReadWrite));
                QVERIFY(round % 2 == 0 ? file.resize(position) : file.seek(position) && file.write("damage") > 0);
            }
        }
    }

    void aCacheThatCannotBeWrittenChangesNothing()
    {
        QVERIFY(QDir().mkpath(cacheFolder()));
        QVERIFY(QFile(cacheFolder() + "/frames").open(QIODevice::WriteOnly));
        const DrawnDataset set;
        compareWithDecoding(set.openLabelledProject()->snapshot());
    }
};

const bool digestsRegistered = registerTest<DigestsTest>("digests");

} // namespace beliefnet::test

#include "tst_digests.moc"
