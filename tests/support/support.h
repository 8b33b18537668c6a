// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QtTest>

#include <functional>
#include <memory>

namespace beliefnet::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// The name is the file's, without `tst_`. `PROGRAM NAME [Qt Test arguments]` runs that class.
bool registerTest(const char* name, TestFactory factory);

template <typename Test>
bool registerTest(const char* name)
{
    return registerTest(name, [] { return std::make_unique<Test>(); });
}

/// Runs the named class. Settings and default projects go to a scratch folder, and windows to no display.
int runTests(int argc, char** argv, std::unique_ptr<QCoreApplication> (*makeApplication)(int&, char**));

template <typename Application>
int runTests(int argc, char** argv)
{
    return runTests(argc, argv, [](int& count, char** values) -> std::unique_ptr<QCoreApplication> {
        return std::make_unique<Application>(count, values);
    });
}

QString sourcePath(const QString& relative);
/// Under `../shared/data/yamaha`, which a machine may not have.
QString yamahaPath(const QString& relative);

/// The value of a result that the test needs in order to go on.
template <typename Value>
Value must(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error()));
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// Empty if it succeeded.
template <typename Value>
QString errorOf(const Result<Value>& result)
{
    return result ? QString() : result.error();
}

} // namespace beliefnet::test

#define SKIP_WITHOUT_YAMAHA()                                                                                          \
    if (!QFileInfo::exists(beliefnet::test::yamahaPath("yamaha_v0")))                                                  \
    QSKIP("../shared/data/yamaha is not here")

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not near %2").arg(actual, 0, 'g', 12).arg(double(expected), 0, 'g', 12)))
