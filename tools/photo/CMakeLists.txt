pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

# The renderer's tests and its benchmark use the studio too.
cobalt_library(studio SOURCES studio.c LINKS cobalt_render PkgConfig::SDL2)

cobalt_program(cobaltwake-photo
    SOURCES battle.c main.c portraits.c sheet.c
    LINKS cobalt_studio cobalt_content)
