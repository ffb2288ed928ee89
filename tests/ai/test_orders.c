#include <string.h>

#include "tests/ai/arena.h"
#include "tests/support/test.h"

// The slots of every test here. Enemies follow.
enum {
    PLAYER,
    ALPHA_1,
    ALPHA_2,
    BETA,
    ENEMY
};

static Arena open_with_wings(double morale)
{
    Arena arena = arena_open(NULL, 0);
    arena_add(&arena, "turtle", "blue", PILOT_PLAYER, dvec3(0, 0, 1500));
    ScenarioShip *alpha = arena_add(&arena, "scout", "blue", "veteran", dvec3(200, 0, 1500));
    alpha->count = 2;
    alpha->morale = morale;
    arena_add(&arena, "scout", "blue", "veteran", dvec3(-200, 0, 1500))->morale = morale;
    return arena;
}

static void start_piloted(Arena *arena, uint64_t seed)
{
    arena_start(arena, seed);
    arena->frame.piloted[0] = true;
    arena_run(arena, 1);
}

// Returns the first answer, or CUE_COUNT for none.
static RadioCue give_order(Arena *arena, Order order, OrderScope scope, uint32_t recipient,
                           uint32_t target)
{
    ShipInput *input = &arena->frame.inputs[0];
    input->order = (uint8_t)order;
    input->order_scope = (uint8_t)scope;
    input->order_recipient = arena_handle(arena, recipient);
    input->target = arena_handle(arena, target);
    input->orders++;
    const EventList *list = arena_step(arena);
    for (const Event *event = list->events; event < list->events + list->count; event++) {
        if (event->type == EVENT_RADIO && event->other == arena_handle(arena, PLAYER)) {
            assert_true(strlen(pilots_radio_text(&arena->content->definitions->ai, event)) > 0);
            return (RadioCue)event->code;
        }
    }
    return CUE_COUNT;
}

static void order_reaches_one_ship_a_wing_or_everyone(void **state)
{
    (void)state;
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, 800));
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, -3000));
    static const uint32_t obeying[ORDER_SCOPE_COUNT] = {
        [ORDER_TO_SHIP] = ALPHA_1, [ORDER_TO_WING] = ALPHA_2, [ORDER_TO_EVERYONE] = BETA};
    for (OrderScope scope = 0; scope <= ORDER_TO_SHIP; scope++) {
        start_piloted(&arena, 1);
        assert_int_equal(give_order(&arena, ORDER_ATTACK_TARGET, scope, ALPHA_1, ENEMY + 1),
                         CUE_ATTACKING);
        arena_run(&arena, 1);
        for (uint32_t slot = ALPHA_1; slot <= BETA; slot++) {
            uint32_t target = slot <= obeying[scope] ? ENEMY + 1 : ENEMY;
            assert_int_equal(arena_report(&arena, slot).target, arena_handle(&arena, target));
        }
    }
    give_order(&arena, ORDER_ENGAGE_AT_WILL, ORDER_TO_EVERYONE, PLAYER, PLAYER);
    arena_run(&arena, 1);
    assert_int_equal(arena_report(&arena, ALPHA_1).target, arena_handle(&arena, ENEMY));
    assert_int_equal(give_order(&arena, ORDER_ATTACK_TARGET, ORDER_TO_SHIP, BETA, ALPHA_1),
                     CUE_UNABLE);
    assert_int_equal(give_order(&arena, ORDER_DISARM_TARGET, ORDER_TO_SHIP, BETA, ENEMY),
                     CUE_UNABLE);
    arena_close(&arena);
}

static void order_to_a_group_reaches_just_its_ships_and_leaves_the_target_alone(void **state)
{
    (void)state;
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, 800));
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, -3000));
    start_piloted(&arena, 1);
    arena.frame.inputs[0].order_group = 1U | 1U << (BETA - ALPHA_1);
    arena.frame.inputs[0].order_subject = arena_handle(&arena, ENEMY + 1);
    give_order(&arena, ORDER_ATTACK_TARGET, ORDER_TO_GROUP, ALPHA_1, ENEMY);
    arena_run(&arena, 1);
    for (uint32_t slot = ALPHA_1; slot <= BETA; slot++) {
        assert_int_equal(arena_report(&arena, slot).target,
                         arena_handle(&arena, slot == ALPHA_2 ? ENEMY : ENEMY + 1));
    }
    arena_close(&arena);
}

static double farthest_from(const Arena *arena, DVec3 point)
{
    double farthest = 0;
    for (uint32_t slot = ALPHA_1; slot <= BETA; slot++) {
        farthest = fmax(farthest, dvec3_distance(arena_ship(arena, slot)->body.position, point));
    }
    return farthest;
}

static void go_to_passes_the_enemy_by_and_ends_at_the_point(void **state)
{
    (void)state;
    const DVec3 point = dvec3(0, 500, -1500);
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    start_piloted(&arena, 1);
    input_set_order_point(&arena.frame.inputs[0], point);
    assert_int_equal(give_order(&arena, ORDER_GO_TO, ORDER_TO_EVERYONE, PLAYER, PLAYER),
                     CUE_MOVING);
    while (arena_report(&arena, BETA).order == ORDER_GO_TO && arena_seconds(&arena) < 90) {
        arena_step(&arena);
        assert_int_equal(arena_count(&arena, EVENT_SHOT, BETA), 0);
    }
    assert_between(dvec3_distance(arena_ship(&arena, BETA)->body.position, point), 0, 200);
    arena_run(&arena, 2);
    assert_int_equal(arena_report(&arena, BETA).target, arena_handle(&arena, ENEMY));
    arena_close(&arena);
}

static void hold_fights_only_what_comes_near_and_goes_back(void **state)
{
    (void)state;
    const DVec3 point = dvec3(2000, 0, 0);
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    start_piloted(&arena, 1);
    input_set_order_point(&arena.frame.inputs[0], point);
    give_order(&arena, ORDER_HOLD, ORDER_TO_EVERYONE, PLAYER, PLAYER);
    arena_run(&arena, 60);
    assert_between(farthest_from(&arena, point), 0, 200);
    assert_int_equal(arena_report(&arena, BETA).target, NO_SHIP);

    arena_move(&arena, ENEMY, dvec3(1400, 0, 0));
    arena_run(&arena, 3);
    assert_int_equal(arena_report(&arena, BETA).target, arena_handle(&arena, ENEMY));
    arena_move(&arena, ENEMY, dvec3(-1400, 0, 0));
    arena_run(&arena, 30);
    assert_between(farthest_from(&arena, point), 0, 200);
    arena_close(&arena);
}

static void check_order_breaks(Order order, System system)
{
    Arena arena = open_with_wings(0.9);
    arena_add(&arena, "corvette", "red", PILOT_NONE, DVEC3_ZERO);
    start_piloted(&arena, 1);
    give_order(&arena, order, ORDER_TO_EVERYONE, PLAYER, ENEMY);
    const Ship *enemy = arena_ship(&arena, ENEMY);
    while (enemy->systems[system] > 0.05 && arena_seconds(&arena) < 240) {
        arena_step(&arena);
    }
    assert_between(enemy->systems[system], 0, 0.05);

    // With the job done they leave it alive.
    arena_run(&arena, 30);
    assert_int_equal(enemy->status, SHIP_FLYING);
    assert_int_equal(arena_report(&arena, ALPHA_1).target, NO_SHIP);
    arena_close(&arena);
}

static void disable_breaks_the_engines_and_spares_the_ship(void **state)
{
    (void)state;
    check_order_breaks(ORDER_DISABLE_TARGET, SYSTEM_ENGINE);
}

static void disarm_breaks_the_turrets_and_spares_the_ship(void **state)
{
    (void)state;
    check_order_breaks(ORDER_DISARM_TARGET, SYSTEM_TURRET);
}

static void form_up_brings_everyone_in_with_guns_quiet(void **state)
{
    (void)state;
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(300, 0, 0));
    start_piloted(&arena, 1);
    arena_run(&arena, 10);
    arena.frame.inputs[0].throttle = AXIS_FULL;
    assert_int_equal(give_order(&arena, ORDER_FORM_UP, ORDER_TO_EVERYONE, PLAYER, PLAYER),
                     CUE_FORMING_UP);
    arena_run(&arena, 1);
    while (arena_seconds(&arena) < 45) {
        arena_step(&arena);
        for (uint32_t slot = PLAYER; slot <= BETA; slot++) {
            assert_int_equal(arena_count(&arena, EVENT_SHOT, slot) +
                                 arena_count(&arena, EVENT_COLLISION, slot),
                             0);
        }
    }
    for (uint32_t slot = ALPHA_1; slot <= BETA; slot++) {
        double radii =
            arena_distance(&arena, PLAYER, slot) / arena_class(&arena, "scout")->compound.radius;
        assert_between(radii, 2.5, 25);
        assert_dvec3_near(arena_ship(&arena, slot)->body.velocity,
                          arena_ship(&arena, PLAYER)->body.velocity, 1);
    }
    arena_close(&arena);
}

static void guards_stay_by_their_ward_until_an_enemy_comes_for_it(void **state)
{
    (void)state;
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, dvec3(0, 0, -1500));
    arena_add(&arena, "freighter", "blue", PILOT_NONE, dvec3(2500, 0, 1500));
    start_piloted(&arena, 1);
    assert_int_equal(give_order(&arena, ORDER_COVER_ME, ORDER_TO_WING, ALPHA_1, PLAYER),
                     CUE_COVERING);
    assert_int_equal(give_order(&arena, ORDER_PROTECT_TARGET, ORDER_TO_SHIP, BETA, ENEMY + 1),
                     CUE_COVERING);
    arena_run(&arena, 45);
    assert_between(arena_distance(&arena, ALPHA_1, PLAYER), 20, 250);
    assert_between(arena_distance(&arena, BETA, ENEMY + 1), 50, 400);

    arena_move(&arena, ENEMY, dvec3(0, 0, 2400));
    arena_run(&arena, 1);
    assert_int_equal(arena_report(&arena, ALPHA_1).target, arena_handle(&arena, ENEMY));
    assert_int_equal(arena_report(&arena, BETA).target, NO_SHIP);
    arena_close(&arena);
}

static void retreat_takes_a_wing_out_and_frightens_nobody(void **state)
{
    (void)state;
    Arena arena = open_with_wings(0.8);
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    start_piloted(&arena, 1);
    assert_int_equal(give_order(&arena, ORDER_RETREAT, ORDER_TO_WING, ALPHA_2, PLAYER),
                     CUE_RETREATING);
    arena_run(&arena, 15);
    assert_int_equal(arena_ship(&arena, ALPHA_1)->status, SHIP_ESCAPED);
    assert_int_equal(arena_ship(&arena, ALPHA_2)->status, SHIP_ESCAPED);
    assert_between(arena_report(&arena, BETA).morale, 0.8, 1);
    arena_close(&arena);
}

static uint32_t count_refusals(double morale, Order order)
{
    Arena arena = open_with_wings(morale);
    arena_add(&arena, "dummy", "red", PILOT_NONE, DVEC3_ZERO);
    uint32_t refusals = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        start_piloted(&arena, seed);
        bool refused = give_order(&arena, order, ORDER_TO_SHIP, BETA, ENEMY) == CUE_REFUSE;
        assert_int_equal(arena_report(&arena, BETA).order, refused ? ORDER_ENGAGE_AT_WILL : order);
        refusals += refused;
    }
    arena_close(&arena);
    return refusals;
}

static void frightened_pilot_may_refuse_and_says_so(void **state)
{
    (void)state;
    assert_int_equal(count_refusals(0.1, ORDER_ATTACK_TARGET), 40);
    assert_in_range(count_refusals(0.3, ORDER_ATTACK_TARGET), 8, 30);
    assert_int_equal(count_refusals(0.5, ORDER_ATTACK_TARGET), 0);
    assert_int_equal(count_refusals(0.1, ORDER_RETREAT), 0);
}

static void same_cue_gets_a_different_line_each_time(void **state)
{
    (void)state;
    Arena arena = open_with_wings(0.8);
    start_piloted(&arena, 1);
    uint32_t last_line = UINT32_MAX;
    for (int i = 0; i < 6; i++) {
        assert_int_equal(give_order(&arena, ORDER_FORM_UP, ORDER_TO_SHIP, BETA, PLAYER),
                         CUE_FORMING_UP);
        const EventList *list = &match_world(arena.match)->events;
        assert_int_not_equal(list->events[list->count - 1].part, last_line);
        last_line = list->events[list->count - 1].part;
    }
    const AiDefinitions *definitions = &arena.content->definitions->ai;
    const RadioVoice *voice = &definitions->voices[ai_find_voice(definitions, DEFAULT_VOICE)];
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        assert_true(voice->cues[cue].count >= 3);
    }
    arena_close(&arena);
}

typedef struct Pressure {
    uint32_t most_attackers;
    uint32_t hits;
} Pressure;

static Pressure pressure_at(Arena *arena, Difficulty difficulty, uint32_t enemies, uint64_t seed)
{
    arena_clear(arena);
    rules_set_difficulty(&arena->rules, difficulty);
    arena_add(arena, "hare", "blue", PILOT_PLAYER, DVEC3_ZERO);
    ScenarioShip *wing = arena_add(arena, "scout", "red", "regular", dvec3(0, 0, -1200));
    wing->count = enemies;
    wing->morale = 1;
    arena->frame.inputs[0] = (ShipInput){.throttle = AXIS_FULL, .yaw = AXIS_FULL / 2};
    start_piloted(arena, seed);
    Pressure pressure = {0};
    while (arena_seconds(arena) < 40) {
        arena_step(arena);
        uint32_t attackers = 0;
        for (uint32_t slot = 1; slot <= enemies; slot++) {
            bool attacks = arena_report(arena, slot).target != NO_SHIP;
            assert_true(attacks || arena_count(arena, EVENT_SHOT, slot) == 0);
            attackers += attacks;
        }
        pressure.most_attackers = u32_max(pressure.most_attackers, attackers);
        pressure.hits += arena_count(arena, EVENT_HIT, PLAYER);
    }
    return pressure;
}

static void difficulty_sets_how_many_attack_a_person_and_how_well(void **state)
{
    (void)state;
    static const uint32_t limits[DIFFICULTY_COUNT] = {2, 3, 4, 6, 8};
    static const Overlay hare = {
        SOURCE_SHIP, "hare",
        "{'extends': 'turtle', 'flight': {'top_speed': 95, 'acceleration': 100}}"};
    Arena arena = arena_open(&hare, 1);
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        assert_int_equal(pressure_at(&arena, level, 8, 1).most_attackers, limits[level]);
    }
    uint32_t easiest = 0;
    uint32_t hardest = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        easiest += pressure_at(&arena, DIFFICULTY_VERY_EASY, 2, seed).hits;
        hardest += pressure_at(&arena, DIFFICULTY_VERY_HARD, 2, seed).hits;
    }
    assert_true(hardest > 2 * easiest);
    arena_close(&arena);
}

// The points that the first bolt takes from a seat's ship, which another seat's ship fires.
static double first_hit(Arena *arena, Difficulty difficulty, bool on_person, bool by_person)
{
    arena_clear(arena);
    rules_set_difficulty(&arena->rules, difficulty);
    arena_add(arena, "scout", "blue", PILOT_PLAYER, DVEC3_ZERO);
    arena_add(arena, "scout", "red", by_person ? PILOT_PLAYER : "ace", dvec3(0, 0, -150));
    arena_start(arena, 1);
    arena->frame.piloted[0] = on_person;
    arena->frame.piloted[1] = by_person;
    arena->frame.inputs[1] = (ShipInput){.buttons = BUTTON_FIRE, .target = arena_handle(arena, 0)};
    while (arena_seconds(arena) < 10) {
        const EventList *list = arena_step(arena);
        for (const Event *event = list->events; event < list->events + list->count; event++) {
            if (event->type == EVENT_HIT && event->ship == arena_handle(arena, 0)) {
                return event->shield_damage + event->part_damage;
            }
        }
    }
    return 0;
}

static void difficulty_scales_the_damage_that_a_person_takes_except_from_another(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    const Definitions *definitions = arena.content->definitions;
    const Catalogue *catalogue = &definitions->catalogue;
    double bolt = catalogue->weapons[catalogue_find_weapon(catalogue, "light_cannon")].damage;
    double easier = 0;
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        double taken = first_hit(&arena, level, true, false);
        assert_near(taken, bolt * definitions->ai.difficulties[level].damage, 1e-9);
        assert_true(taken > easier);
        easier = taken;
        assert_near(first_hit(&arena, level, false, false), bolt, 1e-9);
        assert_near(first_hit(&arena, level, true, true), bolt, 1e-9);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(order_reaches_one_ship_a_wing_or_everyone),
        cmocka_unit_test(order_to_a_group_reaches_just_its_ships_and_leaves_the_target_alone),
        cmocka_unit_test(go_to_passes_the_enemy_by_and_ends_at_the_point),
        cmocka_unit_test(hold_fights_only_what_comes_near_and_goes_back),
        cmocka_unit_test(disable_breaks_the_engines_and_spares_the_ship),
        cmocka_unit_test(disarm_breaks_the_turrets_and_spares_the_ship),
        cmocka_unit_test(form_up_brings_everyone_in_with_guns_quiet),
        cmocka_unit_test(guards_stay_by_their_ward_until_an_enemy_comes_for_it),
        cmocka_unit_test(retreat_takes_a_wing_out_and_frightens_nobody),
        cmocka_unit_test(frightened_pilot_may_refuse_and_says_so),
        cmocka_unit_test(same_cue_gets_a_different_line_each_time),
        cmocka_unit_test(difficulty_sets_how_many_attack_a_person_and_how_well),
        cmocka_unit_test(difficulty_scales_the_damage_that_a_person_takes_except_from_another),
    };
    return RUN_TESTS(tests);
}
