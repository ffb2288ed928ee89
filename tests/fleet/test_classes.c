// What must hold for every ship class that the game ships with.
#include <string.h>

#include "core/memory.h"
#include "sim/breakup/breakup.h"
#include "sim/shields.h"
#include "sim/world.h"
#include "tests/fleet/shipped.h"

enum {
    APPROACHES = 2000, // random lines tried for each part
    BOLTS_TO_KILL = 4
};

static const Catalogue *catalogue_of(void **state)
{
    const Content *content = *state;
    return &content->definitions->catalogue;
}

static World *world_with_one(const Catalogue *catalogue, uint32_t class_index, const double *damage)
{
    SlotPlan slot = {.class_index = class_index};
    World *world =
        world_create(&(WorldSetup){.catalogue = catalogue, .slots = &slot, .slot_count = 1});
    world_spawn(world, 0,
                &(Arrival){.class_index = class_index, .team = 1, .part_fractions = damage});
    world_refresh(world);
    return world;
}

static void step(World *world, ShipInput input)
{
    world_begin_tick(world);
    world_step(world, &input);
}

// A one-tick shot from outside the ship's bounding sphere that meets the part before any other.
static bool find_approach(const Compound *compound, uint32_t part, Shot *shot)
{
    const Solid *solid = &compound->solids[part];
    Random random = random_seeded(1, part);
    for (int trial = 0; trial < APPROACHES; trial++) {
        DVec3 corner =
            dvec3_from_float(solid->vertices[random_below(&random, solid->vertex_count)]);
        DVec3 aim = dvec3_lerp(dvec3_from_float(solid->centre), corner, 0.5);
        DVec3 start = dvec3_scale(random_direction(&random), compound->radius * 1.1);
        DVec3 travel = dvec3_sub(aim, start);
        RayHit hit;
        if (compound_cast(compound, start, travel, NO_PART, &hit) && hit.part == part) {
            *shot = (Shot){
                .position = start, .velocity = dvec3_scale(travel, TICKS_PER_SECOND), .life = 1};
            return true;
        }
    }
    return false;
}

static void assert_part_can_be_destroyed(const Catalogue *shipped, uint32_t class_index,
                                         uint32_t part)
{
    const ShipClass *ship_class = &shipped->classes[class_index];
    Shot shot;
    if (!find_approach(&ship_class->compound, part, &shot)) {
        fail_msg("%s: %s cannot be reached", ship_class->name, ship_class->parts[part].id);
    }
    Catalogue catalogue = *shipped;
    catalogue.weapons =
        memory_duplicate(MEMORY_TOOLS, shipped->weapons, shipped->weapon_count, sizeof(WeaponDef));
    catalogue.weapons[0] =
        (WeaponDef){.speed = 1,
                    .range = 1,
                    .shield_factor = 1,
                    .part_factor = 1,
                    .pierce = 1,
                    .damage = ship_class->parts[part].hit_points / (BOLTS_TO_KILL - 0.5)};
    SlotPlan slot = {.any_class = true}; // so that an unarmed class has room for a bolt too
    World *world =
        world_create(&(WorldSetup){.catalogue = &catalogue, .slots = &slot, .slot_count = 1});
    world_spawn(world, 0, &(Arrival){.class_index = class_index, .team = 1});
    world_refresh(world);
    for (int bolt = 0; bolt < BOLTS_TO_KILL; bolt++) {
        assert_true(world->parts[part].fraction > 0);
        shields_drain(world->ships, ship_class->shields.capacity);
        world->bolts[world->bolt_count++] = shot;
        step(world, (ShipInput){0});
    }
    assert_near(world->parts[part].fraction, 0, 0);
    world_destroy(world);
    memory_free(catalogue.weapons);
}

static void the_shipped_data_has_no_error_and_no_warning(void **state)
{
    const Content *content = *state;
    diagnostics_print(&content->diagnostics, SEVERITY_WARNING, stderr);
    assert_int_equal(content->diagnostics.count, 0);
}

static void every_part_of_every_class_can_be_hit_from_outside_and_destroyed(void **state)
{
    const Catalogue *catalogue = catalogue_of(state);
    assert_true(catalogue->class_count > 10);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        for (uint32_t part = 0; part < catalogue->classes[i].part_count; part++) {
            assert_part_can_be_destroyed(catalogue, i, part);
        }
    }
}

static void small_ships_have_10_to_25_parts_and_big_ones_at_most_200(void **state)
{
    const Catalogue *catalogue = catalogue_of(state);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        bool small = ship_class_is_small(&catalogue->classes[i]);
        assert_in_range(catalogue->classes[i].part_count, small ? 10 : 1, small ? 25 : 200);
    }
}

static void a_crippled_small_ship_limps_and_has_half_its_engines_within_8_seconds(void **state)
{
    const Catalogue *catalogue = catalogue_of(state);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (!ship_class_is_small(ship_class)) {
            continue;
        }
        double fractions[COMPOUND_MAX_PARTS];
        for (uint32_t part = 0; part < ship_class->part_count; part++) {
            fractions[part] = ship_class->parts[part].system == SYSTEM_HULL ? 1 : 0;
        }
        World *world = world_with_one(catalogue, i, fractions);
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            step(world, (ShipInput){.throttle = AXIS_FULL, .repair_priority = SYSTEM_ENGINE});
            if (tick == 3 * TICKS_PER_SECOND) {
                double speed = dvec3_length(world->ships[0].body.velocity);
                assert_between(speed / ship_class->flight.top_speed, 0.3, 0.4);
            }
        }
        assert_between(world->ships[0].systems[SYSTEM_ENGINE], 0.5, 1);
        world_destroy(world);
    }
}

// Players' files extend these classes and name their parts, so none may go.
static void every_class_and_part_that_has_been_released_is_still_there(void **state)
{
    const Catalogue *catalogue = catalogue_of(state);
    Bytes list = {0};
    Error error;
    assert_succeeds(
        file_read(SOURCE_FOLDER "/tests/fleet/released_parts.txt", SIZE_MAX, &list, &error),
        &error);
    assert_true(list.size > 0);
    char *lines = NULL;
    for (char *line = strtok_r((char *)list.data, "\n", &lines); line;
         line = strtok_r(NULL, "\n", &lines)) {
        char *words = NULL;
        const char *name = strtok_r(line, " ", &words);
        uint32_t index = catalogue_find_class(catalogue, name);
        for (const char *id = strtok_r(NULL, " ", &words); id; id = strtok_r(NULL, " ", &words)) {
            if (index == NO_CLASS ||
                ship_class_find_part(&catalogue->classes[index], id) == NO_PART) {
                fail_msg("%s has lost its part %s", name, id);
            }
        }
    }
    bytes_free(&list);
}

// Whether a ball that holds a scout can fly a line, given in the axes of the class's file.
static bool scout_fits(const Catalogue *catalogue, const char *name, DVec3 from, DVec3 to)
{
    uint32_t index = catalogue_find_class(catalogue, name);
    World *world = world_with_one(catalogue, index, NULL);
    Cast cast = {
        .start = dvec3_sub(from, catalogue->classes[index].compound.centre_of_mass),
        .travel = dvec3_sub(to, from),
        .radius = catalogue->classes[catalogue_find_class(catalogue, "scout")].compound.radius,
    };
    CastHit hit;
    bool fits = !space_cast(world->space, &cast, &hit);
    world_destroy(world);
    return fits;
}

static void a_scout_can_fly_through_the_station_and_into_the_carrier(void **state)
{
    const Catalogue *catalogue = catalogue_of(state);
    assert_true(scout_fits(catalogue, "station", dvec3(420, 0, -1500), dvec3(420, 0, 700)));
    assert_true(scout_fits(catalogue, "station", dvec3(-500, -500, 410), dvec3(500, 500, 410)));
    assert_false(scout_fits(catalogue, "station", dvec3(-500, -500, 480), dvec3(500, 500, 480)));
    assert_true(scout_fits(catalogue, "carrier", dvec3(0, 0, -900), dvec3(0, 0, 100)));
    assert_false(scout_fits(catalogue, "carrier", dvec3(0, 0, -900), dvec3(0, 0, 200)));
}

static void a_scout_can_fly_between_the_krakens_arms_and_into_the_behemoths_maw(void **state)
{
    const Catalogue *catalogue = catalogue_of(state);
    DVec3 below = dvec3(0, -1500, -600);
    assert_true(scout_fits(catalogue, "raider_station", below, dvec3(0, 400, -600)));
    assert_false(scout_fits(catalogue, "raider_station", below, dvec3(0, 700, -600)));
    assert_true(scout_fits(catalogue, "raider_carrier", dvec3(0, 0, -900), dvec3(0, 0, 30)));
    assert_false(scout_fits(catalogue, "raider_carrier", dvec3(0, 0, -900), dvec3(0, 0, 100)));
}

static void the_clans_wings_take_their_guns_with_them(void **state)
{
    static const struct {
        const char *class_name;
        const char *wing;
        const char *gun;
    } wings[] = {
        {"raider_interceptor", "wing_left", "gun_left"},
        {"raider_carrier", "wing_tip_left", "tip_turret_left"},
        {"raider_station", "forearm.1", "flak_turret.1"},
    };
    const Catalogue *catalogue = catalogue_of(state);
    for (size_t i = 0; i < COUNT_OF(wings); i++) {
        const ShipClass *ship_class =
            &catalogue->classes[catalogue_find_class(catalogue, wings[i].class_name)];
        uint32_t wing = ship_class_find_part(ship_class, wings[i].wing);
        uint32_t gun = ship_class_find_part(ship_class, wings[i].gun);
        assert_true(wing != NO_PART && gun != NO_PART);
        PartMask kept = breakup_remainder(ship_class, NULL, ship_class->compound.parts, wing);
        assert_false(part_mask_has(&kept, gun));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FLEET_TEST(the_shipped_data_has_no_error_and_no_warning),
        FLEET_TEST(every_part_of_every_class_can_be_hit_from_outside_and_destroyed),
        FLEET_TEST(small_ships_have_10_to_25_parts_and_big_ones_at_most_200),
        FLEET_TEST(a_crippled_small_ship_limps_and_has_half_its_engines_within_8_seconds),
        FLEET_TEST(every_class_and_part_that_has_been_released_is_still_there),
        FLEET_TEST(a_scout_can_fly_through_the_station_and_into_the_carrier),
        FLEET_TEST(a_scout_can_fly_between_the_krakens_arms_and_into_the_behemoths_maw),
        FLEET_TEST(the_clans_wings_take_their_guns_with_them),
    };
    return RUN_TESTS(tests);
}
