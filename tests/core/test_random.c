#include "core/random.h"
#include "tests/support/test.h"

enum {
    DRAWS = 60000
};

// The first outputs of the reference SplitMix64 from a state of 0.
static void generator_is_splitmix64(void **state)
{
    (void)state;
    Random random = {0};
    assert_int_equal(random_bits(&random), 0xE220A8397B1DCDAFU);
    assert_int_equal(random_bits(&random), 0x6E789E6AA1B965F4U);
    assert_int_equal(random_bits(&random), 0x06C45D188009454FU);
}

static double share_of_bits_alike(Random a, Random b)
{
    int alike = 0;
    for (int i = 0; i < 1000; i++) {
        uint64_t bits = random_bits(&a);
        alike += __builtin_popcountll(~(bits ^ random_bits(&b)));
    }
    return alike / 64000.0;
}

static void only_the_same_seed_and_stream_give_the_same_numbers(void **state)
{
    (void)state;
    assert_near(share_of_bits_alike(random_seeded(7, 1), random_seeded(7, 1)), 1, 0);
    assert_near(share_of_bits_alike(random_seeded(7, 1), random_seeded(7, 2)), 0.5, 0.01);
    assert_near(share_of_bits_alike(random_seeded(7, 1), random_seeded(8, 1)), 0.5, 0.01);
    assert_near(share_of_bits_alike(random_seeded(7, 2), random_seeded(8, 1)), 0.5, 0.01);
}

static void die_is_fair(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    int counts[6] = {0};
    for (int i = 0; i < DRAWS; i++) {
        uint32_t face = random_below(&random, 6);
        assert_in_range(face, 0, 5);
        counts[face]++;
    }
    double four_deviations = 4 * sqrt(DRAWS * (1.0 / 6) * (5.0 / 6));
    for (int face = 0; face < 6; face++) {
        assert_near(counts[face], DRAWS / 6.0, four_deviations);
    }
    assert_int_equal(random_below(&random, 1), 0);
}

static void range_is_covered_evenly(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    double sum = 0;
    double sum_of_squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        double value = random_range(&random, -3, 3);
        assert_between(value, -3, 3);
        sum += value;
        sum_of_squares += value * value;
    }
    assert_near(sum / DRAWS, 0, 0.03);
    assert_near(sum_of_squares / DRAWS, 6.0 * 6.0 / 12, 0.05);
}

static void chance_comes_up_as_often_as_stated(void **state)
{
    (void)state;
    Random random = random_seeded(3, 0);
    int hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        hits += random_chance(&random, 0.2);
        assert_false(random_chance(&random, 0));
        assert_true(random_chance(&random, 1));
    }
    assert_near((double)hits / DRAWS, 0.2, 0.007);
}

static void directions_favour_no_axis(void **state)
{
    (void)state;
    Random random = random_seeded(4, 0);
    DVec3 mean = DVEC3_ZERO;
    DVec3 mean_square = DVEC3_ZERO;
    for (int i = 0; i < DRAWS; i++) {
        DVec3 v = random_direction(&random);
        assert_near(dvec3_length(v), 1, 1e-13);
        mean = dvec3_add_scaled(mean, v, 1.0 / DRAWS);
        mean_square =
            dvec3_add_scaled(mean_square, dvec3(v.x * v.x, v.y * v.y, v.z * v.z), 1.0 / DRAWS);
    }
    assert_dvec3_near(mean, DVEC3_ZERO, 0.012);
    assert_dvec3_near(mean_square, dvec3(1.0 / 3, 1.0 / 3, 1.0 / 3), 0.007);
}

static void cone_is_filled_evenly_by_area(void **state)
{
    (void)state;
    Random random = random_seeded(5, 0);
    DVec3 axis = dvec3(0.6, 0, -0.8);
    int inner = 0;
    for (int i = 0; i < DRAWS; i++) {
        double angle = dvec3_angle(random_in_cone(&random, axis, 0.4), axis);
        assert_between(angle, 0, 0.4 + 1e-12);
        inner += angle < 0.2;
    }
    assert_near((double)inner / DRAWS, (1 - cos(0.2)) / (1 - cos(0.4)), 0.008);
    assert_dvec3_near(random_in_cone(&random, axis, 0), axis, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generator_is_splitmix64),
        cmocka_unit_test(only_the_same_seed_and_stream_give_the_same_numbers),
        cmocka_unit_test(die_is_fair),
        cmocka_unit_test(range_is_covered_evenly),
        cmocka_unit_test(chance_comes_up_as_often_as_stated),
        cmocka_unit_test(directions_favour_no_axis),
        cmocka_unit_test(cone_is_filled_evenly_by_area),
    };
    return RUN_TESTS(tests);
}
