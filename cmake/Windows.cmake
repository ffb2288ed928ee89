# What a program needs to be at home on Windows. tools/windows builds with this.

enable_language(RC)

# Windows 10 1903 is the first whose manifests can ask for UTF-8. The stack is as large as Linux's.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN __USE_MINGW_ANSI_STDIO=1)
# Only the game itself starts from SDL's WinMain.
add_compile_definitions($<$<NOT:$<BOOL:$<TARGET_PROPERTY:WIN32_EXECUTABLE>>>:SDL_MAIN_HANDLED>)
add_link_options(-static LINKER:--stack,8388608)

# MinGW's isfinite trips this warning. Linux's build checks the same code for it.
list(APPEND COBALT_WARNINGS -Wno-float-conversion)

set(COBALT_WINDOWS_FOLDER ${PROJECT_SOURCE_DIR}/packaging/windows)

file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"${COBALT_WINDOWS_FOLDER}/cobaltwake.manifest\"\n")
add_library(cobalt_manifest OBJECT ${PROJECT_BINARY_DIR}/manifest.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/manifest.rc PROPERTIES
    OBJECT_DEPENDS ${COBALT_WINDOWS_FOLDER}/cobaltwake.manifest)

# Gives a program the manifest, the icon and its version details.
function(cobalt_describe_for_windows name)
    set(cobaltwake-server_suffix " server")
    set(cobaltwake-lab_suffix " lab")
    set(description "Cobalt Wake${${name}_suffix}")
    configure_file(${COBALT_WINDOWS_FOLDER}/details.rc.in ${name}.rc @ONLY)
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
    target_link_libraries(${name} PRIVATE cobalt_manifest)
endfunction()
