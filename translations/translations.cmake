# `cmake --build build --target update_translations` rescans the sources; see docs/translating.md.
file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/app/* ${PROJECT_SOURCE_DIR}/model/* ${PROJECT_SOURCE_DIR}/views/*)
list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
set(english ${CMAKE_CURRENT_LIST_DIR}/beliefnet_en.ts)
set(german ${CMAKE_CURRENT_LIST_DIR}/beliefnet_de.ts)
set(scan INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} OPTIONS -no-obsolete -locations none)

# English needs only its plural forms. The commands speak nothing else.
qt_add_lupdate(beliefnet_commands TS_FILES ${english} SOURCES ${sources} ${scan} -pluralonly)
list(FILTER sources EXCLUDE REGEX "/app/commands/[^/]*$")
qt_add_lupdate(beliefnet_window TS_FILES ${german} SOURCES ${sources} ${scan})

qt_add_lrelease(beliefnet_window TS_FILES ${english} ${german} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(beliefnet_window translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
