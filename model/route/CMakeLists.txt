add_library(beliefnet_route STATIC
    projection.cpp
    route.cpp)
target_link_libraries(beliefnet_route PUBLIC beliefnet_scene PRIVATE OpenCV::imgproc)
target_precompile_headers(beliefnet_route PRIVATE <opencv2/core.hpp> <Eigen/Geometry>)
