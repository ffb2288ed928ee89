cobalt_library(match
    SOURCES
        deeds.c
        definitions.c
        golden.c
        golden_definitions.c
        guidance.c
        lineup.c
        match.c
        mission_def.c
        objectives.c
        placement.c
        plot.c
        queries.c
        referee.c
        roster.c
        rules.c
        scenario.c
        script.c
        seats.c
        snapshot.c
        takeover.c
        triggers.c
    LINKS cobalt_ai)

# Needs no library, so that it can be cross-compiled and run under an emulator.
cobalt_program(golden_hashes
    SOURCES ${PROJECT_SOURCE_DIR}/tests/match/golden_hashes.c
            ${PROJECT_SOURCE_DIR}/tests/match/golden_runs.c
    LINKS cobalt_match)
