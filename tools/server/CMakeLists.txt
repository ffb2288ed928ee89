cobalt_program(cobaltwake-server
    SOURCES
        main.c
        server.c
    LINKS cobalt_console cobalt_replay)
