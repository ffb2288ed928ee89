cobalt_library(net
    SOURCES
        authority.c
        event_log.c
        input_hold.c
        session.c
    LINKS cobalt_match)
