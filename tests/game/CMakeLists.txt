cobalt_test(game battle LINKS cobalt_game)
cobalt_test(game progress LINKS cobalt_game)
