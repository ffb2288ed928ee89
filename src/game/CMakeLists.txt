cobalt_library(game
    SOURCES
        campaign.c
        progress.c
        replay_viewer.c
        saved_file.c
        skirmish.c
        skirmish_file.c
    LINKS cobalt_content cobalt_net cobalt_replay cobalt_view)
