cobalt_library(view_fixture
    SOURCES fixture.c ../match/fixture.c
    LINKS cobalt_view cobalt_test_support)

cobalt_test(view capture LINKS cobalt_view_fixture)
cobalt_test(view nearest LINKS cobalt_view_fixture)
cobalt_test(view targeting LINKS cobalt_view_fixture)
cobalt_test(view wrecks LINKS cobalt_view_fixture)
