cobalt_library(view
    SOURCES
        model.c
        targeting.c
        view.c
    LINKS cobalt_core)
