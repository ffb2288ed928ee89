// The last seconds of a big ship, whose pieces burn together before they part. The picture and the
// sound both follow this one timetable, so that each blast is seen as it is heard.
#pragma once

#include "view/view.h"

enum {
    BURNING_BLASTS = 14 // secondary blasts, which come ever faster
};

// Its age in seconds at the instant being drawn.
double burning_age(const View *view, const ViewWreck *wreck);

// How far a piece of this age is through the burning: from 0 to 1, at which the pieces part.
double burning_progress(double age);

// How many secondary blasts have gone off by this age.
uint32_t burning_blasts_by(double age);

// Whether it is one of the pieces of a destroyed big ship, burning or long cold.
bool burning_befell(const View *view, const ViewWreck *wreck);

// The first piece that a ship's destruction left, which stands for them all; NULL if it left none.
const ViewWreck *burning_first_piece(const View *view, ShipHandle ship);

// Where one of the secondary blasts goes off, in the model's axes. They walk from one end of the
// ship to the other, over the skin of the parts that `first` and the pieces after it have.
DVec3 burning_blast_point(const View *view, const ViewWreck *first, uint32_t blast);
