#include "arena.h"
#include "tests/support/test.h"

static void fly_at_thin_plates(bool jammed)
{
    Random random = random_seeded(1, 0);
    Compound plate = box_compound(dvec3(2000, 2000, 0.2), 1e10);
    Compound bodies[] = {fighter_compound(), box_compound(dvec3(0.05, 0.05, 0.05), 1),
                         box_compound(dvec3(0.05, 0.05, 8), 20),
                         box_compound(dvec3(6, 6, 0.05), 90), random_compound(&random, 3, 8, 1e5)};
    const double speeds[] = {30, 700, 5000, 20000};
    for (uint32_t trial = 0; trial < 5 * 4 * 3 * 8; trial++) {
        double speed = speeds[trial % 4];
        double plate_share = trial % 3 / 2.0;
        Quat turn = random_orientation(&random);
        DVec3 axis = quat_rotate(turn, DVEC3_FORWARD);
        Arena arena;
        arena_open(&arena, random_unit(&random), trial % 7 / 7.0);
        if (jammed) {
            arena_use_jam_solver(&arena);
        }
        Body *wall = arena_add(
            &arena, &plate,
            (Body){.velocity = dvec3_scale(axis, speed * plate_share), .orientation = turn});
        Body flyer = {.velocity = dvec3_scale(axis, speed * (plate_share - 1))};
        flyer.position = dvec3_scale(axis, 12 + speed * TICK_SECONDS * random_unit(&random));
        flyer.orientation = trial < 60 ? turn : random_orientation(&random);
        flyer.spin = trial < 120 ? DVEC3_ZERO : random_vector(&random, -12, 12);
        Body *body = arena_add(&arena, &bodies[trial % 5], flyer);
        uint32_t impacts = 0;
        for (int step = 0; step < (speed < 100 ? 30 : 4); step++) {
            impacts += arena_step(&arena).count;
            assert_between(body_to_local(wall, body->position).z, -HUGE_VAL, jammed ? -0.09 : -0.1);
            assert_between(arena_depth(&arena), 0, jammed ? JAM_DEPTH : 0.005);
        }
        assert_true(impacts > 0);
        arena_close(&arena);
    }
    compound_free(&plate);
    for (int i = 0; i < 5; i++) {
        compound_free(&bodies[i]);
    }
}

static void nothing_passes_through_a_thin_plate_whichever_moves(void **state)
{
    (void)state;
    fly_at_thin_plates(false);
}

static void nothing_in_a_jam_passes_through_a_thin_plate(void **state)
{
    (void)state;
    fly_at_thin_plates(true);
}

// The tip travels 50 m or more in a step, and the crate is in neither its first place nor its last.
static void the_tip_of_a_turning_hull_strikes_what_it_sweeps_past(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Compound hull = box_compound(dvec3(0.2, 4, 600), 1e10);
    Compound crate = box_compound(dvec3(1, 1, 1), 100);
    for (int trial = 0; trial < 100; trial++) {
        double rate = random_range(&random, 10, 150);
        double angle = rate * TICK_SECONDS * random_range(&random, 0.1, 0.9);
        bool in_reach = trial % 4 != 0;
        double distance = in_reach ? 299 : 300.6;
        Quat turn = quat_from_rotation_vector(dvec3(0, angle, 0));
        Arena arena;
        arena_open(&arena, 0.5, 0);
        arena_add(&arena, &hull, (Body){.spin = {0, rate, 0}});
        arena_add(&arena, &crate,
                  (Body){quat_rotate(turn, dvec3(0, 0, distance)), .orientation = turn});
        ImpactList list = arena_step(&arena);
        assert_int_equal(list.count, in_reach);
        if (in_reach) {
            assert_true(list.impacts[0].closing_speed / rate > distance - 0.6);
            assert_true(dvec3_length(arena.bodies[1].velocity) > 0.5 * rate * distance);
        }
        arena_close(&arena);
    }
    compound_free(&hull);
    compound_free(&crate);
}

// Equal elastic boxes hand the whole velocity on, so the blow runs down the row within one step.
static void a_deflected_body_strikes_a_third_in_the_same_step(void **state)
{
    (void)state;
    Compound box = box_compound(dvec3(0.2, 2, 2), 1000);
    Arena arena;
    arena_open(&arena, 1, 0);
    const double places[] = {20, 0, 60, 40};
    for (int i = 0; i < 4; i++) {
        arena_add(&arena, &box, (Body){{places[i], 0, 0}, .velocity = {i == 1 ? 4800 : 0, 0, 0}});
    }
    assert_int_equal(arena_step(&arena).count, 3);
    assert_near(arena.bodies[1].position.x, 19.8, 1e-5);
    assert_near(arena.bodies[3].position.x, 59.8, 1e-5);
    assert_near(arena.bodies[2].position.x, 80.6, 1e-5);
    assert_near(arena.bodies[2].velocity.x, 4800, 1e-5);
    arena_close(&arena);
    compound_free(&box);
}

static void two_deflected_bodies_meet_far_from_where_either_was(void **state)
{
    (void)state;
    Compound box = box_compound(dvec3(1, 1, 1), 1000);
    Arena arena;
    arena_open(&arena, 1, 0);
    for (int side = -1; side <= 1; side += 2) {
        arena_add(&arena, &box, (Body){.position = {side * 40.0, 0, 0}});
        arena_add(&arena, &box, (Body){{side * 82.0, 0, 0}, .velocity = {side * -5000.0, 0, 0}});
    }
    assert_int_equal(arena_step(&arena).count, 3);
    assert_near(arena.bodies[0].velocity.x, -5000, 1e-5);
    assert_true(arena.bodies[0].position.x < 0);
    arena_close(&arena);
    compound_free(&box);
}

static void a_rattling_body_stays_inside_a_closed_box(void **state)
{
    (void)state;
    Random random = random_seeded(3, 0);
    CompoundPart walls[6];
    for (int i = 0; i < 6; i++) {
        DVec3 axis = {i % 3 == 0, i % 3 == 1, i % 3 == 2};
        walls[i] = box_part(dvec3_add_scaled(dvec3(20.4, 20.4, 20.4), axis, -20.2),
                            dvec3_scale(axis, i < 3 ? 10.1 : -10.1), 1e6);
    }
    Compound room;
    compound_build(&room, walls, 6);
    Compound bodies[] = {fighter_compound(), box_compound(dvec3(0.05, 0.3, 1), 5)};
    for (int trial = 0; trial < 40; trial++) {
        Arena arena;
        arena_open(&arena, trial % 5 / 4.0, trial % 3 / 3.0);
        Body *outer = arena_add(&arena, &room, (Body){.spin = random_vector(&random, -2, 2)});
        DVec3 velocity = dvec3_scale(random_direction(&random), trial < 20 ? 5000 : 20000);
        Body *inner = arena_add(&arena, &bodies[trial % 2], (Body){.velocity = velocity});
        for (int step = 0; step < 10; step++) {
            arena_step(&arena);
            assert_between(dvec3_length(body_to_local(outer, inner->position)), 0, 10 * sqrt(3));
            assert_between(arena_depth(&arena), 0, 0.01);
        }
        arena_close(&arena);
    }
    compound_free(&room);
    compound_free(&bodies[0]);
    compound_free(&bodies[1]);
}

static void a_fighter_threads_girders_with_a_centimetre_to_spare(void **state)
{
    (void)state;
    Compound fighter = fighter_compound();
    Compound truss = truss_compound(32);
    for (int trial = 0; trial < 4; trial++) {
        bool clear = trial % 2 == 0;
        double speed = trial < 2 ? 200 : 5000;
        Arena arena;
        arena_open(&arena, 0.4, 0.2);
        arena_add(&arena, &truss, (Body){0});
        arena_add(&arena, &fighter,
                  (Body){{clear ? 22.99 : 23.01, 27.9, 1000}, .velocity = {0, 0, -speed}});
        uint32_t impacts = arena_run(&arena, (int)(2000 / (speed * TICK_SECONDS)));
        assert_int_equal(impacts == 0, clear);
        arena_close(&arena);
    }
    compound_free(&fighter);
    compound_free(&truss);
}

// The same motion, looked at a thousand times in the step with no collisions, is the reference.
static void a_step_hits_exactly_when_fine_sampling_finds_an_overlap(void **state)
{
    (void)state;
    Random random = random_seeded(4, 0);
    int hits = 0;
    for (int trial = 0; trial < 150; trial++) {
        Arena arena;
        arena_open(&arena, 0.5, 0.2);
        Compound compounds[2];
        for (int side = 0; side < 2; side++) {
            compounds[side] = random_compound(&random, 2, 5, 1000);
            Body body = {.position = {5.0 * side, 0, 15.0 * side},
                         .velocity = {0, 0, -1800.0 * side}};
            body.spin = random_vector(&random, -60, 60);
            arena_add(&arena, &compounds[side], body);
        }
        Arena sampled = arena;
        double deepest = 0;
        for (int i = 0; i < 1000 && deepest < 0.01; i++) {
            body_advance(&sampled.bodies[0], &compounds[0], TICK_SECONDS / 1000);
            body_advance(&sampled.bodies[1], &compounds[1], TICK_SECONDS / 1000);
            deepest = scalar_max(deepest, arena_depth(&sampled));
        }
        uint32_t impacts = arena_step(&arena).count;
        if (deepest == 0 || deepest >= 0.01) {
            assert_int_equal(impacts, deepest > 0);
        }
        hits += (int)impacts;
        arena_close(&arena);
        compound_free(&compounds[0]);
        compound_free(&compounds[1]);
    }
    assert_between(hits, 30, 120);
}

// The largest part and the fastest spin that a data file may give, with a rim at 4,000 km/s.
static void huge_whirling_bodies_cost_a_bounded_search(void **state)
{
    (void)state;
    Random random = random_seeded(5, 0);
    Compound spar = box_compound(dvec3(5000, 4, 4), 1000);
    Compound truss = truss_compound(2);
    uint64_t most = 0;
    for (int trial = 0; trial < 3; trial++) {
        Body bodies[2] = {{.orientation = QUAT_IDENTITY, .spin = {0, 0, 1700}},
                          {.orientation = random_orientation(&random), .position = {0, 20, 0}}};
        bodies[1].spin = random_vector(&random, -1700, 1700);
        Space *space = space_create(2, TICK_SECONDS);
        space_set(space, 0, (SpaceMember){&bodies[0], &spar, 1, 0, NO_GROUP});
        space_set(space, 1, (SpaceMember){&bodies[1], &truss, 1, 0, NO_GROUP});
        space_refresh(space);
        space_step(space);
        most = space_last_step(space).work > most ? space_last_step(space).work : most;
        space_destroy(space);
    }
    assert_between((double)most, DEFAULT_EXACT_LIMITS.work, 5 * DEFAULT_EXACT_LIMITS.work);
    compound_free(&spar);
    compound_free(&truss);
}

// The spar lies between two posts, and would turn up to 28 radians in a step if they let it.
static void a_whirling_spar_never_gets_past_the_posts_that_pen_it(void **state)
{
    (void)state;
    Random random = random_seeded(6, 0);
    CompoundPart lengths[50];
    for (int i = 0; i < 50; i++) {
        lengths[i] = box_part(dvec3(100, 4, 4), dvec3(100 * i - 2450, 0, 0), 1000);
    }
    CompoundPart posts[4];
    for (int i = 0; i < 4; i++) {
        posts[i] =
            box_part(dvec3(4000, 1, 9000), dvec3(i < 2 ? 2100 : -2100, i % 2 ? 60 : -60, 0), 1e15);
    }
    Compound spar;
    Compound pen;
    compound_build(&spar, lengths, 50);
    compound_build(&pen, posts, 4);
    uint32_t jammed = 0;
    for (int trial = 0; trial < 8; trial++) {
        Arena arena;
        arena_open(&arena, 1, 0);
        arena.may_jam = true;
        arena_add(&arena, &pen, (Body){0});
        Body *body =
            arena_add(&arena, &spar, (Body){.spin = {0, 0, random_range(&random, 200, 1700)}});
        uint32_t impacts = 0;
        for (int step = 0; step < 5; step++) {
            impacts += arena_step(&arena).count;
            jammed += space_last_step(arena.space).jammed;
            assert_between(arena_depth(&arena), 0, JAM_DEPTH);
            assert_between(body_to_world(body, dvec3(2500, 0, 0)).x, 2000, 3000);
            assert_between(body_to_world(body, dvec3(2500, 0, 0)).y, -61, 61);
        }
        assert_true(impacts > 0);
        arena_close(&arena);
    }
    assert_true(jammed > 0);
    compound_free(&spar);
    compound_free(&pen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_passes_through_a_thin_plate_whichever_moves),
        cmocka_unit_test(nothing_in_a_jam_passes_through_a_thin_plate),
        cmocka_unit_test(the_tip_of_a_turning_hull_strikes_what_it_sweeps_past),
        cmocka_unit_test(a_deflected_body_strikes_a_third_in_the_same_step),
        cmocka_unit_test(two_deflected_bodies_meet_far_from_where_either_was),
        cmocka_unit_test(a_rattling_body_stays_inside_a_closed_box),
        cmocka_unit_test(a_fighter_threads_girders_with_a_centimetre_to_spare),
        cmocka_unit_test(a_step_hits_exactly_when_fine_sampling_finds_an_overlap),
        cmocka_unit_test(huge_whirling_bodies_cost_a_bounded_search),
        cmocka_unit_test(a_whirling_spar_never_gets_past_the_posts_that_pen_it),
    };
    return RUN_TESTS(tests);
}
