add_subdirectory(hud)
