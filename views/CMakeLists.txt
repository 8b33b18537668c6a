add_subdirectory(paint)
