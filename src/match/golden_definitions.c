// The weapons, classes and pilots of the compiled-in battle. Each list is in order of name.
#include "match/golden.h"

#include "core/memory.h"

enum {
    CANNON,
    FLAK,
    LANCE,
    SEEKER,
    TORPEDO
};

// clang-format off
static const WeaponDef WEAPONS[] = {
    [CANNON] = {.name = "cannon", .kind = WEAPON_BOLT, .speed = 650, .range = 900, .damage = 12,
                .shots_per_second = 5, .energy = 2, .spread = 0.3, .gimbal = 2,
                .shield_factor = 1, .missile_factor = 1, .part_factor = 1},
    [FLAK] = {.name = "flak", .kind = WEAPON_BOLT, .speed = 500, .range = 1000, .damage = 6,
              .shots_per_second = 1.5, .spread = 1.5, .shield_factor = 1.5, .missile_factor = 1, .part_factor = 0.5,
              .burst_radius = 25},
    [LANCE] = {.name = "lance", .kind = WEAPON_BEAM, .speed = BEAM_SPEED, .range = 1200,
               .damage = 8, .shots_per_second = 6, .shield_factor = 1, .missile_factor = 1, .part_factor = 1,
               .pierce = 0.9, .charge_time = 1.5, .burn_time = 1, .cool_time = 2},
    [SEEKER] = {.name = "seeker", .kind = WEAPON_MISSILE, .speed = 260, .range = 1800, .damage = 90,
                .shots_per_second = 0.4, .shield_factor = 1, .missile_factor = 1, .part_factor = 1, .turn_rate = 100,
                .lock_time = 0.8, .lock_angle = 25, .decoy_chance = 0.6, .radius = 1},
    [TORPEDO] = {.name = "torpedo", .kind = WEAPON_TORPEDO, .speed = 110, .range = 2500,
                 .damage = 500, .shots_per_second = 0.2, .shield_factor = 0.5, .missile_factor = 1, .part_factor = 1,
                 .turn_rate = 25, .lock_time = 1.5, .lock_angle = 30, .hit_points = 20,
                 .radius = 2.5},
};

typedef struct PartPlan {
    const char *id;
    System system;
    ShapeKind shape;
    DVec3 size;
    DVec3 position;
    double mass;
    double hit_points;
    uint32_t weapon; // only for a gun, a turret or a launcher
} PartPlan;

static const PartPlan BOMBER_PARTS[] = {
    {"hull", SYSTEM_HULL, SHAPE_PRISM, {6, 4, 16}, {0, 0, 0}, 16000, 500, 0},
    {"engine", SYSTEM_ENGINE, SHAPE_BOX, {5, 3, 3}, {0, 0, 9.5}, 4000, 150, 0},
    {"gun", SYSTEM_GUN, SHAPE_BOX, {0.5, 0.5, 3}, {0, -2.3, -6}, 200, 50, CANNON},
    {"tube", SYSTEM_LAUNCHER, SHAPE_BOX, {1.5, 1.5, 6}, {3.8, 0, -2}, 900, 80, TORPEDO},
};

static const PartPlan FIGHTER_PARTS[] = {
    {"hull", SYSTEM_HULL, SHAPE_TAPERED_BOX, {3, 2, 10}, {0, 0, 0}, 6000, 220, 0},
    {"wing", SYSTEM_STRUCTURE, SHAPE_WEDGE, {11, 0.5, 4}, {0, 0, 2}, 700, 90, 0},
    {"engine", SYSTEM_ENGINE, SHAPE_PRISM, {2, 1.5, 2}, {0, 0, 6}, 1500, 80, 0},
    {"thruster", SYSTEM_THRUSTER, SHAPE_BOX, {1, 0.5, 1}, {0, -1.2, 3}, 100, 50, 0},
    {"reactor", SYSTEM_REACTOR, SHAPE_BOX, {1.2, 0.8, 2}, {0, 1.3, 3}, 500, 70, 0},
    {"shield", SYSTEM_SHIELD, SHAPE_BOX, {1, 0.5, 1}, {0, 1.2, 0}, 150, 50, 0},
    {"sensor", SYSTEM_SENSOR, SHAPE_CONE, {1, 1, 2}, {0, 0, -6}, 80, 30, 0},
    {"left_gun", SYSTEM_GUN, SHAPE_BOX, {0.4, 0.4, 3}, {-2.5, 0, -1}, 200, 40, CANNON},
    {"right_gun", SYSTEM_GUN, SHAPE_BOX, {0.4, 0.4, 3}, {2.5, 0, -1}, 200, 40, CANNON},
    {"rack", SYSTEM_LAUNCHER, SHAPE_BOX, {0.8, 0.6, 3}, {0, -1.3, -1}, 250, 40, SEEKER},
};

static const PartPlan FRIGATE_PARTS[] = {
    {"bow", SYSTEM_HULL, SHAPE_TAPERED_BOX, {24, 16, 60}, {0, 0, -35}, 1.5e6, 2500, 0},
    {"stern", SYSTEM_HULL, SHAPE_BOX, {26, 18, 70}, {0, 0, 30}, 2.5e6, 3000, 0},
    {"engine", SYSTEM_ENGINE, SHAPE_PRISM, {16, 14, 12}, {0, 0, 71}, 4e5, 700, 0},
    {"fore_turret", SYSTEM_TURRET, SHAPE_BOX, {4, 3, 4}, {0, 9.5, -15}, 1e4, 200, CANNON},
    {"aft_turret", SYSTEM_TURRET, SHAPE_BOX, {4, 3, 4}, {0, 10.5, 35}, 1e4, 200, FLAK},
    {"lance", SYSTEM_TURRET, SHAPE_BOX, {4, 3, 4}, {0, 10.5, 10}, 1e4, 200, LANCE},
};

static const PartPlan ROCK_PARTS[] = {
    {"rock", SYSTEM_HULL, SHAPE_ROCK, {40, 28, 34}, {0, 0, 0}, 3e7, 1e5, 0},
};

static const TacticsTable TACTICS = {
    .weights = {
        [BAND_BROKEN] = {[PATTERN_FLEE] = 6, [PATTERN_EVADE] = 1},
        [BAND_SHAKEN] = {[PATTERN_EVADE] = 3, [PATTERN_REGROUP] = 2, [PATTERN_KEEP_DISTANCE] = 2},
        [BAND_WARY] = {[PATTERN_ATTACK_RUN] = 3, [PATTERN_ESCORT] = 1, [PATTERN_BROADSIDE] = 1},
        [BAND_CONFIDENT] = {[PATTERN_CHASE] = 4, [PATTERN_ATTACK_RUN] = 3},
        [BAND_FEARLESS] = {[PATTERN_CHASE] = 1},
    },
    .seconds = {2, 5},
    .rout_time = 15,
    .morale = {.hull_lost = 0.3, .hull_dealt = 0.1, .part_lost = 0.1, .kill = 0.1,
               .friends_lost = 0.3, .enemies_lost = 0.2, .wingman_lost = 0.1, .leader_lost = 0.3,
               .flagship_lost = 0.3, .reinforced = 0.9, .outnumbered = 0.4, .outnumbering = 0.3},
};

static const PilotProfile PROFILES[] = {
    {.name = "ace", .aim_error = 0.5, .reaction = 0.2, .flying = 0.9, .shields = 0.9, .nerve = 0.8,
     .morale = 0.9},
    {.name = "regular", .aim_error = 1.5, .reaction = 0.5, .flying = 0.5, .shields = 0.5,
     .nerve = 0.4, .morale = 0.7},
};

static const ShipClass CLASSES[] = {
    {.name = "bomber", .role = ROLE_BOMBER, .cost = 150, .limp = 0.3,
     .flight = {65, 25, 0, 0.4, {55, 50, 90}, 0.4, 1.5, 4, 12},
     .shields = {500, 14}, .gun_store = {60, 10}, .repair = {0.02, 5, 3, 2}, .decoys = {4, 2}},
    {.name = "fighter", .role = ROLE_FIGHTER, .cost = 100, .limp = 0.3,
     .flight = {90, 45, 35, 0.5, {110, 95, 160}, 0.3, 1.8, 5, 10},
     .shields = {320, 12}, .gun_store = {80, 14}, .repair = {0.03, 4, 3, 1}, .decoys = {3, 2},
     .pulse = {5, 120, 300, 30, 20, 200, 40, 5, 6, 2e5}},
    {.name = "frigate", .role = ROLE_CAPITAL, .cost = 1200,
     .flight = {20, 3, 0, 0.2, {5, 5, 6}, 2, 1, 1, 1},
     .shields = {2400, 30}, .gun_store = {200, 40}, .repair = {0.005, 10, 2, 90},
     .supply = {150, 5}},
    {.name = "rock", .role = ROLE_SCENERY, .flight = {.response = 1, .boost = 1, .boost_time = 1,
     .boost_recharge = 1}},
};
// clang-format on

static PartDef make_part(const PartPlan *plan)
{
    bool is_armed = plan->system >= SYSTEM_GUN;
    PartDef part = {
        .system = plan->system,
        .shape = {.kind = plan->shape,
                  .size = plan->size,
                  .position = plan->position,
                  .taper = {0.6, 0.6},
                  .sides = 6,
                  .seed = 7},
        .mass = plan->mass,
        .hit_points = plan->hit_points,
        .armour = plan->hit_points / 1000,
        .breaks = plan->system == SYSTEM_STRUCTURE || is_armed,
        .breaks_at = plan->hit_points / 4,
        .weapon = is_armed ? plan->weapon : NO_WEAPON,
        .ammo = plan->system == SYSTEM_LAUNCHER ? 6 : 0,
        .turret = {.arc = 170, .elevation = {-10, 85}, .traverse = 70},
    };
    text_copy(part.id, sizeof(part.id), plan->id);
    return part;
}

static void finish_class(ShipClass *ship_class, const PartPlan *plans, uint32_t count)
{
    text_copy(ship_class->title, sizeof(ship_class->title), ship_class->name);
    ship_class->restitution = 0.4;
    ship_class->friction = 0.2;
    ship_class->collision_damage = 1;
    ship_class->jump_time = 4;
    ship_class->sensors = (SensorDef){.range = 6000, .lock_range = 1500};
    ship_class->parts = MEMORY_NEW(MEMORY_DEFINITIONS, PartDef, count);
    ship_class->part_count = count;
    for (uint32_t i = 0; i < count; i++) {
        ship_class->parts[i] = make_part(&plans[i]);
    }
    ship_class_derive(ship_class);
}

static Catalogue make_catalogue(void)
{
    Catalogue catalogue = {
        .classes =
            memory_duplicate(MEMORY_DEFINITIONS, CLASSES, COUNT_OF(CLASSES), sizeof(ShipClass)),
        .class_count = COUNT_OF(CLASSES),
        .weapons =
            memory_duplicate(MEMORY_DEFINITIONS, WEAPONS, COUNT_OF(WEAPONS), sizeof(WeaponDef)),
        .weapon_count = COUNT_OF(WEAPONS),
    };
    finish_class(&catalogue.classes[0], BOMBER_PARTS, COUNT_OF(BOMBER_PARTS));
    finish_class(&catalogue.classes[1], FIGHTER_PARTS, COUNT_OF(FIGHTER_PARTS));
    finish_class(&catalogue.classes[2], FRIGATE_PARTS, COUNT_OF(FRIGATE_PARTS));
    finish_class(&catalogue.classes[3], ROCK_PARTS, COUNT_OF(ROCK_PARTS));
    return catalogue;
}

static AiDefinitions make_ai(void)
{
    static const Role roles[] = {ROLE_BOMBER, ROLE_CAPITAL, ROLE_FIGHTER};
    AiDefinitions ai = {
        .profiles = memory_duplicate(MEMORY_DEFINITIONS, PROFILES, COUNT_OF(PROFILES),
                                     sizeof(PilotProfile)),
        .profile_count = COUNT_OF(PROFILES),
        .tactics = MEMORY_NEW(MEMORY_DEFINITIONS, TacticsTable, COUNT_OF(roles)),
        .tactics_count = COUNT_OF(roles),
    };
    for (uint32_t i = 0; i < ai.tactics_count; i++) {
        ai.tactics[i] = TACTICS;
        text_copy(ai.tactics[i].name, NAME_SIZE, ROLE_NAMES[roles[i]]);
    }
    for (uint32_t i = 0; i < DIFFICULTY_COUNT; i++) {
        ai.difficulties[i] =
            (DifficultyDef){.aim_error = 1, .reaction = 1, .damage = 1, .attackers = 4};
    }
    return ai;
}

Definitions *golden_definitions(void)
{
    Definitions *definitions = definitions_create();
    definitions->catalogue = make_catalogue();
    definitions->ai = make_ai();
    return definitions;
}
