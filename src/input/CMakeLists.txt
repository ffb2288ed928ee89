pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

cobalt_library(input
    SOURCES
        action_state.c
        assists.c
        auto_target.c
        bindings.c
        bindings_file.c
        bindings_presets.c
        control.c
        gunsight.c
        joysticks.c
        known_joysticks.c
        mouse_aim.c
        new_actions.c
        rumble.c
        ship_controls.c
    LINKS cobalt_game PkgConfig::SDL2)
