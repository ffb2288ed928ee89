pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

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
        bevel.c
        bursts.c
        camera.c
        camera_rig.c
        canvas.c
        canvas_painter.c
        canvas_shapes.c
        canvas_text.c
        coverage.c
        dust.c
        effects.c
        exhibit.c
        film.c
        fleet.c
        font.c
        frame_block.c
        gl_context.c
        gpu.c
        hull_list.c
        hull_pass.c
        hull_texture.c
        marks.c
        mesh.c
        noise.c
        occlusion.c
        outfit.c
        particles.c
        plating.c
        polygon.c
        pulse_shell.c
        renderer.c
        rock_mesh.c
        scene.c
        screenshot.c
        shader.c
        shader_source.c
        shadows.c
        ship_mesh.c
        ships.c
        shots.c
        sky.c
        sprite_pass.c
        sprite_texture.c
        sprites.c
        trails.c
        wrecks.c
    LINKS cobalt_view cobalt_glad PkgConfig::STB)
