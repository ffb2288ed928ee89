add_compile_definitions(${COBALT_POSIX})

cobalt_program(bench-pilots
    SOURCES
        pilots.c
        ${PROJECT_SOURCE_DIR}/tests/ai/arena.c
        ${PROJECT_SOURCE_DIR}/tests/ai/journeys.c
        ${PROJECT_SOURCE_DIR}/tests/ai/trials.c
    LINKS cobalt_content)
target_compile_definitions(bench-pilots PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
cobalt_program(bench-balance
    SOURCES balance.c ${PROJECT_SOURCE_DIR}/tests/ai/arena.c ${PROJECT_SOURCE_DIR}/tests/fleet/balance.c
    LINKS cobalt_content cobalt_fights)
target_compile_definitions(bench-balance PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_subdirectory(broadphase)

if(COBALT_GAME)
    cobalt_program(bench-render SOURCES render.c LINKS cobalt_studio cobalt_content)
endif()

cobalt_program(bench-contacts
    SOURCES
        contacts.c
        ${PROJECT_SOURCE_DIR}/tests/collision/specimens.c
    LINKS cobalt_collision)
add_subdirectory(net)

cobalt_program(bench-loading SOURCES loading.c LINKS cobalt_content)
cobalt_program(bench-duels SOURCES duels.c LINKS cobalt_content cobalt_fights)
cobalt_program(ship_soak
    SOURCES soak.c ${PROJECT_SOURCE_DIR}/tests/soak/designs.c ${PROJECT_SOURCE_DIR}/tests/soak/soak.c
    LINKS cobalt_content)
target_compile_definitions(ship_soak PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
cobalt_program(bench-recordings SOURCES recordings.c LINKS cobalt_replay cobalt_net)
add_subdirectory(tick)
