add_library(beliefnet_study STATIC
    experiments.cpp
    label_order.cpp
    metrics.cpp
    order_trials.cpp
    reports.cpp
    splits.cpp
    systems.cpp
    tasks.cpp
    comparators/boosting.cpp
    comparators/class_forests.cpp
    comparators/features.cpp
    comparators/graph_sage.cpp
    comparators/peers.cpp
    comparators/regression_forest.cpp
    comparators/sage_network.cpp)
target_link_libraries(beliefnet_study PUBLIC beliefnet_engine Eigen3::Eigen PRIVATE OpenCV::ml OpenCV::core XGBoost::xgboost)
target_precompile_headers(beliefnet_study PRIVATE <Eigen/Core> <map> <random> <variant>)
