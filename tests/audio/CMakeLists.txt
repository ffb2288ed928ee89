cobalt_test(audio cues SOURCES fixture.c LINKS cobalt_audio)
cobalt_test(audio output SOURCES fixture.c LINKS cobalt_audio)
cobalt_test(audio speech LINKS cobalt_audio)
