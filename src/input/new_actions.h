// Fits the actions that a settings file has never heard of around what the player has bound. Such
// an action keeps a default only if every control of the player's goes on doing just what it did.
#pragma once

#include "input/bindings.h"

// Call once, after the file has been read. If any default had to go, it returns false, and `news`
// tells the player which actions to bind.
bool new_actions_fit(Bindings *bindings, Error *news);
