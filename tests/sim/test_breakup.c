// Ships that come apart. The fighter here has a wing on its right, with a gun on the wing, and its
// expected masses and momenta are worked out from its boxes by hand.
#include <string.h>

#include "sim/breakup/wrecks.h"
#include "sim/damage.h"
#include "tests/sim/range.h"

enum {
    WING = FIGHTER_SHIELD,
    WING_GUN = FIGHTER_RIGHT_GUN,
    WING_MASS = 900
};

typedef struct Momenta {
    double mass;
    DVec3 linear;
    DVec3 angular; // about the origin
} Momenta;

static void fit_wing(Range *range)
{
    PartDef *parts = range->classes[FIGHTER].parts;
    parts[WING].system = SYSTEM_STRUCTURE;
    parts[WING].shape.size = dvec3(6, 0.5, 3);
    parts[WING].shape.position = dvec3(5, 0, 1);
    parts[WING].mass = WING_MASS;
    parts[WING].breaks = true;
    parts[WING].breaks_at = 30;
    parts[WING_GUN].shape.position = dvec3(7, 0, -1);
    range->classes[FIGHTER].shields.capacity = 0;
}

static Ship *open_with_wing(Range *range)
{
    fit_wing(range);
    Ship *ship = range_open_with_fighter(range);
    range_controls(range, ship)->buttons = BUTTON_ASSIST_OFF;
    return ship;
}

static void strike(Range *range, Ship *ship, uint32_t part, double points)
{
    World *world = range->world;
    world_begin_tick(world);
    blows_add(&world->blows, &(Blow){.victim = world_index_of(world, ship),
                                     .weapon = CANNON,
                                     .team = RED,
                                     .part = (uint16_t)part,
                                     .points = points,
                                     .direction = DVEC3_FORWARD});
    damage_land_blows(world);
}

// Sums over the boxes one by one, each as a solid cuboid, with no use of the compound's figures.
static void add_momenta(Momenta *sum, const ShipClass *ship_class, const Body *body, PartMask parts)
{
    FOR_EACH_PART (part, &parts) {
        const PartDef *def = &ship_class->parts[part];
        DVec3 centre = body_to_world(
            body, dvec3_sub(def->shape.position, ship_class->compound.centre_of_mass));
        DVec3 momentum = dvec3_scale(body_velocity_at(body, centre), def->mass);
        DVec3 size = def->shape.size;
        DVec3 spin = quat_unrotate(body->orientation, body->spin);
        DVec3 own = {(size.y * size.y + size.z * size.z) * spin.x,
                     (size.x * size.x + size.z * size.z) * spin.y,
                     (size.x * size.x + size.y * size.y) * spin.z};
        sum->mass += def->mass;
        sum->linear = dvec3_add(sum->linear, momentum);
        sum->angular = dvec3_add(sum->angular, dvec3_cross(centre, momentum));
        sum->angular =
            dvec3_add_scaled(sum->angular, quat_rotate(body->orientation, own), def->mass / 12);
    }
}

static Momenta total_momenta(const World *world)
{
    Momenta sum = {0};
    for (uint32_t id = 0; id < world->ship_count + world->wreck_count; id++) {
        const Ship *ship = world_ship_at(world, id);
        if (world_has_body_at(world, id)) {
            uint32_t class_index =
                ship ? ship->class_index : world_wreck_at(world, id)->class_index;
            add_momenta(&sum, &world->catalogue->classes[class_index], world_body_at(world, id),
                        world_compound_at(world, id)->parts);
        }
    }
    return sum;
}

static void assert_momenta_kept(const World *world, Momenta before)
{
    Momenta after = total_momenta(world);
    assert_near(after.mass, before.mass, 1e-9 * before.mass);
    assert_dvec3_near(after.linear, before.linear, 1e-6 * dvec3_length(before.linear));
    assert_dvec3_near(after.angular, before.angular, 1e-5 * dvec3_length(before.angular));
}

static void set_tumbling(Range *range, Ship *ship)
{
    ship->body.velocity = dvec3(3, -2, 5);
    ship->body.spin = dvec3(0.4, 0.9, -0.6);
    world_refresh(range->world);
}

static void a_dead_wing_comes_off_after_breaks_at_more_and_takes_its_gun(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_wing(range);
    double whole_mass = world_compound_of(range->world, ship)->mass;
    strike(range, ship, WING, 129);
    assert_int_equal(ship->lost_part_count, 0);
    DVec3 nose = body_to_world(&ship->body, dvec3(0, 0, -5));
    strike(range, ship, WING, 1);
    const Event *lost = &range->world->events.events[range->world->events.count - 1];
    assert_int_equal(lost->type, EVENT_PART_LOST);
    assert_true(part_mask_count(lost->parts) == 2 && part_mask_has(&lost->parts, WING_GUN));
    assert_near(world_compound_of(range->world, ship)->mass, whole_mass - WING_MASS - 10, 1e-9);
    assert_dvec3_near(body_to_world(&ship->body, dvec3(0, 0, -5)), nose, 1e-9);
    assert_true(ship->systems[SYSTEM_HULL] == 1 && ship->systems[SYSTEM_GUN] == 0.5);

    range_run(range, 3);
    const Wreck *wreck = world_find_wreck(range->world, 1);
    assert_true(!wreck->entangled && dvec3_length(wreck->body.spin) > 0.2);
    assert_int_equal(range_count(range, EVENT_COLLISION), 0);
    range_run(range, WRECK_LIFE_TICKS * TICK_SECONDS);
    assert_int_equal(range->world->wreck_count, 0);
    assert_true(range_fraction(range, ship, WING) == 0);
}

static void mass_momentum_and_angular_momentum_are_kept_across_a_break_and_a_death(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_wing(range);
    set_tumbling(range, ship);
    Momenta before = total_momenta(range->world);
    strike(range, ship, WING, 130);
    assert_momenta_kept(range->world, before);
    range_run(range, 1);
    strike(range, ship, FIGHTER_HULL, 1000);
    assert_int_equal(ship->status, SHIP_DESTROYED);
    assert_true(range->world->wreck_count >= 3);
    assert_momenta_kept(range->world, before);
}

static void a_big_ship_breaks_into_hulks_that_part_and_stay(void **state)
{
    Range *range = *state;
    range->classes[GUNBOAT].parts[GUNBOAT_TOWER].system = SYSTEM_HULL;
    range_open(range);
    Ship *ship = range_place(range, GUNBOAT, BLUE, dvec3(40, 0, 0));
    range_controls(range, ship)->buttons = BUTTON_ASSIST_OFF;
    ship->body.velocity = dvec3(3, -2, 5);
    Momenta before = total_momenta(range->world);
    strike(range, ship, GUNBOAT_HULL, 1e6);
    range_run(range, 5);
    assert_momenta_kept(range->world, before);
    range_run(range, 25);
    const Wreck *wrecks = range->world->wrecks;
    assert_int_equal(range->world->wreck_count, 2);
    assert_true(wreck_is_hulk(&wrecks[0]) && !wrecks[0].entangled && !wrecks[1].entangled);
    assert_true(dvec3_distance(wrecks[0].body.position, wrecks[1].body.position) > 50);
}

static void shots_pass_where_a_part_was_and_stop_at_its_wreck(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_wing(range);
    DVec3 place = body_to_world(&ship->body,
                                ship_class_part_centre(world_class_of(range->world, ship), WING));
    strike(range, ship, WING, 130);
    Body *wreck = &range->world->wrecks[0].body;
    *wreck = (Body){dvec3(place.x, place.y - 60, place.z), .orientation = wreck->orientation,
                    .centre = wreck->centre};
    ship->body.velocity = ship->body.spin = DVEC3_ZERO;
    world_refresh(range->world);
    range_shoot(range, dvec3(place.x, place.y + 50, place.z), dvec3(0, -600, 0));
    range_run(range, 0.5);
    assert_int_equal(range_hits_on(range, ship), 0);
    assert_int_equal(range_last(range, EVENT_WRECK_HIT)->part, WING);
    assert_near(range_last(range, EVENT_WRECK_HIT)->position.y, place.y - 60 + 0.25, 0.01);
}

static void a_hulk_breaks_a_lock_and_crushes_a_fighter(void **state)
{
    Range *range = *state;
    range->classes[GUNBOAT].parts[GUNBOAT_HULL].mass = 1e6;
    Ship *fighter = range_open_with_fighter(range);
    Ship *target = range_place(range, FIGHTER, RED, dvec3(0, 0, -600));
    Ship *gunboat = range_place(range, GUNBOAT, BLUE, dvec3(0, 0, -300));
    range_controls(range, fighter)->target = range_handle(range, target);
    range_run(range, 1.2);
    assert_true(fighter->lock == 1);
    strike(range, gunboat, GUNBOAT_HULL, 1e6);
    range_run(range, 0.2);
    assert_true(fighter->lock == 0);

    range->world->wrecks[0].body.velocity = dvec3(0, 0, 200);
    range_run(range, 2);
    assert_int_equal(fighter->status, SHIP_DESTROYED);
}

static void a_harder_ram_tears_parts_off_both_ships(void **state)
{
    Range *range = *state;
    fit_wing(range);
    static const double speeds[] = {10, 150};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        double speed = speeds[i];
        range_open(range);
        Ship *first = range_place(range, FIGHTER, BLUE, dvec3(0, 0, 0));
        Ship *second = range_place(range, FIGHTER, RED, dvec3(9, 0, -20));
        second->body.orientation = quat_facing(dvec3(0, 0, 1), DVEC3_UP);
        first->body.velocity.z = -speed;
        second->body.velocity.z = speed;
        range->inputs[0].buttons = range->inputs[1].buttons = BUTTON_ASSIST_OFF;
        range_run(range, 1.5);
        assert_true(range_count(range, EVENT_COLLISION) > 0);
        assert_int_equal(first->lost_part_count > 0, speed > 100);
        assert_int_equal(second->lost_part_count > 0, speed > 100);
    }
}

static void a_lighter_ship_accelerates_faster_by_the_ratio_of_its_masses(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_wing(range);
    double whole_mass = world_compound_of(range->world, ship)->mass;
    strike(range, ship, WING, 130);
    *range_controls(range, ship) = (ShipInput){.throttle = AXIS_FULL, .buttons = BUTTON_ASSIST_OFF};
    range_run(range, 0.1);
    assert_near(ship->thrust, 50 * whole_mass / (whole_mass - WING_MASS - 10), 1e-6);
}

static void an_engine_lost_on_one_side_pulls_and_the_thrusters_hold_it(void **state)
{
    Range *range = *state;
    PartDef *parts = range->classes[FIGHTER].parts;
    parts[FIGHTER_LEFT_GUN] = parts[FIGHTER_ENGINE];
    parts[FIGHTER_LEFT_GUN].shape.position = dvec3(-2, 0, 5);
    parts[FIGHTER_ENGINE].shape.position = dvec3(2, 0, 5);
    parts[FIGHTER_ENGINE].breaks = true;
    range->classes[FIGHTER].shields.capacity = 0;
    for (uint32_t assist = 0; assist < 2; assist++) {
        Ship *ship = range_open_with_fighter(range);
        strike(range, ship, FIGHTER_ENGINE, 100);
        ship->body.spin = DVEC3_ZERO;
        *range_controls(range, ship) =
            (ShipInput){.throttle = AXIS_FULL, .buttons = assist ? 0 : BUTTON_ASSIST_OFF};
        range_run(range, 0.5);
        double rightwards = -quat_unrotate(ship->body.orientation, ship->body.spin).y;
        assert_true(assist ? fabs(rightwards) < 0.01 : rightwards > 0.3);
    }
}

static void a_ship_that_has_lost_its_thrusters_and_its_sensor_can_still_turn_and_see(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].shields.capacity = 0;
    range->classes[FIGHTER].parts[FIGHTER_THRUSTER].breaks = true;
    range->classes[FIGHTER].parts[FIGHTER_SENSOR].breaks = true;
    Ship *ship = range_open_with_fighter(range);
    strike(range, ship, FIGHTER_THRUSTER, 100);
    strike(range, ship, FIGHTER_SENSOR, 100);
    range_controls(range, ship)->yaw = AXIS_FULL;
    range_run(range, 2);
    assert_true(range_spin_of(ship) > 60);
    assert_true(ship_output(ship, world_class_of(range->world, ship), SYSTEM_SENSOR) > 0);
}

static void a_supply_ship_gives_lost_parts_back_from_the_hull_outwards(void **state)
{
    Range *range = *state;
    range->classes[BLOCK].supply = (SupplyDef){.range = 100, .interval = 1};
    Ship *ship = open_with_wing(range);
    strike(range, ship, WING, 130);
    range_run(range, 1.5);
    range_place(range, BLOCK, BLUE, dvec3(-60, 0, 0));
    range_run(range, 1);
    assert_true(range_fraction(range, ship, WING) == 1 &&
                range_fraction(range, ship, WING_GUN) == 0);
    range_run(range, 1);
    assert_int_equal(ship->lost_part_count, 0);
    assert_dvec3_near(ship->body.centre, DVEC3_ZERO, 0);
}

static void armour_takes_its_points_off_each_blow_down_to_a_twentieth_unless_pierced(void **state)
{
    static const struct {
        double points;
        double pierce;
        double damage;
    } cases[] = {{50, 0, 30}, {20, 0, 1}, {10, 0, 0.5}, {50, 0.5, 40}, {10, 1, 10}};
    Range *range = *state;
    range->classes[FIGHTER].shields.capacity = 0;
    range->classes[FIGHTER].parts[FIGHTER_HULL].armour = 20;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Ship *ship = range_open_with_fighter(range);
        range->weapons[CANNON].pierce = cases[i].pierce;
        strike(range, ship, FIGHTER_HULL, cases[i].points);
        assert_near(range_fraction(range, ship, FIGHTER_HULL), 1 - cases[i].damage / 100, 1e-12);
        assert_near(range->world->events.events[0].part_damage, cases[i].damage, 1e-12);
    }

    // A dead part is no way round the armour of the hull behind it.
    Ship *ship = range_open_with_fighter(range);
    range->weapons[CANNON].pierce = 0;
    strike(range, ship, FIGHTER_ENGINE, 130);
    assert_near(range_fraction(range, ship, FIGHTER_HULL), 0.9, 1e-12);
}

static void a_full_pool_drops_the_oldest_small_piece_and_keeps_its_hulks(void **state)
{
    Range *range = *state;
    range->classes[GUNBOAT].parts[GUNBOAT_TOWER].system = SYSTEM_HULL;
    fit_wing(range);
    range_open(range);
    World *world = range->world;
    Ship *ship = range_place(range, FIGHTER, BLUE, DVEC3_ZERO);
    strike(range, range_place(range, GUNBOAT, RED, dvec3(0, 900, 0)), GUNBOAT_HULL, 1e6);
    PartMask wing = {{0}};
    part_mask_add(&wing, WING);
    for (uint32_t i = 0; i < 2 * world->wreck_capacity; i++) {
        world->clock.tick++;
        wrecks_add(world, ship, wing, WING);
    }
    assert_int_equal(world->wreck_count, world->wreck_capacity);
    assert_true(world_find_wreck(world, 1) && world_find_wreck(world, 2));
    uint32_t oldest_kept = world->clock.last_wreck_serial - (world->wreck_capacity - 2) + 1;
    assert_true(world_find_wreck(world, oldest_kept) && !world_find_wreck(world, oldest_kept - 1));
}

// Throws a cube of loose wings, with a hulk in one corner, at its middle. Returns the wings left.
static uint32_t pile_up_wings(Range *range, uint32_t side)
{
    Ship *ship = range_open_with_fighter(range);
    World *world = range->world;
    PartMask wing = {{0}};
    part_mask_add(&wing, WING);
    for (uint32_t i = 0; i < side * side * side; i++) {
        uint32_t cell[3] = {i % side, i / side % side, i / side / side};
        double middle = (side - 1) / 2.0;
        DVec3 place = dvec3_multiply(dvec3(cell[0] - middle, cell[1] - middle, cell[2] - middle),
                                     dvec3(6.5, 0.54, 3.25));
        Wreck *wreck = wrecks_add(world, ship, wing, WING);
        wreck->body.position = dvec3_add(place, dvec3(0, 500, 0));
        wreck->body.velocity = dvec3_negate(place);
        wreck->entangled = 0;
        wreck->end_tick = i == 0 ? WRECK_STAYS : wreck->end_tick;
        world_refresh_body(world, world_id_of_wreck(world, wreck));
    }
    range_run(range, 0.5);
    assert_true(range_count(range, EVENT_COLLISION) > 0);
    assert_true(wreck_is_hulk(&world->wrecks[0]));
    return space_counts(world->space).objects - 2;
}

static void only_a_large_jam_crushes_small_pieces_and_it_spares_hulks(void **state)
{
    Range *range = *state;
    fit_wing(range);
    assert_int_equal(pile_up_wings(range, 4), 63);
    assert_true(pile_up_wings(range, 5) < WRECK_CRUSHING_JAM);
}

static void a_piece_that_spins_wildly_slows_to_two_turns_a_second(void **state)
{
    Range *range = *state;
    strike(range, open_with_wing(range), WING, 130);
    Body *body = &range->world->wrecks[0].body;
    body->position.y += 500;
    body->spin = dvec3(0, 200, 0);
    range_run(range, 1);
    assert_near(dvec3_length(body->spin), 4 * PI, 0.5);
}

static void a_part_that_touches_nothing_hangs_on_its_nearest_neighbour(void **state)
{
    Range *range = *state;
    fit_wing(range);
    range->classes[FIGHTER].parts[WING_GUN].shape.position = dvec3(12, 0, 1);
    Ship *ship = range_open_with_fighter(range);
    assert_int_equal(world_class_of(range->world, ship)->joints.hangs_on[WING_GUN], WING);
    strike(range, ship, WING, 130);
    assert_int_equal(ship->lost_part_count, 2);
}

static void other_definitions_keep_lost_parts_and_wrecks_by_their_ids(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_wing(range);
    strike(range, ship, WING, 130);
    Catalogue catalogue = range_catalogue();
    ShipClass *changed = &catalogue.classes[FIGHTER];
    memcpy(changed->parts, range->classes[FIGHTER].parts, FIGHTER_PARTS * sizeof(PartDef));
    PartDef wing = changed->parts[WING];
    changed->parts[WING] = changed->parts[FIGHTER_ENGINE];
    changed->parts[FIGHTER_ENGINE] = wing;
    range_derive(&catalogue);
    World *world = world_convert(range->world, &catalogue);
    Error error;
    assert_succeeds(world_validate(world, &error), &error);
    assert_true(part_is_lost(&world_parts_of(world, &world->ships[0])[FIGHTER_ENGINE]));
    assert_true(part_mask_has(&world->wrecks[0].parts, FIGHTER_ENGINE));
    assert_int_equal(world->ships[0].lost_part_count, 2);
    world_destroy(world);
    catalogue_free(&catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_dead_wing_comes_off_after_breaks_at_more_and_takes_its_gun),
        RANGE_TEST(mass_momentum_and_angular_momentum_are_kept_across_a_break_and_a_death),
        RANGE_TEST(a_big_ship_breaks_into_hulks_that_part_and_stay),
        RANGE_TEST(shots_pass_where_a_part_was_and_stop_at_its_wreck),
        RANGE_TEST(a_hulk_breaks_a_lock_and_crushes_a_fighter),
        RANGE_TEST(a_harder_ram_tears_parts_off_both_ships),
        RANGE_TEST(a_lighter_ship_accelerates_faster_by_the_ratio_of_its_masses),
        RANGE_TEST(an_engine_lost_on_one_side_pulls_and_the_thrusters_hold_it),
        RANGE_TEST(a_ship_that_has_lost_its_thrusters_and_its_sensor_can_still_turn_and_see),
        RANGE_TEST(a_supply_ship_gives_lost_parts_back_from_the_hull_outwards),
        RANGE_TEST(armour_takes_its_points_off_each_blow_down_to_a_twentieth_unless_pierced),
        RANGE_TEST(a_full_pool_drops_the_oldest_small_piece_and_keeps_its_hulks),
        RANGE_TEST(only_a_large_jam_crushes_small_pieces_and_it_spares_hulks),
        RANGE_TEST(a_piece_that_spins_wildly_slows_to_two_turns_a_second),
        RANGE_TEST(a_part_that_touches_nothing_hangs_on_its_nearest_neighbour),
        RANGE_TEST(other_definitions_keep_lost_parts_and_wrecks_by_their_ids),
    };
    return RUN_TESTS(tests);
}
