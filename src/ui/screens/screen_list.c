#include "ui/screens/screen_list.h"

#include "core/assert.h"

static const ScreenType *const NAMED_SCREENS[] = {
    &TITLE_SCREEN,      &BATTLES_SCREEN,       &PAUSE_SCREEN,    &CONTROLS_CARD_SCREEN,
    &SETTINGS_SCREEN,   &BINDINGS_SCREEN,      &RESULT_SCREEN,   &SHOT_DOWN_SCREEN,
    &HANGAR_SCREEN,     &SINGLE_PLAYER_SCREEN, &SKIRMISH_SCREEN, &WELCOME_SCREEN,
    &RECORDINGS_SCREEN,
};

_Static_assert(COUNT_OF(NAMED_SCREENS) <= SCREEN_LIST_MOST_NAMED, "raise SCREEN_LIST_MOST_NAMED");

size_t screen_list_names(const char *names[SCREEN_LIST_MOST_NAMED])
{
    for (size_t i = 0; i < COUNT_OF(NAMED_SCREENS); i++) {
        names[i] = NAMED_SCREENS[i]->name;
    }
    return COUNT_OF(NAMED_SCREENS);
}

const ScreenType *screen_list_named(size_t index)
{
    return NAMED_SCREENS[index];
}
