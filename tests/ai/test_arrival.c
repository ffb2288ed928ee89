#include "tests/ai/journeys.h"
#include "tests/support/test.h"

static void send(Arena *arena, uint32_t ships, DVec3 destination, bool jump)
{
    for (uint32_t slot = 0; slot < ships; slot++) {
        pilots_send((Pilots *)match_pilots(arena->match), slot, destination, jump);
    }
}

static double distance_from(const Arena *arena, uint32_t slot, DVec3 point)
{
    return dvec3_distance(arena_ship(arena, slot)->body.position, point);
}

static void step_with_no_collision(Arena *arena)
{
    const EventList *list = arena_step(arena);
    for (uint32_t i = 0; i < list->count; i++) {
        assert_int_not_equal(list->events[i].type, EVENT_COLLISION);
    }
}

// Five boulders by five, across the z axis at the origin.
static void add_wall(Arena *arena)
{
    double pitch = 2 * arena_class(arena, "boulder")->compound.radius;
    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column <= 2; column++) {
            arena_add(arena, "boulder", NEUTRAL_TEAM_NAME, PILOT_NONE,
                      dvec3(column * pitch, row * pitch, 0));
        }
    }
}

static void any_ship_reaches_any_free_destination(void **state)
{
    (void)state;
    Arena arena = journeys_open();
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        for (uint64_t seed = 1; seed <= 4; seed++) {
            JourneyFigures figures = journeys_run(&arena, terrain, seed);
            assert_int_equal(figures.arrivals, figures.ships);
            assert_int_equal(figures.collisions, 0);
            assert_between(figures.lateness, 0, 2.5);
        }
    }
    arena_close(&arena);
}

// At 250 m/s and 6 degrees a second its turning circle is 4.8 km across, and a half turn takes 30
// s.
static void fast_ship_stops_at_a_goal_inside_its_turning_circle(void **state)
{
    (void)state;
    static const DVec3 goal = {600, 0, 0};
    Arena arena = journeys_open();
    arena_add(&arena, "racer", "blue", "regular", DVEC3_ZERO)->velocity = dvec3(0, 0, -250);
    arena_start(&arena, 1);
    send(&arena, 1, goal, false);
    arena_run(&arena, 30);
    assert_between(distance_from(&arena, 0, goal), 0, 1);
    assert_dvec3_near(arena_ship(&arena, 0)->body.velocity, DVEC3_ZERO, 0.1);
    arena_close(&arena);
}

static void ship_that_lacks_some_controls_arrives_by_the_rest(void **state)
{
    (void)state;
    static const Overlay ships[] = {
        {SOURCE_SHIP, "no_turns",
         "{'extends': 'plain', 'flight': {'turn_rates': {'pitch': 0, 'yaw': 0}}}"},
        {SOURCE_SHIP, "no_pitch", "{'extends': 'plain', 'flight': {'turn_rates': {'pitch': 0}}}"},
        {SOURCE_SHIP, "no_yaw", "{'extends': 'plain', 'flight': {'turn_rates': {'yaw': 0}}}"},
    };
    static const DVec3 goal = {400, -300, 500};
    Arena arena = arena_open(ships, COUNT_OF(ships));
    for (size_t i = 0; i < COUNT_OF(ships); i++) {
        arena_clear(&arena);
        arena_add(&arena, ships[i].name, "blue", "regular", DVEC3_ZERO);
        arena_start(&arena, 1);
        send(&arena, 1, goal, false);
        arena_run(&arena, 30);
        assert_between(distance_from(&arena, 0, goal), 0, 3);
    }
    arena_close(&arena);
}

static void ships_of_all_sizes_from_all_sides_each_get_a_turn(void **state)
{
    (void)state;
    static const char *const classes[] = {"scout", "freighter", "bomber", "corvette", "frigate"};
    enum {
        SHIPS = 20
    };
    Arena arena = journeys_open();
    Random random = random_seeded(1, 0);
    for (uint32_t i = 0; i < SHIPS; i++) {
        DVec3 position = dvec3_scale(random_direction(&random), 1500 + 50 * i);
        arena_add(&arena, classes[i % COUNT_OF(classes)], "blue", "regular", position);
    }
    arena_start(&arena, 1);
    send(&arena, SHIPS, DVEC3_ZERO, false);
    uint32_t arrived = 0; // a bit a ship
    while (arrived != (1U << SHIPS) - 1 && arena_seconds(&arena) < 40 * SHIPS) {
        step_with_no_collision(&arena);
        for (uint32_t slot = 0; slot < SHIPS; slot++) {
            arrived |= distance_from(&arena, slot, DVEC3_ZERO) < 5 ? 1U << slot : 0;
        }
    }
    assert_int_equal(arrived, (1U << SHIPS) - 1);
    arena_close(&arena);
}

static void ships_sent_into_a_body_jump_from_beside_it(void **state)
{
    (void)state;
    static const char *const bodies[] = {"station", "boulder", "frigate"};
    Arena arena = journeys_open();
    for (size_t i = 0; i < 2 * COUNT_OF(bodies); i++) {
        arena_clear(&arena);
        arena_add(&arena, "freighter", "blue", "regular", dvec3(1500, 300, 1500))->count = 3;
        bool spins = i % 2 == 1;
        arena_add(&arena, bodies[i / 2], "blue", PILOT_NONE, DVEC3_ZERO)->spin.z = spins ? 2 : 0;
        double nearest = spins ? arena_class(&arena, bodies[i / 2])->compound.radius + 400 : 500;
        arena_start(&arena, 1);
        send(&arena, 3, DVEC3_ZERO, true);
        while (arena_seconds(&arena) < 400) {
            step_with_no_collision(&arena);
        }
        for (uint32_t slot = 0; slot < 3; slot++) {
            assert_int_equal(arena_ship(&arena, slot)->status, SHIP_ESCAPED);
            assert_between(distance_from(&arena, slot, DVEC3_ZERO), 0, nearest);
        }
    }
    arena_close(&arena);
}

static void ships_get_round_a_wall_to_form_up_or_to_attack(void **state)
{
    (void)state;
    static const char *const classes[] = {"scout", "corvette", "frigate"};
    static const Order orders[] = {ORDER_FORM_UP, ORDER_ATTACK_TARGET};
    Arena arena = journeys_open();
    for (size_t i = 0; i < COUNT_OF(classes) * COUNT_OF(orders); i++) {
        Order order = orders[i % COUNT_OF(orders)];
        arena_clear(&arena);
        arena_add(&arena, classes[i / COUNT_OF(orders)], "blue", "regular", dvec3(0, 0, 1000));
        arena_add(&arena, "dummy", order == ORDER_FORM_UP ? "blue" : "red", PILOT_NONE,
                  dvec3(0, 0, -2500));
        add_wall(&arena);
        arena_start(&arena, 1);
        pilots_brief((Pilots *)match_pilots(arena.match), 0, order, arena_handle(&arena, 1));
        const Ship *ship = arena_ship(&arena, 0);
        while (ship->body.position.z > -500 && arena_seconds(&arena) < 240) {
            step_with_no_collision(&arena);
        }
        assert_between(ship->body.position.z, -600, -500);
    }
    arena_close(&arena);
}

static void unarmed_ship_passes_an_enemy_on_its_way(void **state)
{
    (void)state;
    static const Overlay courier = {
        SOURCE_SHIP, "courier",
        "{'extends': 'dummy', 'flight': {'top_speed': 80, 'acceleration': 40}}"};
    static const DVec3 goal = {0, 0, -2000};
    Arena arena = arena_open(&courier, 1);
    arena_add(&arena, "courier", "blue", "regular", DVEC3_ZERO);
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(900, 0, 0));
    arena_start(&arena, 1);
    send(&arena, 1, goal, false);
    arena_run(&arena, 45);
    assert_between(distance_from(&arena, 0, goal), 0, 1);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_ship_reaches_any_free_destination),
        cmocka_unit_test(fast_ship_stops_at_a_goal_inside_its_turning_circle),
        cmocka_unit_test(ship_that_lacks_some_controls_arrives_by_the_rest),
        cmocka_unit_test(ships_of_all_sizes_from_all_sides_each_get_a_turn),
        cmocka_unit_test(ships_sent_into_a_body_jump_from_beside_it),
        cmocka_unit_test(ships_get_round_a_wall_to_form_up_or_to_attack),
        cmocka_unit_test(unarmed_ship_passes_an_enemy_on_its_way),
    };
    return RUN_TESTS(tests);
}
