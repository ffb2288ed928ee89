// The wrecks of one segment, brought back into a view whose appearance is the segment's.
#pragma once

#include "replay/segment.h"
#include "view/view.h"

// At view->tick. The teams must be there already.
void playback_fill_wrecks(const Segment *segment, View *view);
