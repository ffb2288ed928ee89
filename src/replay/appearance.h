// How things look, stored in a recording so that it needs no data files: the shapes of the ship
// classes, the weapons, and the sky.
#pragma once

#include "core/bytes.h"
#include "view/view.h"

void appearance_write(const View *view, Bytes *bytes);

// Replaces the view's models, weapons and sky. The bytes may be anything; failure leaves no models.
bool appearance_read(View *view, const Bytes *bytes);
