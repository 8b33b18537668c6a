file(GLOB sources CONFIGURE_DEPENDS *.cpp report/*.cpp)
add_library(beliefnet_paint STATIC ${sources})
target_link_libraries(beliefnet_paint PUBLIC beliefnet_project PRIVATE Qt6::Svg)
target_precompile_headers(beliefnet_paint PRIVATE <QtGui> <opencv2/core.hpp> <Eigen/Geometry>)
