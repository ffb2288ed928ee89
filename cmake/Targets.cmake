# Compiler settings, and the three kinds of target that the folders declare.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

set(COBALT_WARNINGS
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wdouble-promotion -Wvla
    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef)
if(COBALT_STRICT)
    list(APPEND COBALT_WARNINGS -Werror)
endif()

# The same bits from every compiler and processor: no fused multiply-add, and no auto-vectoriser,
# through which gcc fuses even when told not to. Without errno a square root is one instruction.
set(COBALT_DETERMINISM -ffp-contract=off -fno-tree-vectorize -fno-math-errno)

if(COBALT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

if(COBALT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

# Code for one system is in files that have its name.
if(WIN32)
    set(COBALT_SYSTEM windows)
    include(cmake/Windows.cmake)
else()
    set(COBALT_SYSTEM posix)
endif()

function(cobalt_configure target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANGUAGE:C>:${COBALT_WARNINGS}>" ${COBALT_DETERMINISM})
endfunction()

# cobalt_uses_posix(FILE...) has the C library declare POSIX functions for those files.
set(COBALT_POSIX _POSIX_C_SOURCE=200809L)
function(cobalt_uses_posix)
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_DEFINITIONS ${COBALT_POSIX})
endfunction()

# cobalt_library(NAME SOURCES ... [LINKS ...]) declares the library cobalt_NAME.
function(cobalt_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_library(cobalt_${name} STATIC ${ARG_SOURCES})
    cobalt_configure(cobalt_${name})
    target_link_libraries(cobalt_${name} PUBLIC ${ARG_LINKS})
endfunction()

# cobalt_program(NAME SOURCES ... [LINKS ...]) declares a program at the top of the build folder.
function(cobalt_program name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    cobalt_configure(${name})
    target_link_libraries(${name} PRIVATE ${ARG_LINKS})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    if(WIN32)
        cobalt_describe_for_windows(${name})
    endif()
endfunction()

# cobalt_test(FOLDER NAME [SOURCES ...] [LINKS ...]) builds test_NAME.c as the test FOLDER.NAME.
function(cobalt_test folder name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    set(target test_${folder}_${name})
    add_executable(${target} test_${name}.c ${ARG_SOURCES})
    cobalt_configure(${target})
    target_compile_definitions(${target} PRIVATE
        SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
    target_link_libraries(${target} PRIVATE cobalt_test_support ${ARG_LINKS})
    if(WIN32)
        target_link_libraries(${target} PRIVATE cobalt_manifest)
    endif()
    add_test(NAME ${folder}.${name} COMMAND ${target})
    # Tests never see the mods or settings of whoever runs them.
    set(home ${PROJECT_BINARY_DIR}/test-homes/${target})
    set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data;XDG_STATE_HOME=${home}/state")
endfunction()
