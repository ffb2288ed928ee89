// The output of --trace: what the game shows and does, as lines of JSON, for scripts and tests that
// drive the real window. docs/playing.md lists the keys.
#pragma once

#include <stdio.h>

#include "app/app.h"

// A line for each of the view's events that involves the player's ship.
void trace_events(FILE *stream, const App *app);

// One line, after the frame has been drawn.
void trace_frame(FILE *stream, const App *app);
