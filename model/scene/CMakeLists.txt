add_library(beliefnet_scene STATIC
    footprint.cpp
    ground.cpp
    instance_graph.cpp
    measurements.cpp
    patches.cpp
    scene.cpp
    segmentation.cpp)
target_link_libraries(beliefnet_scene PUBLIC beliefnet_context OpenCV::core Eigen3::Eigen PRIVATE OpenCV::imgproc)
target_precompile_headers(beliefnet_scene PRIVATE <opencv2/core.hpp> <Eigen/Geometry>)
