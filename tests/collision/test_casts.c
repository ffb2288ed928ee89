#include "arena.h"
#include "tests/support/test.h"

// How far a point is from one part of a body, after the body has coasted for a while.
static double distance_at(const Arena *arena, uint32_t id, uint32_t part, DVec3 point,
                          double seconds)
{
    Body body = arena->bodies[id];
    body_advance(&body, arena->compounds[id], seconds);
    DVec3 local = body_to_local(&body, point);
    return dvec3_distance(local, compound_nearest_point(arena->compounds[id], part, local));
}

static void bolts_hit_a_thin_plate_whichever_moves(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    Compound plate = box_compound(dvec3(40, 40, 0.2), 1e5);
    for (int trial = 0; trial < 300; trial++) {
        double travel = (trial % 2 == 0 ? 5000 : 20000) * TICK_SECONDS;
        double plate_share = trial % 3 / 2.0;
        double share = random_unit(&random);
        Arena arena;
        arena_open(&arena, 0, 0);
        arena_add(&arena, &plate, (Body){.velocity = {0, 0, plate_share * travel / TICK_SECONDS}});
        space_refresh(arena.space);
        Cast cast = {{3, -19, 0.1 + share * travel}, .travel = {0, 0, (plate_share - 1) * travel}};
        CastHit hit;
        assert_true(space_sweep(arena.space, &cast, &hit));
        assert_near(hit.share, share, 1e-6);
        assert_dvec3_near(hit.point, dvec3(3, -19, 0.1 + plate_share * share * travel), 1e-5);
        assert_dvec3_near(hit.normal, dvec3(0, 0, 1), 1e-6);
        arena_close(&arena);
    }
    compound_free(&plate);
}

static void the_tip_of_a_turning_hull_meets_a_still_missile(void **state)
{
    (void)state;
    Compound hull = box_compound(dvec3(0.2, 4, 600), 1e9);
    Arena arena;
    arena_open(&arena, 0, 0);
    arena_add(&arena, &hull, (Body){.spin = {0, 12, 0}});
    space_refresh(arena.space);
    Cast cast = {{299.9 * sin(0.1), 0, 299.9 * cos(0.1)}, .radius = 0};
    CastHit hit;
    assert_false(space_cast(arena.space, &cast, &hit));
    assert_true(space_sweep(arena.space, &cast, &hit));
    assert_near(hit.share, (0.1 - 0.1 / 299.9) / 0.2, 1e-4);
    cast.start = dvec3_scale(cast.start, 300.1 / 299.9);
    assert_false(space_sweep(arena.space, &cast, &hit));
    cast.radius = 0.5;
    assert_true(space_sweep(arena.space, &cast, &hit));
    arena_close(&arena);
    compound_free(&hull);
}

static void gaps_are_open_to_bolts_and_to_balls_that_fit(void **state)
{
    (void)state;
    Compound truss = truss_compound(32);
    Arena arena;
    arena_open(&arena, 0, 0);
    arena_add(&arena, &truss, (Body){0});
    space_refresh(arena.space);
    CastHit hit;
    assert_false(space_cast(arena.space, &(Cast){{28.99, 0, 2000}, .travel = {0, 0, -4000}}, &hit));
    assert_true(space_cast(arena.space, &(Cast){{29.01, 0, 2000}, .travel = {0, 0, -4000}}, &hit));
    assert_int_equal(hit.part, 31 * 8 + 6);
    Cast ball = {{0, 0, 2000}, {0, 0, -4000}, .radius = 28.99};
    assert_false(space_cast(arena.space, &ball, &hit));
    ball.radius = 29.01;
    assert_true(space_cast(arena.space, &ball, &hit));
    arena_close(&arena);
    compound_free(&truss);
}

// Marches along the cast up to the hit, and finds nothing that reaches into the ball.
static void check_clear_before(const Arena *arena, const Cast *cast, double share, double seconds)
{
    for (uint32_t id = 1; id < arena->count; id++) {
        for (uint32_t i = 0; i < 60 * arena->compounds[id]->solid_count; i++) {
            double earlier = share * (i % 60) / 60;
            DVec3 centre = dvec3_add_scaled(cast->start, cast->travel, earlier);
            double distance = distance_at(arena, id, i / 60, centre, earlier * seconds);
            assert_true(distance >= cast->radius - 0.01 &&
                        (distance > 0 || share - earlier < 0.002));
        }
    }
}

static void casts_and_sweeps_stop_where_marching_does(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Compound compound = random_compound(&random, 3, 8, 1000);
    Arena arena;
    arena_open(&arena, 0, 0);
    for (int i = 0; i < 5; i++) {
        Body body = {.position = random_vector(&random, -9, 9)};
        body.velocity = random_vector(&random, -200, 200);
        body.spin = random_vector(&random, -10, 10);
        arena_add(&arena, &compound, body);
    }
    space_refresh(arena.space);
    int hits = 0;
    const uint32_t spared = 0;
    for (int trial = 0; trial < 400; trial++) {
        Cast cast = {dvec3_scale(random_direction(&random), 30), .radius = trial % 2 * 1.5,
                     .filter = cast_skips_one, .context = &spared};
        cast.travel = dvec3_scale(dvec3_sub(random_vector(&random, -9, 9), cast.start), 1.5);
        double seconds = trial % 4 < 2 ? TICK_SECONDS : 0;
        CastHit hit = {.share = 1};
        if ((seconds > 0 ? space_sweep : space_cast)(arena.space, &cast, &hit)) {
            DVec3 centre = dvec3_add_scaled(cast.start, cast.travel, hit.share);
            double time = hit.share * seconds;
            assert_int_not_equal(hit.id, spared);
            assert_near(distance_at(&arena, hit.id, hit.part, centre, time), cast.radius, 0.01);
            assert_near(distance_at(&arena, hit.id, hit.part, hit.point, time), 0, 0.01);
            hits++;
        }
        check_clear_before(&arena, &cast, hit.share, seconds);
    }
    assert_between(hits, 80, 320);
    arena_close(&arena);
    compound_free(&compound);
}

static void sphere_queries_match_brute_force_after_steps_and_removals(void **state)
{
    (void)state;
    Random random = random_seeded(3, 0);
    Compound fighter = fighter_compound();
    Arena arena;
    arena_open(&arena, 1, 0);
    arena.starts_overlapped = true;
    for (int i = 0; i < ARENA_CAPACITY; i++) {
        DVec3 position = random_vector(&random, -40, 40);
        arena_add(&arena, &fighter, (Body){position, .velocity = dvec3_scale(position, -20)});
    }
    for (int trial = 0; trial < 200; trial++) {
        if (trial % 20 == 0) {
            space_remove(arena.space, --arena.count);
            arena_step(&arena);
        }
        DVec3 centre = random_vector(&random, -40, 40);
        double radius = random_range(&random, 0, 50);
        IdList list = space_query_sphere(arena.space, centre, radius);
        uint32_t found = 0;
        for (uint32_t id = 0; id < arena.count; id++) {
            if (dvec3_distance(arena.bodies[id].position, centre) <= radius + fighter.radius) {
                assert_true(found < list.count && list.ids[found++] == id);
            }
        }
        assert_int_equal(found, list.count);
    }
    arena_close(&arena);
    compound_free(&fighter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bolts_hit_a_thin_plate_whichever_moves),
        cmocka_unit_test(the_tip_of_a_turning_hull_meets_a_still_missile),
        cmocka_unit_test(gaps_are_open_to_bolts_and_to_balls_that_fit),
        cmocka_unit_test(casts_and_sweeps_stop_where_marching_does),
        cmocka_unit_test(sphere_queries_match_brute_force_after_steps_and_removals),
    };
    return RUN_TESTS(tests);
}
