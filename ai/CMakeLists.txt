cobalt_library(ai
    SOURCES
        definitions.c
        formation.c
    LINKS cobalt_sim)
