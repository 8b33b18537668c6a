// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/start_up.h"
#include "tests/benchmark/parts.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace beliefnet::test;
    const std::map<std::string_view, void (*)(const Inputs&)> parts{
        {"engine", timeEngine},          {"frames", timeFrames},     {"commands", timeCommands},
        {"window", timeWindow},          {"pointing", timePointing}, {"pointing-200", timePointing},
        {"labelme", timeBesideLabelme},  {"live", timeLiveFolder},   {"many-labels", timeManyLabels},
        {"many-frames", timeManyFrames}, {"crowd", timeCrowd},       {"limits", timeLimits}};
    const auto part = parts.find(argc == 4 ? argv[3] : "");
    if (part == parts.end()) {
        for (const auto& [name, unused] : parts)
            qCritical("usage: benchmark DATA SCRATCH %s", std::string(name).c_str());
        return 2;
    }
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("XDG_CACHE_HOME", QByteArray(argv[2]) + "/cache");
    qputenv("QT_SCALE_FACTOR", part->first == "pointing-200" ? "2" : "1");
    QApplication application(argc, argv);
    beliefnet::setUpApplication(application);
    part->second(Inputs(QCoreApplication::arguments()[1], QCoreApplication::arguments()[2]));
}
