add_library(beliefnet_project STATIC
    contents.cpp
    edits.cpp
    frame_store.cpp
    history_wording.cpp
    label_edits.cpp
    labelled_frame.cpp
    project.cpp
    records.cpp
    routing.cpp
    rule_preview.cpp
    set_up.cpp
    snapshot.cpp
    store.cpp
    survey.cpp
    trainer.cpp
    training.cpp)
set_target_properties(beliefnet_project PROPERTIES AUTOMOC ON)
target_link_libraries(beliefnet_project PUBLIC beliefnet_formats beliefnet_wording Qt6::Concurrent PRIVATE Qt6::Sql)
target_precompile_headers(beliefnet_project PRIVATE <QtCore> <QtConcurrent> <QImage> <opencv2/core.hpp> <Eigen/Geometry>)
