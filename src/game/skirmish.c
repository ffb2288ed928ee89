#include "game/skirmish.h"

#include "ai/flight/formation.h"
#include "core/assert.h"
#include "game/loadout/armoury.h"
#include "game/scenario_info.h"
#include "sim/hangar.h"

#define OWN_ID "lead"
#define OWN_SHIP_KEY "(skirmish)"
#define FRONT_GAP 2200.0 // metres between the nearest ships of the two fleets
#define WINGS_LEAD 120.0 // metres ahead of the player, so that they draw the first fire
#define GROUP_MARGIN 15.0
#define MOST_RADII_IN_GROUP 3000.0 // metres, added up

enum {
    STREAM_SKY,
    STREAM_FLEETS,
    MOST_IN_GROUP = 50
};

static const char *const TEAMS[2] = {"blue", "red"};
static const char *const GROUP_IDS[SKIRMISH_GROUPS] = {"alpha", "bravo", "cobra", "delta"};

static const double NEBULAS[][2][3] = {
    {{0.03, 0.12, 0.42}, {0.05, 0.3, 0.42}},
    {{0.2, 0.05, 0.3}, {0.04, 0.12, 0.42}},
    {{0.03, 0.14, 0.24}, {0.22, 0.16, 0.08}},
    {{0.02, 0.08, 0.34}, {0.3, 0.08, 0.14}},
};

static const ScenarioPlanet PLANETS[] = {
    {.size = 44, .colour = {0.16, 0.27, 0.4}, .atmosphere = {0.25, 0.5, 1}},
    {.size = 28, .colour = {0.5, 0.36, 0.2}, .atmosphere = {0.9, 0.6, 0.35}, .rings = true},
    {.size = 18, .colour = {0.42, 0.46, 0.5}, .atmosphere = {0.5, 0.7, 0.9}},
};

static const struct {
    const char *class_name;
    uint32_t counts[SCENERY_COUNT];
    DVec3 spin;
} ROCKS[] = {
    {"rock_large", {0, 2, 6}, {0.3, 0.5, 0}},
    {"rock", {0, 9, 50}, {1, 0, 1.5}},
    {"rock_small", {0, 22, 140}, {3, 4, 0}},
};

Skirmish skirmish_default(void)
{
    return (Skirmish){
        .title = "My skirmish",
        .own_class = "scout",
        .fleets =
            {{{{"scout", 3}, {"heavy_fighter", 2}, {"bomber", 0}, {"corvette", 1}}, "regular"},
             {{{"raider", 4}, {"raider_heavy", 2}, {"raider_bomber", 0}, {"raider_corvette", 1}},
              "regular"}},
        .scenery = SCENERY_FEW_ROCKS,
        .seed = 1,
    };
}

Skirmish skirmish_instant(uint32_t seed)
{
    static const char *const fighters[] = {"scout", "interceptor", "heavy_fighter"};
    Random random = random_seeded(seed, STREAM_FLEETS);
    uint32_t wingmen = 3 + random_below(&random, 3);
    uint32_t heavies = random_below(&random, 3);
    Skirmish skirmish = {
        .title = "Instant action",
        .fleets = {{{{"scout", wingmen - heavies}, {"heavy_fighter", heavies}}, "regular"},
                   {{{"raider", wingmen + 1 - heavies}, {"raider_heavy", heavies}}, "regular"}},
        .seed = seed,
    };
    skirmish.scenery = random_below(&random, SCENERY_COUNT);
    text_copy(skirmish.own_class, NAME_SIZE, fighters[random_below(&random, COUNT_OF(fighters))]);
    return skirmish;
}

uint32_t skirmish_most_ships(const ShipClass *ship_class)
{
    return (uint32_t)scalar_round(MOST_RADII_IN_GROUP / (double)ship_class->compound.radius, 1,
                                  MOST_IN_GROUP);
}

// To hundredths, which keeps a saved file readable.
static double draw_between(Random *random, double low, double high)
{
    return round(100 * random_range(random, low, high)) / 100;
}

// The planet lies ahead, and the sun behind the player's shoulder, where it lights the enemy.
static ScenarioSky sky_of(uint32_t seed)
{
    Random random = random_seeded(seed, STREAM_SKY);
    ScenarioSky sky = {.seed = seed, .planet = PLANETS[random_below(&random, COUNT_OF(PLANETS))]};
    uint32_t nebula = random_below(&random, COUNT_OF(NEBULAS));
    for (int i = 0; i < 6; i++) {
        sky.nebula[i / 3][i % 3] = NEBULAS[nebula][i / 3][i % 3];
    }
    double side = random_chance(&random, 0.5) ? 1 : -1;
    sky.sun = dvec3(0.7 * side, draw_between(&random, 0.2, 0.6), 0.3);
    sky.planet.direction = dvec3(-0.6 * side, draw_between(&random, -0.4, 0.3), -0.75);
    return sky;
}

// How far a wing reaches from its leader, to the side and ahead. Zero for none, or an unknown
// class.
typedef struct Extent {
    double aside;
    double ahead;
} Extent;

static Extent extent_of(const Catalogue *catalogue, const char *class_name, uint32_t count)
{
    uint32_t index = catalogue_find_class(catalogue, class_name);
    if (index == NO_CLASS || count == 0) {
        return (Extent){0};
    }
    double radius = (double)catalogue->classes[index].compound.radius;
    Extent extent = {0};
    for (uint32_t member = 1; member < count; member++) {
        DVec3 offset = formation_offset(member, radius);
        extent =
            (Extent){scalar_max(extent.aside, fabs(offset.x)), scalar_max(extent.ahead, -offset.z)};
    }
    return (Extent){ceil(extent.aside + radius + GROUP_MARGIN), ceil(extent.ahead + radius)};
}

// The wings stand abreast to either side of the player's lane, with their noses on the fleet's
// line.
static void add_fleet(Scenario *scenario, const Skirmish *skirmish, const Catalogue *catalogue,
                      int side)
{
    const SkirmishFleet *fleet = &skirmish->fleets[side];
    double lane = side == 0 ? extent_of(catalogue, skirmish->own_class, 1).aside : 0;
    double reached[2] = {lane, lane};
    for (int i = 0; i < SKIRMISH_GROUPS; i++) {
        const SkirmishGroup *group = &fleet->groups[i];
        Extent extent = extent_of(catalogue, group->class_name, group->count);
        if (extent.aside == 0) {
            continue;
        }
        char id[NAME_SIZE];
        text_format(id, sizeof id, "%s%s", side == 0 ? "" : "red_", GROUP_IDS[i]);
        ScenarioShip *entry =
            scenario_add_ship(scenario, id, group->class_name, TEAMS[side], fleet->pilot);
        entry->count = group->count;
        entry->position = dvec3((i % 2 ? -1 : 1) * (reached[i % 2] + extent.aside), 0,
                                side == 0 ? extent.ahead - WINGS_LEAD : -FRONT_GAP - extent.ahead);
        entry->orientation = side == 0 ? QUAT_IDENTITY : (Quat){0, 1, 0, 0};
        reached[i % 2] += 2 * extent.aside;
    }
}

static const ShipClass *class_named(const Catalogue *catalogue, const char *name)
{
    uint32_t index = catalogue_find_class(catalogue, name);
    return index == NO_CLASS ? NULL : &catalogue->classes[index];
}

// The class of one of a carrier's usual wings, or NULL if that cannot fly from it.
static const ShipClass *craft_of(const Catalogue *catalogue, const ShipClass *carrier,
                                 uint32_t wing)
{
    const ShipClass *craft = class_named(catalogue, carrier->hangar.wings[wing].class_name);
    return craft && carrier->system_parts[SYSTEM_HANGAR] > 0 && hangar_fits(carrier, craft) ? craft
                                                                                            : NULL;
}

// Gives every ship of an entry its usual wings. *named counts those that the side has.
static void add_carried_wings(Scenario *scenario, uint32_t index, const Skirmish *skirmish,
                              const Catalogue *catalogue, uint32_t named[2])
{
    static const char *const NAMES[] = {"echo", "foxtrot", "golf", "hotel", "kilo", "lima"};
    const ScenarioShip entry = scenario->ships[index];
    const ShipClass *carrier = class_named(catalogue, entry.class_name);
    int side = text_equal(entry.team, TEAMS[1]);
    for (uint32_t i = 0; carrier && i < entry.count * carrier->hangar.wing_count; i++) {
        uint32_t usual = i % carrier->hangar.wing_count;
        const ShipClass *craft = craft_of(catalogue, carrier, usual);
        if (!craft) {
            continue;
        }
        char id[NAME_SIZE];
        size_t number = named[side]++;
        char round[NAME_SIZE] = "";
        if (number >= COUNT_OF(NAMES)) {
            text_format(round, sizeof round, "_%zu", number / COUNT_OF(NAMES) + 1);
        }
        text_format(id, sizeof id, "%s%s%s", side == 0 ? "" : "red_",
                    NAMES[number % COUNT_OF(NAMES)], round);
        ScenarioShip *wing =
            scenario_add_ship(scenario, id, craft->name, TEAMS[side], skirmish->fleets[side].pilot);
        wing->count = carrier->hangar.wings[usual].count;
        scenario_ship_id(&entry, i / carrier->hangar.wing_count, wing->carrier);
    }
}

Scenario skirmish_scenario(const Skirmish *skirmish, const Catalogue *catalogue)
{
    Scenario scenario = scenario_default();
    text_copy(scenario.name, sizeof scenario.name, "skirmish");
    text_copy(scenario.title, sizeof scenario.title, skirmish->title);
    scenario.sky = sky_of(skirmish->seed);
    scenario_add_ship(&scenario, OWN_ID, skirmish->own_class, TEAMS[0], PILOT_PLAYER);
    add_fleet(&scenario, skirmish, catalogue, 0);
    add_fleet(&scenario, skirmish, catalogue, 1);
    uint32_t named[2] = {0};
    for (uint32_t i = 0, listed = scenario.ship_count; i < listed; i++) {
        add_carried_wings(&scenario, i, skirmish, catalogue, named);
    }
    for (size_t i = 0; i < COUNT_OF(ROCKS); i++) {
        const char *name = ROCKS[i].class_name;
        if (ROCKS[i].counts[skirmish->scenery] > 0 &&
            catalogue_find_class(catalogue, name) != NO_CLASS) {
            ScenarioShip *entry =
                scenario_add_ship(&scenario, name, name, NEUTRAL_TEAM_NAME, PILOT_NONE);
            entry->count = ROCKS[i].counts[skirmish->scenery];
            entry->position = dvec3(0, -300, -FRONT_GAP / 2);
            entry->scatter = skirmish->scenery == SCENERY_ROCK_FIELD ? 2000 : 1300;
            entry->spin = ROCKS[i].spin;
        }
    }
    return scenario;
}

// With the wings that it carries.
Scenario skirmish_equipped(const Skirmish *skirmish, const Content *content,
                           const Loadouts *loadouts)
{
    Scenario scenario = skirmish_scenario(skirmish, &content->definitions->catalogue);
    if (loadouts) {
        Armoury armoury = armoury_for_made_up(content, &scenario);
        armoury_equip(&armoury, loadouts, &scenario);
    }
    return scenario;
}

void skirmish_remember_ship(const Skirmish *skirmish, Loadouts *loadouts)
{
    loadouts_set(loadouts, CHOICE_OF_SHIP, OWN_SHIP_KEY, skirmish->own_class);
}

void skirmish_recall_ship(Skirmish *skirmish, const Loadouts *loadouts)
{
    const char *name = loadouts_get(loadouts, CHOICE_OF_SHIP, OWN_SHIP_KEY);
    if (name[0] != '\0') {
        text_copy(skirmish->own_class, sizeof skirmish->own_class, name);
    }
}

void skirmish_set_class(Skirmish *skirmish, const char *id, const char *class_name)
{
    int group = text_find(GROUP_IDS, SKIRMISH_GROUPS, id);
    if (group >= 0) {
        text_copy(skirmish->fleets[0].groups[group].class_name, NAME_SIZE, class_name);
    } else if (text_equal(id, OWN_ID)) {
        text_copy(skirmish->own_class, NAME_SIZE, class_name);
    }
}

static double cost_of(const Catalogue *catalogue, const char *class_name)
{
    const ShipClass *ship_class = class_named(catalogue, class_name);
    double cost = ship_class ? ship_class->cost : 0;
    for (uint32_t i = 0; ship_class && i < ship_class->hangar.wing_count; i++) {
        const ShipClass *craft = craft_of(catalogue, ship_class, i);
        cost += craft ? craft->cost * ship_class->hangar.wings[i].count : 0;
    }
    return cost;
}

double skirmish_strength(const Skirmish *skirmish, const Catalogue *catalogue, int side)
{
    double cost = side == 0 ? cost_of(catalogue, skirmish->own_class) : 0;
    for (int i = 0; i < SKIRMISH_GROUPS; i++) {
        const SkirmishGroup *group = &skirmish->fleets[side].groups[i];
        cost += group->count * cost_of(catalogue, group->class_name);
    }
    return cost;
}

bool skirmish_start(const Skirmish *skirmish, Battle *battle, Difficulty difficulty, Error *error)
{
    Scenario scenario = skirmish_equipped(skirmish, battle->data->content, battle->loadouts);
    bool started = scenario_info_count(&scenario, STANCE_HOSTILE, NULL) > 0
                       ? battle_start(battle, &scenario, skirmish->seed, difficulty, error)
                       : FAIL(error, "The enemy fleet needs at least one ship");
    scenario_free(&scenario);
    return started;
}
