// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/support.h"

namespace beliefnet::test {
namespace {

std::map<QString, TestFactory>& registry()
{
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* name, TestFactory factory)
{
    return registry().emplace(name, std::move(factory)).second;
}

int runTests(int argc, char** argv, std::unique_ptr<QCoreApplication> (*makeApplication)(int&, char**))
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("BELIEFNET_TEST_PLATFORM", "offscreen").toLocal8Bit());
    qputenv("BELIEFNET_AUTHOR", "tester");
    const auto application = makeApplication(argc, argv);
    QCoreApplication::setOrganizationName("BeliefNet");
    QLocale::setDefault(QLocale::c());

    QStringList arguments = QCoreApplication::arguments();
    const auto factory = registry().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (factory == registry().end()) {
        for (const auto& [name, unused] : registry())
            qCritical("usage: %s %s [Qt Test arguments]", argv[0], qPrintable(name));
        return 2;
    }
    return QTest::qExec(factory->second().get(), arguments);
}

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(BELIEFNET_SOURCE_DIR "/" + relative);
}

QString yamahaPath(const QString& relative)
{
    return sourcePath("../shared/data/yamaha/" + relative);
}

} // namespace beliefnet::test
