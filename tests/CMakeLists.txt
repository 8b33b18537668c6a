add_library(test_support STATIC support/contexts.cpp support/datasets.cpp support/support.cpp)
target_link_libraries(test_support PUBLIC beliefnet_project Qt6::Test)
target_compile_definitions(test_support PRIVATE BELIEFNET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# What clang-tidy needs of a build.
add_custom_target(generated_headers)

# One program for each folder, so that headers are compiled and libraries linked once. Each `tst_NAME.cpp` in it
# registers a Qt Test class, and is one ctest test.
function(add_test_folder name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    set_target_properties(test_${name} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated_headers test_${name}_autogen)
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    target_precompile_headers(test_${name} PRIVATE <QtTest> <QtGui> <opencv2/core.hpp> <Eigen/Geometry>)
    list(FILTER sources INCLUDE REGEX "/tst_[^/]*$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(SUBSTRING ${stem} 4 -1 subject)
        add_test(NAME ${name}/${subject} COMMAND test_${name} ${subject})
        set_tests_properties(${name}/${subject} PROPERTIES TIMEOUT 200)
    endforeach()
endfunction()

add_test_folder(engine)
add_test_folder(project)
add_test_folder(route beliefnet_paint)
target_sources(test_route PRIVATE sample_generator/ground.cpp sample_generator/noise.cpp)
add_test_folder(window beliefnet_window)
target_compile_definitions(test_project PRIVATE BELIEFNET_PROGRAM="$<TARGET_FILE:beliefnet>")
add_dependencies(test_project beliefnet)
add_test_folder(study)

add_subdirectory(benchmark)
add_subdirectory(peer_search)
add_subdirectory(sample_generator)

# The engine runs without Qt. The model is a small one written out to show the format.
add_executable(assess_context example/assess_context.cpp)
target_link_libraries(assess_context PRIVATE beliefnet_engine)
add_test(NAME example/assess_context COMMAND assess_context ${CMAKE_CURRENT_SOURCE_DIR}/example/model.json)
set_tests_properties(example/assess_context PROPERTIES PASS_REGULAR_EXPRESSION "^level 4, likely 4 to 5")
