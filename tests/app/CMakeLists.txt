cobalt_test(app assists SOURCES rig.c LINKS cobalt_app)
cobalt_test(app flight SOURCES rig.c LINKS cobalt_app)
cobalt_test(app gaze SOURCES rig.c LINKS cobalt_app)
cobalt_test(app lessons SOURCES pupil.c rig.c LINKS cobalt_app)
cobalt_test(app reports SOURCES rig.c LINKS cobalt_app)
if(SDL2_VERSION VERSION_GREATER_EQUAL 2.24) # whose virtual devices have names and motors
    cobalt_test(app gamepad SOURCES devices.c LINKS cobalt_app)
    cobalt_test(app sticks SOURCES devices.c LINKS cobalt_app)
endif()
cobalt_test(app warship SOURCES rig.c LINKS cobalt_app)

if(NOT WIN32)
    # These two run the program itself.
    cobalt_test(app program SOURCES process.c)
    cobalt_test(app window SOURCES driver.c process.c LINKS cobalt_content)
    add_dependencies(test_app_program cobaltwake)
    add_dependencies(test_app_window cobaltwake)

    cobalt_test(app lan SOURCES driver.c process.c LINKS cobalt_content)
    add_dependencies(test_app_lan cobaltwake)
    set_tests_properties(app.lan app.window PROPERTIES RESOURCE_LOCK window_settings)

    add_test(NAME app.outputs
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_outputs.sh ${PROJECT_BINARY_DIR})
endif()
