cobalt_library(match
    SOURCES
        definitions.c
        lineup.c
        match.c
        placement.c
        queries.c
        referee.c
        roster.c
        rules.c
        scenario.c
        script.c
        seats.c
        snapshot.c
    LINKS cobalt_ai)
