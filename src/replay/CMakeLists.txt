pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

cobalt_library(replay
    SOURCES
        archive.c
        chunk.c
        done_track.c
        looks.c
        playback.c
        playback_ships.c
        recorder.c
        recording.c
        reel.c
        seen_shots.c
        seen_track.c
        sheet.c
        verify.c
    LINKS cobalt_content cobalt_view PkgConfig::ZSTD)
