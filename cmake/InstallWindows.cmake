# What goes in the .zip and the installer for Windows: one folder, with the programs at its top.

install(TARGETS cobaltwake cobaltwake-server cobaltwake-lab DESTINATION .)
install(DIRECTORY data docs icons shaders ${COBALT_FONT_FOLDER} DESTINATION .)
install(DIRECTORY ${COBALT_LIBRARY_LICENCES}/ DESTINATION licences)
install(FILES README.md CHANGELOG.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME "Cobalt Wake")
set(CPACK_PACKAGE_VENDOR "The Cobalt Wake contributors")
set(CPACK_PACKAGE_FILE_NAME cobaltwake-${PROJECT_VERSION}-Windows-x86_64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Cobalt Wake")
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY "Cobalt Wake")
set(CPACK_PACKAGE_EXECUTABLES cobaltwake "Cobalt Wake" cobaltwake-server "Cobalt Wake server")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

# The uninstaller deletes only the files that were installed, and the player's are elsewhere.
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME cobaltwake.exe)
set(CPACK_NSIS_MUI_ICON ${COBALT_WINDOWS_FOLDER}/cobaltwake.ico)
set(CPACK_NSIS_MUI_UNIICON ${COBALT_WINDOWS_FOLDER}/cobaltwake.ico)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
include(CPack)
