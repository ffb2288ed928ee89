cobalt_library(app
    SOURCES
        action_state.c
        app.c
        camera_director.c
        commands.c
        events.c
        flight.c
        flight_hud.c
        flight_replay.c
        frame.c
        helm.c
        joysticks.c
        lan_play.c
        launch.c
        mouse_aim.c
        navigation.c
        rumble.c
        trace.c
        window.c
    LINKS cobalt_audio cobalt_ui)

if(COBALT_SANITIZE)
    target_sources(cobalt_app INTERFACE sanitizer.c)
endif()

cobalt_program(cobaltwake SOURCES main.c LINKS cobalt_app)
