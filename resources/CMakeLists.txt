file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    sample/* terrain/*.csv yamaha/*.csv)
qt_add_resources(beliefnet_formats data PREFIX / FILES ${data_files})
