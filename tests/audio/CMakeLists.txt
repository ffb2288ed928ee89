cobalt_test(audio cues SOURCES stage.c LINKS cobalt_audio)
cobalt_test(audio output SOURCES stage.c LINKS cobalt_audio)
