// SPDX-License-Identifier: GPL-3.0-or-later
#include "drive_writer.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral("Generates BeliefNet's synthetic sample drive."));
    parser.addHelpOption();
    parser.addPositionalArgument(QStringLiteral("OUTPUT_FOLDER"), QStringLiteral("Where to write the drive."));
    const QCommandLineOption seedOption(QStringLiteral("seed"),
                                        QStringLiteral("Varies outlines, plants and clouds (default 1)."),
                                        QStringLiteral("N"), QStringLiteral("1"));
    parser.addOption(seedOption);
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    bool isNumber = false;
    const uint seed = parser.value(seedOption).toUInt(&isNumber);
    if (!isNumber) {
        std::cerr << "The seed must be a whole number from 0 to 4294967295.\n";
        return 2;
    }
    try {
        beliefnet::sample::writeDrive(QDir(parser.positionalArguments().constFirst()), seed);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
