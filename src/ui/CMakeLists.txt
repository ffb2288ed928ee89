# Only for the names of keys and buttons: the screens open no window and read no device.
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

add_subdirectory(hud)

cobalt_library(ui
    SOURCES
        action.c
        bindings.c
        briefing.c
        briefing_pieces.c
        campaign.c
        control.c
        hangar.c
        hangar_figures.c
        key_names.c
        lan.c
        lan_widgets.c
        launching.c
        menus.c
        page.c
        presets.c
        progress.c
        reload.c
        saved_file.c
        screen_axis.c
        screen_bindings.c
        screen_campaign.c
        screen_capture.c
        screen_card.c
        screen_hangar.c
        screen_lan.c
        screen_link.c
        screen_lobby.c
        screen_mission.c
        screen_modes.c
        screen_pause.c
        screen_result.c
        screen_round.c
        screen_scenarios.c
        screen_scores.c
        screen_settings.c
        screen_skirmish.c
        screen_title.c
        screens.c
        settings.c
        settings_file.c
        shell.c
        skirmish.c
        text_field.c
        turntable.c
        ui.c
        widgets.c
    LINKS cobalt_hud cobalt_content cobalt_net cobalt_render cobalt_view PkgConfig::SDL2)
