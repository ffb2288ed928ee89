cobalt_library(test_replay_fixture SOURCES fixture.c LINKS cobalt_replay cobalt_test_support)
target_compile_definitions(cobalt_test_replay_fixture PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

foreach(name archive damage hud playback recorder sample verify weapons)
    cobalt_test(replay ${name} LINKS cobalt_test_replay_fixture)
endforeach()
cobalt_test(replay party LINKS cobalt_test_replay_fixture cobalt_test_party)
