cobalt_library(view
    SOURCES
        burning.c
        capture.c
        capture_cockpit.c
        capture_mission.c
        capture_motion.c
        capture_report.c
        capture_ships.c
        capture_steps.c
        capture_verdict.c
        capture_wrecks.c
        emitter.c
        model.c
        nearest.c
        targeting.c
        view.c
    LINKS cobalt_match)
