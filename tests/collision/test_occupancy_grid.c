#include "collision/broadphase/occupancy_grid.h"
#include "specimens.h"
#include "tests/support/test.h"

static Aabb box_about(DVec3 centre, DVec3 half_size)
{
    return aabb_between(dvec3_sub(centre, half_size), dvec3_add(centre, half_size));
}

// On a corner, an edge or a face as often as inside.
static DVec3 point_of(const Aabb *box, Random *random)
{
    double point[3];
    for (int axis = 0; axis < 3; axis++) {
        double share = scalar_clamp(random_range(random, -1, 2), 0, 1);
        point[axis] = scalar_lerp((double)box->min[axis], (double)box->max[axis], share);
    }
    return dvec3(point[0], point[1], point[2]);
}

// The table is far larger than it need be, so that no stray bit hides a missing one.
static void line_that_touches_a_box_always_gets_through(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    Sieve sieve = sieve_create(100);
    for (int trial = 0; trial < 20000; trial++) {
        double distance = pow(10, random_range(&random, 0, 12));
        double size = pow(10, random_range(&random, -1, trial % 2 == 0 ? 2 : 9));
        DVec3 centre = random_vector(&random, -distance, distance);
        Aabb box = box_about(centre, random_vector(&random, 0, size));
        sieve_clear(&sieve);
        sieve_add(&sieve, &box);
        for (int line = 0; line < 10; line++) {
            DVec3 point = point_of(&box, &random);
            double length = SIEVE_LONGEST_LINE * random_range(&random, 0.9, line < 8 ? 1 : 50);
            DVec3 travel = dvec3_scale(random_direction(&random), length);
            assert_true(sieve_may_meet(&sieve, point, travel));
            assert_true(sieve_may_meet(&sieve, dvec3_sub(point, travel), travel));
        }
    }
    sieve_destroy(&sieve);
}

static uint32_t count_passes(const Sieve *sieve, Random *random, uint32_t lines)
{
    uint32_t passes = 0;
    for (uint32_t i = 0; i < lines; i++) {
        DVec3 start = random_vector(random, -3000, 3000);
        passes += sieve_may_meet(sieve, start, dvec3_scale(random_direction(random), 12));
    }
    return passes;
}

static void most_lines_through_a_fleet_are_turned_away(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Sieve sieve = sieve_create(1000);
    for (int i = 0; i < 1000; i++) {
        double radius = i < 995 ? 10 : 200;
        Aabb box = box_about(random_vector(&random, -3000, 3000), dvec3(radius, radius, radius));
        sieve_add(&sieve, &box);
    }
    assert_between(count_passes(&sieve, &random, 10000), 1, 2500);
    sieve_clear(&sieve);
    assert_int_equal(count_passes(&sieve, &random, 10000), 0);
    sieve_destroy(&sieve);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_that_touches_a_box_always_gets_through),
        cmocka_unit_test(most_lines_through_a_fleet_are_turned_away),
    };
    return RUN_TESTS(tests);
}
