// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/start_up.h"

#include "app/preferences.h"
#include "model/project/label.h"

#include <QCoreApplication>
#include <QTranslator>

#include <clocale>
#include <csignal>

namespace beliefnet {

void setUpApplication(QCoreApplication& application)
{
#ifdef SIGXFSZ
    // A limit on the size of files then fails the write, like a full disk, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // Qt has just taken the C library's locale from the desktop, and other libraries read and write numbers with it.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("BeliefNet");
    QCoreApplication::setApplicationName("beliefnet");
    QCoreApplication::setApplicationVersion(BELIEFNET_VERSION);
    if (const QString author = Preferences().author();
        !author.isEmpty() && !qEnvironmentVariableIsSet("BELIEFNET_AUTHOR"))
        setCurrentUser(author);
    auto* translator = new QTranslator(&application);
    if (translator->load(":/i18n/beliefnet_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace beliefnet
