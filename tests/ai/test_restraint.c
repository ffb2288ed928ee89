// Whom AI pilots leave alone: prizes, friends in the line of fire, and everyone while in formation.
#include "tests/ai/arena.h"
#include "tests/support/test.h"

// clang-format off
static const Overlay SHIPS[] = {
    {SOURCE_SHIP, "barge",
     "{'role': 'freighter', 'parts': ["
     " {'id': 'hull', 'size': [14, 14, 30], 'hit_points': 700},"
     " {'id': 'engine', 'system': 'engine', 'size': [8, 8, 8], 'position': [0, 0, 19],"
     "  'hit_points': 150}]}"},
    {SOURCE_SHIP, "wall",
     "{'role': 'freighter', 'parts': [{'id': 'hull', 'size': [80, 80, 80], 'hit_points': 1e9}]}"},
    {SOURCE_SHIP, "tube",
     "{'role': 'bomber', 'sensors': {'range': 1000, 'lock_range': 2000}, 'parts': ["
     " {'id': 'hull', 'size': [4, 4, 4]},"
     " {'id': 'tube', 'system': 'launcher', 'weapon': 'torpedo', 'ammo': 20, 'size': [1, 1, 2],"
     "  'position': [0, 0, -3]}]}"},
};
// clang-format on

enum {
    SHOOTER,
    TARGET,
    FRIEND
};

static void brief(Arena *arena, Order order, uint32_t subject)
{
    pilots_brief((Pilots *)match_pilots(arena->match), SHOOTER, order,
                 arena_handle(arena, subject));
}

static uint32_t count_for(Arena *arena, double seconds, EventType type, uint32_t slot)
{
    uint32_t count = 0;
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        arena_step(arena);
        count += arena_count(arena, type, slot);
    }
    return count;
}

static void every_kind_of_ship_disables_a_prize_and_leaves_it_whole(void **state)
{
    (void)state;
    static const char *const classes[] = {"scout", "heavy_fighter", "bomber", "corvette",
                                          "frigate"};
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    for (uint32_t trial = 0; trial < 4 * COUNT_OF(classes); trial++) {
        arena_clear(&arena);
        arena_add(&arena, classes[trial / 4], "blue", "steadfast", dvec3(0, 0, 900));
        arena_add(&arena, "barge", "red", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, trial);
        if (trial % 2 == 0) {
            world_mark_prize((World *)match_world(arena.match), TARGET,
                             arena_ship(&arena, SHOOTER)->team, SYSTEM_ENGINE);
        } else {
            brief(&arena, ORDER_DISABLE_TARGET, TARGET);
        }
        arena_run(&arena, 60);
        assert_int_equal(arena_ship(&arena, TARGET)->status, SHIP_FLYING);
        assert_true(arena_ship(&arena, TARGET)->systems[SYSTEM_ENGINE] <= 0.05);
        assert_int_equal(count_for(&arena, 20, EVENT_SHOT, SHOOTER), 0);
    }
    arena_close(&arena);
}

static void a_ship_in_formation_keeps_its_turrets_quiet_until_it_is_let_go(void **state)
{
    (void)state;
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    arena_add(&arena, "corvette", "blue", "steadfast", dvec3(0, 0, 500));
    arena_add(&arena, "wall", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "dummy", "blue", PILOT_NONE, dvec3(200, 0, 400));
    arena_start(&arena, 1);
    brief(&arena, ORDER_FORM_UP, FRIEND);
    assert_int_equal(count_for(&arena, 10, EVENT_SHOT, SHOOTER), 0);
    brief(&arena, ORDER_ENGAGE_AT_WILL, FRIEND);
    assert_true(count_for(&arena, 5, EVENT_SHOT, SHOOTER) > 0);
    arena_close(&arena);
}

// The target's centre is beyond the sensors' range, and its near side is within it.
static void a_launcher_waits_for_a_friend_to_leave_the_line(void **state)
{
    (void)state;
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    arena_add(&arena, "tube", "blue", "steadfast", dvec3(0, 0, 1030));
    arena_add(&arena, "wall", "red", PILOT_NONE, DVEC3_ZERO);
    arena_add(&arena, "wall", "blue", PILOT_NONE, dvec3(0, 0, 500));
    arena_start(&arena, 1);
    assert_int_equal(count_for(&arena, 15, EVENT_SHOT, SHOOTER), 0);
    arena_move(&arena, FRIEND, dvec3(100, 0, 0));
    assert_true(count_for(&arena, 15, EVENT_HIT, TARGET) > 0);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_ship_disables_a_prize_and_leaves_it_whole),
        cmocka_unit_test(a_ship_in_formation_keeps_its_turrets_quiet_until_it_is_let_go),
        cmocka_unit_test(a_launcher_waits_for_a_friend_to_leave_the_line),
    };
    return RUN_TESTS(tests);
}
