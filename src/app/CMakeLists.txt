cobalt_library(app
    SOURCES
        app.c
        camera_director.c
        events.c
        flight.c
        flight_hud.c
        flight_pacing.c
        flight_replay.c
        frame.c
        lan_play.c
        launch.c
        screenshots.c
        ship_commands.c
        text_input.c
        trace.c
        warship_commands.c
        window.c
    LINKS cobalt_audio cobalt_ui)

if(COBALT_SANITIZE)
    target_sources(cobalt_app INTERFACE sanitizer.c)
endif()

cobalt_program(cobaltwake SOURCES main.c LINKS cobalt_app)
if(WIN32)
    # SDL2main has WinMain, which a program with no console starts from.
    set_target_properties(cobaltwake PROPERTIES WIN32_EXECUTABLE ON)
    target_link_libraries(cobaltwake PRIVATE SDL2main PkgConfig::SDL2)
    target_link_directories(cobaltwake PRIVATE ${SDL2_LIBRARY_DIRS})
    target_link_options(cobaltwake PRIVATE LINKER:--undefined=WinMain)
endif()
