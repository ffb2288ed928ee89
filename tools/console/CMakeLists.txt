cobalt_library(console SOURCES console.c LINKS cobalt_net)
cobalt_uses_posix(console.c)
