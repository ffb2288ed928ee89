// The ships and shots of one reel, brought back into a view whose looks are the reel's.
#pragma once

#include "replay/segment.h"
#include "view/view.h"

// At view->tick. The teams must be there already.
void playback_fill_ships(const Reel *reel, View *view);
void playback_fill_shots(const Reel *reel, View *view);
