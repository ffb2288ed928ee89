#include "game/loadout/lan_loadout.h"

#define LAN_KEY "(LAN)"

Scenario lan_loadout_scenario(const char *class_name)
{
    Scenario scenario = scenario_default();
    text_copy(scenario.name, sizeof scenario.name, LAN_KEY);
    scenario_add_ship(&scenario, "lead", class_name, "blue", PILOT_PLAYER);
    return scenario;
}

void lan_loadout_for(const Content *content, const Loadouts *loadouts, const char *class_name,
                     char name[NAME_SIZE])
{
    Scenario scenario = lan_loadout_scenario(class_name);
    Armoury armoury = armoury_for_made_up(content, &scenario);
    armoury_equip(&armoury, loadouts, &scenario);
    text_copy(name, NAME_SIZE, scenario_entry_class(&scenario.ships[0]));
    scenario_free(&scenario);
}

const char *lan_loadout_ship(const Loadouts *loadouts)
{
    return loadouts_get(loadouts, CHOICE_OF_SHIP, LAN_KEY);
}

void lan_loadout_choose_ship(Loadouts *loadouts, const char *class_name)
{
    loadouts_set(loadouts, CHOICE_OF_SHIP, LAN_KEY, class_name);
}
