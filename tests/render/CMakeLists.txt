cobalt_test(render canvas LINKS cobalt_render PkgConfig::SDL2)
cobalt_test(render camera SOURCES fixture.c LINKS cobalt_render)
cobalt_test(render geometry SOURCES fixture.c LINKS cobalt_render)
cobalt_test(render rollback SOURCES fixture.c LINKS cobalt_render)

if(NOT WIN32)
    find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)
    cobalt_test(render shaders LINKS cobalt_render)
    target_compile_definitions(test_render_shaders PRIVATE GLSLANG_VALIDATOR="${GLSLANG_VALIDATOR}")
endif()

# Mesa is held to plain OpenGL 3.3 in software. The second run takes the path of drivers that have
# no clip control, where the shader writes depth itself.
cobalt_test(render picture SOURCES fixture.c picture.c LINKS cobalt_studio)
cobalt_test(render breakup SOURCES fixture.c picture.c LINKS cobalt_studio)
cobalt_test(render cockpit SOURCES fixture.c picture.c LINKS cobalt_studio cobalt_content)
add_test(NAME render.picture_without_clip_control COMMAND test_render_picture)
set_property(TEST render.picture render.picture_without_clip_control render.breakup render.cockpit
    APPEND PROPERTY ENVIRONMENT
    MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 LIBGL_ALWAYS_SOFTWARE=1)
set_property(TEST render.picture_without_clip_control APPEND PROPERTY ENVIRONMENT
    MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control)
set_tests_properties(render.picture render.picture_without_clip_control PROPERTIES
    RESOURCE_LOCK test-pictures)
