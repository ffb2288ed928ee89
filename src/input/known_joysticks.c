#include "input/known_joysticks.h"

#include "core/text.h"

bool known_joysticks_has(const KnownJoysticks *known, JoystickId id)
{
    for (int i = 0; i < known->count; i++) {
        if (joystick_id_equal(known->list[i].id, id)) {
            return true;
        }
    }
    return false;
}

bool known_joysticks_add(KnownJoysticks *known, JoystickId id, const char *make)
{
    if (known->count == MOST_KNOWN_JOYSTICKS || known_joysticks_has(known, id)) {
        return false;
    }
    KnownJoystick *added = &known->list[known->count++];
    added->id = id;
    text_copy(added->make, sizeof added->make, make);
    return true;
}
