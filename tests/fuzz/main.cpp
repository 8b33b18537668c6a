// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/fuzz/parsers.h"

#include <QDir>

#include <cstdio>
#include <optional>

namespace {

std::optional<beliefnet::test::Parser> fuzzed;

} // namespace

/// `PARSER=NAME fuzz_parsers CORPUS [libFuzzer arguments]` adds that parser's examples to the corpus, and fuzzes it.
/// Without a name, it lists the names.
// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    for (const auto& parser : beliefnet::test::allParsers()) {
        if (qgetenv("PARSER") == parser.name && *argc > 1)
            fuzzed = parser;
    }
    if (!fuzzed) {
        for (const auto& parser : beliefnet::test::allParsers())
            std::puts(parser.name);
        std::exit(0);
    }
    const QDir corpus((*argv)[1]);
    for (int number = 0; const QByteArray& example : fuzzed->examples()) {
        if (QFile file(corpus.filePath(QString("example-%1").arg(++number))); file.open(QIODevice::WriteOnly))
            file.write(example);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    fuzzed->read(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
