// Orders to leave the battle, and the orders that call them off.
#include "tests/ai/arena.h"
#include "tests/support/test.h"

enum {
    PLAYER,
    WINGMAN,
    ENEMY
};

static const DVec3 EXIT = {1000, 0, 0};
static const DVec3 START = {200, 0, 0};

// clang-format off
static const Overlay SHIPS[] = {
    {SOURCE_SHIP, "slow_jumper", "{'extends': 'plain', 'jump_time': 10}"},
    {SOURCE_SHIP, "hauler", "{'extends': 'slow_jumper', 'role': 'freighter'}"},
    {SOURCE_SHIP, "mender", "{'extends': 'plain', 'repair': {'rate': 0.05, 'delay': 0}}"},
    {SOURCE_SHIP, "prey", "{'extends': 'plain', 'parts': [{'id': 'hull', 'hit_points': 1e9}]}"},
};
// clang-format on

// Returns the wingman.
static ScenarioShip *set_up(Arena *arena, const char *class_name, double enemy_distance)
{
    arena_clear(arena);
    arena_add(arena, "dummy", "blue", PILOT_PLAYER, dvec3(0, 500, 0));
    arena_add(arena, class_name, "blue", "veteran", START);
    arena_add(arena, "prey", "red", PILOT_NONE, dvec3(0, 0, enemy_distance));
    return &arena->scenario.ships[WINGMAN];
}

static void start(Arena *arena)
{
    arena_start(arena, 1);
    arena->frame.piloted[0] = true;
    arena_run(arena, 0.5);
}

static uint32_t subject_of(Order order)
{
    return order == ORDER_COVER_ME || order == ORDER_PROTECT_TARGET || order == ORDER_FORM_UP
               ? PLAYER
               : ENEMY;
}

static void brief(Arena *arena, Order order)
{
    pilots_brief((Pilots *)match_pilots(arena->match), WINGMAN, order,
                 order == ORDER_ENGAGE_AT_WILL ? NO_SHIP : arena_handle(arena, subject_of(order)));
}

static void send(Arena *arena, DVec3 destination, bool jump)
{
    pilots_send((Pilots *)match_pilots(arena->match), WINGMAN, destination, jump);
}

static void command(Arena *arena, Order order)
{
    ShipInput *input = &arena->frame.inputs[0];
    input->order = (uint8_t)order;
    input->order_scope = ORDER_TO_SHIP;
    input->order_recipient = arena_handle(arena, WINGMAN);
    input->target = arena_handle(arena, subject_of(order));
    input->orders++;
    arena_step(arena);
}

// Returns where the jump began to charge.
static DVec3 run_until_charging(Arena *arena)
{
    const Ship *ship = arena_ship(arena, WINGMAN);
    while (ship->jump_ticks == 0 && arena_seconds(arena) < 120) {
        arena_step(arena);
    }
    assert_int_not_equal(ship->jump_ticks, 0);
    return ship->body.position;
}

static void retreat_goes_to_its_destination_from_any_order_and_at_any_morale(void **state)
{
    (void)state;
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    for (Order before = 0; before < ORDER_COUNT; before++) {
        for (int variant = 0; variant < 4; variant++) {
            set_up(&arena, "slow_jumper", 1000)->morale = variant < 2 ? 0.8 : 0.1;
            start(&arena);
            brief(&arena, before);
            arena_run(&arena, 3);
            brief(&arena, ORDER_RETREAT);
            send(&arena, EXIT, variant % 2 == 0);
            arena_run(&arena, 0.2);
            assert_dvec3_near(run_until_charging(&arena), EXIT, 3);
            arena_run(&arena, 10);
            assert_int_equal(arena_ship(&arena, WINGMAN)->status, SHIP_ESCAPED);
        }
    }
    arena_close(&arena);
}

static void retreat_with_no_destination_forgets_an_earlier_one(void **state)
{
    (void)state;
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    for (int by_player = 0; by_player < 2; by_player++) {
        set_up(&arena, "hauler", 1000);
        start(&arena);
        send(&arena, EXIT, true);
        (by_player ? command : brief)(&arena, ORDER_RETREAT);
        assert_dvec3_near(run_until_charging(&arena), START, 50);
    }
    arena_close(&arena);
}

typedef enum Departure {
    RETREAT_HERE,
    RETREAT_BY_PLAYER,
    RETREAT_ON_THE_WAY,
    RETREAT_THERE,
    JUMP_THERE,
    DEPARTURE_COUNT
} Departure;

static void begin_to_leave(Arena *arena, Departure departure)
{
    set_up(arena, "slow_jumper", departure == JUMP_THERE ? 50000 : 1000);
    start(arena);
    if (departure != JUMP_THERE) {
        (departure == RETREAT_BY_PLAYER ? command : brief)(arena, ORDER_RETREAT);
    }
    if (departure >= RETREAT_ON_THE_WAY) {
        send(arena, EXIT, true);
    }
    if (departure != RETREAT_ON_THE_WAY) {
        run_until_charging(arena);
    }
    arena_run(arena, 2);
}

static void any_other_order_calls_off_any_jump(void **state)
{
    (void)state;
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    for (Departure departure = 0; departure < DEPARTURE_COUNT; departure++) {
        for (Order order = 0; order < ORDER_COUNT; order++) {
            for (int by_player = 0; by_player < 2; by_player++) {
                begin_to_leave(&arena, departure);
                (by_player ? command : brief)(&arena, order);
                arena_run(&arena, 25);
                assert_int_equal(arena_ship(&arena, WINGMAN)->status,
                                 order == ORDER_RETREAT ? SHIP_ESCAPED : SHIP_FLYING);
                assert_true(order == ORDER_RETREAT || arena_ship(&arena, WINGMAN)->jump_ticks == 0);
            }
        }
    }
    arena_close(&arena);
}

static void new_destination_moves_a_jump_and_the_same_one_does_not_delay_it(void **state)
{
    (void)state;
    static const DVec3 other_exit = {-500, 0, 0};
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    begin_to_leave(&arena, JUMP_THERE);
    brief(&arena, ORDER_ENGAGE_AT_WILL);
    send(&arena, other_exit, true);
    arena_run(&arena, 0.2);
    assert_dvec3_near(run_until_charging(&arena), other_exit, 3);
    for (int second = 0; second < 10; second++) {
        brief(&arena, ORDER_ENGAGE_AT_WILL);
        send(&arena, other_exit, true);
        arena_run(&arena, 1);
    }
    assert_int_equal(arena_ship(&arena, WINGMAN)->status, SHIP_ESCAPED);
    arena_close(&arena);
}

static void only_a_new_order_calls_off_a_routed_pilots_jump(void **state)
{
    (void)state;
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    for (int is_new = 0; is_new < 2; is_new++) {
        set_up(&arena, "slow_jumper", 1000)->morale = 0;
        start(&arena);
        run_until_charging(&arena);
        brief(&arena, is_new ? ORDER_FORM_UP : ORDER_ENGAGE_AT_WILL);
        arena_run(&arena, 10);
        assert_int_equal(arena_ship(&arena, WINGMAN)->status, is_new ? SHIP_FLYING : SHIP_ESCAPED);
    }
    arena_close(&arena);
}

static void ship_that_cannot_jump_gives_up_unless_it_mends_in_time(void **state)
{
    (void)state;
    static const struct {
        const char *class_name;
        double engine;
        ShipStatus ending;
    } cases[] = {
        {"plain", 0, SHIP_SURRENDERED},  {"plain", 0.4, SHIP_SURRENDERED},
        {"hauler", 0, SHIP_SURRENDERED}, {"dummy", 1, SHIP_SURRENDERED},
        {"mender", 0.4, SHIP_ESCAPED},
    };
    Arena arena = arena_open(SHIPS, COUNT_OF(SHIPS));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int has_destination = 0; has_destination < 2; has_destination++) {
            ScenarioShip *wingman = set_up(&arena, cases[i].class_name, 1000);
            if (cases[i].engine < 1) {
                arena_damage(wingman, "engine", cases[i].engine);
            }
            start(&arena);
            brief(&arena, ORDER_RETREAT);
            if (has_destination) {
                send(&arena, EXIT, true);
            }
            arena_run(&arena, 70);
            assert_int_equal(arena_ship(&arena, WINGMAN)->status, cases[i].ending);
        }
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retreat_goes_to_its_destination_from_any_order_and_at_any_morale),
        cmocka_unit_test(retreat_with_no_destination_forgets_an_earlier_one),
        cmocka_unit_test(any_other_order_calls_off_any_jump),
        cmocka_unit_test(new_destination_moves_a_jump_and_the_same_one_does_not_delay_it),
        cmocka_unit_test(only_a_new_order_calls_off_a_routed_pilots_jump),
        cmocka_unit_test(ship_that_cannot_jump_gives_up_unless_it_mends_in_time),
    };
    return RUN_TESTS(tests);
}
