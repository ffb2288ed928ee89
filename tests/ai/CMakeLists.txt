cobalt_library(ai_trials SOURCES arena.c journeys.c role_ships.c trials.c LINKS cobalt_content)
target_compile_definitions(cobalt_ai_trials PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

foreach(name armour arrival combat flying morale orders restraint retreat roles state survival
    tactics weapons)
    cobalt_test(ai ${name} LINKS cobalt_ai_trials)
endforeach()
