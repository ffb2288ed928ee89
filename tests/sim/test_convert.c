// Switching a world to new definitions, and the checks on its state.
#include "sim/weapons/missiles.h"
#include "tests/sim/range.h"

static void parts_keep_their_fractions_by_id_in_a_changed_class(void **state)
{
    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    range_set_fraction(range, ship, FIGHTER_ENGINE, 0.25);
    range_set_fraction(range, ship, FIGHTER_SENSOR, 0.5);
    ship->shields[SIDE_FRONT] = 50;
    range_run(range, 0.1);
    *range_controls(range, ship) = (ShipInput){.buttons = BUTTON_FIRE, .launches = 1};
    range_run(range, 0.1);

    Catalogue tuned = range_catalogue();
    PartDef *parts = tuned.classes[FIGHTER].parts;
    parts[FIGHTER_REACTOR] = parts[FIGHTER_ENGINE];
    text_copy(parts[FIGHTER_ENGINE].id, NAME_SIZE, "new_engine");
    parts[FIGHTER_LAUNCHER].ammo = 5;
    tuned.classes[FIGHTER].shields.capacity = 800;
    text_copy(tuned.weapons[CANNON].name, NAME_SIZE, "carbine");
    range_derive(&tuned);

    Error error;
    assert_succeeds(world_can_convert(range->world, &tuned, &error), &error);
    World *world = world_convert(range->world, &tuned);
    assert_succeeds(world_validate(world, &error), &error);
    const Ship *same = world_find_ship(world, range_handle(range, ship));
    assert_near(world_parts_of(world, same)[FIGHTER_REACTOR].fraction, 0.25, 0);
    assert_near(world_parts_of(world, same)[FIGHTER_ENGINE].fraction, 1, 0);
    assert_near(world_parts_of(world, same)[FIGHTER_SENSOR].fraction, 0.5, 0);
    assert_near(same->shields[SIDE_FRONT], 100, 1e-9);
    assert_int_equal(missiles_count_rounds(world, same, SEEKER), 4);
    assert_int_equal(world->missile_count, 1);
    assert_int_equal(world->bolt_count, 0);
    world_destroy(world);
    catalogue_free(&tuned);
}

static void a_catalogue_without_a_class_in_use_is_refused_by_name(void **state)
{
    Range *range = *state;
    range_open_with_fighter(range);
    Catalogue other = range_catalogue();
    text_copy(other.classes[FIGHTER].name, NAME_SIZE, "frigate");
    Error error;
    assert_false(world_can_convert(range->world, &other, &error));
    assert_contains(error.message, "\"fighter\"");
    catalogue_free(&other);
}

static void a_handle_goes_stale_when_its_slot_is_used_again(void **state)
{
    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    ShipHandle first = range_handle(range, ship);
    assert_ptr_equal(world_find_ship(range->world, first), ship);
    world_spawn(range->world, 0, &(Arrival){.class_index = GUNBOAT});
    assert_null(world_find_ship(range->world, first));
    assert_null(world_find_ship(range->world, NO_SHIP));
}

static void assert_refused(const World *world, const char *cause)
{
    Error error;
    assert_false(world_validate_state(world, &error));
    assert_contains(error.message, cause);
}

static void validation_names_each_kind_of_broken_state(void **state)
{
    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    Ship whole = *ship;

    ship->body.velocity.y = (double)NAN;
    assert_refused(range->world, "body.velocity[1]");
    *ship = whole;
    ship->shields[SIDE_LEFT] += 1;
    assert_refused(range->world, "shields hold 401");
    *ship = whole;
    ship->systems[SYSTEM_ENGINE] = 0.5;
    assert_refused(range->world, "systems[2]");
    *ship = whole;
    ship->class_index = RANGE_CLASSES;
    assert_refused(range->world, "class");
    *ship = whole;
    range_shoot(range, DVEC3_ZERO, DVEC3_UP);
    range->world->bolts[0].weapon = RANGE_WEAPONS;
    assert_refused(range->world, "bolt 0");
}

static void random_inputs_leave_a_crowded_world_valid(void **state)
{
    Range *range = *state;
    range_open(range);
    for (int i = 0; i < RANGE_SLOTS; i++) {
        range_place(range, i % 3 == 0 ? GUNBOAT : FIGHTER, i % 2 ? BLUE : RED, dvec3(0, 0, 60 * i));
    }
    Random random = random_seeded(1, 0);
    for (int round = 0; round < 200; round++) {
        uint8_t *bytes = (uint8_t *)range->inputs;
        for (size_t i = 0; i < sizeof range->inputs; i++) {
            bytes[i] = (uint8_t)random_bits(&random);
        }
        for (int i = 0; i < RANGE_SLOTS; i++) {
            input_set_button(&range->inputs[i], BUTTON_SURRENDER, false);
            range->inputs[i].target = handle_make(random_below(&random, RANGE_SLOTS), 1);
        }
        range_run(range, 0.1);
    }
    assert_true(range_count(range, EVENT_HIT) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(parts_keep_their_fractions_by_id_in_a_changed_class),
        RANGE_TEST(a_catalogue_without_a_class_in_use_is_refused_by_name),
        RANGE_TEST(a_handle_goes_stale_when_its_slot_is_used_again),
        RANGE_TEST(validation_names_each_kind_of_broken_state),
        RANGE_TEST(random_inputs_leave_a_crowded_world_valid),
    };
    return RUN_TESTS(tests);
}
