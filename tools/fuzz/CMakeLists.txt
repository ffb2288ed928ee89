add_compile_definitions(${COBALT_POSIX})

cobalt_library(fuzz_harness SOURCES entries.c harness.c LINKS cobalt_content cobalt_view)
cobalt_library(fuzz_net
    SOURCES
        packet_log.c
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
target_sources(fuzz-data PRIVATE json_mutator.c)
cobalt_fuzzer(snapshot)
cobalt_fuzzer(message cobalt_fuzz_net)
cobalt_fuzzer(discovery cobalt_net)
cobalt_fuzzer(host cobalt_fuzz_net)
target_link_options(fuzz-host PRIVATE LINKER:--wrap=token_random)
cobalt_fuzzer(guest cobalt_fuzz_net)
target_link_options(fuzz-guest PRIVATE LINKER:--wrap=compress_bytes)
cobalt_fuzzer(recording cobalt_fuzz_net cobalt_replay)
if(COBALT_GAME)
    cobalt_fuzzer(saved cobalt_input)
    target_sources(fuzz-saved PRIVATE json_mutator.c)
endif()
