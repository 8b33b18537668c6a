add_executable(benchmark main.cpp timings.cpp window_timings.cpp ../window/driver.cpp)
target_link_libraries(benchmark PRIVATE test_support beliefnet_window)
target_precompile_headers(benchmark PRIVATE <QtTest> <QtWidgets> <opencv2/core.hpp> <Eigen/Geometry>)
add_dependencies(benchmark beliefnet)
