file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(beliefnet_project STATIC ${sources})
set_target_properties(beliefnet_project PROPERTIES AUTOMOC ON)
target_link_libraries(beliefnet_project PUBLIC beliefnet_formats beliefnet_study beliefnet_wording Qt6::Concurrent PRIVATE SQLite::SQLite3)
target_precompile_headers(beliefnet_project PRIVATE <QtCore> <QtConcurrent> <QImage> <opencv2/core.hpp> <Eigen/Geometry>)

# Digests outlive the program, so their keys include a hash of all that computes them.
file(GLOB_RECURSE digest_sources CONFIGURE_DEPENDS ../terrain/* ../context/* ../scene/* ../formats/* frame_* labelled_frame.*
    region_edit.* snapshot.* ${PROJECT_SOURCE_DIR}/resources/sample/*)
list(FILTER digest_sources EXCLUDE REGEX "CMakeLists.txt$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${digest_sources})
foreach(source IN LISTS digest_sources)
    file(MD5 ${source} source_hash)
    string(MD5 digest_version "${digest_version}${source_hash}")
endforeach()
set_source_files_properties(frame_keys.cpp PROPERTIES COMPILE_DEFINITIONS BELIEFNET_DIGEST_VERSION="${digest_version}")
