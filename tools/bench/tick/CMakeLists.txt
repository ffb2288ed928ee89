cobalt_program(bench-tick SOURCES main.c LINKS cobalt_content)

# Bullet joins in if it is installed.
pkg_check_modules(RIVAL IMPORTED_TARGET bullet)
if(CMAKE_CXX_COMPILER AND RIVAL_FOUND)
    enable_language(CXX)
    target_sources(bench-tick PRIVATE rival.cpp)
    target_compile_definitions(bench-tick PRIVATE HAVE_BULLET)
    target_link_libraries(bench-tick PRIVATE PkgConfig::RIVAL)
endif()
