cobalt_library(test_broadphase_model
    SOURCES broadphase_model.c
    LINKS cobalt_collision cobalt_test_support)

cobalt_test(collision broadphase_properties LINKS cobalt_test_broadphase_model)

cobalt_library(test_specimens SOURCES specimens.c LINKS cobalt_collision)

cobalt_test(collision shapes LINKS cobalt_test_specimens)
cobalt_test(collision body LINKS cobalt_test_specimens)
