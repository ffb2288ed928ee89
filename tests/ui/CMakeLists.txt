add_subdirectory(hud)
cobalt_test(ui bindings LINKS cobalt_ui)
cobalt_test(ui settings LINKS cobalt_ui)
cobalt_test(ui widgets LINKS cobalt_ui)
