// The ship and the loadout that each player has chosen, which the host checks against its own data.
#include "net/host/host_state.h"
#include "sim/loadout.h"

enum {
    MOST_REFITS = 128 // in one round, which keeps every class that it has ever had
};

static bool round_has_room(const Host *host, const char *name)
{
    if (!host->lobby.playing) {
        return true;
    }
    const Catalogue *catalogue = &host->authority->newest->catalogue;
    uint32_t refits = 0;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        refits += !text_equal(catalogue->classes[i].name, catalogue->classes[i].model);
    }
    return refits < MOST_REFITS || catalogue_find_class(catalogue, name) != NO_CLASS;
}

bool ship_choices_grant(const Host *host, const char *wish, char granted[NAME_SIZE], Error *error)
{
    granted[0] = '\0';
    const Catalogue *catalogue = &host->next.content->definitions->catalogue;
    char model[NAME_SIZE];
    loadout_model(wish, model);
    uint32_t class_index = catalogue_find_class(catalogue, model);
    if (class_index == NO_CLASS || !lobby_find_ship(&host->lobby, wish)) {
        return wish[0] == '\0' ||
               FAIL(error, "The ship that you chose, %s, is not on offer", model);
    }
    Loadout loadout = loadout_standard(catalogue, class_index);
    bool whole = true;
    for (Fitting fitting; loadout_next_fitting(&wish, &fitting);) {
        if (!loadout_fit(&loadout, catalogue, &fitting, &(Error){""})) {
            whole = FAIL(error, "With the host's data, %s does not fit the hardpoint \"%s\"",
                         fitting.weapon, fitting.hardpoint);
        }
    }
    whole = loadout_name(&loadout, catalogue, granted, error) && whole;
    if (!text_equal(granted, model) && !round_has_room(host, granted)) {
        text_copy(granted, NAME_SIZE, model);
        return FAIL(error, "This round has had its %d loadouts, so yours is the standard one",
                    MOST_REFITS);
    }
    return whole;
}
