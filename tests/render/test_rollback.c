// A part that comes off only in a prediction must leave no blast, flame or vapour behind.
#include "render/effects/breakups.h"
#include "tests/render/fixture.h"
#include "tests/support/test.h"

static void a_piece_flashes_burns_and_bursts_only_once_its_event_has_come(void **state)
{
    (void)state;
    RenderFixture *fixture = fixture_create();
    View *view = &fixture->view;
    const PartDef parts[] = {fixture_box(dvec3(4, 4, 8), DVEC3_ZERO, 0),
                             fixture_box(dvec3(4, 1, 4), dvec3(4, 0, 0), 0)};
    uint32_t model = fixture_add_model(fixture, parts, COUNT_OF(parts), (vec3s){{0}});
    ViewShip *ship = fixture_add_ship(fixture, model, dvec3(0, 0, -50));
    ViewWreck *wreck = fixture_break_off(fixture, ship, 1);
    CachedModel cached = {.model = &view->models[model], .seams = seams_find(&view->models[model])};
    ModelCache cache = {.models = &cached, .count = 1};
    Breakups breakups = {0};
    Particles particles = {.random = random_seeded(1, 1)};

    // It is predicted, rolled back and predicted again.
    for (uint32_t frame = 0; frame < 3; frame++) {
        view->wreck_count = frame != 1;
        breakups_advance(&breakups, &particles, view, &cache, 0.2);
        assert_int_equal(particles.count, 0);
    }
    fixture_set_event(fixture, ship,
                      (Event){.type = EVENT_PART_LOST, .part = 1, .wreck = wreck->serial});
    breakups_advance(&breakups, &particles, view, &cache, 0);
    uint32_t flash = particles.count;
    assert_true(flash > 0);

    view_clear_events(view);
    // With no time passing, the only particles are those of things that happen once.
    breakups_advance(&breakups, &particles, view, &cache, 0);
    assert_int_equal(particles.count, flash);
    breakups_advance(&breakups, &particles, view, &cache, 0.2);
    uint32_t burning = particles.count;
    assert_true(burning > flash);
    view->wreck_count = 0;
    breakups_advance(&breakups, &particles, view, &cache, 0);
    assert_true(particles.count > burning);

    particles_free(&particles);
    breakups_free(&breakups);
    seams_free(&cached.seams);
    fixture_destroy(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_flashes_burns_and_bursts_only_once_its_event_has_come),
    };
    return RUN_TESTS(tests);
}
