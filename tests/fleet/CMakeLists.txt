cobalt_library(balance_trials SOURCES balance.c LINKS cobalt_ai_trials cobalt_fights)

cobalt_test(fleet balance LINKS cobalt_balance_trials)
cobalt_test(fleet carriers LINKS cobalt_content)
cobalt_test(fleet classes LINKS cobalt_content)
cobalt_test(fleet errands LINKS cobalt_content cobalt_fights)
cobalt_test(fleet missions LINKS cobalt_game cobalt_fights)
cobalt_test(fleet scenarios LINKS cobalt_content)
cobalt_test(fleet warships LINKS cobalt_content)

if(COBALT_GAME)
    cobalt_test(fleet visibility LINKS cobalt_balance_trials cobalt_game cobalt_render)
endif()
