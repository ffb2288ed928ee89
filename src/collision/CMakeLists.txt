cobalt_library(collision
    SOURCES
        body.c
        compound.c
        hull.c
        inertia.c
        part_tree.c
        shape.c
        solid.c
    LINKS cobalt_core)
