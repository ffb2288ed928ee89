cobalt_test(fleet classes LINKS cobalt_content)
cobalt_test(fleet missions LINKS cobalt_content cobalt_fights)
cobalt_test(fleet scenarios LINKS cobalt_content)
