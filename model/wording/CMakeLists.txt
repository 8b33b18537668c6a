file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(beliefnet_wording STATIC ${sources})
target_link_libraries(beliefnet_wording PUBLIC beliefnet_engine beliefnet_route Qt6::Core)
target_precompile_headers(beliefnet_wording PRIVATE <QtCore>)
