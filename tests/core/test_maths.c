// Trigonometry against the C library, and vectors, matrices and quaternions against geometry.
#include "core/quat.h"
#include "core/random.h"
#include "tests/support/test.h"

enum {
    SAMPLES = 2000
};

static DVec3 random_vector(Random *random, double longest)
{
    DVec3 direction = random_direction(random);
    return dvec3_scale(direction, random_range(random, 0, longest));
}

static Quat random_orientation(Random *random)
{
    return quat_from_rotation_vector(random_vector(random, PI));
}

static void sine_and_cosine_match_the_c_library_over_several_turns(void **state)
{
    (void)state;
    for (int step = -20000; step <= 20000; step++) {
        double angle = step * (4 * TAU / 20000);
        assert_near(trig_sin(angle), sin(angle), 1e-14);
        assert_near(trig_cos(angle), cos(angle), 1e-14);
    }
    assert_near(trig_sin(0), 0, 0);
    assert_near(trig_cos(0), 1, 0);
    assert_near(trig_sin(1e-200), 1e-200, 0);
}

static void sine_stays_close_after_hours_of_turning(void **state)
{
    (void)state;
    for (int step = 0; step < SAMPLES; step++) {
        double angle = 1e5 + step * 0.37;
        assert_near(trig_sin(angle), sin(angle), 1e-10);
    }
}

static void arctangent_matches_the_c_library_at_every_bearing_and_scale(void **state)
{
    (void)state;
    for (int step = -1799; step <= 1800; step++) {
        double length = pow(10, step % 100);
        double y = length * sin(step * PI / 1800);
        double x = length * cos(step * PI / 1800);
        assert_near(trig_atan2(y, x), atan2(y, x), 1e-14);
    }
    assert_near(trig_atan2(0, 0), 0, 0);
    assert_near(trig_atan2(0, -1), PI, 0);
    assert_near(trig_atan2(-1, 0), -PI / 2, 0);
}

static void clamping_and_rounding_tame_any_number(void **state)
{
    (void)state;
    assert_near(scalar_clamp((double)NAN, -1, 1), -1, 0);
    assert_near((double)float_clamp(NAN, -1, 1), -1, 0);
    assert_false(signbit(scalar_max(-0.0, 0)) || signbit(scalar_min(-0.0, 0)));
    assert_true(signbit(scalar_max(0, -0.0)) && signbit(scalar_min(0, -0.0)));
    volatile double unforeseen = -0.0;
    assert_false(signbit(scalar_min(unforeseen, 0)));
    assert_true(signbit(scalar_max(0, unforeseen)));
    assert_int_equal(scalar_round((double)NAN, -5, 5), -5);
    assert_int_equal(scalar_round(1e300, INT32_MIN, INT32_MAX), INT32_MAX);
    assert_int_equal(scalar_round(-1e300, INT32_MIN, INT32_MAX), INT32_MIN);
    assert_int_equal(scalar_round(2.5, 0, 9), 3);
    assert_int_equal(scalar_round(-2.5, -9, 9), -2);
    assert_int_equal(scalar_round(-2.6, -9, 9), -3);
}

static void approach_stops_at_its_goal(void **state)
{
    (void)state;
    assert_near(scalar_approach(0, 10, 3), 3, 0);
    assert_near(scalar_approach(0, -10, 3), -3, 0);
    assert_near(scalar_approach(9, 10, 3), 10, 0);
}

static void axes_are_right_handed(void **state)
{
    (void)state;
    assert_dvec3_near(dvec3_cross(DVEC3_RIGHT, DVEC3_UP), dvec3_negate(DVEC3_FORWARD), 0);
    Quat quarter_about_up = quat_from_rotation_vector(dvec3(0, PI / 2, 0));
    assert_dvec3_near(quat_rotate(quarter_about_up, DVEC3_RIGHT), DVEC3_FORWARD, 1e-14);
}

static void vector_helpers_keep_their_promises(void **state)
{
    (void)state;
    assert_dvec3_near(dvec3_direction(DVEC3_ZERO, DVEC3_UP), DVEC3_UP, 0);
    assert_dvec3_near(dvec3_limit(dvec3(3, 4, 0), 2.5), dvec3(1.5, 2, 0), 1e-15);
    assert_dvec3_near(dvec3_limit(dvec3(3, 4, 0), 6), dvec3(3, 4, 0), 0);
    assert_dvec3_near(dvec3_reject(dvec3(3, 4, 5), DVEC3_UP), dvec3(3, 0, 5), 0);
    assert_near(dvec3_angle(dvec3(7, 0, 0), dvec3(-2, 2, 0)), 0.75 * PI, 1e-14);
    assert_false(dvec3_is_finite(dvec3(0, 0, (double)INFINITY)));
    Random random = random_seeded(1, 0);
    for (int i = 0; i < SAMPLES; i++) {
        DVec3 unit = random_direction(&random);
        assert_near(dvec3_dot(dvec3_perpendicular(unit), unit), 0, 1e-14);
        assert_near(dvec3_length(dvec3_perpendicular(unit)), 1, 1e-14);
    }
}

static void rotation_follows_the_formula_of_rodrigues(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    for (int i = 0; i < SAMPLES; i++) {
        DVec3 axis = random_direction(&random);
        double angle = random_range(&random, -TAU, TAU);
        DVec3 v = random_vector(&random, 10);
        DVec3 expected = dvec3_scale(v, cos(angle));
        expected = dvec3_add_scaled(expected, dvec3_cross(axis, v), sin(angle));
        expected = dvec3_add_scaled(expected, axis, dvec3_dot(axis, v) * (1 - cos(angle)));

        Quat q = quat_from_rotation_vector(dvec3_scale(axis, angle));
        DMat3 matrix = quat_to_matrix(q);
        assert_dvec3_near(quat_rotate(q, v), expected, 1e-12);
        assert_dvec3_near(quat_unrotate(q, expected), v, 1e-12);
        assert_dvec3_near(dmat3_apply(&matrix, v), expected, 1e-12);
        assert_dvec3_near(dmat3_apply_transposed(&matrix, expected), v, 1e-12);
    }
}

static void product_turns_by_one_and_then_by_the_other(void **state)
{
    (void)state;
    Random random = random_seeded(3, 0);
    for (int i = 0; i < SAMPLES; i++) {
        Quat first = random_orientation(&random);
        Quat second = random_orientation(&random);
        DVec3 v = random_vector(&random, 10);
        DVec3 expected = quat_rotate(second, quat_rotate(first, v));
        assert_dvec3_near(quat_rotate(quat_multiply(second, first), v), expected, 1e-12);

        DMat3 first_matrix = quat_to_matrix(first);
        DMat3 second_matrix = quat_to_matrix(second);
        DMat3 product = dmat3_multiply(&second_matrix, &first_matrix);
        assert_dvec3_near(dmat3_apply(&product, v), expected, 1e-12);
    }
}

static void facing_points_the_nose_and_keeps_the_top_up(void **state)
{
    (void)state;
    Random random = random_seeded(4, 0);
    for (int i = 0; i < SAMPLES; i++) {
        DVec3 forward = random_direction(&random);
        DVec3 up = random_direction(&random);
        Quat q = quat_facing(dvec3_scale(forward, 30), up);
        assert_dvec3_near(quat_rotate(q, DVEC3_FORWARD), forward, 1e-12);
        assert_dvec3_near(quat_rotate(q, DVEC3_UP),
                          dvec3_direction(dvec3_reject(up, forward), DVEC3_ZERO), 1e-10);
    }
}

static void degenerate_directions_still_give_an_orientation(void **state)
{
    (void)state;
    assert_dvec3_near(quat_rotate(quat_facing(DVEC3_UP, DVEC3_UP), DVEC3_FORWARD), DVEC3_UP, 1e-14);
    assert_near(quat_facing(DVEC3_ZERO, DVEC3_UP).w, 1, 1e-14);
    assert_near(quat_normalise((Quat){0, 0, 0, 0}).w, 1, 0);
    assert_near(quat_from_rotation_vector(DVEC3_ZERO).w, 1, 0);
}

static void blend_goes_the_short_way_round(void **state)
{
    (void)state;
    Quat quarter = quat_from_rotation_vector(dvec3(0, 0, PI / 2));
    Quat negated = {-quarter.x, -quarter.y, -quarter.z, -quarter.w};
    DVec3 halfway = dvec3(sqrt(0.5), sqrt(0.5), 0);
    assert_dvec3_near(quat_rotate(quat_nlerp(QUAT_IDENTITY, quarter, 0.5), DVEC3_RIGHT), halfway,
                      1e-14);
    assert_dvec3_near(quat_rotate(quat_nlerp(QUAT_IDENTITY, negated, 0.5), DVEC3_RIGHT), halfway,
                      1e-14);
    assert_dvec3_near(quat_rotate(quat_nlerp(quarter, negated, 0.5), DVEC3_RIGHT), DVEC3_UP, 1e-14);
}

static void quick_test_of_an_angle_agrees_with_the_angle(void **state)
{
    (void)state;
    Random random = random_seeded(7, 0);
    for (int trial = 0; trial < 20000; trial++) {
        DVec3 a = random_direction(&random);
        DVec3 b = random_in_cone(&random, a, trial % 2 == 0 ? PI : 0.1);
        b = dvec3_scale(b, trial % 100 == 0 ? 0 : 1000);
        double angle = dvec3_angle(a, b);
        const double limits[] = {0, angle / 2, nextafter(angle, 0), angle, 2 * angle, PI};
        for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
            assert_int_equal(dvec3_angle_within(a, b, limits[i]), angle <= limits[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_match_the_c_library_over_several_turns),
        cmocka_unit_test(sine_stays_close_after_hours_of_turning),
        cmocka_unit_test(arctangent_matches_the_c_library_at_every_bearing_and_scale),
        cmocka_unit_test(clamping_and_rounding_tame_any_number),
        cmocka_unit_test(approach_stops_at_its_goal),
        cmocka_unit_test(axes_are_right_handed),
        cmocka_unit_test(vector_helpers_keep_their_promises),
        cmocka_unit_test(rotation_follows_the_formula_of_rodrigues),
        cmocka_unit_test(product_turns_by_one_and_then_by_the_other),
        cmocka_unit_test(facing_points_the_nose_and_keeps_the_top_up),
        cmocka_unit_test(degenerate_directions_still_give_an_orientation),
        cmocka_unit_test(blend_goes_the_short_way_round),
        cmocka_unit_test(quick_test_of_an_angle_agrees_with_the_angle),
    };
    return RUN_TESTS(tests);
}
