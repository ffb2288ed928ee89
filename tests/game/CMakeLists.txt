cobalt_test(game battle LINKS cobalt_game)
