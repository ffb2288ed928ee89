// Lets text name the player's own keys, by the names that actions have in the settings file.
#pragma once

#include "input/bindings.h"
#include "ui/hud/key_text.h"

// It borrows the bindings. An action that only the other device has shows that one's control, and
// one with nothing bound shows its title, marked as unbound.
KeyNames key_names_of(const Bindings *bindings, bool for_pad);
