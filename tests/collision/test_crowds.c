#include <string.h>

#include "arena.h"
#include "tests/support/test.h"

static void a_row_struck_dead_moves_off_as_one(void **state)
{
    (void)state;
    Compound box = box_compound(dvec3(2, 2, 2), 1000);
    for (uint32_t length = 3; length <= 24; length += 7) {
        Arena arena;
        arena_open(&arena, 0, 0.2);
        arena_use_exact_solver(&arena);
        arena_add(&arena, &box, (Body){{-2.5, 0, 0}, .velocity = {120, 0, 0}});
        for (uint32_t i = 1; i < length; i++) {
            arena_add(&arena, &box, (Body){.position = {2.0 * (i - 1), 0, 0}});
        }
        arena_run(&arena, 3);
        for (uint32_t i = 0; i < length; i++) {
            assert_dvec3_near(arena.bodies[i].velocity, dvec3(120.0 / length, 0, 0), 0.01);
        }
        assert_between(arena_depth(&arena), 0, 0.002);
        arena_close(&arena);
    }
    compound_free(&box);
}

static void one_body_striking_two_at_once_treats_them_alike(void **state)
{
    (void)state;
    Compound bar = box_compound(dvec3(10, 2, 2), 2000);
    Compound box = box_compound(dvec3(2, 2, 2), 1000);
    Arena arena;
    arena_open(&arena, 1, 0);
    arena_add(&arena, &box, (Body){.position = {-3, 0, 0}});
    arena_add(&arena, &bar, (Body){{0, 0, 2.5}, .velocity = {0, 0, -50}});
    arena_add(&arena, &box, (Body){.position = {3, 0, 0}});
    assert_int_equal(arena_step(&arena).count, 2);
    assert_dvec3_near(arena.bodies[0].velocity, dvec3(0, 0, -50), 1e-6);
    assert_dvec3_near(arena.bodies[2].velocity, dvec3(0, 0, -50), 1e-6);
    assert_dvec3_near(arena.bodies[1].spin, DVEC3_ZERO, 1e-6);
    arena_close(&arena);
    compound_free(&bar);
    compound_free(&box);
}

static void a_light_body_between_two_heavy_ones_is_not_crushed_through(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    Compound light[] = {box_compound(dvec3(2, 2, 2), 8000), fighter_compound()};
    for (int trial = 0; trial < 36; trial++) {
        Compound heavy = box_compound(dvec3(0.2, 300, 300), 8000 * pow(1000, 1 + trial % 3));
        double speed = trial < 18 ? 30 : 1000;
        Arena arena;
        arena_open(&arena, 0.4, 0.3);
        Body *left = arena_add(&arena, &heavy, (Body){{-9, 0, 0}, .velocity = {speed, 0, 0}});
        Body *right = arena_add(&arena, &heavy, (Body){{8, 0, 0}, .velocity = {-speed, 0, 0}});
        Quat turn = trial % 18 < 6 ? QUAT_IDENTITY : random_orientation(&random);
        Body *middle = arena_add(&arena, &light[trial % 2], (Body){.orientation = turn});
        for (int step = 0; step < 30; step++) {
            arena_step(&arena);
            assert_between(arena_depth(&arena), 0, 0.02);
            if (dvec3_length(middle->position) < 140) {
                assert_true(body_to_local(left, middle->position).x > 0);
                assert_true(body_to_local(right, middle->position).x < 0);
            }
        }
        arena_close(&arena);
        compound_free(&heavy);
    }
    compound_free(&light[0]);
    compound_free(&light[1]);
}

// Twenty-seven ships and rocks on a grid, all flying at its middle.
static void start_pile_up(Arena *arena, const Compound shapes[2], uint64_t seed, double speed)
{
    Random random = random_seeded(seed, 0);
    for (int i = 0; i < 27; i++) {
        int cell[3] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        DVec3 place = {cell[0], cell[1], cell[2]};
        Body body = {dvec3_scale(place, 17), dvec3_scale(place, -speed),
                     .spin = random_vector(&random, -1, 1)};
        body.orientation = random_orientation(&random);
        arena_add(arena, &shapes[i % 3 == 0], body);
    }
}

static void make_shapes(Compound shapes[2])
{
    shapes[0] = fighter_compound();
    compound_build(&shapes[1], &(CompoundPart){{SHAPE_ROCK, .size = {9, 7, 8}}, 4e5}, 1);
}

static void pile_ups_keep_the_laws_and_never_sink_in(void **state)
{
    (void)state;
    Compound shapes[2];
    make_shapes(shapes);
    for (uint32_t trial = 0; trial < 6; trial++) {
        Arena arena;
        arena_open(&arena, trial % 3 * 0.3 + (trial < 3 ? 0 : 0.4), trial % 2 * 0.3);
        arena_use_exact_solver(&arena);
        start_pile_up(&arena, shapes, trial, trial < 3 ? 40 : 2000);
        uint32_t impacts = 0;
        for (int step = 0; step < 40; step++) {
            impacts += arena_step(&arena).count;
            assert_between(arena_depth(&arena), 0, 0.01);
        }
        assert_true(impacts > 27);
        arena_close(&arena);
    }
    compound_free(&shapes[0]);
    compound_free(&shapes[1]);
}

// With friction this strong, the impulses that it asks for sometimes add energy and must be redone.
static void very_rough_pile_ups_keep_the_laws_too(void **state)
{
    (void)state;
    Compound shapes[2];
    make_shapes(shapes);
    Arena arena;
    arena_open(&arena, 0.6, 10);
    arena_use_exact_solver(&arena);
    start_pile_up(&arena, shapes, 8, 60);
    for (int step = 0; step < 30; step++) {
        arena_step(&arena);
        assert_between(arena_depth(&arena), 0, 0.01);
    }
    arena_close(&arena);
    compound_free(&shapes[0]);
    compound_free(&shapes[1]);
}

static double run_pile_up(Arena *arena, const Compound shapes[2], uint32_t trial, double depth)
{
    start_pile_up(arena, shapes, trial, trial < 4 ? 100 : 2000);
    double before = arena_energy(arena);
    for (int step = 0; step < 40; step++) {
        arena_step(arena);
        assert_between(arena_depth(arena), 0, depth);
    }
    arena_close(arena);
    return 1 - arena_energy(arena) / before;
}

// Damage comes from the energy that is lost, so a jam must not change that much.
static void a_jam_loses_about_the_energy_that_the_exact_solver_does(void **state)
{
    (void)state;
    Compound shapes[2];
    make_shapes(shapes);
    for (uint32_t trial = 0; trial < 6; trial++) {
        Arena exact;
        Arena soft;
        arena_open(&exact, 0.4, 0.2);
        arena_open(&soft, 0.4, 0.2);
        arena_use_exact_solver(&exact);
        arena_use_jam_solver(&soft);
        assert_near(run_pile_up(&soft, shapes, trial, JAM_DEPTH),
                    run_pile_up(&exact, shapes, trial, 0.05), 0.1);
    }
    compound_free(&shapes[0]);
    compound_free(&shapes[1]);
}

static void a_rolled_back_or_fresh_space_gives_the_same_bits(void **state)
{
    (void)state;
    Compound shapes[2];
    make_shapes(shapes);
    Arena veteran;
    arena_open(&veteran, 0.4, 0.2);
    veteran.may_jam = true;
    start_pile_up(&veteran, shapes, 7, 40);
    arena_run(&veteran, 16);
    Arena saved = veteran;
    uint32_t impacts = 0;
    uint32_t jammed = 0;
    for (int step = 0; step < 12; step++) {
        impacts += arena_step(&veteran).count;
        jammed += space_last_step(veteran.space).jammed;
    }
    assert_true(impacts > 27 && jammed > 27);
    Arena first_time = veteran;

    memcpy(veteran.bodies, saved.bodies, sizeof saved.bodies);
    arena_run(&veteran, 12);
    assert_memory_equal(veteran.bodies, first_time.bodies, sizeof saved.bodies);

    Arena fresh;
    arena_open(&fresh, 0.4, 0.2);
    for (uint32_t id = 0; id < saved.count; id++) {
        *arena_add(&fresh, saved.compounds[id], saved.bodies[id]) = saved.bodies[id];
    }
    space_refresh(fresh.space);
    for (int step = 0; step < 12; step++) {
        space_step(fresh.space); // a step ends refreshed
    }
    assert_memory_equal(fresh.bodies, first_time.bodies, sizeof saved.bodies);
    arena_close(&veteran);
    arena_close(&fresh);
    compound_free(&shapes[0]);
    compound_free(&shapes[1]);
}

static void validation_notices_a_body_moved_without_a_refresh(void **state)
{
    (void)state;
    Compound box = box_compound(dvec3(2, 2, 2), 1000);
    Arena arena;
    arena_open(&arena, 0, 0);
    arena_add(&arena, &box, (Body){0});
    arena_step(&arena);
    arena.bodies[0].position.y = 1;
    Error error;
    assert_false(space_validate(arena.space, &error));
    assert_contains(error.message, "body 0 has left its box");
    arena_close(&arena);
    compound_free(&box);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_struck_dead_moves_off_as_one),
        cmocka_unit_test(one_body_striking_two_at_once_treats_them_alike),
        cmocka_unit_test(a_light_body_between_two_heavy_ones_is_not_crushed_through),
        cmocka_unit_test(pile_ups_keep_the_laws_and_never_sink_in),
        cmocka_unit_test(very_rough_pile_ups_keep_the_laws_too),
        cmocka_unit_test(a_jam_loses_about_the_energy_that_the_exact_solver_does),
        cmocka_unit_test(a_rolled_back_or_fresh_space_gives_the_same_bits),
        cmocka_unit_test(validation_notices_a_body_moved_without_a_refresh),
    };
    return RUN_TESTS(tests);
}
