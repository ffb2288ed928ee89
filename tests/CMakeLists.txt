add_compile_definitions(${COBALT_POSIX})

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

cobalt_library(test_support SOURCES support/record_check.c support/test.c
    LINKS cobalt_core PkgConfig::CMOCKA)

foreach(folder project core collision sim ai match content fleet soak view net replay lab)
    add_subdirectory(${folder})
endforeach()
if(COBALT_GAME)
    foreach(folder render audio game input ui app)
        add_subdirectory(${folder})
    endforeach()
endif()
