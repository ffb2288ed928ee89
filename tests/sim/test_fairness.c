// No rule favours a place in the row of ships, and no list's capacity changes a result.
#include "tests/sim/range.h"

enum {
    ORDERS_TRIED = 12
};

static const Quat ABOUT_TURN = {0, 1, 0, 0};

typedef struct Entrant {
    uint32_t class_index;
    uint16_t team;
    DVec3 position; // one that is ahead of the origin faces back
    DVec3 velocity;
    ShipInput input; // from the second tick; `target` is an entrant's number, from 1
} Entrant;

// What became of an entrant, with entrants' numbers in place of handles.
typedef struct Fate {
    uint32_t status;
    uint32_t attacker;
    uint32_t hits;
    uint32_t shots;
    uint32_t rounds;
} Fate;

static void play(Range *range, const Entrant *cast, const uint32_t *order, uint32_t count,
                 double seconds, Fate *fates)
{
    range_open(range);
    for (uint32_t i = 0; i < count; i++) {
        const Entrant *entrant = &cast[order[i]];
        Ship *ship = range_place(range, entrant->class_index, entrant->team, entrant->position);
        ship->body.orientation = entrant->position.z < 0 ? ABOUT_TURN : QUAT_IDENTITY;
        ship->body.velocity = entrant->velocity;
    }
    const Ship *ships[RANGE_SLOTS]; // by entrant
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot = 0;
        while (order[slot] != i) {
            slot++;
        }
        ships[i] = &range->world->ships[slot];
    }
    range_run(range, TICK_SECONDS);
    for (uint32_t i = 0; i < count; i++) {
        ShipInput *input = range_controls(range, ships[i]);
        *input = cast[i].input;
        input->target = input->target ? range_handle(range, ships[input->target - 1]) : NO_SHIP;
    }
    range_run(range, seconds);
    for (uint32_t i = 0; i < count; i++) {
        const Ship *attacker = world_find_ship(range->world, ships[i]->attacker);
        fates[i] = (Fate){
            .status = ships[i]->status,
            .attacker = attacker ? order[world_index_of(range->world, attacker)] + 1 : 0,
            .hits = range_hits_on(range, ships[i]),
            .rounds = cast[i].class_index == FIGHTER
                          ? world_mounts_of(range->world, ships[i])[2].ammo
                          : 0,
        };
        for (const Event *event = range->log; event < range->log + range->logged; event++) {
            fates[i].shots +=
                event->type == EVENT_SHOT && event->ship == range_handle(range, ships[i]);
        }
    }
}

// Plays the scene with the ships listed in many orders, and fails unless all end alike.
static void play_shuffled(Range *range, const Entrant *cast, uint32_t count, double seconds,
                          Fate fates[RANGE_SLOTS])
{
    uint32_t order[RANGE_SLOTS] = {0, 1, 2, 3, 4, 5};
    Random random = random_seeded(1, 0);
    play(range, cast, order, count, seconds, fates);
    for (int trial = 0; trial < ORDERS_TRIED; trial++) {
        for (uint32_t i = 1; i < count; i++) {
            uint32_t other = random_below(&random, i + 1);
            uint32_t moved = order[i];
            order[i] = order[other];
            order[other] = moved;
        }
        Fate again[RANGE_SLOTS];
        play(range, cast, order, count, seconds, again);
        assert_memory_equal(again, fates, count * sizeof(Fate));
    }
}

static void make_pulse_lethal(Range *range)
{
    PulseDef *pulse = &range->classes[FIGHTER].pulse;
    pulse->speed = pulse->range * TICKS_PER_SECOND;
    pulse->width = pulse->range;
    pulse->damage = 1e4;
}

static void two_lethal_pulses_kill_both_ships(void **state)
{
    make_pulse_lethal(*state);
    const Entrant cast[] = {
        {FIGHTER, BLUE, {0, 0, 50}, .input.buttons = BUTTON_PULSE},
        {FIGHTER, RED, {0, 0, -50}, .input.buttons = BUTTON_PULSE},
        {FIGHTER, RED, {60, 0, 0}, .input.buttons = BUTTON_FIRE | BUTTON_SURRENDER},
    };
    Fate fates[RANGE_SLOTS];
    play_shuffled(*state, cast, COUNT_OF(cast), 0.1, fates);
    for (size_t i = 0; i < COUNT_OF(cast); i++) {
        assert_int_equal(fates[i].status, SHIP_DESTROYED);
    }
    assert_int_equal(fates[2].shots, 2);
}

static void the_shot_that_lands_first_in_a_tick_makes_the_kill(void **state)
{
    static const uint32_t weapons[] = {CANNON, FLAK};
    Range *range = *state;
    range->classes[BLOCK].parts[0].hit_points = 1;
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        range->weapons[CANNON].burst_radius = range->weapons[weapons[i]].burst_radius;
        const Entrant cast[] = {
            {BLOCK, RED, .position = {0, 0, 0}},
            {FIGHTER, BLUE, {0, 0, 105}, .input = {.buttons = BUTTON_FIRE, .target = 1}},
            {FIGHTER, BLUE, {0, 0, -103}, .input = {.buttons = BUTTON_FIRE, .target = 1}},
        };
        Fate fates[RANGE_SLOTS];
        play_shuffled(range, cast, COUNT_OF(cast), 0.2, fates);
        assert_int_equal(fates[0].status, SHIP_DESTROYED);
        assert_int_equal(fates[0].attacker, 3);
    }
}

static void the_harder_of_two_rams_makes_the_kill(void **state)
{
    Range *range = *state;
    range->classes[BLOCK].parts[0].hit_points = 1;
    const Entrant cast[] = {
        {BLOCK, RED, .position = {0, 0, 0}},
        {BLOCK, BLUE, {-12, 0, 0}, .velocity = {100, 0, 0}},
        {BLOCK, BLUE, {0, 15.2, 0}, .velocity = {0, -250, 0}},
    };
    Fate fates[RANGE_SLOTS];
    play_shuffled(range, cast, COUNT_OF(cast), 0.1, fates);
    assert_int_equal(fates[0].attacker, 3);
}

static void two_torpedoes_that_meet_both_burst(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].weapon = TORPEDO;
    range->weapons[TORPEDO].burst_radius = 80;
    const Entrant cast[] = {
        {FIGHTER, BLUE, {0, 0, 60}, .input.launches = 1},
        {FIGHTER, RED, {0, 0, -60}, .input.launches = 1},
    };
    Fate fates[RANGE_SLOTS];
    play_shuffled(range, cast, COUNT_OF(cast), 1, fates);
    assert_int_equal(fates[0].hits, 1);
    assert_int_equal(fates[1].hits, 1);
}

static void a_decoy_does_not_lure_a_missile_launched_in_the_same_tick(void **state)
{
    Range *range = *state;
    for (int first = 0; first < 2; first++) {
        range_open(range);
        Ship *ships[2];
        ships[first] = range_place(range, FIGHTER, BLUE, dvec3(0, 0, first ? -500 : 0));
        ships[!first] = range_place(range, FIGHTER, RED, dvec3(0, 0, first ? 0 : -500));
        range_controls(range, ships[0])->target = range_handle(range, ships[1]);
        range_run(range, 1.2);
        range_controls(range, ships[0])->launches++;
        range_controls(range, ships[1])->decoys++;
        range_run(range, TICK_SECONDS);
        assert_int_equal(range->world->missiles[0].target, range_handle(range, ships[1]));
    }
}

static void supply_comes_after_every_launch(void **state)
{
    Range *range = *state;
    range->classes[BLOCK].supply = (SupplyDef){100, TICK_SECONDS};
    const Entrant cast[] = {
        {BLOCK, BLUE, .position = {50, 0, 0}},
        {FIGHTER, BLUE, .input.launches = 1},
    };
    Fate fates[RANGE_SLOTS];
    play_shuffled(range, cast, COUNT_OF(cast), TICK_SECONDS, fates);
    assert_int_equal(fates[1].shots, 1);
    assert_int_equal(fates[1].rounds, 2);
}

static void turrets_choose_between_equal_targets_by_place(void **state)
{
    Range *range = *state;
    range->classes[GUNBOAT].parts[GUNBOAT_TURRET].shape.position.x = 0;
    range->classes[GUNBOAT].parts[GUNBOAT_SECOND_TURRET].shape.position.x = 0;
    const Entrant cast[] = {
        {GUNBOAT, BLUE, .position = {0, 0, 0}},
        {BLOCK, RED, .position = {-100, 100, -400}},
        {BLOCK, RED, .position = {100, 100, -400}},
    };
    Fate fates[RANGE_SLOTS];
    play_shuffled(range, cast, COUNT_OF(cast), 2, fates);
    assert_true(fates[1].hits + fates[2].hits > 0);
}

static void a_pool_at_its_limit_takes_from_every_ship_or_from_none(void **state)
{
    Range *range = *state;
    range_open(range);
    for (int i = 0; i < RANGE_SLOTS; i++) {
        Ship *ship = range_place(range, FIGHTER, BLUE, dvec3(100 * i, 0, 0));
        range_controls(range, ship)->buttons = BUTTON_FIRE;
    }
    World *world = range->world;
    while (world->bolt_count < world->bolt_pool.limit - 1) {
        range_shoot(range, dvec3(0, 1000, 0), DVEC3_UP);
    }
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_SHOT), 2 * RANGE_SLOTS);
}

static void a_ship_that_spends_its_decoys_at_once_leaves_room_for_the_others(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].decoys = (DecoyDef){100, 0};
    range_open(range);
    for (int i = 0; i < RANGE_SLOTS; i++) {
        range_place(range, FIGHTER, BLUE, dvec3(100 * i, 0, 0));
    }
    for (int tick = 0; tick <= 100; tick++) {
        range_run(range, TICK_SECONDS);
        for (int i = 0; i < RANGE_SLOTS; i++) {
            range->inputs[i].decoys++;
        }
    }
    assert_int_equal(range_count(range, EVENT_DECOY), 100 * RANGE_SLOTS);
}

static void every_hit_of_a_crowded_tick_is_reported(void **state)
{
    enum {
        PULSES = 64,
        VICTIMS = 100,
        SHIPS = PULSES + VICTIMS
    };
    Range *range = *state;
    make_pulse_lethal(range);
    range->classes[FIGHTER].pulse.damage = 1;
    range->classes[FIGHTER].pulse.shove = 0;
    range_derive(&range->catalogue);
    SlotPlan slots[SHIPS];
    ShipInput inputs[SHIPS];
    for (uint32_t i = 0; i < SHIPS; i++) {
        slots[i] = (SlotPlan){.class_index = i < PULSES ? FIGHTER : BLOCK};
        inputs[i] = (ShipInput){.buttons = BUTTON_PULSE};
    }
    World *world = range->world =
        world_create(&(WorldSetup){&range->catalogue, slots, SHIPS, 1, true, 0});
    for (uint32_t i = 0; i < SHIPS; i++) {
        uint32_t cell[3] = {i % 6, i / 6 % 6, i / 36};
        Body body = {.position = dvec3_scale(dvec3(cell[0], cell[1], cell[2]), 20),
                     .orientation = QUAT_IDENTITY};
        world_spawn(world, i,
                    &(Arrival){slots[i].class_index, i < PULSES ? BLUE : RED, .body = body});
    }
    world_refresh(world);
    world_begin_tick(world);
    world_step(world, inputs);
    uint32_t hits = 0;
    for (uint32_t i = 0; i < world->events.count; i++) {
        hits += world->events.events[i].type == EVENT_HIT;
    }
    assert_int_equal(hits, PULSES * VICTIMS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(two_lethal_pulses_kill_both_ships),
        RANGE_TEST(the_shot_that_lands_first_in_a_tick_makes_the_kill),
        RANGE_TEST(the_harder_of_two_rams_makes_the_kill),
        RANGE_TEST(two_torpedoes_that_meet_both_burst),
        RANGE_TEST(a_decoy_does_not_lure_a_missile_launched_in_the_same_tick),
        RANGE_TEST(supply_comes_after_every_launch),
        RANGE_TEST(turrets_choose_between_equal_targets_by_place),
        RANGE_TEST(a_pool_at_its_limit_takes_from_every_ship_or_from_none),
        RANGE_TEST(a_ship_that_spends_its_decoys_at_once_leaves_room_for_the_others),
        RANGE_TEST(every_hit_of_a_crowded_tick_is_reported),
    };
    return RUN_TESTS(tests);
}
