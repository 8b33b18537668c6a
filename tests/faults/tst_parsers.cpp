// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Keeps the fuzzer's targets working, and what it found fixed. A parser ends the program if it breaks a promise.
class ParsersTest : public QObject
{
    Q_OBJECT

private slots:
    void theExamplesAreAccepted()
    {
        for (const Parser& parser : allParsers()) {
            for (const QByteArray& example : parser.examples())
                QVERIFY2(parser.read(example), example.left(200));
        }
    }

    /// In `tests/fuzz/findings`, each named after its parser, and ending in `.refused` or `.accepted`.
    void whatOnceBrokeAParserNoLongerDoes()
    {
        const QFileInfoList findings = QDir(sourcePath("tests/fuzz/findings")).entryInfoList(QDir::Files);
        const std::vector<Parser> parsers = allParsers();
        QVERIFY(!findings.isEmpty());
        for (const QFileInfo& finding : findings) {
            const auto parser = std::ranges::find_if(
                parsers, [&](const Parser& each) { return finding.fileName().startsWith(each.name); });
            QVERIFY2(parser != parsers.end(), qPrintable(finding.fileName()));
            QVERIFY2(parser->read(must(readBytes(finding.filePath()))) == (finding.suffix() == "accepted"),
                     qPrintable(finding.fileName()));
        }
    }
};

const bool parsersRegistered = registerTest<ParsersTest>("parsers");

} // namespace beliefnet::test

#include "tst_parsers.moc"
