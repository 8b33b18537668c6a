// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Checks every include against the table in `docs/architecture.md`.
class LayersTest : public QObject
{
    Q_OBJECT

    /// The layer or library that an include belongs to; empty for the standard library.
    static QString ownerOf(const QString& header)
    {
        static const QRegularExpression layer("^(model/\\w+|views/paint|views|app|tests)/");
        static const QRegularExpression library(
            "^(opencv2|Eigen|nlohmann|tl|xgboost|csv|tiffio|yaml-cpp|qcustomplot)[/.]");
        for (const QRegularExpression& pattern : {layer, library}) {
            if (const auto match = pattern.match(header); match.hasMatch())
                return match.captured(1);
        }
        return header.startsWith(u'Q') ? "Qt" : QString();
    }

private slots:
    void layersIncludeOnlyWhatTheyMay()
    {
        QMap<QString, QStringList> allowed;
        const auto declare = [&](const QString& layer, const QStringList& below, const QStringList& libraries) {
            allowed[layer] = QStringList{"", layer} + libraries;
            for (const QString& lower : below)
                allowed[layer] += allowed[lower];
        };
        declare("model/terrain", {}, {});
        declare("model/context", {"model/terrain"}, {});
        declare("model/engine", {"model/context"}, {"Eigen", "nlohmann", "tl"});
        declare("model/scene", {"model/context"}, {"Eigen", "opencv2"});
        declare("model/route", {"model/scene"}, {});
        declare("model/study", {"model/engine"}, {"opencv2", "xgboost"});
        declare("model/formats", {"model/route"}, {"Qt", "nlohmann", "tl", "csv", "tiffio", "yaml-cpp"});
        declare("model/wording", {"model/engine", "model/route"}, {"Qt"});
        declare("model/project", {"model/formats", "model/wording", "model/study"}, {});
        declare("views/paint", {"model/project"}, {});
        declare("views", {"views/paint"}, {"qcustomplot"});
        declare("app", {"views"}, {});

        // Below `views`, a widget header would not compile: those targets do not link Qt Widgets.
        const QRegularExpression include("^#include [<\"]([^>\"]+)", QRegularExpression::MultilineOption);
        int checked = 0;
        for (const char* top : {"model", "views", "app"}) {
            for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = QDir(sourcePath("")).relativeFilePath(files.next());
                for (const auto& match : include.globalMatch(must(readText(files.filePath())))) {
                    QVERIFY2(allowed.value(ownerOf(path)).contains(ownerOf(match.captured(1))),
                             qPrintable(path + " includes " + match.captured(1)));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 300);
    }
};

const bool layersRegistered = registerTest<LayersTest>("layers");

} // namespace beliefnet::test

#include "tst_layers.moc"
