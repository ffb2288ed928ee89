cobalt_library(test_specimens SOURCES specimens.c LINKS cobalt_collision)

cobalt_test(collision shapes LINKS cobalt_test_specimens)
cobalt_test(collision body LINKS cobalt_test_specimens)
