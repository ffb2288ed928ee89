cobalt_library(match
    SOURCES
        carried_wings.c
        crew/crew.c
        crew/ejection.c
        crew/medals.c
        crew/muster.c
        crew/tally.c
        definitions.c
        flight_deck.c
        golden.c
        golden_definitions.c
        lineup.c
        match.c
        match_queries.c
        match_reload.c
        match_snapshot.c
        match_state.c
        match_step.c
        mission/cargo.c
        mission/circular_waits.c
        mission/conditions.c
        mission/deeds.c
        mission/expression.c
        mission/expression_parser.c
        mission/formula.c
        mission/mission.c
        mission/mission_autopilot.c
        mission/mission_def.c
        mission/mission_index.c
        mission/objective_progress.c
        mission/objectives.c
        mission/prizes.c
        mission/prospects.c
        mission/query.c
        mission/reachability.c
        mission/ship_queries.c
        mission/standing_orders.c
        mission/trigger_effects.c
        mission/triggers.c
        placement.c
        referee.c
        roster.c
        rules.c
        scenario.c
        script.c
        seats.c
        spawn.c
        takeover.c
    LINKS cobalt_ai)

# Needs no library, so that it can be cross-compiled and run under an emulator.
cobalt_program(golden_hashes
    SOURCES ${PROJECT_SOURCE_DIR}/tests/match/golden_hashes.c
            ${PROJECT_SOURCE_DIR}/tests/match/golden_runs.c
    LINKS cobalt_match)
