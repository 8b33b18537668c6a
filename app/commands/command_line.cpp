// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command_line.h"

#include "app/commands/command.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace beliefnet {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

QList<Command> allCommands()
{
    return projectCommands() + labelCommands() + ruleCommands() + modelCommands() + studyCommands() + routeCommands() +
           reviewCommands() + reportCommands() + recoveryCommands();
}

QString usageOf(const Command& command)
{
    QString text =
        QString("  beliefnet %1 %2\n      %3\n").arg(command.name, command.placeholders.join(u' '), command.summary);
    for (const QCommandLineOption& option : command.options)
        text += QString("      --%1 %2\n")
                    .arg((option.names().first() + u' ' + option.valueName()).leftJustified(16), option.description());
    return text;
}

/// Of the commands that start with `word`, or of all.
QString usage(const QString& word = {})
{
    QString text;
    for (const Command& command : allCommands()) {
        if (word.isEmpty() || command.name.section(u' ', 0, 0) == word)
            text += usageOf(command);
    }
    return text;
}

int statusOf(const Result<>& result)
{
    if (!result)
        tell("beliefnet: " + result.error());
    return result ? 0 : failureStatus;
}

int wrongUsage(const QString& message, const QString& usageText)
{
    tell(QString("beliefnet: %1\n%2").arg(message, usageText).trimmed());
    return usageStatus;
}

int run(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(QStringList{"beliefnet"} + arguments))
        return wrongUsage(parser.errorText(), usageOf(command));
    if (parser.isSet("help"))
        return statusOf(print(usageOf(command).toUtf8()));
    if (parser.positionalArguments().size() != command.placeholders.size()) {
        return wrongUsage(QObject::tr("\"%1\" takes %2; put quotation marks around text with spaces")
                              .arg(command.name, command.placeholders.join(u' ')),
                          usageOf(command));
    }
    return statusOf(command.run({parser.positionalArguments(), parser}));
}

} // namespace

bool asksForWindow(const QStringList& arguments)
{
    return arguments.isEmpty() || (arguments.size() == 1 && QFileInfo::exists(arguments.first()));
}

bool mayDraw(const QStringList& arguments)
{
    return arguments.first() == "report" ||
           std::ranges::any_of(arguments, [](const QString& argument) { return argument.startsWith("--output"); });
}

int runCommandLine(const QStringList& arguments)
{
    const QString& first = arguments.first();
    if (first == "--version" || first == "-v")
        return statusOf(print("beliefnet " + QCoreApplication::applicationVersion().toUtf8() + '\n'));
    if (first == "--help" || first == "-h") {
        const QString window = QObject::tr(
            "Usage:\n  beliefnet [PROJECT or DATASET]\n      Open the window.\n  beliefnet --help, --version\n");
        return statusOf(print((window + usage()).toUtf8()));
    }
    for (const Command& command : allCommands()) {
        const QStringList words = command.name.split(u' ');
        if (arguments.mid(0, words.size()) == words)
            return run(command, arguments.sliced(words.size()));
    }
    if (const QString related = usage(first); !related.isEmpty() && !first.isEmpty())
        return wrongUsage(QObject::tr("\"%1\" needs one of these:").arg(first), related);
    if (QFileInfo::exists(first))
        return wrongUsage(QObject::tr("the window opens one project or data set; a command comes before its project"),
                          {});
    return wrongUsage(QObject::tr("%1: there is no such command, project or data set; see --help").arg(first), {});
}

} // namespace beliefnet
