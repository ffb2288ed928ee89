cobalt_test(input bindings LINKS cobalt_input)
cobalt_test(input settings_file LINKS cobalt_input)
cobalt_test(input released_profile LINKS cobalt_input)
