file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(beliefnet_scene STATIC ${sources})
target_link_libraries(beliefnet_scene PUBLIC beliefnet_context OpenCV::core Eigen3::Eigen PRIVATE OpenCV::imgproc)
target_precompile_headers(beliefnet_scene PRIVATE <opencv2/core.hpp> <Eigen/Geometry>)
