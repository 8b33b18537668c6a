add_executable(peer_search main.cpp)
target_link_libraries(peer_search PRIVATE beliefnet_project)
