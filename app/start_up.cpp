// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/start_up.h"

#include <QCoreApplication>
#include <QTranslator>

namespace beliefnet {

void setUpApplication(QCoreApplication& application)
{
    QCoreApplication::setOrganizationName("BeliefNet");
    QCoreApplication::setApplicationName("beliefnet");
    QCoreApplication::setApplicationVersion(BELIEFNET_VERSION);
    auto* translator = new QTranslator(&application);
    if (translator->load(":/i18n/beliefnet_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace beliefnet
