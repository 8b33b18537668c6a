// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmark/inputs.h"

#include "model/engine/random.h"
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/formats/frame_reader.h"
#include "model/formats/terrain_files.h"
#include "model/project/edits.h"
#include "tests/benchmark/program.h"
#include "tests/benchmark/timings.h"
#include "tests/support/support.h"

#include <opencv2/imgproc.hpp>

namespace beliefnet::test {
namespace {

constexpr int cropsPerFrame = 8;
const cv::Size cropSize(512, 272);

QString frameName(int number)
{
    return QString("iid%1").arg(1'000'000 + number);
}

/// Writes one crop, and returns the labels that fall in it.
QList<LabelRow> writeCrop(const QString& set, int number, const DecodedFrame& source, const QList<LabelRow>& labels)
{
    Random random(static_cast<std::uint64_t>(number));
    const cv::Mat1b whole = source.frame.mask;
    const double share = random.between(0.75, 0.99);
    const cv::Rect part(static_cast<int>(random.between(0, 1 - share) * whole.cols),
                        static_cast<int>(random.between(0, 1 - share) * whole.rows),
                        static_cast<int>(share * whole.cols), static_cast<int>(share * whole.rows));
    cv::Mat1b mask;
    cv::resize(whole(part), mask, cropSize, 0, 0, cv::INTER_NEAREST);
    writeFrame(set, number,
               source.picture.copy(part.x, part.y, part.width, part.height).scaled(cropSize.width, cropSize.height),
               mask);
    QList<LabelRow> carried;
    for (LabelRow row : labels) {
        if (!part.contains(row.point.pixel))
            continue;
        const Pixel offset = row.point.pixel - part.tl();
        row.point = {0, frameName(number), {offset.x * mask.cols / part.width, offset.y * mask.rows / part.height}};
        carried.append(row);
    }
    return carried;
}

/// A third of the levels of passable ground are moved by one.
LabelRow varied(LabelRow row, Random& random)
{
    if (const std::size_t draw = random.below(6); draw < 2 && row.level < impassableLevel)
        row.level = Level(row.level->value() + (draw == 0 ? 1 : -1));
    if (random.below(10) == 0)
        row.author.clear();
    return row;
}

} // namespace

Inputs::Inputs(const QString& data, const QString& scratch) : m_data(data), m_scratch(scratch) {}

QString Inputs::freshPath(const QString& name) const
{
    QString path = m_scratch.filePath(name);
    QFile::remove(path);
    QDir(path).removeRecursively();
    return path;
}

void Inputs::forgetDigests()
{
    QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).removeRecursively();
}

QString Inputs::madeOnce(const QString& name, const std::function<void(const QString&)>& make) const
{
    QString path = m_scratch.filePath(name);
    if (!QFileInfo::exists(path))
        make(path);
    return path;
}

QString Inputs::copyOf(const QString& project) const
{
    QString copy = freshPath("copy-of-" + QFileInfo(project).fileName());
    if (!QFile::copy(project, copy))
        qFatal("cannot write %s", qPrintable(copy));
    return copy;
}

QString Inputs::yamahaProject() const
{
    return copyOf(madeOnce("yamaha.beliefnet", [&](const QString& project) {
        runProgram({"import", yamaha(), project, "--bundled-labels"});
        runProgram({"train", project});
    }));
}

QString Inputs::crops() const
{
    return madeOnce("crops", [&](const QString& set) {
        const Dataset source = must(readDataset(yamaha()));
        QMap<QString, QList<LabelRow>> byFrame;
        for (const LabelRow& row : must(readLabelFile(source.bundled->labelFile))) {
            if (row.level)
                byFrame[row.point.frame].append(row);
        }
        QList<LabelRow> carried;
        for (int number = 0; const QList<LabelRow>& labels : byFrame) {
            const FrameIndex index = must(source.findFrame(labels.first().point.frame));
            const DecodedFrame decoded = must(readFrame(source, index, standardOntology()));
            for (int crop = 0; crop < cropsPerFrame; ++crop)
                carried += writeCrop(set, number + crop * static_cast<int>(byFrame.size()), decoded, labels);
            ++number;
        }
        must(writeBytes(set + "/labels.csv", labelFileText(carried)));
    });
}

QString Inputs::generatedSet(int frameCount) const
{
    return madeOnce(QString("frames-%1").arg(frameCount), [&](const QString& set) {
        const QString source = crops();
        const auto cropCount = static_cast<int>(QDir(source + "/train", "iid*").count());
        QDir().mkpath(set + "/train");
        for (int number = 0; number < frameCount; ++number)
            QFile::link(frameFolder(source, number % cropCount), frameFolder(set, number));
    });
}

QString Inputs::labelledProject(int labelCount) const
{
    return copyOf(madeOnce(QString("labels-%1.beliefnet").arg(labelCount), [&](const QString& project) {
        QMap<QString, QList<LabelRow>> byCrop;
        for (const LabelRow& row : must(readLabelFile(crops() + "/labels.csv")))
            byCrop[row.point.frame].append(row);
        const auto cropCount = static_cast<int>(QDir(crops() + "/train", "iid*").count());
        const QList<TagRow> someTags = must(readTagFile(":/yamaha/tags.csv"));
        Random random(1);
        QList<LabelRow> labels;
        QList<TagRow> tags;
        for (int number = 0; labels.size() < labelCount; ++number) {
            tags.append({0, frameName(number), someTags[static_cast<qsizetype>(random.below(someTags.size()))].tags});
            for (const LabelRow& row : byCrop.value(frameName(number % cropCount))) {
                labels.append(varied(row, random));
                labels.last().point.frame = frameName(number);
            }
        }
        const QString file = freshPath("rows.csv");
        const auto print = [&](const QString& work, const ProgramRun& run) { printRow(work, run.text()); };
        print(QString("`import`, %L1 frames").arg(tags.size()),
              runProgram({"import", generatedSet(static_cast<int>(tags.size())), project}));
        must(writeBytes(file, tagFileText(tags)));
        runProgram({"tags", "import", project, file});
        must(writeBytes(file, labelFileText(labels)));
        print(QString("`labels import`, %L1 rows").arg(labels.size()), runProgram({"labels", "import", project, file}));
        print("`train`, the first time after that", runProgram({"train", project}));
    }));
}

QString Inputs::crowdedSet() const
{
    return madeOnce("crowd", [&](const QString& set) {
        const Dataset source = must(readDataset(yamaha()));
        // Cells that touch, even at a corner, draw from different pairs of values.
        constexpr std::array<std::array<uchar, 2>, 4> values{{{1, 3}, {2, 2}, {6, 6}, {4, 7}}};
        for (int number = 0; number < 2; ++number) {
            Random random(static_cast<std::uint64_t>(number));
            cv::Mat1b cells(40, 50);
            for (int row = 0; row < cells.rows; ++row) {
                for (int column = 0; column < cells.cols; ++column)
                    cells(row, column) = values[row % 2 * 2 + column % 2][random.below(8) / 7];
            }
            cv::Mat1b mask(2160, 3840);
            mask.forEach([&](uchar& value, const int* at) {
                const auto cell = [](int along, int across, int length, int count) {
                    return std::clamp(static_cast<int>((along + 9 * std::sin(across / 17.0)) * count / length), 0,
                                      count - 1);
                };
                value = cells(cell(at[0], at[1], mask.rows, cells.rows), cell(at[1], at[0], mask.cols, cells.cols));
            });
            const QImage picture = must(readPicture(source.frame(static_cast<FrameIndex>(number)).picture));
            writeFrame(set, number, picture.scaled(mask.cols, mask.rows, {}, Qt::SmoothTransformation), mask);
        }
    });
}

QString frameFolder(const QString& set, int number)
{
    return set + "/train/" + frameName(number);
}

void writeFrame(const QString& set, int number, const QImage& picture, const cv::Mat1b& mask)
{
    const QString folder = frameFolder(set, number);
    const QImage grey(mask.data, mask.cols, mask.rows, static_cast<qsizetype>(mask.step), QImage::Format_Grayscale8);
    constexpr int quickCompression = 80;
    if (!QDir().mkpath(folder) || !picture.save(folder + "/rgb.jpg") ||
        !grey.save(folder + "/labels.png", nullptr, quickCompression))
        qFatal("cannot write %s", qPrintable(folder));
}

void addGeneratedRules(Project& project, int count)
{
    Random random(1);
    const Ontology& ontology = project.contents().ontology();
    const auto anyOfTheClasses = [&] { return static_cast<ClassId>(2 + random.below(ontology.size() - 2)); };
    const auto part = [&]() -> std::string {
        if (const std::size_t kind = random.below(4); kind < 2) {
            return kind == 0 ? std::string(allTraits()[random.below(traitCount)].word)
                             : std::array{"ground:wet", "light:dim", "season:winter"}[random.below(3)];
        }
        const std::string name = ontology.name(anyOfTheClasses());
        return "near " + name + " within " + std::to_string(1 + random.below(9)) + " m";
    };
    Edit all;
    for (std::set<std::string> texts; std::ssize(texts) < count;) {
        const ClassId target = anyOfTheClasses();
        std::string text = ontology.name(target) + " when " + part();
        for (std::size_t more = random.below(3); more > 0; --more)
            text.append(random.below(3) == 0 ? " or " : " and ").append(part());
        text += " is at least " + std::to_string(1 + random.below(7));
        if (!isRateable(target, ontology) || !texts.insert(text).second)
            continue;
        const Edit one = must(putRule(project.contents(), static_cast<RuleId>(texts.size()),
                                      texts.size() % 10 == 0 ? RuleKind::Immutable : RuleKind::Mutable,
                                      QString::fromStdString(text)));
        all.summary = one.summary;
        all.records += one.records;
    }
    must(project.commit(all));
}

} // namespace beliefnet::test
