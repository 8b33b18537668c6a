# `cmake --build build --target update_translations` rescans the sources. English needs only its plural forms.
file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/model/*.cpp ${PROJECT_SOURCE_DIR}/views/*.cpp)
qt_add_translations(beliefnet_window TS_FILES ${CMAKE_CURRENT_LIST_DIR}/beliefnet_en.ts SOURCES ${sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -pluralonly -no-obsolete -locations none
    LRELEASE_OPTIONS -silent)
