add_library(beliefnet_paint STATIC
    explanation_boxes.cpp
    explanation_layout.cpp
    explanation_painter.cpp
    figure_export.cpp
    graph_painter.cpp
    marks.cpp
    overlay.cpp
    route_painter.cpp
    theme.cpp)
target_link_libraries(beliefnet_paint PUBLIC beliefnet_project PRIVATE Qt6::Svg)
target_precompile_headers(beliefnet_paint PRIVATE <QtGui> <opencv2/core.hpp> <Eigen/Geometry>)
