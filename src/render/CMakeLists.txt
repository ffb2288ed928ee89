# Only Debian has stb as a library. Everywhere it is headers, from which its code is compiled here.
find_path(COBALT_STB_FOLDER stb_truetype.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
add_library(cobalt_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
target_include_directories(cobalt_stb SYSTEM PUBLIC ${COBALT_STB_FOLDER})
target_compile_options(cobalt_stb PRIVATE -w -fno-sanitize=all)

# The OpenGL loader is generated, so that none is vendored. glad 1 has other options and output.
find_program(GLAD_PROGRAM glad HINTS $ENV{HOME}/.local/bin)
if(GLAD_PROGRAM)
    execute_process(COMMAND ${GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
endif()
if(NOT glad_help MATCHES "--merge")
    unset(GLAD_PROGRAM CACHE)
    message(FATAL_ERROR "The game needs glad 2 to generate its OpenGL loader. Install Debian's "
        "python3-glad or, where that is missing or is glad 1, run: pipx install glad2")
endif()

set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
set(glad_extensions GL_KHR_debug,GL_ARB_clip_control,GL_EXT_texture_filter_anisotropic)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions ${glad_extensions}
        --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader")
add_library(cobalt_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(cobalt_glad SYSTEM PUBLIC ${glad_folder}/include)

cobalt_library(render
    SOURCES
        camera/camera.c
        camera/camera_rig.c
        camera/obstacles.c
        canvas/canvas.c
        canvas/canvas_painter.c
        canvas/canvas_shapes.c
        canvas/canvas_text.c
        canvas/font.c
        cockpit/cabin.c
        cockpit/cabin_bridge.c
        cockpit/cabin_canopy.c
        cockpit/cabin_cracks.c
        cockpit/cabin_dashboard.c
        cockpit/cabin_mesh.c
        cockpit/cabin_switches.c
        cockpit/cockpit.c
        cockpit/cockpit_design.c
        cockpit/cockpit_pass.c
        cockpit/cockpit_state.c
        coverage.c
        effects/beams.c
        effects/breakups.c
        effects/bursts.c
        effects/dust.c
        effects/effects.c
        effects/flashes.c
        effects/hits.c
        effects/particles.c
        effects/pulse_shell.c
        effects/refits.c
        effects/shots.c
        effects/sprite_pass.c
        effects/sprite_texture.c
        effects/sprites.c
        effects/tow_lines.c
        effects/trails.c
        effects/venting.c
        gl/fallback.c
        gl/frame_uniforms.c
        gl/gl_context.c
        gl/gpu.c
        gl/post_process.c
        gl/screenshot.c
        gl/shader.c
        gl/shader_source.c
        hull_list.c
        hull_pass.c
        mesh/bevel.c
        mesh/hardpoints.c
        mesh/hull_texture.c
        mesh/mesh.c
        mesh/model_cache.c
        mesh/occlusion.c
        mesh/plating.c
        mesh/polygon.c
        mesh/rock_mesh.c
        mesh/seams.c
        mesh/ship_mesh.c
        noise.c
        renderer.c
        scene.c
        shadows.c
        ship_preview.c
        ships.c
        sky.c
        tears.c
        wrecks.c
    LINKS cobalt_view cobalt_glad cobalt_stb)
set_source_files_properties(canvas/font.c PROPERTIES
    COMPILE_DEFINITIONS COBALT_FONT_FOLDER="${COBALT_FONT_FOLDER}")
