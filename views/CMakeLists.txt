add_subdirectory(paint)

add_library(beliefnet_views STATIC
    canvas/picture_layer.h
    canvas/picture_view.cpp
    canvas/tag_bar.cpp
    common/class_picker.cpp
    common/controls.cpp
    common/entry_list.cpp
    common/file_choice.cpp
    common/focus.cpp
    common/level_change_list.cpp
    common/notice_bar.cpp
    common/style.cpp
    common/workbench.cpp
    explanation/explanation_panel.cpp
    explanation/explanation_view.cpp
    frames/frame_list.cpp
    frames/frame_list_model.cpp
    knowledge/beliefs_panel.cpp
    knowledge/history_panel.cpp
    knowledge/knowledge_workspace.cpp
    knowledge/rule_builder.cpp
    knowledge/rule_editor.cpp
    knowledge/rules_panel.cpp
    knowledge/versions_panel.cpp
    knowledge/what_if_form.cpp
    knowledge/what_if_panel.cpp
    region/context_panel.cpp
    region/label_flow.cpp
    region/probability_chart.cpp
    region/region_list_panel.cpp
    region/region_panel.cpp
    region/tag_editor.cpp
    route/above_map.cpp
    route/replay_dialog.cpp
    route/route_focus.cpp
    route/route_layer.cpp
    route/route_list.cpp
    route/route_panel.cpp
    route/timeline.cpp
    route/traversal_dialog.cpp
    route/vehicle_dialog.cpp
    study/chart.cpp
    study/confusion_list.cpp
    study/experiments_panel.cpp
    study/findings_view.cpp
    study/loss_chart.cpp
    study/protocol_form.cpp
    study/report_charts.cpp
    study/report_table.cpp
    study/study_wording.cpp
    study/study_workspace.cpp
    study/training_panel.cpp
    study/training_status.cpp
    welcome/welcome_page.cpp)
set_target_properties(beliefnet_views PROPERTIES AUTOMOC ON)
target_link_libraries(beliefnet_views PUBLIC beliefnet_paint Qt6::Widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
# GCC 12 takes the empty side of a std::optional for an uninitialised read.
target_compile_options(beliefnet_views PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
target_precompile_headers(beliefnet_views PRIVATE <QtWidgets> <qcustomplot.h> <opencv2/core.hpp> <Eigen/Geometry>)
qt_add_resources(beliefnet_views look PREFIX / BASE ../resources FILES
    ../resources/icons/beliefnet.svg
    ../resources/icons/chevron-down.svg
    ../resources/icons/chevron-up.svg
    ../resources/icons/tick.svg
    ../resources/style/widgets.qss)
