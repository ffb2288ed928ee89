pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

cobalt_library(input
    SOURCES
        action.c
        action_state.c
        bindings.c
        bindings_presets.c
        control.c
        joysticks.c
        rumble.c
    LINKS cobalt_game PkgConfig::SDL2)
