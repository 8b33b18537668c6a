// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArrayList>

#include <vector>

namespace beliefnet::test {

/// A parser of ours, as the fuzzer and the tests drive it.
struct Parser {
    const char* name;
    /// Reads any bytes, and uses what it accepts. Returns whether it did; a broken promise ends the program.
    bool (*read)(const QByteArray& input);
    /// Good inputs, to start from.
    QByteArrayList (*examples)();
};

std::vector<Parser> allParsers();
/// Those of them that read a data set's files.
std::vector<Parser> datasetParsers();

/// Ends the program unless it is kept.
void promise(bool isKept, const char* what);
/// For a parser that takes a path. Returns the path.
QString scratchFile(const QString& name, const QByteArray& bytes);

} // namespace beliefnet::test
