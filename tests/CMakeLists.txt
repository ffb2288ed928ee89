add_compile_definitions(${COBALT_POSIX})

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

cobalt_library(test_support
    SOURCES support/record_check.c support/system_${COBALT_SYSTEM}.c support/test.c
    LINKS cobalt_core PkgConfig::CMOCKA)

# These run shell scripts and commands. tests/wine/run tries the programs for Windows instead.
if(NOT WIN32)
    add_subdirectory(project)
    add_subdirectory(lab)
endif()
foreach(folder core collision sim ai match content fleet soak view net replay)
    add_subdirectory(${folder})
endforeach()
if(COBALT_GAME)
    foreach(folder render audio game input ui app)
        add_subdirectory(${folder})
    endforeach()
endif()
