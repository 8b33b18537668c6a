// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "app/commands/command_line.h"
#include "app/start_up.h"
#include "app/window_keeper.h"

#include <QApplication>
#include <QLoggingCategory>

#include <clocale>
#include <span>

namespace beliefnet {
namespace {

/// Elsewhere there is always a display, and only its platform plugin finds the system's fonts.
bool mayLackDisplay()
{
    return QSysInfo::kernelType() == "linux";
}

bool hasDisplay()
{
    return !mayLackDisplay() || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

int runWindow(int& argc, char** argv)
{
    if (!hasDisplay()) {
        tell("beliefnet: there is no display for the window; see --help for the commands");
        return 1;
    }
    QApplication application(argc, argv);
    setUpApplication(application);
    QGuiApplication::setDesktopFileName(BELIEFNET_ID);
    WindowKeeper keeper(QCoreApplication::arguments().value(1));
    return QApplication::exec();
}

int runWithoutWindow(int& argc, char** argv, bool needsFonts)
{
    // Standard error is for our own messages, and files must not vary with the locale.
    QLoggingCategory::setFilterRules("*.warning=false");
    QLocale::setDefault(QLocale::c());
    if (mayLackDisplay())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application =
        needsFonts ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    setUpApplication(*application);
    std::setlocale(LC_ALL, "C");
    return runCommandLine(QCoreApplication::arguments().sliced(1));
}

} // namespace
} // namespace beliefnet

int main(int argc, char** argv)
{
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)).subspan(1))
        arguments.append(QString::fromLocal8Bit(argument));
    if (beliefnet::asksForWindow(arguments))
        return beliefnet::runWindow(argc, argv);
    return beliefnet::runWithoutWindow(argc, argv, beliefnet::mayDraw(arguments));
}
