cobalt_library(test_party SOURCES checks.c fake_network.c party.c samples.c
    LINKS cobalt_net cobalt_test_support)
target_compile_definitions(cobalt_test_party PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

foreach(name bad_packets event_log loadouts lobby play protocol sockets solo wrecks)
    cobalt_test(net ${name} LINKS cobalt_test_party)
endforeach()

if(NOT WIN32)
    add_test(NAME net.programs
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_programs.sh ${PROJECT_BINARY_DIR})
endif()
