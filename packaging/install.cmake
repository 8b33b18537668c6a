# `cmake --install` and `cpack`. The program holds its own data, style and translations; the rest is for the desktop.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/beliefnet)
install(TARGETS beliefnet)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(NOT LINUX)
    return()
endif()

set(linux ${CMAKE_CURRENT_LIST_DIR}/linux)
set(made ${PROJECT_BINARY_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
string(TIMESTAMP build_date "%Y-%m-%d" UTC)
string(TIMESTAMP build_time "%a, %d %b %Y %H:%M:%S +0000" UTC)

configure_file(${linux}/${BELIEFNET_ID}.metainfo.xml.in ${made}/${BELIEFNET_ID}.metainfo.xml @ONLY)
install(FILES ${made}/${BELIEFNET_ID}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${linux}/${BELIEFNET_ID}.desktop DESTINATION ${share}/applications)
install(FILES ${linux}/${BELIEFNET_ID}.xml DESTINATION ${share}/mime/packages)
install(FILES resources/icons/beliefnet.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${BELIEFNET_ID}.svg)
foreach(size 48 128)
    install(FILES resources/icons/beliefnet-${size}.png DESTINATION ${share}/icons/hicolor/${size}x${size}/apps
        RENAME ${BELIEFNET_ID}.png)
endforeach()
install(CODE "
    set(program \"$<TARGET_FILE:beliefnet>\")
    set(man_page \"${made}/beliefnet.1\")
    set(version ${PROJECT_VERSION})
    set(build_date ${build_date})
    include(\"${linux}/man_page.cmake\")")
install(FILES ${made}/beliefnet.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME beliefnet)
set(CPACK_PACKAGE_CONTACT "BeliefNet maintainers <maintainers@example.org>" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION
    "BeliefNet rates each patch of ground in a segmented off-road picture, in its
context, and shows the exact sum behind the rating. Operators review its
routes, annotators correct it, and it relearns as they work.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Libraries are read off the program. These are what it loads as it runs: Qt's X11, offscreen, JPEG and SVG plugins come
# with libqt6gui6 and libqt6svg6.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, hicolor-icon-theme, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-qpa-plugins, qt6-wayland")

configure_file(${CMAKE_CURRENT_LIST_DIR}/debian/changelog.in ${made}/changelog @ONLY)
execute_process(COMMAND gzip -9nf ${made}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${made}/changelog.gz ${CMAKE_CURRENT_LIST_DIR}/debian/copyright TYPE DOC)
include(CPack)
