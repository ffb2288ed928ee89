#include "game/sortie.h"

#include "game/campaign_path.h"
#include "game/loadout/armoury.h"

void sortie_equip(const Battle *battle, const Content *content, Scenario *scenario)
{
    if (battle->loadouts) {
        Armoury armoury = armoury_for(content, battle->progress, scenario);
        armoury_equip(&armoury, battle->loadouts, scenario);
    }
    campaign_path_carry_in(content, battle->progress, scenario);
}

Scenario sortie_prepare(const Battle *battle, const Content *content, const Scenario *scenario)
{
    Scenario copy = scenario_copy(scenario);
    sortie_equip(battle, content, &copy);
    if (battle->career) {
        career_crew_scenario(battle->career, content->definitions, &copy);
    }
    return copy;
}
