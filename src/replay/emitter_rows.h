// Charging weapons and lit beams, into a segment and out of it.
#pragma once

#include "replay/segment.h"
#include "view/view.h"

// Adds a row for each that the world has now.
void emitter_rows_add(const World *world, Segment *segment);

// Fills the view's emitters for its tick. Its ships must be filled first.
void emitter_rows_show(const Segment *segment, View *view);
