// Orders to batteries, and beams that are aimed by hand. The gunboat's two turrets are given
// different weapons, which makes each a battery.
#include "tests/sim/range.h"

enum {
    FIRST_BATTERY,
    SECOND_BATTERY
};

static Ship *open_with_two_batteries(Range *range)
{
    range->weapons[FLAK] = range->weapons[CANNON];
    text_copy(range->weapons[FLAK].name, NAME_SIZE, "flak");
    range->classes[GUNBOAT].parts[GUNBOAT_SECOND_TURRET].weapon = FLAK;
    range_open(range);
    Ship *gunboat = range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    range_run(range, TICK_SECONDS);
    return gunboat;
}

static void order(Range *range, const Ship *ship, uint8_t battery, const Ship *target,
                  uint16_t part)
{
    ShipInput *input = range_controls(range, ship);
    input->battery = battery;
    input->battery_order = target ? BATTERY_ENGAGE : BATTERY_AT_WILL;
    input->target = target ? range_handle(range, target) : NO_SHIP;
    input->target_part = part;
    input->battery_orders++;
    range_run(range, TICK_SECONDS);
    input->target = NO_SHIP;
    input->target_part = 0;
}

static uint32_t hits_with(const Range *range, const Ship *ship, uint32_t weapon)
{
    uint32_t count = 0;
    for (const Event *event = range->log; event < range->log + range->logged; event++) {
        count += event->type == EVENT_HIT && event->ship == range_handle(range, ship) &&
                 event->weapon == weapon;
    }
    return count;
}

static void a_battery_keeps_its_own_target_until_it_is_freed(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_two_batteries(range);
    Ship *near = range_place(range, BLOCK, RED, dvec3(60, 20, -200));
    Ship *far = range_place(range, BLOCK, RED, dvec3(-200, 40, -600));
    order(range, gunboat, SECOND_BATTERY, far, 0);
    range_run(range, 3);
    assert_true(hits_with(range, far, FLAK) > 0 && hits_with(range, near, CANNON) > 0);
    assert_int_equal(hits_with(range, near, FLAK) + hits_with(range, far, CANNON), 0);
    order(range, gunboat, SECOND_BATTERY, NULL, 0);
    range_run(range, 3);
    assert_true(hits_with(range, near, FLAK) > 0);
}

static void a_battery_fires_on_the_part_that_it_was_given_and_then_on_the_hull(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_two_batteries(range);
    Ship *target = range_place(range, FIGHTER, RED, dvec3(0, 400, -100));
    range_controls(range, gunboat)->batteries_held = 1 << SECOND_BATTERY;
    order(range, gunboat, FIRST_BATTERY, target, FIGHTER_ENGINE + 1);
    for (int second = 0; second < 40 && range_fraction(range, target, FIGHTER_ENGINE) > 0;
         second++) {
        assert_near(range_fraction(range, target, FIGHTER_HULL), 1, 0);
        range_run(range, 1);
    }
    assert_near(range_fraction(range, target, FIGHTER_ENGINE), 0, 0);
    range_run(range, 5);
    assert_true(range_fraction(range, target, FIGHTER_HULL) < 0.9);
    assert_int_equal(hits_with(range, target, FLAK), 0);
}

static void a_battery_that_cannot_bear_on_its_target_fires_on_another(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_two_batteries(range);
    Ship *below = range_place(range, BLOCK, RED, dvec3(0, -400, 0));
    Ship *ahead = range_place(range, BLOCK, RED, dvec3(0, 20, -400));
    order(range, gunboat, FIRST_BATTERY, below, 0);
    range_run(range, 3);
    assert_true(hits_with(range, ahead, CANNON) > 0);
    below->body.position = dvec3(200, 100, -600);
    range_run(range, 4);
    assert_true(hits_with(range, below, CANNON) > 0);
}

static void a_battery_takes_no_order_to_fire_on_a_friend(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_two_batteries(range);
    order(range, gunboat, FIRST_BATTERY, range_place(range, BLOCK, BLUE, dvec3(0, 20, -400)), 0);
    range_run(range, 3);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
}

static Ship *open_with_beams(Range *range)
{
    WeaponDef *beam = &range->weapons[CANNON];
    beam->kind = WEAPON_BEAM;
    beam->speed = BEAM_SPEED;
    beam->charge_time = 1;
    beam->burn_time = 2;
    beam->cool_time = 4;
    range_open(range);
    Ship *gunboat = range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    range_controls(range, gunboat)->buttons = BUTTON_AIM_BEAM;
    return gunboat;
}

static void aim_at(Range *range, const Ship *ship, int16_t x, int16_t y, int16_t z)
{
    int16_t *aim = range_controls(range, ship)->beam_aim;
    aim[0] = x;
    aim[1] = y;
    aim[2] = z;
}

static void a_beam_aimed_by_hand_waits_for_the_trigger_and_burns_where_it_points(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_beams(range);
    Ship *near = range_place(range, BLOCK, RED, dvec3(0, 40, -200));
    Ship *aimed = range_place(range, BLOCK, RED, dvec3(300, 100, -400));
    aim_at(range, gunboat, 300, 100, -400);
    range_run(range, 5);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
    range_controls(range, gunboat)->buttons |= BUTTON_FIRE;
    range_run(range, TICK_SECONDS);
    assert_int_equal(range_hits_on(range, aimed), 2);
    range_run(range, 2);
    assert_int_equal(range_hits_on(range, aimed), range_count(range, EVENT_SHOT));
    assert_int_equal(range_hits_on(range, near), 0);
}

static void a_beam_aimed_outside_its_arcs_stays_dark(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_beams(range);
    aim_at(range, gunboat, 0, -400, -100);
    range_controls(range, gunboat)->buttons |= BUTTON_FIRE;
    range_run(range, 5);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
}

static void a_ship_with_more_weapons_than_batteries_leaves_no_turret_out(void **state)
{
    (void)state;
    enum {
        TURRETS = SHIP_MAX_BATTERIES + 3
    };
    ShipClass ship_class = {.parts = MEMORY_NEW(MEMORY_DEFINITIONS, PartDef, TURRETS + 1),
                            .part_count = TURRETS + 1};
    for (uint32_t i = 0; i <= TURRETS; i++) {
        ship_class.parts[i] = (PartDef){
            .system = i < TURRETS ? SYSTEM_TURRET : SYSTEM_HULL,
            .shape = {.size = {2, 2, 2}, .position = {0, 0, 2.0 * i}},
            .mass = 1,
            .hit_points = 1,
            .weapon = i < TURRETS ? i : NO_WEAPON,
        };
    }
    ship_class_derive(&ship_class);
    assert_int_equal(ship_class.battery_count, SHIP_MAX_BATTERIES);
    for (uint32_t i = 0; i < TURRETS; i++) {
        assert_int_equal(ship_class.mounts[i].battery, u32_min(i, SHIP_MAX_BATTERIES - 1));
    }
    ship_class_free(&ship_class);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_battery_keeps_its_own_target_until_it_is_freed),
        RANGE_TEST(a_battery_fires_on_the_part_that_it_was_given_and_then_on_the_hull),
        RANGE_TEST(a_battery_that_cannot_bear_on_its_target_fires_on_another),
        RANGE_TEST(a_battery_takes_no_order_to_fire_on_a_friend),
        RANGE_TEST(a_beam_aimed_by_hand_waits_for_the_trigger_and_burns_where_it_points),
        RANGE_TEST(a_beam_aimed_outside_its_arcs_stays_dark),
        cmocka_unit_test(a_ship_with_more_weapons_than_batteries_leaves_no_turret_out),
    };
    return RUN_TESTS(tests);
}
