add_library(beliefnet_wording STATIC
    class_names.cpp
    explanation_export.cpp
    explanation_wording.cpp
    knowledge_wording.cpp
    phrases.cpp
    route_wording.cpp
    rule_wording.cpp)
target_link_libraries(beliefnet_wording PUBLIC beliefnet_engine beliefnet_route Qt6::Core)
target_precompile_headers(beliefnet_wording PRIVATE <QtCore>)
