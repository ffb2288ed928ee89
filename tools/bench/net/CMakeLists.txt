cobalt_library(bench_party
    SOURCES
        ${PROJECT_SOURCE_DIR}/tests/net/fake_network.c
        ${PROJECT_SOURCE_DIR}/tests/net/party.c
    LINKS cobalt_net)
target_compile_definitions(cobalt_bench_party PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

cobalt_program(net_soak SOURCES soak.c LINKS cobalt_bench_party)
cobalt_program(net_bandwidth SOURCES bandwidth.c LINKS cobalt_bench_party)
