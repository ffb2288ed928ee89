cobalt_library(fights
    SOURCES batch.c fights.c mission_runs.c stand_in.c
    LINKS cobalt_console cobalt_match)

cobalt_program(cobaltwake-lab
    SOURCES
        bot.c
        charts.c
        check.c
        command.c
        copy.c
        duel.c
        duel_options.c
        formats.c
        games.c
        lab.c
        main.c
        matrix.c
        mission.c
        mission_carry.c
        mission_report.c
        replay.c
        run.c
        stats.c
        sweep.c
        table.c
    LINKS
        cobalt_console
        cobalt_content
        cobalt_fights
        cobalt_game
        cobalt_replay)
