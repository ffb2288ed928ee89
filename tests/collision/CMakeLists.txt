cobalt_library(test_broadphase_model
    SOURCES broadphase_model.c
    LINKS cobalt_collision cobalt_test_support)

cobalt_test(collision broadphase LINKS cobalt_test_broadphase_model)
cobalt_test(collision broadphase_internals LINKS cobalt_test_broadphase_model)
cobalt_test(collision broadphase_properties LINKS cobalt_test_broadphase_model)
if(TARGET bench_broadphase)
    # Not for its times: the benchmark fails unless every engine finds the same pairs.
    add_test(NAME collision.broadphase_agrees_with_peers
        COMMAND bench_broadphase --bodies 100 --ticks 40)
endif()

cobalt_library(test_specimens SOURCES specimens.c LINKS cobalt_collision)
cobalt_library(test_arena SOURCES arena.c impacts.c LINKS cobalt_test_specimens cobalt_test_support)

cobalt_test(collision shapes LINKS cobalt_test_specimens)
cobalt_test(collision body LINKS cobalt_test_specimens)
cobalt_test(collision occupancy_grid LINKS cobalt_test_specimens)
cobalt_test(collision bounce LINKS cobalt_test_arena)
cobalt_test(collision casts LINKS cobalt_test_arena)
cobalt_test(collision crowds LINKS cobalt_test_arena)
cobalt_test(collision jams LINKS cobalt_test_arena)
cobalt_test(collision resting LINKS cobalt_test_arena)
cobalt_test(collision tunnelling LINKS cobalt_test_arena)

pkg_check_modules(ODE QUIET IMPORTED_TARGET ode)
if(ODE_FOUND)
    cobalt_test(collision against_ode LINKS cobalt_test_arena PkgConfig::ODE)
endif()
