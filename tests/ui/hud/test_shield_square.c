#include "core/random.h"
#include "tests/support/test.h"
#include "ui/hud/shield_square.h"

static const Rect SQUARE = {40, 70, 100, 100};

static double share_of_square(const vec2s corners[3])
{
    float twice = glms_vec2_cross(glms_vec2_sub(corners[1], corners[0]),
                                  glms_vec2_sub(corners[2], corners[0]));
    return fabs((double)twice) / 2 / (double)(SQUARE.width * SQUARE.height);
}

// With so much capacity and charge in all, each split as the input says.
static ViewShip ship_with(const ShipInput *input, double capacity, double charge)
{
    ViewShip ship = {.shield_centre = {(float)axis_to_number(input->shield_x),
                                       (float)axis_to_number(input->shield_y)}};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ship.shield_capacity[side] = (float)(capacity * input_shield_share(input, side));
        ship.shields[side] = (float)(charge * input_shield_share(input, side));
    }
    return ship;
}

static ShipInput random_split(Random *random)
{
    ShipInput input = {0};
    input.shield_x = axis_from_number(random_range(random, -1.2, 1.2));
    input.shield_y = axis_from_number(random_range(random, -1.2, 1.2));
    return input;
}

static void areas_are_the_shares_and_lit_areas_the_charges(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 500; trial++) {
        ShipInput input = random_split(&random);
        ViewShip ship = ship_with(&input, 320, 320);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            ship.shields[side] *= (float)random_unit(&random);
            ShieldTriangle triangle = shield_square_triangle(SQUARE, &ship, side);
            assert_near(share_of_square(triangle.corners), input_shield_share(&input, side), 1e-5);
            assert_near(share_of_square(triangle.charged), (double)ship.shields[side] / 320, 1e-5);
        }
    }
}

static void gauge_is_right_for_tiny_totals(void **state)
{
    (void)state;
    const struct {
        double capacity;
        double charge;
        double lit; // of the whole square
        const char *label;
    } cases[] = {
        {0, 0, 0, "0"},
        {320, 0, 0, "0"},
        {0.5, 0.5, 1, "0.1"},
        {3, 3, 1, "0.8"},
        {320, 0.5, 0.5 / 320, "0.1"},
        {320, 3, 3.0 / 320, "0.8"},
        {3, 0.5, 1 / 6.0, "0.1"},
        {320, 0.001, 0, "0.1"},
        {8000, 6000, 0.75, "1.5k"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ViewShip ship = ship_with(&(ShipInput){0}, cases[i].capacity, cases[i].charge);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            ShieldTriangle triangle = shield_square_triangle(SQUARE, &ship, side);
            assert_near(share_of_square(triangle.charged), cases[i].lit / 4, 1e-5);
            assert_string_equal(triangle.label, cases[i].label);
        }
    }
}

static void charge_still_flowing_out_never_overfills_a_triangle(void **state)
{
    (void)state;
    ViewShip ship = ship_with(&(ShipInput){.shield_y = 900}, 320, 320);
    ship.shields[SIDE_FRONT] = 80;
    ShieldTriangle triangle = shield_square_triangle(SQUARE, &ship, SIDE_FRONT);
    assert_near(share_of_square(triangle.charged), 0.025, 1e-5);
    assert_string_equal(triangle.label, "80");
}

static void point_inside_a_triangle_picks_its_side(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    for (int trial = 0; trial < 500; trial++) {
        ShipInput input = random_split(&random);
        ViewShip ship = ship_with(&input, 1, 1);
        Side side = random_below(&random, SIDE_COUNT);
        ShieldTriangle triangle = shield_square_triangle(SQUARE, &ship, side);
        vec2s on_edge = glms_vec2_lerp(triangle.corners[1], triangle.corners[2],
                                       (float)random_range(&random, 0.02, 0.98));
        vec2s inside =
            glms_vec2_lerp(triangle.corners[0], on_edge, (float)random_range(&random, 0.05, 1));
        if (input_shield_share(&input, side) > 0.01) {
            assert_int_equal(shield_square_side_at(SQUARE, triangle.corners[0], inside), side);
        }
    }
}

static void dragging_the_centre_down_grows_the_front_shield(void **state)
{
    (void)state;
    ShipInput input = {0};
    shield_square_move_centre(SQUARE, vec2_at(90, 145), &input);
    assert_near(input_shield_share(&input, SIDE_FRONT), 0.375, 1e-9);
    assert_near(input_shield_share(&input, SIDE_LEFT), 0.25, 1e-9);
    shield_square_move_centre(SQUARE, vec2_at(5000, -5000), &input);
    assert_near(input_shield_share(&input, SIDE_LEFT), 0.5, 1e-9);
    assert_near(input_shield_share(&input, SIDE_REAR), 0.5, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(areas_are_the_shares_and_lit_areas_the_charges),
        cmocka_unit_test(gauge_is_right_for_tiny_totals),
        cmocka_unit_test(charge_still_flowing_out_never_overfills_a_triangle),
        cmocka_unit_test(point_inside_a_triangle_picks_its_side),
        cmocka_unit_test(dragging_the_centre_down_grows_the_front_shield),
    };
    return RUN_TESTS(tests);
}
