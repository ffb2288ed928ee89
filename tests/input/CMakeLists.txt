cobalt_test(input bindings LINKS cobalt_input)
