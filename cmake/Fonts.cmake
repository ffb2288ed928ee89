# Copies the game's fonts, with their licences, from the system's packages into the build folder,
# from where they are installed. Where a system keeps one elsewhere, set its variable.

set(COBALT_FONT_FOLDER ${PROJECT_BINARY_DIR}/fonts)

set(prefixes /usr /usr/local $ENV{HOME}/.local ${CMAKE_PREFIX_PATH})
cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}:$ENV{NIXPKGS_CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST more)
list(APPEND prefixes ${more})
list(TRANSFORM prefixes APPEND /share/fonts/*tf)
file(GLOB_RECURSE installed_fonts ${prefixes})

# Copies the first of the typefaces that is installed to fonts/NAME.
function(cobalt_copy_font variable name)
    foreach(typeface ${ARGN})
        set(found ${installed_fonts})
        list(FILTER found INCLUDE REGEX "/${typeface}\\.[ot]tf$")
        if(found AND NOT ${variable})
            list(GET found 0 ${variable})
        endif()
    endforeach()
    if(NOT EXISTS "${${variable}}")
        list(JOIN ARGN " or " wanted)
        message(FATAL_ERROR "The font ${wanted} is not installed. `tools/install game` names its "
            "package, or give the file's path with -D${variable}=PATH.")
    endif()
    configure_file(${${variable}} ${COBALT_FONT_FOLDER}/${name} COPYONLY)
endfunction()

# Only Debian keeps the licences here. Whoever packages the game elsewhere sets these variables.
function(cobalt_copy_font_licence variable name package)
    set(${variable} /usr/share/doc/${package}/copyright CACHE FILEPATH "Installed as fonts/${name}")
    if(EXISTS "${${variable}}")
        configure_file(${${variable}} ${COBALT_FONT_FOLDER}/${name} COPYONLY)
    endif()
endfunction()

# Not every system has a package for B612, and the game is legible without it.
cobalt_copy_font(COBALT_FONT_REGULAR B612-Regular.otf B612-Regular DejaVuSansCondensed DejaVuSans)
cobalt_copy_font(COBALT_FONT_BOLD B612-Bold.otf B612-Bold DejaVuSansCondensed-Bold DejaVuSans-Bold)
cobalt_copy_font(COBALT_FONT_MONO B612Mono-Regular.otf B612Mono-Regular DejaVuSansMono DejaVuSans)
cobalt_copy_font(COBALT_FONT_FALLBACK DejaVuSans.ttf DejaVuSans)
cobalt_copy_font_licence(COBALT_FONT_LICENCE B612.copyright fonts-b612)
cobalt_copy_font_licence(COBALT_FONT_FALLBACK_LICENCE DejaVuSans.copyright fonts-dejavu-core)
