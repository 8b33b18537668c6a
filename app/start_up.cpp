// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/start_up.h"

#include <QCoreApplication>
#include <QTranslator>

#include <csignal>

namespace beliefnet {

void setUpApplication(QCoreApplication& application)
{
#ifdef SIGXFSZ
    // A limit on the size of files then fails the write, like a full disk, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("BeliefNet");
    QCoreApplication::setApplicationName("beliefnet");
    QCoreApplication::setApplicationVersion(BELIEFNET_VERSION);
    auto* translator = new QTranslator(&application);
    if (translator->load(":/i18n/beliefnet_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace beliefnet
