pkg_check_modules(CGLM REQUIRED cglm)
pkg_check_modules(XXHASH REQUIRED libxxhash)

cobalt_library(core
    SOURCES
        assert.c bytes.c clock.c dmat3.c error.c file.c hash.c job.c log.c memory.c options.c
        output_file.c outputs.c paths.c quat.c random.c record.c text.c thread.c trig.c wire.c
        system/${COBALT_SYSTEM}_files.c system/${COBALT_SYSTEM}_process.c
        system/${COBALT_SYSTEM}_text.c
    LINKS m Threads::Threads)

# Both are used as headers alone, so a cross build needs no library for its target.
target_include_directories(cobalt_core SYSTEM PUBLIC ${CGLM_INCLUDE_DIRS} ${XXHASH_INCLUDE_DIRS})

set_source_files_properties(options.c PROPERTIES
    COMPILE_DEFINITIONS COBALT_VERSION="${PROJECT_VERSION}")
set_source_files_properties(paths.c PROPERTIES
    COMPILE_DEFINITIONS COBALT_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
cobalt_uses_posix(clock.c thread.c system/posix_files.c system/posix_process.c)
if(WIN32)
    target_link_libraries(cobalt_core PUBLIC uuid ole32 shell32)
endif()
