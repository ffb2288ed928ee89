// Live reload: takes saved data files into the shell and into the battle that is being flown.
#pragma once

#include "content/watcher.h"
#include "ui/toolkit/ui.h"

typedef struct Shell Shell;

// Zero is ready for use.
typedef struct Reload {
    Watcher watcher;
    char fault[ERROR_MESSAGE_SIZE]; // of a broken save, until it is mended
    size_t fault_count;
} Reload;

// Once a frame, between passes of the screens, with the time in seconds. It may replace the shell's
// content, and its session too if the scenario itself was changed.
void reload_update(Shell *shell, double now);

// Draws the fault, if there is one.
void reload_draw(const Reload *reload, Ui *ui);
