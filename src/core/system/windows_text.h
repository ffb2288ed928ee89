// Between the game's UTF-8 paths and the UTF-16 ones that Windows takes.
#pragma once

#include <windows.h>

#include "core/system/system.h"

typedef struct WidePath {
    wchar_t text[PATH_SIZE];
} WidePath;

// It is empty, which names no file, if `text` is not UTF-8.
WidePath windows_widen(const char *text);

// Backslashes become slashes.
bool windows_narrow(const wchar_t *wide, char path[PATH_SIZE]);
