add_executable(generate_sample
    drive_writer.cpp
    ground.cpp
    labels.cpp
    main.cpp
    noise.cpp
    renderer.cpp
    shapes.cpp
    truth.cpp
    undergrowth.cpp
    weather.cpp
    world.cpp
)
target_link_libraries(generate_sample PRIVATE Qt6::Gui)
