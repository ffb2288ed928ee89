#include "arena.h"
#include "tests/support/test.h"

// Three 0.2 m walls that meet at the origin of the axes that they are given in.
static Compound corner_compound(void)
{
    CompoundPart walls[] = {box_part(dvec3(0.2, 200, 200), dvec3(-0.1, 100, 100), 1e10),
                            box_part(dvec3(200, 0.2, 200), dvec3(100, -0.1, 100), 1e10),
                            box_part(dvec3(200, 200, 0.2), dvec3(100, 100, -0.1), 1e10)};
    Compound compound;
    compound_build(&compound, walls, 3);
    return compound;
}

static void a_fighter_rests_in_a_corner_under_boost_and_backs_out(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    Compound corner = corner_compound();
    Compound fighter = fighter_compound();
    for (int trial = 0; trial < 12; trial++) {
        DVec3 out = dvec3_direction(random_vector(&random, 0.7, 1), DVEC3_UP);
        Arena arena;
        arena_open(&arena, 0.4, trial % 3 == 0 ? 0.8 : 0.2);
        arena_add(&arena, &corner, (Body){.position = corner.centre_of_mass});
        Quat facing = quat_facing(dvec3_negate(out), random_direction(&random));
        Body *body =
            arena_add(&arena, &fighter, (Body){dvec3_scale(out, 20), .orientation = facing});
        for (int step = 0; step < 600; step++) {
            arena_thrust(&arena, 1, dvec3_scale(out, -80));
            ImpactList list = arena_step(&arena);
            assert_between(arena_depth(&arena), 0, 0.003);
            if (step >= 480) {
                assert_true(list.count == 1 && list.impacts[0].resting);
                assert_between(list.impacts[0].closing_speed, 0, 80 * TICK_SECONDS * 1.01);
                assert_dvec3_near(body->velocity, DVEC3_ZERO, 0.02);
            }
        }
        DVec3 rest = body->position;
        for (int step = 0; step < 60; step++) {
            arena_thrust(&arena, 1, dvec3_scale(out, 40));
            arena_step(&arena);
        }
        assert_near(dvec3_distance(body->position, rest), 20, 0.5);
        arena_close(&arena);
    }
    compound_free(&corner);
    compound_free(&fighter);
}

static void a_ship_driven_into_a_narrowing_slot_backs_out(void **state)
{
    (void)state;
    CompoundPart jaws[] = {box_part(dvec3(0.2, 60, 200), dvec3(8, 0, 0), 1e10),
                           box_part(dvec3(0.2, 60, 200), dvec3(8, 0, 0), 1e10)};
    jaws[0].shape.rotation.y = jaws[1].shape.rotation.y = -4;
    jaws[1].shape.mirrored = true;
    Compound slot;
    compound_build(&slot, jaws, 2);
    Compound fighter = fighter_compound();
    Arena arena;
    arena_open(&arena, 0.4, 0.2);
    arena_add(&arena, &slot, (Body){0});
    Body *body = arena_add(&arena, &fighter, (Body){.position = {0, 0, -25}});
    for (int step = 0; step < 600; step++) {
        arena_thrust(&arena, 1, dvec3(0, 0, -80));
        arena_step(&arena);
        assert_between(arena_depth(&arena), 0, 0.003);
    }
    for (int step = 0; step < 240; step++) {
        arena_thrust(&arena, 1, dvec3(0, 0, 40));
        arena_step(&arena);
    }
    assert_true(body->position.z > 100);
    arena_close(&arena);
    compound_free(&slot);
    compound_free(&fighter);
}

// Pressed down at 30 and pushed along at `push`, against a friction of 0.2.
static void a_pressed_box_slides_over_seams_or_holds_as_friction_says(void **state)
{
    (void)state;
    CompoundPart tiles[40];
    for (int i = 0; i < 40; i++) {
        tiles[i] = box_part(dvec3(5, 1, 30), dvec3(5 * i - 97.5, -0.5, 0), 1e11);
    }
    Compound floor;
    compound_build(&floor, tiles, 40);
    Compound box = box_compound(dvec3(4, 1, 3), 1000);
    const double pushes[] = {5, 6.5, 10, 40};
    for (int trial = 0; trial < 8; trial++) {
        double push = pushes[trial % 4];
        Arena arena;
        arena_open(&arena, 0.4, 0.2);
        arena_add(&arena, &floor, (Body){.position = floor.centre_of_mass});
        Quat turn = quat_from_rotation_vector(dvec3(0, trial < 4 ? 0 : 0.5, 0));
        Body *body = arena_add(&arena, &box, (Body){{-92.1, 0.5, 0}, .orientation = turn});
        for (int step = 0; step < 180; step++) {
            arena_thrust(&arena, 1, dvec3(push, -30, 0));
            ImpactList list = arena_step(&arena);
            assert_true(list.count == 1 && list.impacts[0].resting);
        }
        assert_dvec3_near(body->velocity, dvec3(3 * scalar_max(push - 0.2 * 30, 0), 0, 0), 0.01);
        assert_near(body->position.y, 0.5, 0.002);
        arena_close(&arena);
    }
    compound_free(&floor);
    compound_free(&box);
}

static void a_blade_laid_across_a_girder_settles_on_both_rims(void **state)
{
    (void)state;
    Compound girder = box_compound(dvec3(2, 2, 200), 1e10);
    Compound blade = box_compound(dvec3(8, 0.2, 3), 1000);
    Arena arena;
    arena_open(&arena, 0.4, 0.5);
    arena_add(&arena, &girder, (Body){0});
    Quat tilt = quat_from_rotation_vector(dvec3(0.02, 0.4, 0.03));
    Body *body = arena_add(&arena, &blade, (Body){{0.2, 1.3, 0}, .orientation = tilt});
    for (int step = 0; step < 300; step++) {
        arena_thrust(&arena, 1, dvec3(0, -80, 0));
        arena_step(&arena);
        assert_between(arena_depth(&arena), 0, 0.003);
    }
    assert_near(body->position.y, 1.1, 0.001);
    assert_dvec3_near(body->spin, DVEC3_ZERO, 0.001);
    arena_close(&arena);
    compound_free(&girder);
    compound_free(&blade);
}

static void a_blow_under_thrust_is_not_resting(void **state)
{
    (void)state;
    Compound box = box_compound(dvec3(2, 2, 2), 1000);
    Arena arena;
    arena_open(&arena, 0.5, 0);
    Body *struck = arena_add(&arena, &box, (Body){0});
    arena_add(&arena, &box, (Body){{2, 0, 0}, .velocity = {-3, 0, 0}});
    arena_thrust(&arena, 1, dvec3(-60, 0, 0));
    assert_false(arena_step(&arena).impacts[0].resting);
    assert_near(struck->velocity.x, -0.75 * 4, 1e-9);
    arena_close(&arena);
    compound_free(&box);
}

static void check_eases_apart(Arena *arena, int seconds)
{
    arena->starts_overlapped = true;
    double smallest = HUGE_VAL;
    for (uint32_t id = 0; id < arena->count; id++) {
        smallest = scalar_min(smallest, arena->compounds[id]->radius);
    }
    for (int step = 0; step < 60 * seconds; step++) {
        DVec3 before = arena->bodies[1].position;
        assert_int_equal(arena_step(arena).count, 0);
        assert_between(dvec3_distance(arena->bodies[1].position, before), 0, smallest / 2);
    }
    assert_near(arena_energy(arena), 0, 0);
    assert_between(arena_depth(arena), 0, 0.002);
    arena_close(arena);
}

static void overlapped_boxes_part_by_the_shortest_way_about_their_centre(void **state)
{
    (void)state;
    Compound light = box_compound(dvec3(4, 4, 4), 1000);
    Compound heavy = box_compound(dvec3(4, 4, 4), 3000);
    Arena arena;
    arena_open(&arena, 0.4, 0.2);
    arena_add(&arena, &light, (Body){0});
    arena_add(&arena, &heavy, (Body){.position = {3, 1, 0.5}});
    check_eases_apart(&arena, 1);
    assert_dvec3_near(arena.bodies[0].position, dvec3(-0.75, 0, 0), 0.001);
    assert_dvec3_near(arena.bodies[1].position, dvec3(3.25, 1, 0.5), 0.001);
    compound_free(&light);
    compound_free(&heavy);
}

static void interlocked_ships_ease_apart_without_gaining_speed(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Compound shapes[] = {fighter_compound(), random_compound(&random, 6, 10, 9000),
                         random_compound(&random, 3, 14, 1e6), truss_compound(2)};
    for (int trial = 0; trial < 16 * 4; trial++) {
        Arena arena;
        arena_open(&arena, 0.4, 0.2);
        Body second = {0};
        if (trial >= 16) {
            second.position = random_vector(&random, -3, 3);
            second.orientation = random_orientation(&random);
        }
        if (trial % 4 == 3 && trial / 4 % 4 != 3) {
            second.position = dvec3_add(second.position, dvec3(30, 30, 30)); // in a joint
        }
        arena_add(&arena, &shapes[trial % 4], (Body){0});
        arena_add(&arena, &shapes[trial / 4 % 4], second);
        check_eases_apart(&arena, 5);
    }
    for (int i = 0; i < 4; i++) {
        compound_free(&shapes[i]);
    }
}

static void a_squadron_at_one_point_eases_apart(void **state)
{
    (void)state;
    Compound fighter = fighter_compound();
    Arena arena;
    arena_open(&arena, 0.4, 0.2);
    for (int i = 0; i < 12; i++) {
        arena_add(&arena, &fighter, (Body){0});
    }
    check_eases_apart(&arena, 10);
    compound_free(&fighter);
}

static void overlapped_ships_that_close_still_collide_and_come_free(void **state)
{
    (void)state;
    Random random = random_seeded(3, 0);
    Compound fighter = fighter_compound();
    for (int trial = 0; trial < 20; trial++) {
        Arena arena;
        arena_open(&arena, 0.4, 0.2);
        arena.starts_overlapped = true;
        arena_add(&arena, &fighter, (Body){0});
        DVec3 offset = dvec3_scale(random_direction(&random), 1.5);
        arena_add(
            &arena, &fighter,
            (Body){offset, dvec3_scale(offset, -20), .orientation = random_orientation(&random)});
        assert_true(arena_run(&arena, 180) > 0);
        assert_between(arena_depth(&arena), 0, 0.002);
        arena_close(&arena);
    }
    compound_free(&fighter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fighter_rests_in_a_corner_under_boost_and_backs_out),
        cmocka_unit_test(a_ship_driven_into_a_narrowing_slot_backs_out),
        cmocka_unit_test(a_pressed_box_slides_over_seams_or_holds_as_friction_says),
        cmocka_unit_test(a_blade_laid_across_a_girder_settles_on_both_rims),
        cmocka_unit_test(a_blow_under_thrust_is_not_resting),
        cmocka_unit_test(overlapped_boxes_part_by_the_shortest_way_about_their_centre),
        cmocka_unit_test(interlocked_ships_ease_apart_without_gaining_speed),
        cmocka_unit_test(a_squadron_at_one_point_eases_apart),
        cmocka_unit_test(overlapped_ships_that_close_still_collide_and_come_free),
    };
    return RUN_TESTS(tests);
}
