add_library(beliefnet_route STATIC
    comparison.cpp
    costs.cpp
    default_goal.cpp
    footing.cpp
    ground_grid.cpp
    lattice.cpp
    planner.cpp
    projection.cpp
    route.cpp
    search.cpp
    smoothing.cpp
    trace.cpp)
target_link_libraries(beliefnet_route PUBLIC beliefnet_scene PRIVATE OpenCV::imgproc)
target_precompile_headers(beliefnet_route PRIVATE <opencv2/core.hpp> <Eigen/Geometry>)
