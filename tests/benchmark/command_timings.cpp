// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/random.h"
#include "model/formats/files.h"
#include "tests/benchmark/parts.h"
#include "tests/benchmark/program.h"
#include "tests/support/support.h"

namespace beliefnet::test {
namespace {

Times timeProgram(const QStringList& arguments, const std::function<void()>& prepare = {})
{
    return timeRuns(3, [&](std::size_t) { runProgram(arguments); }, prepare);
}

ProgramRun runCapped(const QStringList& arguments)
{
    return tryProgram(arguments, {"timeout", "10", "prlimit", "--data=1000000000"});
}

void printRefusal(const QString& input, const QStringList& arguments, const QString& cause)
{
    const ProgramRun run = runCapped(arguments);
    printRow(input, run.text(), Target{"refused, saying why", run.status == 1 && run.messages.contains(cause)});
}

} // namespace

void timeCommands(const Inputs& inputs)
{
    printHeading("Commands on Yamaha, with start-up: cold; warm");
    const QString project = inputs.yamahaProject();
    const QString made = inputs.freshPath("made.beliefnet");
    const auto print = [&](const QString& work, const QStringList& arguments) {
        const Times cold = timeProgram(arguments, [&] {
            QFile::remove(made);
            Inputs::forgetDigests();
        });
        printRow(work, cold.text() + "; " + timeProgram(arguments, [&] { QFile::remove(made); }).text());
    };
    print("`import`, with labels", {"import", inputs.yamaha(), made, "--bundled-labels"});
    print("`train`", {"train", project});
    print("`predict`, every frame", {"predict", project});
    print("`explain`, one region", {"explain", project, "--frame", "iid000511", "--at", "500,400"});
    print("`route`, one frame", {"route", project, "--frame", "iid000511"});
    printRow("`evaluate`, warm", runProgram({"evaluate", project}).text());
    printRow("`report`", runProgram({"report", project, inputs.freshPath("report.pdf")}).text());
}

void timeLimits(const Inputs& inputs)
{
    printHeading("At and past the limits, capped at 10 s and 1 GB");
    const auto importOf = [&](const cv::Mat1b& mask) {
        const QString set = inputs.freshPath("limit");
        QImage picture(mask.cols, mask.rows, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        writeFrame(set, 0, picture, mask);
        return QStringList{"import", set, inputs.freshPath("limit.beliefnet")};
    };
    const auto printTaken = [](const QString& input, const QStringList& arguments) {
        const ProgramRun run = runCapped(arguments);
        printRow(input, run.text(), Target{"read", run.status == 0});
    };
    const auto board = [](int rows, int columns, int side) {
        cv::Mat1b mask(rows * side, columns * side);
        mask.forEach([&](uchar& value, const int* at) { value = 1 + at[0] / side % 2 * 2 + at[1] / side % 2; });
        return mask;
    };
    printTaken("32 megapixels in 5,000 regions", importOf(board(50, 100, 80)));
    printRefusal("5,100 regions", importOf(board(51, 100, 30)), "limit");
    printRefusal("32 megapixels, each a region", importOf(board(4000, 8000, 1)), "limit");
    printRefusal("33 megapixels", importOf(cv::Mat1b(4125, 8000, 1)), "limit");

    const QString project = inputs.yamahaProject();
    QFile file(inputs.freshPath("large.csv"));
    if (!file.open(QIODevice::WriteOnly) || !file.resize(maximumFileBytes + 1))
        qFatal("cannot write %s", qPrintable(file.fileName()));
    printRefusal("A label file over 256 MB", {"labels", "import", project, file.fileName()}, "limit");
    printRefusal("A rule in 1,000 brackets",
                 {"rules", "add", project, "trail when " + QString(1000, '(') + "dark" + QString(1000, ')') + " is 3"},
                 "deep");
    const QString json = inputs.freshPath("nested.json");
    must(writeBytes(json, QByteArray(1'000'000, '[') + QByteArray(1'000'000, ']')));
    printRefusal("A model file a million lists deep", {"model", "import", project, json}, "deep");
}

} // namespace beliefnet::test
