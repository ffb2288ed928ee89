cobalt_library(test_filming SOURCES fixture.c LINKS cobalt_replay cobalt_test_support)
target_compile_definitions(cobalt_test_filming PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

foreach(name archive damage playback sample verify)
    cobalt_test(replay ${name} LINKS cobalt_test_filming)
endforeach()
cobalt_test(replay party LINKS cobalt_test_filming cobalt_test_party)
