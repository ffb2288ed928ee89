cobalt_library(console SOURCES console.c LINKS cobalt_net)

cobalt_program(cobaltwake-server
    SOURCES
        main.c
        server.c
    LINKS cobalt_console)
