add_subdirectory(hud)
cobalt_test(ui settings LINKS cobalt_ui)
cobalt_test(ui widgets LINKS cobalt_ui)
cobalt_test(ui single_player LINKS cobalt_ui)

cobalt_library(test_ui_fixture SOURCES fixture.c LINKS cobalt_ui cobalt_test_party)
cobalt_test(ui screens LINKS cobalt_test_ui_fixture)
cobalt_test(ui workshop LINKS cobalt_test_ui_fixture cobalt_test_data_fixture)
