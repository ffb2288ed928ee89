cobalt_library(test_range SOURCES range.c LINKS cobalt_sim cobalt_test_support)

foreach(name collisions convert flight guns missiles projectile_step pulse repair shields turrets)
    cobalt_test(sim ${name} LINKS cobalt_test_range)
endforeach()
