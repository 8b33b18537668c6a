add_library(beliefnet_project STATIC
    belief_sources.cpp
    contents.cpp
    drive_survey.cpp
    edits.cpp
    evaluation.cpp
    findings.cpp
    frame_store.cpp
    history_wording.cpp
    label_edits.cpp
    labelled_frame.cpp
    level_changes.cpp
    live_folder.cpp
    log_edits.cpp
    model_edits.cpp
    project.cpp
    records.cpp
    replay.cpp
    review.cpp
    review_edits.cpp
    route_records.cpp
    routing.cpp
    set_up.cpp
    snapshot.cpp
    store.cpp
    stored_model.cpp
    study_runner.cpp
    survey.cpp
    trainer.cpp
    training.cpp)
set_target_properties(beliefnet_project PROPERTIES AUTOMOC ON)
target_link_libraries(beliefnet_project PUBLIC beliefnet_formats beliefnet_study beliefnet_wording Qt6::Concurrent PRIVATE Qt6::Sql)
target_precompile_headers(beliefnet_project PRIVATE <QtCore> <QtConcurrent> <QImage> <opencv2/core.hpp> <Eigen/Geometry>)
