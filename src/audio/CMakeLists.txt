pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET sdl2 SDL2_mixer)

cobalt_library(audio
    SOURCES alerts.c audio.c beam_tone.c cues.c engine_tone.c music.c sounds.c speech.c synth.c
    LINKS cobalt_view PkgConfig::MIXER)
