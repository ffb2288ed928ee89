# Copies the game's fonts, with their licences, from the system's packages into the build folder,
# from where they are installed. Where a system keeps one elsewhere, set its cache variable.

set(COBALT_FONT_FOLDER ${PROJECT_BINARY_DIR}/fonts)

function(cobalt_copy_font variable name path package)
    set(${variable} ${path} CACHE FILEPATH "The file to install as fonts/${name}")
    if(NOT EXISTS "${${variable}}")
        message(FATAL_ERROR "There is no ${${variable}}. Install Debian's ${package}, or give the "
            "file's path with -D${variable}=PATH.")
    endif()
    configure_file(${${variable}} ${COBALT_FONT_FOLDER}/${name} COPYONLY)
endfunction()

set(b612 /usr/share/fonts/opentype/b612)
cobalt_copy_font(COBALT_FONT_REGULAR B612-Regular.otf ${b612}/B612-Regular.otf fonts-b612)
cobalt_copy_font(COBALT_FONT_BOLD B612-Bold.otf ${b612}/B612-Bold.otf fonts-b612)
cobalt_copy_font(COBALT_FONT_MONO B612Mono-Regular.otf ${b612}/B612Mono-Regular.otf fonts-b612)
cobalt_copy_font(COBALT_FONT_LICENCE B612.copyright /usr/share/doc/fonts-b612/copyright fonts-b612)
cobalt_copy_font(COBALT_FONT_FALLBACK DejaVuSans.ttf
    /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf fonts-dejavu-core)
cobalt_copy_font(COBALT_FONT_FALLBACK_LICENCE DejaVuSans.copyright
    /usr/share/doc/fonts-dejavu-core/copyright fonts-dejavu-core)
