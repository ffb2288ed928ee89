// Fills a view from a recording, at any moment and in any order. It needs neither the simulation
// nor any data file, and it trusts nothing in the recording.
#pragma once

#include "replay/recording.h"
#include "view/view.h"

typedef struct Playback Playback;

Playback *playback_open(const char *path, Error *error);

// Accepts NULL.
void playback_close(Playback *playback);

const RecordingInfo *playback_info(const Playback *playback);

// In the order in which they happened.
const Kill *playback_kills(const Playback *playback, uint32_t *count);

// Decodes every picture, and fails at the first stretch that is damaged or missing.
bool playback_check(Playback *playback, Error *error);

// Shows the moment `tick`, which may have a fraction, and adds the events since `since`; for a
// seek, give the same for both. On a damaged stretch it fails, and leaves the view with no ships.
bool playback_show(Playback *playback, View *view, double since, double tick, Error *error);

// Call once after playback_show. Adds the instruments, contacts, objectives and scores as the
// player of that ship saw them. With no such player it adds what an onlooker saw, and returns
// false. A recording from release 0.1.0 has none of them.
bool playback_show_hud(const Playback *playback, View *view, ShipHandle ship);
