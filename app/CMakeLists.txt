add_library(beliefnet_commands STATIC
    commands/command.cpp
    commands/command_line.cpp
    commands/model_commands.cpp
    commands/project_commands.cpp
    commands/review_commands.cpp
    commands/route_commands.cpp
    commands/rule_commands.cpp
    commands/study_commands.cpp)
target_link_libraries(beliefnet_commands PUBLIC beliefnet_paint)
target_precompile_headers(beliefnet_commands PRIVATE <QtGui> <QtConcurrent> <opencv2/core.hpp> <Eigen/Geometry>)

add_library(beliefnet_window STATIC
    actions.cpp
    main_window.cpp
    preferences.cpp
    project_actions.cpp
    project_page.cpp
    review_actions.cpp
    start_up.cpp)
set_target_properties(beliefnet_window PROPERTIES AUTOMOC ON)
target_compile_definitions(beliefnet_window PRIVATE BELIEFNET_VERSION="${PROJECT_VERSION}")
target_link_libraries(beliefnet_window PUBLIC beliefnet_views)
target_precompile_headers(beliefnet_window PRIVATE <QtWidgets> <opencv2/core.hpp> <Eigen/Geometry>)
include(../translations/translations.cmake)

add_executable(beliefnet main.cpp)
target_link_libraries(beliefnet PRIVATE beliefnet_commands beliefnet_window)
