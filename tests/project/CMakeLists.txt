# Checks on the project as a whole: its layers and its scripts.
set(here ${CMAKE_CURRENT_SOURCE_DIR})

add_test(NAME project.layers COMMAND ${here}/check_layers.sh ${PROJECT_SOURCE_DIR})
add_test(NAME project.layer_rules COMMAND ${here}/test_layer_rules.sh)
add_test(NAME project.names COMMAND ${here}/check_names.sh ${PROJECT_SOURCE_DIR})
add_test(NAME project.name_rules COMMAND ${here}/test_name_rules.sh ${CMAKE_C_COMPILER})

set(libraries core collision sim ai match view net replay game)
if(COBALT_GAME)
    list(APPEND libraries render audio input hud ui app)
endif()
foreach(library ${libraries})
    add_test(NAME project.no_call_cycles_in_${library}
        COMMAND ${here}/check_call_cycles.sh $<TARGET_FILE:cobalt_${library}>)
endforeach()

add_test(NAME project.rules_version COMMAND ${here}/check_rules_version.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(project.rules_version PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME project.rules_version_check COMMAND ${here}/test_rules_version.sh)
add_test(NAME project.install COMMAND ${here}/test_install.sh)

add_test(NAME project.windowless COMMAND ${here}/test_windowless.sh
    ${PROJECT_BINARY_DIR}/cobaltwake-server ${PROJECT_BINARY_DIR}/cobaltwake-lab)
if(COBALT_GAME)
    # The game does need a window system, which shows that the check can tell.
    add_test(NAME project.windowless_check_notices_the_game
        COMMAND ${here}/test_windowless.sh ${PROJECT_BINARY_DIR}/cobaltwake)
    set_tests_properties(project.windowless_check_notices_the_game PROPERTIES
        PASS_REGULAR_EXPRESSION "needs a window system")
endif()
