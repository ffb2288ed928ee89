cobalt_test(soak soak SOURCES designs.c soak.c LINKS cobalt_content)
