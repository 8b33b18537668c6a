// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/formats/terrain_files.h"
#include "model/wording/class_names.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Checks the files in `translations` against the sources, as `update_translations` would scan them.
class TranslationsTest : public QObject
{
    Q_OBJECT

    struct Message {
        QString source;
        bool isPlural = false;
        bool isFinished = true;
        QStringList forms;
    };
    /// By context, source and disambiguation.
    using Messages = QMap<QString, Message>;

    static Messages messagesIn(const QString& path)
    {
        Messages messages;
        QString context;
        QString comment;
        Message message;
        QXmlStreamReader xml(must(readBytes(path)));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message")
                messages[context + ": " + message.source + std::exchange(comment, {})] = message;
            if (!xml.isStartElement())
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                message = {.isPlural = xml.attributes().hasAttribute("numerus")};
            else if (xml.name() == u"source")
                message.source = xml.readElementText();
            else if (xml.name() == u"comment")
                comment = " // " + xml.readElementText();
            else if (xml.attributes().hasAttribute("type"))
                message.isFinished = false;
            else if (xml.name() == (message.isPlural ? u"numerusform" : u"translation"))
                message.forms.append(xml.readElementText());
        }
        if (xml.hasError())
            qFatal("%s: %s", qPrintable(path), qPrintable(xml.errorString()));
        return messages;
    }

    static QSet<QString> placeholdersOf(const QString& text)
    {
        static const QRegularExpression placeholder("%L?(n|\\d+)|\\*\\.\\w+");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found.insert(match.captured());
        return found;
    }

    static bool fits(const Message& wanted, const Message& given)
    {
        const auto fitsSource = [&](const QString& form) {
            return !form.isEmpty() && !form.contains("(s)") && placeholdersOf(form) == placeholdersOf(wanted.source);
        };
        return given.isFinished && given.forms.size() == (wanted.isPlural ? 2 : 1) &&
               std::ranges::all_of(given.forms, fitsSource);
    }

private slots:
    void everyStringIsTranslated_data()
    {
        QTest::addColumn<bool>("isEnglish");
        QTest::newRow("en") << true;
        QTest::newRow("de") << false;
    }

    void everyStringIsTranslated()
    {
        QFETCH(bool, isEnglish);
        const QTemporaryDir scratch;
        QStringList arguments{"-silent", "-I", sourcePath(".")};
        for (const char* folder : {"app", "model", "views"}) {
            for (QDirIterator file(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                if (const QString path = file.next(); isEnglish || !path.startsWith(sourcePath("app/commands") + u'/'))
                    arguments.append(path);
            }
        }
        QProcess scan;
        scan.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                   arguments << "-ts" << scratch.filePath("wanted.ts"));
        QVERIFY(scan.waitForFinished(120'000));
        // It warns of a string whose context it cannot tell, which would not be found at run time.
        QCOMPARE(scan.readAllStandardError(), "");

        Messages wanted = messagesIn(scratch.filePath("wanted.ts"));
        QVERIFY(wanted.size() > 1000);
        wanted.removeIf([&](Messages::iterator message) { return isEnglish && !message->isPlural; });
        const Messages given =
            messagesIn(sourcePath(QString("translations/beliefnet_%1.ts").arg(QTest::currentDataTag())));
        QStringList faults;
        for (const auto& [key, message] : wanted.asKeyValueRange()) {
            if (!fits(message, given.value(key)))
                faults.append(key);
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable("missing, unfinished or with other placeholders:\n" + faults.join(u'\n')));
    }

    void standardLevelsAndClassesAreTranslated()
    {
        const Messages german = messagesIn(sourcePath("translations/beliefnet_de.ts"));
        for (const LevelMeaning& meaning : standardScale()) {
            for (const std::string& word : {meaning.name, meaning.caution})
                QVERIFY2(german.contains("Level: " + QString::fromStdString(word)), word.c_str());
        }
        const Ontology& ontology = standardOntology();
        for (const ClassId id : ontology.ids())
            QVERIFY2(german.contains("Class: " + classPhrase(id, ontology)), ontology.name(id).c_str());
    }
};

const bool translationsRegistered = registerTest<TranslationsTest>("translations");

} // namespace beliefnet::test

#include "tst_translations.moc"
