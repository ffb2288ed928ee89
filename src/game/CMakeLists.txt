cobalt_library(game
    SOURCES
        battle.c
        campaign.c
        game_data.c
        hangar.c
        json_patch.c
        lan.c
        profile.c
        progress.c
        reload.c
        replay_viewer.c
        saved_file.c
        scenario_info.c
        settings.c
        skirmish.c
        skirmish_file.c
    LINKS cobalt_content cobalt_net cobalt_replay cobalt_view)
