cobalt_library(view
    SOURCES
        model.c
        view.c
    LINKS cobalt_core)
