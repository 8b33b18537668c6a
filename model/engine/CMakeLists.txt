add_library(beliefnet_engine STATIC
    assessment.cpp
    belief_graph.cpp
    explanation.cpp
    gathering.cpp
    graph_json.cpp
    knowledge/knowledge.cpp
    knowledge/rule.cpp
    knowledge/rule_parser.cpp
    model.cpp
    recipes.cpp
    published/network.cpp
    published/network_json.cpp
    published/pass.cpp
    published/published_model.cpp
    published/trainer.cpp)
target_link_libraries(beliefnet_engine PUBLIC beliefnet_context tl::expected nlohmann_json::nlohmann_json)
