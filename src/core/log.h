// The game's log file, for errors that a player with no terminal would otherwise never see. It is
// made when there is first something to say, and is used from one thread.
#pragma once

#include <stdbool.h>

#include "core/error.h"

// Until this is called, nothing is written.
void log_start(const char *path);

// Empty before log_start.
const char *log_path(void);

// Adds an entry, with the date. A log that has grown large is first renamed to PATH.old. False if
// the entry could not be written.
PRINTF_LIKE(1, 2) bool log_print(const char *format, ...);
