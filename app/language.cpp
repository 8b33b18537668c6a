// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/language.h"

#include "model/wording/in_english.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace beliefnet {
namespace {

constexpr auto windowTranslatorName = "windowTranslator";

/// It has no answer while a data file is being worded.
class WindowTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation, int n) const override
    {
        return InEnglish::isInForce() ? QString() : QTranslator::translate(context, source, disambiguation, n);
    }
};

QLocale localeOf(LanguageChoice choice)
{
    if (choice == LanguageChoice::Desktop)
        return QLocale::system();
    const QLocale usual = choice == LanguageChoice::German ? QLocale("de_DE") : QLocale("en_GB");
    return QLocale::system().language() == usual.language() ? QLocale::system() : usual;
}

/// The desktop lists its user's languages, the best first.
bool desktopPrefersGerman()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const auto language = QLocale(name).language(); language == QLocale::German || language == QLocale::English)
            return language == QLocale::German;
    }
    return false;
}

void installWindowTranslator(const QString& file, const QString& folder)
{
    auto* translator = new WindowTranslator(QCoreApplication::instance());
    translator->setObjectName(windowTranslatorName);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void useLanguage(LanguageChoice choice)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(windowTranslatorName));
    QLocale::setDefault(localeOf(choice));
    if (choice == LanguageChoice::Desktop ? desktopPrefersGerman() : choice == LanguageChoice::German) {
        installWindowTranslator("qtbase_de", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installWindowTranslator("beliefnet_de", ":/i18n");
    }
}

} // namespace beliefnet
