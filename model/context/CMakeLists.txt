add_library(beliefnet_context STATIC context.cpp predicate.cpp traits.cpp)
target_link_libraries(beliefnet_context PUBLIC beliefnet_terrain)
