cobalt_program(bench-jams SOURCES jams.c melee.c LINKS cobalt_content)

pkg_check_modules(RIVAL IMPORTED_TARGET bullet)
if(NOT CMAKE_CXX_COMPILER OR NOT RIVAL_FOUND)
    message(WARNING "bench-tick needs Bullet and a C++ compiler: tools/install bench")
    return()
endif()

enable_language(CXX)
cobalt_program(bench-tick
    SOURCES main.c melee.c bullet_world.cpp rollback.c
    LINKS cobalt_content PkgConfig::RIVAL)
