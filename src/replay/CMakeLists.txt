pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

cobalt_library(replay
    SOURCES
        appearance.c
        archive.c
        chunk.c
        delta_table.c
        emitter_rows.c
        hud_rows.c
        hud_track.c
        input_track.c
        playback.c
        playback_cockpit.c
        playback_ships.c
        playback_wrecks.c
        recorder.c
        recording.c
        row_codec.c
        segment.c
        ship_tracker.c
        shot_tracker.c
        verify.c
        visual_track.c
        wreck_tracker.c
    LINKS cobalt_content cobalt_view PkgConfig::ZSTD)
