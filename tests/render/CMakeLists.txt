cobalt_test(render canvas LINKS cobalt_render PkgConfig::SDL2)
