cobalt_library(console SOURCES console.c LINKS cobalt_net)
