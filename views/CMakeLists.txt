add_subdirectory(paint)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp canvas/picture_layer.h present/deck.h)
list(FILTER sources EXCLUDE REGEX "/paint/[^/]*$")
add_library(beliefnet_views STATIC ${sources})
set_target_properties(beliefnet_views PROPERTIES AUTOMOC ON)
target_link_libraries(beliefnet_views PUBLIC beliefnet_paint Qt6::Widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(beliefnet_views PRIVATE <QtWidgets> <qcustomplot.h> <opencv2/core.hpp> <Eigen/Geometry>)
qt_add_resources(beliefnet_views look PREFIX / BASE ../resources FILES
    ../resources/icons/beliefnet.svg
    ../resources/icons/chevron-down.svg
    ../resources/icons/chevron-up.svg
    ../resources/icons/tick.svg
    ../resources/style/widgets.qss)
