// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/language.h"
#include "app/window_keeper.h"
#include "model/formats/files.h"
#include "model/project/edits.h"
#include "model/wording/in_english.h"
#include "model/wording/phrases.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"

#include <QFileDialog>
#include <QTabWidget>

namespace beliefnet::test {

class LanguageTest : public QObject
{
    Q_OBJECT

    static constexpr QSize smallScreen{1366, 768};

    /// The language is set before the window is made, and again to come before the driver's English plurals.
    static std::unique_ptr<Driver> userOf(LanguageChoice language, const DrawnDataset& set)
    {
        useLanguage(language);
        auto user = std::make_unique<Driver>();
        useLanguage(language);
        user->window().open(set.path("project.beliefnet"));
        user->settle();
        return user;
    }

    /// Every data file that the window can write, by name.
    static QMap<QString, QByteArray> filesWrittenIn(LanguageChoice language, const DrawnDataset& set)
    {
        const QTemporaryDir folder;
        const auto user = userOf(language, set);
        user->press(Qt::Key_1, Qt::ControlModifier);
        user->settle();
        for (const auto& [action, name] :
             {std::pair("exportLabels", "labels.csv"), std::pair("exportTags", "tags.csv"),
              std::pair("exportRoutes", "routes.json"), std::pair("exportRoutes", "routes.csv"),
              std::pair("exportNav2", "map.yaml"), std::pair("exportContexts", "contexts.jsonl")}) {
            user->chooseFile(action, folder.filePath(name));
            user->settle();
        }
        user->press(Qt::Key_2, Qt::ControlModifier);
        user->clickPixel(DrawnDataset::rightGrass);
        user->settle();
        user->click("exportExplanation");
        user->answerFileDialog(folder.filePath("explanation.dot"));
        user->press(Qt::Key_3, Qt::ControlModifier);
        user->clickTab("knowledgeTabs", language == LanguageChoice::German ? "Versionen" : "Versions");
        user->click("exportModel");
        user->answerFileDialog(folder.filePath("model.json"));

        QMap<QString, QByteArray> files;
        for (const QString& name : QDir(folder.path()).entryList(QDir::Files))
            files[name] = must(readBytes(folder.filePath(name)));
        return files;
    }

    /// The texts of one line that are wider than their button or label, on each tab of `top`.
    static QStringList clippedTextsIn(QWidget& top, Driver& user)
    {
        QStringList clipped;
        const auto look = [&] {
            user.settle();
            for (const QWidget* widget : top.findChildren<QWidget*>()) {
                const bool isOneLine = widget->inherits("QAbstractButton") ||
                                       (widget->inherits("QLabel") && !widget->property("wordWrap").toBool());
                const QString text = widget->property("text").toString();
                if (isOneLine && !text.isEmpty() && widget->isVisible() && widget->width() < widget->sizeHint().width())
                    clipped.append(text);
            }
            if (top.width() > smallScreen.width() || top.height() > smallScreen.height())
                clipped.append(top.windowTitle());
        };
        look();
        for (QTabWidget* tabs : top.findChildren<QTabWidget*>()) {
            for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
                tabs->setCurrentIndex(index);
                look();
            }
        }
        return clipped;
    }

private slots:
    void cleanup()
    {
        QSettings().clear();
        useLanguage(LanguageChoice::English);
    }

    void dataFilesAreTheSameInGerman()
    {
        const DrawnDataset set(4);
        set.openLabelledProject();
        must(writeBytes(set.frameFile(4, "labels.png"), "no picture"));
        const auto english = filesWrittenIn(LanguageChoice::English, set);
        const auto german = filesWrittenIn(LanguageChoice::German, set);
        QCOMPARE(german.keys(), english.keys());
        QVERIFY(german.size() >= 9);
        for (const QString& name : english.keys())
            QCOMPARE(german[name], english[name]);
        VERIFY_CONTAINS(german["routes.json"], "the file is damaged or is not a picture");
        VERIFY_CONTAINS(german["explanation.dot"], "Tall grass: usually 6");
    }

    void annotatorWorksInGerman()
    {
        const DrawnDataset set;
        set.openLabelledProject();
        const auto user = userOf(LanguageChoice::German, set);
        user->press(Qt::Key_2, Qt::ControlModifier);
        user->clickPixel(DrawnDataset::rightGrass);
        user->settle();
        VERIFY_CONTAINS(user->text("sentence"), "Hohes Gras: sonst 6, hier aber 7.");
        QCOMPARE(user->text("tag"), "nasser Boden");

        for (const auto& [typed, stored] :
             {std::pair("tiefer Schlamm", "trail_mud_deep"), std::pair("loose gravel", "trail_hardcore_loose")}) {
            user->press(Qt::Key_C);
            user->type(typed);
            user->press(Qt::Key_Return);
            user->settle();
            QCOMPARE(user->contents().ontology().name(user->frame().classId(user->selection())), std::string(stored));
        }
    }

    void tagsAreStoredInEnglishUnlessTheyAreTheUsersOwn()
    {
        const DrawnDataset set;
        set.openLabelledProject();
        const auto user = userOf(LanguageChoice::German, set);
        const auto tag = [&](const QString& key, const QString& value) {
            user->click("addTag");
            user->fill("tagKey", key);
            user->fill("tagValue", value);
            user->click("setTag");
            user->settle();
            return user->contents().tags.first();
        };
        QCOMPARE(tag("boden", "Feucht").value("ground"), "damp");
        QCOMPARE(tag("ground", "dry").value("ground"), "dry");
        QCOMPARE(tag("Wetter", "Nebel").value("weather"), "Nebel");
        QCOMPARE(tag("Reifen", "nass").value("reifen"), "nass");

        user->bench().submit(setTag(user->bench().snapshot(), {FrameIndex{0}}, "licht", "hell"));
        const FrameTags tags = tag("licht", "grell");
        QCOMPARE(tags.value("licht"), "grell");
        QVERIFY(!tags.contains("light"));
    }

    void germanFitsASmallScreen()
    {
        const DrawnDataset set;
        set.openLabelledProject();
        const auto user = userOf(LanguageChoice::German, set);
        user->window().resize(smallScreen);
        user->press(Qt::Key_2, Qt::ControlModifier);
        user->clickPixel(DrawnDataset::leftGrass);
        QStringList clipped;
        for (const Qt::Key workspace : {Qt::Key_4, Qt::Key_3, Qt::Key_1, Qt::Key_2}) {
            user->press(workspace, Qt::ControlModifier);
            clipped += clippedTextsIn(user->window(), *user);
        }
        for (const char* action : {"keys", "makeRule", "editClasses", "editLevels", "vehicle", "datasetOptions",
                                   "bookmark", "listBookmarks", "author"}) {
            user->window().findChild<QAction*>(action)->trigger();
            Driver::waitFor([] { return QApplication::activeModalWidget(); }, action);
            clipped += clippedTextsIn(*QApplication::activeModalWidget(), *user);
            QApplication::activeModalWidget()->close();
        }
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join(u'\n')));
    }

    void onlyStandardNamesAreTranslated()
    {
        useLanguage(LanguageChoice::German);
        QCOMPARE(levelName({"Slow", 0.35, "high"}), "Langsam");
        QCOMPARE(levelName({"Slow going", 0.35, "high"}), "Slow going");
        QCOMPARE(gapPhrase({0.4F}, Precision::Measured), "0,4 m");
        QCOMPARE(QFileDialog::tr("&Open"), "&Öffnen");

        const InEnglish english;
        QCOMPARE(levelName({"Slow", 0.35, "high"}), "Slow");
        QCOMPARE(gapPhrase({0.4F}, Precision::Measured), "0.4 m");
    }

    void choosingALanguageReopensTheProjectInIt()
    {
        const DrawnDataset set;
        set.openLabelledProject();
        Preferences().setLanguage(LanguageChoice::English);
        WindowKeeper keeper(set.path("project.beliefnet"));
        const auto undoText = [&] {
            return keeper.window().page() ? keeper.window().findChild<QAction*>("undo")->text() : QString();
        };
        QTRY_COMPARE(undoText(), "Undo");
        keeper.window().findChildren<QAction*>("language").last()->trigger();
        QTRY_COMPARE(undoText(), "Rückgängig");
        QVERIFY(keeper.window().isVisible());
        QVERIFY(keeper.window().page()->bench().project().isEditable());
        QCOMPARE(Preferences().language(), LanguageChoice::German);
    }
};

const bool languageRegistered = registerTest<LanguageTest>("language");

} // namespace beliefnet::test

#include "tst_language.moc"
