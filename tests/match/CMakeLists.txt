cobalt_test(match mission SOURCES fixture.c LINKS cobalt_match)
cobalt_test(match rules SOURCES fixture.c LINKS cobalt_match)
cobalt_test(match scenario SOURCES fixture.c LINKS cobalt_match)
cobalt_test(match snapshot LINKS cobalt_match)
