cobalt_library(fuzz_harness SOURCES harness.c LINKS cobalt_content)
cobalt_library(fuzz_net
    SOURCES
        tape.c
        ${PROJECT_SOURCE_DIR}/tests/net/fake_network.c
        ${PROJECT_SOURCE_DIR}/tests/net/party.c
        ${PROJECT_SOURCE_DIR}/tests/net/samples.c
    LINKS cobalt_fuzz_harness cobalt_net)
target_compile_definitions(cobalt_fuzz_net PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

function(cobalt_fuzzer name)
    cobalt_program(fuzz-${name} SOURCES ${name}.c LINKS cobalt_fuzz_harness ${ARGN})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer LINKER:--wrap=golden_fingerprint)
endfunction()

cobalt_fuzzer(data)
cobalt_fuzzer(snapshot)
cobalt_fuzzer(message cobalt_fuzz_net)
cobalt_fuzzer(host cobalt_fuzz_net)
cobalt_fuzzer(guest cobalt_fuzz_net)
cobalt_fuzzer(recording cobalt_fuzz_net cobalt_replay)
if(COBALT_GAME)
    cobalt_fuzzer(saved cobalt_ui)
endif()
