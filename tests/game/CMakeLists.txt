cobalt_test(game battle LINKS cobalt_game)
cobalt_test(game progress LINKS cobalt_game)

foreach(name campaign hosting loadouts pacing secrets)
    cobalt_test(game ${name} LINKS cobalt_game cobalt_test_data_fixture cobalt_test_party)
endforeach()

cobalt_library(test_crew_fixture SOURCES crew_fixture.c LINKS cobalt_game cobalt_test_data_fixture)
foreach(name career crew)
    cobalt_test(game ${name} LINKS cobalt_test_crew_fixture)
endforeach()
cobalt_test(game tactical_map LINKS cobalt_game cobalt_test_party cobalt_view_fixture)
