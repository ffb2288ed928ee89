// Lets text name the player's own keys, by the names that actions have in the settings file.
#pragma once

#include "ui/bindings.h"
#include "ui/hud/key_text.h"

// It borrows the bindings. An action with nothing bound to it shows its title, marked as unbound.
KeyNames key_names_of(const Bindings *bindings, bool for_pad);
