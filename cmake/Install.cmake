# What `cmake --install` and CPack put where.
#
# The programs look for their data in ../share/cobaltwake, so the layout under the prefix is fixed
# and the whole may be moved anywhere.

if(COBALT_SIMULATION_ONLY)
    return()
endif()

if(WIN32)
    include(cmake/InstallWindows.cmake)
    return()
endif()

install(SCRIPT packaging/Manual.cmake)

function(cobalt_install_program name summary)
    install(TARGETS ${name} DESTINATION bin)
    install(CODE "write_manual(\"$<TARGET_FILE:${name}>\" \"${summary}\")")
    install(FILES $<TARGET_FILE:${name}>.6.gz DESTINATION share/man/man6)
endfunction()

cobalt_install_program(cobaltwake-server "host Cobalt Wake games with no window")
cobalt_install_program(cobaltwake-lab "check, measure and try out Cobalt Wake ships and missions")
install(DIRECTORY data DESTINATION share/cobaltwake)
install(DIRECTORY docs DESTINATION share/doc/cobaltwake)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/cobaltwake OPTIONAL)
install(FILES LICENSE DESTINATION share/doc/cobaltwake RENAME copyright)

if(COBALT_GAME)
    cobalt_install_program(cobaltwake "a 3D space-combat game")
    install(DIRECTORY icons shaders ${COBALT_FONT_FOLDER} DESTINATION share/cobaltwake)
    install(FILES packaging/cobaltwake.desktop DESTINATION share/applications)
    install(FILES packaging/cobaltwake.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES packaging/cobaltwake.metainfo.xml DESTINATION share/metainfo)

    set(CPACK_PACKAGE_NAME cobaltwake)
    set(CPACK_PACKAGE_DESCRIPTION "The game, its dedicated server and its lab for modders.")
    # dpkg-shlibdeps finds the linked libraries. This one is opened at run time.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-droid-fallback")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS cobaltwake-headless)
else()
    set(CPACK_PACKAGE_NAME cobaltwake-headless)
    set(CPACK_PACKAGE_DESCRIPTION "The dedicated server and the lab for modders, with no window.")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS cobaltwake)
endif()

set(CPACK_GENERATOR TGZ DEB)
if(COBALT_LIBRARY_LICENCES) # they are linked in, as tools/bundle does
    install(DIRECTORY ${COBALT_LIBRARY_LICENCES}/ DESTINATION share/doc/cobaltwake/licences)
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME
    ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Cobalt Wake contributors" CACHE STRING "The packages' maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
