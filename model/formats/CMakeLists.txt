add_library(beliefnet_formats STATIC
    dataset.cpp
    dataset_readers.cpp
    drive_log.cpp
    files.cpp
    frame_reader.cpp
    label_file.cpp
    manifest_reader.cpp
    nav2_map.cpp
    route_file.cpp
    table.cpp
    tag_file.cpp
    terrain_files.cpp
    yamaha_reader.cpp)
target_link_libraries(beliefnet_formats
    PUBLIC beliefnet_route tl::expected Qt6::Gui
    PRIVATE Csv::csv nlohmann_json::nlohmann_json)
target_precompile_headers(beliefnet_formats PRIVATE <QtCore> <QImage> <opencv2/core.hpp>)
