#include "arena.h"
#include "collision/contacts/speculative.h"
#include "tests/support/test.h"

// A cube of tumbling bodies, 17 m apart, about `centre`.
static void add_lattice(Arena *arena, const Compound *compound, uint32_t side, DVec3 centre)
{
    Random random = random_seeded(side, 0);
    double middle = (side - 1) / 2.0;
    for (uint32_t i = 0; i < side * side * side; i++) {
        uint32_t cell[3] = {i % side, i / side % side, i / side / side};
        DVec3 place = dvec3(cell[0] - middle, cell[1] - middle, cell[2] - middle);
        Body body = {dvec3_add_scaled(centre, place, 17), .spin = random_vector(&random, -1, 1)};
        body.orientation = random_orientation(&random);
        arena_add(arena, compound, body);
    }
}

static void a_blow_in_a_jam_has_the_textbook_speed_and_energy(void **state)
{
    (void)state;
    Compound light = box_compound(dvec3(2, 2, 2), 1000);
    Compound heavy = box_compound(dvec3(4, 4, 4), 3000);
    for (int trial = 0; trial < 10; trial++) {
        Arena arena;
        arena_open(&arena, 0.4, 0);
        arena_use_jam_solver(&arena);
        arena_add(&arena, &light, (Body){{-3 - 0.15 * trial, 0, 0}, .velocity = {100, 0, 0}});
        arena_add(&arena, &heavy, (Body){0});
        ImpactList list = arena_step(&arena);
        assert_int_equal(space_last_step(arena.space).jammed, 2);
        assert_int_equal(list.count, 1);
        assert_false(list.impacts[0].resting);
        assert_near(list.impacts[0].closing_speed, 100, 0.01);
        assert_dvec3_near(list.impacts[0].normal, dvec3(1, 0, 0), 1e-6);
        assert_near(list.impacts[0].energy_lost / (750.0 * 100 * 100 / 2 * (1 - 0.16)), 1, 0.01);
        assert_int_equal(arena_run(&arena, 5), 0);
        arena_close(&arena);
    }
    compound_free(&light);
    compound_free(&heavy);
}

// The same motion, looked at 300 times, is the reference.
static void a_course_that_is_called_safe_never_sinks_far(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    int cut_short = 0;
    for (int trial = 0; trial < 150; trial++) {
        Arena arena;
        arena_open_for_jams(&arena, 0.4, 0.2);
        Compound compounds[2];
        Sweep sweeps[2];
        for (int side = 0; side < 2; side++) {
            compounds[side] = random_compound(&random, 2, 5, 1000);
            Body body = {{6.0 * side, 0, 12.0 * side}, .velocity = {0, 0, -1200.0 * side}};
            body.spin = random_vector(&random, -30, 30);
            sweeps[side] = (Sweep){arena_add(&arena, &compounds[side], body), &compounds[side], 0};
        }
        Speculation speculation;
        speculative_sweep(&speculation, sweeps, (TimeWindow){.until = TICK_SECONDS},
                          SPECULATE_TIME);
        cut_short += speculation.safe_until < NEVER;
        double seconds = scalar_min(speculation.safe_until, TICK_SECONDS);
        for (int i = 0; i < 300; i++) {
            body_advance(&arena.bodies[0], &compounds[0], seconds / 300);
            body_advance(&arena.bodies[1], &compounds[1], seconds / 300);
            assert_between(arena_depth(&arena), 0, JAM_DEPTH);
        }
        arena_close(&arena);
        compound_free(&compounds[0]);
        compound_free(&compounds[1]);
    }
    assert_between(cut_short, 30, 130);
}

// The heap has more pairs than the broadphase can list, and the lowest ids.
static void a_heap_changes_no_bit_of_a_collision_elsewhere(void **state)
{
    (void)state;
    Compound fighter = fighter_compound();
    Compound plate = box_compound(dvec3(0.2, 200, 200), 1e9);
    Body ends[2];
    for (uint32_t heaped = 0; heaped <= 300; heaped += 300) {
        Arena arena;
        arena_open_for_jams(&arena, 0.4, 0.2);
        for (uint32_t i = 0; i < heaped; i++) {
            arena_add(&arena, &fighter, (Body){0});
        }
        arena_add(&arena, &plate, (Body){.position = {5000, 0, 0}});
        Body *flyer =
            arena_add(&arena, &fighter, (Body){{4985, 0, 0}, {300, 0, 0}, .spin = {1, 2, 3}});
        assert_true(arena_run(&arena, 4) > 0);
        assert_int_equal(space_last_step(arena.space).jammed, heaped);
        assert_true(flyer->position.x < 5000 && flyer->velocity.x < 300);
        ends[heaped > 0] = *flyer;
        arena_close(&arena);
    }
    assert_memory_equal(&ends[0], &ends[1], sizeof(Body));
    compound_free(&fighter);
    compound_free(&plate);
}

static void a_crowd_that_is_hurled_at_a_thin_wall_stays_on_its_side(void **state)
{
    (void)state;
    Compound fighter = fighter_compound();
    Compound plate = box_compound(dvec3(0.2, 4000, 4000), 1e11);
    for (int trial = 0; trial < 3; trial++) {
        bool heaped = trial == 2;
        Arena arena;
        arena_open_for_jams(&arena, 0.4, 0.2);
        Body *wall = arena_add(&arena, &plate, (Body){0});
        add_lattice(&arena, &fighter, 4, dvec3(-35, 0, 0));
        for (uint32_t id = 1; id < arena.count; id++) {
            Body *body = &arena.bodies[id];
            body->position = heaped ? dvec3(-9, 0, 0) : body->position;
            body->velocity = dvec3(trial == 1 ? 3000 : 200, 0, 0);
        }
        uint32_t jammed = 0;
        for (int step = 0; step < 30; step++) {
            arena_step(&arena);
            jammed += space_last_step(arena.space).jammed;
            assert_true(heaped || arena_depth(&arena) < JAM_DEPTH);
            for (uint32_t id = 1; id < arena.count; id++) {
                assert_true(body_to_local(wall, arena.bodies[id].position).x < -0.1);
            }
        }
        assert_true(jammed > 64);
        assert_between(wall->velocity.x * 1e11 / (64 * 8000 * (trial == 1 ? 3000 : 200)), 0.7, 1.5);
        arena_close(&arena);
    }
    compound_free(&fighter);
    compound_free(&plate);
}

// Two layers of 32 rods cross in 1,024 places, and 64 bodies have room for 896 links.
static void with_no_room_for_links_every_rod_is_still_stopped(void **state)
{
    (void)state;
    Compound rods[] = {box_compound(dvec3(100, 1, 1), 1000), box_compound(dvec3(1, 100, 1), 1000)};
    Arena arena;
    arena_open_for_jams(&arena, 0, 0.2);
    for (int i = 0; i < 32; i++) {
        arena_add(&arena, &rods[0], (Body){{0, 3 * i - 46.5, -1}, .velocity = {0, 0, 100}});
        arena_add(&arena, &rods[1], (Body){{3 * i - 46.5, 0, 1}, .velocity = {0, 0, -100}});
    }
    for (int step = 0; step < 10; step++) {
        arena_step(&arena);
        assert_between(arena_depth(&arena), 0, JAM_DEPTH);
    }
    for (uint32_t id = 0; id < arena.count; id++) {
        double outwards = id % 2 == 0 ? -1 : 1;
        assert_true(arena.bodies[id].velocity.z * outwards > -10);
        assert_true(arena.bodies[id].position.z * outwards > 0);
    }
    assert_true(arena_energy(&arena) < 0.02 * 64 * 1000 * 100 * 100 / 2);
    arena_close(&arena);
    compound_free(&rods[0]);
    compound_free(&rods[1]);
}

static void a_crowd_that_thrusts_inwards_settles_at_a_bounded_cost(void **state)
{
    (void)state;
    Compound fighter = fighter_compound();
    Arena arena;
    arena_open_for_jams(&arena, 0.4, 0.2);
    add_lattice(&arena, &fighter, 4, DVEC3_ZERO);
    for (int step = 0; step < 180; step++) {
        for (uint32_t id = 0; id < arena.count; id++) {
            DVec3 outwards = dvec3_direction(arena.bodies[id].position, DVEC3_UP);
            arena_thrust(&arena, id, dvec3_scale(outwards, -60));
        }
        arena_step(&arena);
        assert_true(space_last_step(arena.space).work < 300 * arena.count);
        assert_true(step % 10 != 0 || arena_depth(&arena) < JAM_DEPTH);
    }
    assert_int_equal(space_last_step(arena.space).jammed, arena.count);
    assert_true(space_last_step(arena.space).clamped < arena.count / 4);
    assert_true(arena_energy(&arena) < arena.count * fighter.mass * 5 * 5 / 2);
    arena_close(&arena);
    compound_free(&fighter);
}

static void check_comes_free(Arena *arena)
{
    arena->starts_overlapped = true;
    for (int second = 0; second < 20 && arena_depth(arena) > 0.002; second++) {
        assert_int_equal(arena_run(arena, 60), 0);
    }
    assert_between(arena_depth(arena), 0, 0.002);
    assert_near(arena_energy(arena), 0, 0);
    arena_close(arena);
}

static void a_light_body_wedged_between_two_heavy_ones_comes_free(void **state)
{
    (void)state;
    Compound light = box_compound(dvec3(4, 4, 4), 1000);
    Compound heavy = box_compound(dvec3(10, 100, 100), 1e10);
    const double depths[] = {0.02, 0.1, 1.5};
    for (int i = 0; i < 3; i++) {
        Arena arena;
        arena_open_for_jams(&arena, 0.4, 0.2);
        arena_add(&arena, &heavy, (Body){.position = {depths[i] - 7, 0, 0}});
        arena_add(&arena, &light, (Body){0});
        arena_add(&arena, &heavy, (Body){.position = {7 - depths[i], 0, 0}});
        check_comes_free(&arena);
    }
    compound_free(&light);
    compound_free(&heavy);
}

static void a_blade_pinched_in_a_slot_slides_out(void **state)
{
    (void)state;
    CompoundPart jaws[] = {box_part(dvec3(1, 6, 6), dvec3(-1, 0, 0), 1000),
                           box_part(dvec3(1, 6, 6), dvec3(1, 0, 0), 1000)};
    Compound slot;
    compound_build(&slot, jaws, 2);
    Compound blade = box_compound(dvec3(1.02, 4, 4), 500);
    Arena arena;
    arena_open(&arena, 0.4, 0.2);
    arena_add(&arena, &slot, (Body){0});
    arena_add(&arena, &blade, (Body){.position = {0.01, 1, 0}});
    check_comes_free(&arena);
    compound_free(&slot);
    compound_free(&blade);
}

static void any_few_bodies_that_start_inside_each_other_come_free(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    for (int trial = 0; trial < 40; trial++) {
        Arena arena;
        arena_open_for_jams(&arena, 0.4, 0.2);
        Compound compounds[6];
        uint32_t count = 3 + random_below(&random, 4);
        for (uint32_t i = 0; i < count; i++) {
            double size = random_chance(&random, 0.3) ? 50 : 8;
            compounds[i] = random_chance(&random, 0.3)
                               ? fighter_compound()
                               : random_compound(&random, 3, size, 50 * size * size * size);
            Body body = {.position = random_vector(&random, -4, 4)};
            body.orientation = random_orientation(&random);
            arena_add(&arena, &compounds[i], body);
        }
        check_comes_free(&arena);
        for (uint32_t i = 0; i < count; i++) {
            compound_free(&compounds[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_in_a_jam_has_the_textbook_speed_and_energy),
        cmocka_unit_test(a_course_that_is_called_safe_never_sinks_far),
        cmocka_unit_test(a_heap_changes_no_bit_of_a_collision_elsewhere),
        cmocka_unit_test(a_crowd_that_is_hurled_at_a_thin_wall_stays_on_its_side),
        cmocka_unit_test(with_no_room_for_links_every_rod_is_still_stopped),
        cmocka_unit_test(a_crowd_that_thrusts_inwards_settles_at_a_bounded_cost),
        cmocka_unit_test(a_light_body_wedged_between_two_heavy_ones_comes_free),
        cmocka_unit_test(a_blade_pinched_in_a_slot_slides_out),
        cmocka_unit_test(any_few_bodies_that_start_inside_each_other_come_free),
    };
    return RUN_TESTS(tests);
}
