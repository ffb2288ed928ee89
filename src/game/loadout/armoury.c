#include "game/loadout/armoury.h"

#include "game/scenario_info.h"

Armoury armoury_for(const Content *content, const Progress *progress, const Scenario *scenario)
{
    return (Armoury){.content = content,
                     .progress = progress,
                     .scenario = scenario,
                     .campaign = campaign_named(content, scenario->chapter.campaign)};
}

Armoury armoury_for_made_up(const Content *content, const Scenario *scenario)
{
    static const Progress none = {0};
    return (Armoury){.content = content, .progress = &none, .scenario = scenario, .made_up = true};
}

static const Catalogue *catalogue_of(const Armoury *armoury)
{
    return &armoury->content->definitions->catalogue;
}

// NULL if the data has no such class.
static const ShipClass *find_class(const Armoury *armoury, const char *name)
{
    uint32_t index = catalogue_find_class(catalogue_of(armoury), name);
    return index == NO_CLASS ? NULL : &catalogue_of(armoury)->classes[index];
}

static const ShipClass *written_class(const Armoury *armoury, uint32_t entry)
{
    return find_class(armoury, armoury->scenario->ships[entry].class_name);
}

static uint32_t players_entry(const Scenario *scenario)
{
    uint32_t entry = 0;
    while (entry < scenario->ship_count &&
           !text_equal(scenario->ships[entry].pilot, PILOT_PLAYER)) {
        entry++;
    }
    return entry;
}

bool armoury_is_players(const Armoury *armoury, uint32_t entry)
{
    return entry == players_entry(armoury->scenario);
}

uint32_t armoury_entries(const Armoury *armoury, uint32_t entries[ARMOURY_MOST_ENTRIES])
{
    const Scenario *scenario = armoury->scenario;
    uint32_t own = players_entry(scenario);
    if (own == scenario->ship_count || !written_class(armoury, own) ||
        text_equal(scenario->chapter.campaign, TRAINING_CAMPAIGN)) {
        return 0;
    }
    bool has_squadron = false; // in which case the other friendly wings are allies, and not ours
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        has_squadron |= scenario->ships[i].squadron;
    }
    uint32_t count = 0;
    entries[count++] = own;
    for (uint32_t i = 0; i < scenario->ship_count && count < ARMOURY_MOST_ENTRIES; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        const ShipClass *ship_class = written_class(armoury, i);
        if (i != own && text_equal(entry->team, scenario->ships[own].team) &&
            scenario_entry_has_pilot(entry) && (entry->squadron || !has_squadron) && ship_class &&
            ship_class_is_small(ship_class) && !ship_class->prop) {
            entries[count++] = i;
        }
    }
    return count;
}

const Scenario *armoury_locked_by(const Armoury *armoury, SourceKind kind, const char *name)
{
    return campaign_has_unlocked(&armoury->campaign, armoury->progress, kind, name)
               ? NULL
               : campaign_unlocker(&armoury->campaign, kind, name);
}

bool armoury_is_prize(const Armoury *armoury, const ShipClass *ship_class)
{
    return campaign_has_prize(&armoury->campaign, armoury->progress, ship_class->name);
}

// Whether it is one of the chapter's choices, or can be earned in a role that one of them has.
static bool suits_chapter(const Armoury *armoury, const ShipClass *ship_class, bool in_any_role)
{
    const Chapter *chapter = &armoury->scenario->chapter;
    bool can_be_earned = !ship_class->prop && ship_class->flight.top_speed > 0 &&
                         (armoury_is_prize(armoury, ship_class) ||
                          campaign_unlocker(&armoury->campaign, SOURCE_SHIP, ship_class->name) ||
                          campaign_has_unlocked(&armoury->campaign, armoury->progress, SOURCE_SHIP,
                                                ship_class->name));
    for (uint32_t i = 0; i < chapter->choice_count; i++) {
        const ShipClass *choice = find_class(armoury, chapter->choices[i]);
        bool has_role = in_any_role || (choice && choice->role == ship_class->role);
        if (choice == ship_class || (can_be_earned && has_role)) {
            return true;
        }
    }
    return false;
}

// A hangar takes only some craft, and only some ships have one.
static bool needs_its_class(const Armoury *armoury, uint32_t entry)
{
    const Scenario *scenario = armoury->scenario;
    bool carries = false;
    for (uint32_t i = 0; !armoury->made_up && i < scenario->ship_count; i++) {
        carries |= text_equal(scenario->ships[i].carrier, scenario->ships[entry].id);
    }
    return carries || scenario->ships[entry].carrier[0] != '\0';
}

bool armoury_suits(const Armoury *armoury, uint32_t entry, const ShipClass *ship_class)
{
    const ShipClass *written = written_class(armoury, entry);
    bool is_players = armoury_is_players(armoury, entry);
    if (ship_class == written || needs_its_class(armoury, entry)) {
        return ship_class == written;
    }
    // A wing keeps its job, and gets no more strength than the battle was made for.
    if (!is_players && !armoury->made_up &&
        (ship_class->role != written->role || ship_class->cost > written->cost)) {
        return false;
    }
    if (scenario_info_has_chapter(armoury->scenario)) {
        return suits_chapter(armoury, ship_class, !is_players);
    }
    bool is_alike = ship_class_is_small(written) ? ship_class_is_small(ship_class)
                                                 : ship_class->role == written->role;
    return !ship_class->prop && ship_class->role != ROLE_SCENERY &&
           ship_class->flight.top_speed > 0 && (is_alike || (armoury->made_up && is_players));
}

bool armoury_offers_ship(const Armoury *armoury, uint32_t entry, const ShipClass *ship_class)
{
    return armoury_suits(armoury, entry, ship_class) &&
           (ship_class == written_class(armoury, entry) || armoury_is_prize(armoury, ship_class) ||
            !armoury_locked_by(armoury, SOURCE_SHIP, ship_class->name));
}

Loadout armoury_assigned(const Armoury *armoury, uint32_t entry)
{
    Loadout loadout;
    loadout_from_name(&loadout, catalogue_of(armoury),
                      scenario_entry_class(&armoury->scenario->ships[entry]), &(Error){""});
    return loadout;
}

// What the class carries until the player changes it.
static Loadout unchanged(const Armoury *armoury, uint32_t entry, uint32_t class_index)
{
    Loadout assigned = armoury_assigned(armoury, entry);
    return assigned.class_index == class_index
               ? assigned
               : loadout_standard(catalogue_of(armoury), class_index);
}

bool armoury_offers_weapon(const Armoury *armoury, uint32_t entry, uint32_t class_index,
                           uint32_t hardpoint, uint32_t weapon)
{
    const Catalogue *catalogue = catalogue_of(armoury);
    if (weapon == unchanged(armoury, entry, class_index).weapons[hardpoint] ||
        weapon == loadout_standard(catalogue, class_index).weapons[hardpoint]) {
        return true;
    }
    return loadout_check_weapon(catalogue, &catalogue->classes[class_index], hardpoint, weapon,
                                &(Error){""}) &&
           !armoury_locked_by(armoury, SOURCE_WEAPON, catalogue->weapons[weapon].name);
}

static void ship_key(const Armoury *armoury, uint32_t entry, char key[LOADOUT_KEY_SIZE])
{
    text_format(key, LOADOUT_KEY_SIZE, "%s/%s", armoury->scenario->name,
                armoury->scenario->ships[entry].id);
}

// An entry that states a loadout is armed for its own mission, so other missions' choices do not
// reach it.
static void weapons_key(const Armoury *armoury, uint32_t entry, uint32_t class_index,
                        char key[LOADOUT_KEY_SIZE])
{
    const Scenario *scenario = armoury->scenario;
    bool is_shared = scenario_info_has_chapter(scenario) && scenario->ships[entry].refit[0] == '\0';
    text_format(key, LOADOUT_KEY_SIZE, "%s/%s/%s",
                is_shared ? scenario->chapter.campaign : scenario->name, scenario->ships[entry].id,
                catalogue_of(armoury)->classes[class_index].name);
}

Loadout armoury_chosen_for(const Armoury *armoury, const Loadouts *loadouts, uint32_t entry,
                           uint32_t class_index)
{
    const Catalogue *catalogue = catalogue_of(armoury);
    ASSERT(catalogue->classes && class_index < catalogue->class_count);
    char key[LOADOUT_KEY_SIZE];
    weapons_key(armoury, entry, class_index, key);
    Loadout saved;
    loadout_from_name(&saved, catalogue, loadouts_get(loadouts, CHOICE_OF_WEAPONS, key),
                      &(Error){""});
    Loadout loadout = unchanged(armoury, entry, class_index);
    for (uint32_t i = 0;
         saved.class_index == class_index && i < catalogue->classes[class_index].hardpoint_count;
         i++) {
        if (armoury_offers_weapon(armoury, entry, class_index, i, saved.weapons[i])) {
            loadout.weapons[i] = saved.weapons[i];
        }
    }
    return loadout;
}

Loadout armoury_chosen(const Armoury *armoury, const Loadouts *loadouts, uint32_t entry)
{
    char key[LOADOUT_KEY_SIZE];
    ship_key(armoury, entry, key);
    const ShipClass *chosen = find_class(armoury, loadouts_get(loadouts, CHOICE_OF_SHIP, key));
    if (armoury->made_up || !chosen || !armoury_offers_ship(armoury, entry, chosen)) {
        chosen = written_class(armoury, entry);
    }
    return armoury_chosen_for(armoury, loadouts, entry,
                              (uint32_t)(chosen - catalogue_of(armoury)->classes));
}

void armoury_choose_ship(const Armoury *armoury, Loadouts *loadouts, uint32_t entry,
                         uint32_t class_index)
{
    if (!armoury->made_up) {
        char key[LOADOUT_KEY_SIZE];
        ship_key(armoury, entry, key);
        loadouts_set(loadouts, CHOICE_OF_SHIP, key,
                     catalogue_of(armoury)->classes[class_index].name);
    }
}

bool armoury_choose(const Armoury *armoury, Loadouts *loadouts, uint32_t entry,
                    const Loadout *loadout, Error *error)
{
    char name[NAME_SIZE];
    if (!loadout_name(loadout, catalogue_of(armoury), name, error)) {
        return false;
    }
    char key[LOADOUT_KEY_SIZE];
    weapons_key(armoury, entry, loadout->class_index, key);
    loadouts_set(loadouts, CHOICE_OF_WEAPONS, key, name);
    armoury_choose_ship(armoury, loadouts, entry, loadout->class_index);
    return true;
}

void armoury_equip(const Armoury *armoury, const Loadouts *loadouts, Scenario *copy)
{
    uint32_t entries[ARMOURY_MOST_ENTRIES];
    uint32_t count = armoury_entries(armoury, entries);
    for (uint32_t i = 0; i < count; i++) {
        Loadout loadout = armoury_chosen(armoury, loadouts, entries[i]);
        char name[NAME_SIZE];
        loadout_name(&loadout, catalogue_of(armoury), name, &(Error){""});
        scenario_entry_fit(&copy->ships[entries[i]], name);
    }
}
