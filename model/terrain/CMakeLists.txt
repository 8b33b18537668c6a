add_library(beliefnet_terrain STATIC ontology.cpp)
target_include_directories(beliefnet_terrain PUBLIC ${PROJECT_SOURCE_DIR})
