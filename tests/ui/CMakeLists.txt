add_subdirectory(hud)
cobalt_test(ui bindings LINKS cobalt_ui)
cobalt_test(ui settings LINKS cobalt_ui)
cobalt_test(ui widgets LINKS cobalt_ui)
cobalt_test(ui single_player LINKS cobalt_ui)

cobalt_library(test_bench SOURCES fixture.c LINKS cobalt_ui cobalt_test_party)
cobalt_test(ui screens LINKS cobalt_test_bench)
cobalt_test(ui workshop LINKS cobalt_test_bench cobalt_test_desk)
