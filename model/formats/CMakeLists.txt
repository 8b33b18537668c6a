file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(beliefnet_formats STATIC ${sources})
target_link_libraries(beliefnet_formats
    PUBLIC beliefnet_route tl::expected Qt6::Gui
    PRIVATE Csv::csv nlohmann_json::nlohmann_json OpenCV::imgproc Qt6::Concurrent Tiff::tiff Yaml::yaml-cpp)
target_precompile_headers(beliefnet_formats PRIVATE <QtCore> <QImage> <opencv2/core.hpp>)
