// The ships and shots of one segment, brought back into a view whose appearance is the segment's.
#pragma once

#include "replay/segment.h"
#include "view/view.h"

// At view->tick. The teams must be there already.
void playback_fill_ships(const Segment *segment, View *view);
void playback_fill_shots(const Segment *segment, View *view);
