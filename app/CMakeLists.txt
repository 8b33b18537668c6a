add_library(beliefnet_commands STATIC
    commands/command.cpp
    commands/command_line.cpp
    commands/model_commands.cpp
    commands/project_commands.cpp
    commands/rule_commands.cpp
    commands/study_commands.cpp)
target_link_libraries(beliefnet_commands PUBLIC beliefnet_paint)
target_precompile_headers(beliefnet_commands PRIVATE <QtGui> <QtConcurrent> <opencv2/core.hpp> <Eigen/Geometry>)

add_executable(beliefnet main.cpp)
target_link_libraries(beliefnet PRIVATE beliefnet_commands)
