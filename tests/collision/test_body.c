#include "core/assert.h"
#include "specimens.h"
#include "tests/support/test.h"

static void a_coasting_body_keeps_its_exact_orientation(void **state)
{
    (void)state;
    Compound compound = fighter_compound();
    const Quat orientation = {0.1, 0.2, 0.3, 0.927361849549570};
    Body body = {.position = {40000, 0, 0}, .velocity = {0.001, 0, 0}, .orientation = orientation};
    for (int tick = 0; tick < 600; tick++) {
        body_advance(&body, &compound, TICK_SECONDS);
    }
    assert_memory_equal(&body.orientation, &orientation, sizeof orientation);
    assert_near(body.position.x, 40000.01, 1e-8);
    compound_free(&compound);
}

static void spin_about_a_principal_axis_turns_at_its_rate(void **state)
{
    (void)state;
    Compound compound = box_compound(dvec3(3, 2, 10), 1000);
    const double rates[] = {0.05, 2, 28, 900, 1e5};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Body body = {.orientation = QUAT_IDENTITY, .spin = {0, rates[i], 0}};
        for (int tick = 0; tick < 60; tick++) {
            body_advance(&body, &compound, TICK_SECONDS);
        }
        assert_dvec3_near(body_forward(&body), dvec3(-sin(rates[i]), 0, -cos(rates[i])), 1e-6);
    }
    compound_free(&compound);
}

static void tumbling_keeps_angular_momentum_and_energy(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (uint32_t trial = 0; trial < 12; trial++) {
        Compound compound = trial < 4 ? box_compound(dvec3(0.05, 0.5, 50), 100)
                                      : random_compound(&random, 3, 10, 5000);
        Body body = {.orientation = random_orientation(&random)};
        body.spin = dvec3_scale(random_direction(&random), 0.3 + 8.0 * (trial % 4));
        DVec3 momentum = body_angular_momentum(&body, &compound);
        double energy = body_energy(&body, &compound);
        for (int tick = 0; tick < 10 * 3600; tick++) {
            body_advance(&body, &compound, TICK_SECONDS);
        }
        assert_dvec3_near(body_angular_momentum(&body, &compound), momentum,
                          1e-9 * dvec3_length(momentum));
        assert_near(body_energy(&body, &compound) / energy, 1, 1e-9);
        compound_free(&compound);
    }
}

// The axis of a symmetric top circles its angular momentum at |L| over the transverse moment.
static void a_symmetric_top_precesses_at_the_textbook_rate(void **state)
{
    (void)state;
    Compound compound = box_compound(dvec3(2, 2, 6), 1200);
    Body body = {.orientation = QUAT_IDENTITY, .spin = {0.5, 0, 2}};
    DVec3 momentum = {0.5 * 4000, 0, 2 * 800};
    for (int tick = 0; tick < 300; tick++) {
        body_advance(&body, &compound, TICK_SECONDS);
    }
    Quat turn = quat_from_rotation_vector(dvec3_scale(momentum, 5.0 / 4000));
    assert_dvec3_near(body_forward(&body), quat_rotate(turn, DVEC3_FORWARD), 1e-3);
    compound_free(&compound);
}

static void an_impulse_adds_its_momentum_and_its_moment(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Compound compound = random_compound(&random, 4, 10, 500);
    Body body = {.position = {5, 6, 7}, .orientation = random_orientation(&random)};
    body_apply_impulse(&body, &compound, dvec3(0, 1000, 0), dvec3(8, 6, 7));
    assert_dvec3_near(body.velocity, dvec3(0, 2, 0), 1e-12);
    assert_dvec3_near(body_angular_momentum(&body, &compound), dvec3(0, 0, 3000), 1e-8);
    compound_free(&compound);
}

static void a_batch_coasts_to_the_same_bits_as_each_body_alone(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Compound compounds[] = {fighter_compound(), random_compound(&random, 3, 10, 5000)};
    const double rates[] = {0, 0.01, 2, 14, 16, 900}; // a stride is needed from 15
    for (uint32_t count = 0; count <= BODY_BATCH_SIZE; count++) {
        Body together[BODY_BATCH_SIZE] = {0};
        Body alone[BODY_BATCH_SIZE] = {0};
        Coasting batch[BODY_BATCH_SIZE] = {0};
        for (uint32_t i = 0; i < count; i++) {
            double rate = rates[random_below(&random, COUNT_OF(rates))];
            alone[i].orientation = random_orientation(&random);
            alone[i].velocity = random_vector(&random, -100, 100);
            alone[i].spin = dvec3_scale(random_direction(&random), rate);
            together[i] = alone[i];
            batch[i] = (Coasting){&together[i], &compounds[i % 2], i % 7 == 6 ? 0 : TICK_SECONDS};
            body_advance(&alone[i], batch[i].compound, batch[i].seconds);
        }
        body_advance_batch(batch, count);
        assert_memory_equal(together, alone, sizeof alone);
    }
    compound_free(&compounds[0]);
    compound_free(&compounds[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coasting_body_keeps_its_exact_orientation),
        cmocka_unit_test(spin_about_a_principal_axis_turns_at_its_rate),
        cmocka_unit_test(tumbling_keeps_angular_momentum_and_energy),
        cmocka_unit_test(a_symmetric_top_precesses_at_the_textbook_rate),
        cmocka_unit_test(an_impulse_adds_its_momentum_and_its_moment),
        cmocka_unit_test(a_batch_coasts_to_the_same_bits_as_each_body_alone),
    };
    return RUN_TESTS(tests);
}
