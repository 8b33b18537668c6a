cmake_minimum_required(VERSION 3.25)
project(BeliefNet VERSION 0.1.0 DESCRIPTION "Judge how drivable off-road ground is, and see why" LANGUAGES CXX)
# Under a domain that is reserved for examples, since the project has no host of its own.
set(BELIEFNET_ID org.example.BeliefNet)

option(BUILD_TESTING "Build the tests and their tools" ON)
option(BELIEFNET_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BELIEFNET_WARNINGS_AS_ERRORS})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(MSVC)
    add_compile_options(/utf-8 /permissive- /bigobj)
else()
    # -O3 makes Qt code slower to build and no faster to run.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wno-missing-field-initializers
        -fno-math-errno)
    # GCC 12 takes the empty side of a std::optional for an uninitialised read.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

include(packaging/dependencies.cmake)

add_subdirectory(model)
add_subdirectory(resources)
add_subdirectory(views)
add_subdirectory(app)
include(packaging/install.cmake)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
