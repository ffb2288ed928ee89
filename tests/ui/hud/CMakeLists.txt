cobalt_test(hud controls SOURCES fixture.c LINKS cobalt_hud cobalt_view_fixture)
cobalt_test(hud display SOURCES fixture.c LINKS cobalt_hud cobalt_view_fixture)
cobalt_test(hud shield_square LINKS cobalt_hud)
cobalt_test(hud key_text LINKS cobalt_ui)
