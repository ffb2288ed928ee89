// The warnings about the data that the player is being shown. They come for a few seconds and need
// no answer: all of them at the start, those of a battle the first time that it is flown, and new
// ones when a file is saved.
#pragma once

#include "content/content.h"

// Zero shows nothing.
typedef struct DataWarnings {
    Diagnostics showing; // the latest first
    double seconds_left;
    Diagnostics seen; // with a battle or on a save, and so not to be shown with a battle again
} DataWarnings;

void data_warnings_start(DataWarnings *warnings, const Content *content);
void data_warnings_begin_battle(DataWarnings *warnings, const Content *content,
                                const Scenario *scenario);

// Also takes down those that the save has mended.
void data_warnings_reload(DataWarnings *warnings, const Content *before, const Content *after);

// Counts time for which they were on the screen.
void data_warnings_update(DataWarnings *warnings, double seconds);

void data_warnings_free(DataWarnings *warnings);
