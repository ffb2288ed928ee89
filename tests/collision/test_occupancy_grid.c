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
    OccupancyGrid occupancy = occupancy_grid_create(100);
    for (int trial = 0; trial < 20000; trial++) {
        double distance = pow(10, random_range(&random, 0, 12));
        double size = pow(10, random_range(&random, -1, trial % 2 == 0 ? 2 : 9));
        DVec3 centre = random_vector(&random, -distance, distance);
        Aabb box = box_about(centre, random_vector(&random, 0, size));
        occupancy_grid_clear(&occupancy);
        occupancy_grid_add(&occupancy, &box);
        for (int line = 0; line < 10; line++) {
            DVec3 point = point_of(&box, &random);
            double length =
                OCCUPANCY_GRID_LONGEST_LINE * random_range(&random, 0.9, line < 8 ? 1 : 50);
            DVec3 travel = dvec3_scale(random_direction(&random), length);
            assert_true(occupancy_grid_may_meet(&occupancy, point, travel));
            assert_true(occupancy_grid_may_meet(&occupancy, dvec3_sub(point, travel), travel));
        }
    }
    occupancy_grid_destroy(&occupancy);
}

static uint32_t count_passes(const OccupancyGrid *occupancy, Random *random, uint32_t lines)
{
    uint32_t passes = 0;
    for (uint32_t i = 0; i < lines; i++) {
        DVec3 start = random_vector(random, -3000, 3000);
        passes +=
            occupancy_grid_may_meet(occupancy, start, dvec3_scale(random_direction(random), 12));
    }
    return passes;
}

static void most_lines_through_a_fleet_are_turned_away(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    OccupancyGrid occupancy = occupancy_grid_create(1000);
    for (int i = 0; i < 1000; i++) {
        double radius = i < 995 ? 10 : 200;
        Aabb box = box_about(random_vector(&random, -3000, 3000), dvec3(radius, radius, radius));
        occupancy_grid_add(&occupancy, &box);
    }
    assert_between(count_passes(&occupancy, &random, 10000), 1, 2500);
    occupancy_grid_clear(&occupancy);
    assert_int_equal(count_passes(&occupancy, &random, 10000), 0);
    occupancy_grid_destroy(&occupancy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_that_touches_a_box_always_gets_through),
        cmocka_unit_test(most_lines_through_a_fleet_are_turned_away),
    };
    return RUN_TESTS(tests);
}
