cobalt_library(test_range SOURCES range.c LINKS cobalt_sim cobalt_test_support)

foreach(name batteries beams breakup collisions convert engagement fairness flight guns line_of_fire
             missiles projectile_step pulse repair shields ship tow turrets weapon_keys)
    cobalt_test(sim ${name} LINKS cobalt_test_range)
endforeach()
