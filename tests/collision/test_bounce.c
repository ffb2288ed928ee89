#include "arena.h"
#include "core/assert.h"
#include "impacts.h"
#include "tests/support/test.h"

#define AFTERMATH (TICK_SECONDS / 50) // short enough that the boxes cannot meet a second time

// Winds the boxes back and flies them in over two steps. `first` is the side that gets id 0.
static Impact fly_in(const BoxImpact *impact, uint32_t first, Body after[2])
{
    Arena arena;
    arena_open(&arena, impact->restitution, 0);
    Compound compounds[2];
    for (uint32_t id = 0; id < 2; id++) {
        compounds[id] = box_compound(impact->sizes[id ^ first], impact->masses[id ^ first]);
        Body *body = arena_add(&arena, &compounds[id], impact->bodies[id ^ first]);
        body_advance(body, &compounds[id], AFTERMATH - TICK_SECONDS);
        body_advance(body, &compounds[id], -TICK_SECONDS);
    }
    assert_int_equal(arena_step(&arena).count, 0);
    ImpactList list = arena_step(&arena);
    assert_int_equal(list.count, 1);
    Impact found = list.impacts[0];
    for (uint32_t id = 0; id < 2; id++) {
        after[id ^ first] = arena.bodies[id];
        body_advance(&after[id ^ first], &compounds[id], -AFTERMATH);
        compound_free(&compounds[id]);
    }
    arena_close(&arena);
    return found;
}

static void a_thousand_impacts_agree_with_the_closed_form(void **state)
{
    (void)state;
    double worst = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        BoxImpact impact = impact_seeded(seed, 1 + seed % 10);
        Body expected[2];
        Body actual[2];
        impact_closed_form(&impact, expected);
        Impact found = fly_in(&impact, seed / 2 % 2, actual);
        assert_dvec3_near(found.point, impact.point, 0.001);
        assert_near(found.closing_speed, impact.closing_speed, 0.001);
        assert_false(found.resting);
        for (int side = 0; side < 2; side++) {
            worst = scalar_max(worst,
                               impact_error(&impact.bodies[side], &expected[side], &actual[side]));
        }
    }
    print_message("worst error against the closed form: %.1e\n", worst);
    assert_between(worst, 0, 1e-3);
}

static void swapping_the_bodies_mirrors_the_result_at_any_mass_ratio(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 7 * 30; seed++) {
        BoxImpact impact = impact_seeded(seed, pow(10, seed % 7));
        Body expected[2];
        Body one_way[2];
        Body other_way[2];
        impact_closed_form(&impact, expected);
        Impact one = fly_in(&impact, 0, one_way);
        Impact other = fly_in(&impact, 1, other_way);
        assert_dvec3_near(one.normal, impact.normal, 1e-4);
        assert_dvec3_near(other.normal, dvec3_negate(one.normal), 1e-5);
        assert_near(other.energy_lost / one.energy_lost, 1, 1e-5);
        for (int side = 0; side < 2; side++) {
            assert_between(impact_error(&impact.bodies[side], &one_way[side], &other_way[side]), 0,
                           1e-4);
            assert_between(impact_error(&impact.bodies[side], &expected[side], &one_way[side]), 0,
                           1e-3);
        }
    }
}

static void separating_bodies_get_no_impulse(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 200; seed++) {
        BoxImpact impact = impact_seeded(seed, 1);
        Body *second = &impact.bodies[1];
        second->velocity =
            dvec3_add_scaled(second->velocity, impact.normal, 2 * impact.closing_speed);
        second->position =
            dvec3_add_scaled(second->position, impact.normal, seed % 4 < 2 ? 0 : -0.01);
        Compound compounds[2];
        Arena arena;
        arena_open(&arena, 0.5, 0.5);
        arena.starts_overlapped = true;
        for (int side = 0; side < 2; side++) {
            compounds[side] = box_compound(impact.sizes[side], impact.masses[side]);
            arena_add(&arena, &compounds[side], impact.bodies[side]);
        }
        assert_int_equal(arena_step(&arena).count, 0);
        assert_dvec3_near(arena.bodies[1].velocity, second->velocity, 0);
        compound_free(&compounds[0]);
        compound_free(&compounds[1]);
        arena_close(&arena);
    }
}

static void flat_faces_bounce_without_spin(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    CompoundPart drum = {{SHAPE_PRISM, .size = {4, 4, 6}, .taper = {1, 1}, .sides = 24}, 3000};
    CompoundPart fork[] = {box_part(dvec3(1, 4, 6), dvec3(-1.5, 0, 0), 1500),
                           box_part(dvec3(1, 4, 6), dvec3(1.5, 0, 0), 1500)};
    Compound shapes[4] = {box_compound(dvec3(4, 4, 6), 3000), box_compound(dvec3(9, 1, 6), 3000)};
    compound_build(&shapes[2], &drum, 1);
    compound_build(&shapes[3], fork, 2);
    for (uint32_t trial = 0; trial < 16 * 6; trial++) {
        Quat turn = trial < 32 ? QUAT_IDENTITY : random_orientation(&random);
        DVec3 axis = quat_rotate(turn, DVEC3_FORWARD);
        Arena arena;
        arena_open(&arena, 0.5, trial / 16 % 2 * 0.6);
        Body *struck = arena_add(&arena, &shapes[trial % 4], (Body){.orientation = turn});
        Body *striker =
            arena_add(&arena, &shapes[trial / 4 % 4],
                      (Body){dvec3_scale(axis, 7), dvec3_scale(axis, -40), .orientation = turn});
        assert_int_equal(arena_run(&arena, 4), 1);
        assert_dvec3_near(struck->velocity, dvec3_scale(axis, -30), 1e-5);
        assert_dvec3_near(striker->velocity, dvec3_scale(axis, -10), 1e-5);
        assert_dvec3_near(struck->spin, DVEC3_ZERO, 1e-5);
        assert_dvec3_near(striker->spin, DVEC3_ZERO, 1e-5);
        arena_close(&arena);
    }
    for (int i = 0; i < 4; i++) {
        compound_free(&shapes[i]);
    }
}

static void slow_blows_bounce_like_fast_ones(void **state)
{
    (void)state;
    Compound box = box_compound(dvec3(2, 2, 2), 1000);
    const double speeds[] = {0.01, 0.5, 1, 20000};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        Arena arena;
        arena_open(&arena, 1, 0.3);
        Body *struck = arena_add(&arena, &box, (Body){0});
        arena.restitution = 0.5;
        arena_add(&arena, &box, (Body){{2 + speeds[i] / 2, 0, 0}, .velocity = {-speeds[i], 0, 0}});
        assert_int_equal(arena_run(&arena, 40), 1);
        assert_near(struck->velocity.x / speeds[i], -0.75, 1e-9);
        arena_close(&arena);
    }
    compound_free(&box);
}

// Friction takes its share of the normal impulse from the slip, but never reverses it.
static void friction_follows_coulombs_law(void **state)
{
    (void)state;
    Compound floor = box_compound(dvec3(500, 10, 500), 1e13);
    Compound tile = box_compound(dvec3(6, 0.5, 6), 1000);
    const double slips[][2] = {{50, 50 - 0.2 * 1.4 * 10}, {2.5, 0}, {1, 0}};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        Arena arena;
        arena_open(&arena, 0.4, 0.9);
        arena_add(&arena, &floor, (Body){.position = {0, -5, 0}});
        arena.friction = 0.2;
        DVec3 velocity = {0.6 * slips[i][0], -10, 0.8 * slips[i][0]};
        Body *body = arena_add(&arena, &tile, (Body){{3, 0.3, 4}, .velocity = velocity});
        assert_int_equal(arena_step(&arena).count, 1);
        assert_dvec3_near(body->velocity, dvec3(0.6 * slips[i][1], 4, 0.8 * slips[i][1]), 0.01);
        // A tile that has stuck rocks a little, as the load that held it level springs back.
        assert_dvec3_near(body->spin, DVEC3_ZERO, slips[i][1] > 0 ? 1e-4 : 0.05);
        arena_close(&arena);
    }
    compound_free(&floor);
    compound_free(&tile);
}

// The arena checks the energy; elastic and frictionless, none may go missing either.
static void rough_impacts_never_gain_energy_and_smooth_elastic_ones_keep_it(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    uint32_t impacts = 0;
    for (uint32_t trial = 0; trial < 400; trial++) {
        Arena arena;
        arena_open(&arena, trial % 4 < 2 ? 1 : 0.3, trial % 2 * random_range(&random, 0, 2));
        Compound compounds[2];
        for (int side = 0; side < 2; side++) {
            compounds[side] = random_compound(&random, 1 + trial % 3, 8, side == 0 ? 1e3 : 3e4);
            Body body = {
                {0, 0, 22.0 * side}, {0, 0, -90.0 * side}, .spin = random_vector(&random, -4, 4)};
            body.orientation = random_orientation(&random);
            arena_add(&arena, &compounds[side], body);
        }
        double energy = arena_energy(&arena);
        for (int step = 0; step < 20; step++) {
            impacts += arena_step(&arena).count;
            assert_between(arena_depth(&arena), 0, 0.02); // rolling contact sinks a little
        }
        assert_between(arena_energy(&arena) / energy, trial % 4 == 0 ? 1 - 1e-6 : 0, 1 + 1e-9);
        arena_close(&arena);
        compound_free(&compounds[0]);
        compound_free(&compounds[1]);
    }
    assert_true(impacts > 400);
}

static void a_clipped_wing_is_named_and_spins_the_fighter(void **state)
{
    (void)state;
    Compound fighter = fighter_compound();
    Compound truss = truss_compound(1);
    Arena arena;
    arena_open(&arena, 0.4, 0.2);
    arena_add(&arena, &truss, (Body){0});
    Body *body = arena_add(&arena, &fighter, (Body){{24, 10, 3.5}, .velocity = {0, 0, -90}});
    ImpactList list = arena_step(&arena);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.impacts[0].parts[0], 6); // the upright on the right
    assert_int_equal(list.impacts[0].parts[1], 1); // the right wing
    assert_dvec3_near(list.impacts[0].point, dvec3(29, 10, 1), 0.2);
    assert_true(body->spin.y < -5);
    arena_close(&arena);
    compound_free(&fighter);
    compound_free(&truss);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_impacts_agree_with_the_closed_form),
        cmocka_unit_test(swapping_the_bodies_mirrors_the_result_at_any_mass_ratio),
        cmocka_unit_test(separating_bodies_get_no_impulse),
        cmocka_unit_test(flat_faces_bounce_without_spin),
        cmocka_unit_test(slow_blows_bounce_like_fast_ones),
        cmocka_unit_test(friction_follows_coulombs_law),
        cmocka_unit_test(rough_impacts_never_gain_energy_and_smooth_elastic_ones_keep_it),
        cmocka_unit_test(a_clipped_wing_is_named_and_spins_the_fighter),
    };
    return RUN_TESTS(tests);
}
