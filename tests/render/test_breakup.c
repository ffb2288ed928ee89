#include "render/mesh/seams.h"
#include "tests/render/picture.h"
#include "tests/support/test.h"

// Two cubes side by side, which share the face at x = 0.
static ViewShip *add_pair(RenderFixture *fixture, double side, double distance, Material material)
{
    DVec3 size = dvec3(side, side, side);
    PartDef parts[] = {fixture_box(size, dvec3(-side / 2, 0, 0), material),
                       fixture_box(size, dvec3(side / 2, 0, 0), material)};
    return fixture_add_ship(fixture, fixture_add_model(fixture, parts, 2, GREEN),
                            dvec3(0, 0, -distance));
}

static double total(Tally seen)
{
    return seen.brightness[0] + seen.brightness[1];
}

static void seam_is_the_patch_that_a_wing_shares_with_its_hull(void **state)
{
    (void)state;
    RenderFixture *fixture = fixture_create();
    PartDef parts[] = {fixture_box(dvec3(4, 4, 20), DVEC3_ZERO, MATERIAL_PAINT),
                       fixture_box(dvec3(8, 1, 6), dvec3(6, 0, 3), MATERIAL_PAINT)};
    const ViewModel *model = &fixture->models[fixture_add_model(fixture, parts, 2, GREEN)];
    Seams seams = seams_find(model);
    assert_int_equal(seams.count, 1);
    const Seam *seam = seams.seams;
    assert_dvec3_near(dvec3_sub(seam->centre, dvec3_from_float(model->parts[0].solid.centre)),
                      dvec3(2, 0, 3), 0.1);
    assert_dvec3_near(quat_rotate(seam->orientation, dvec3(0, 0, 1)), DVEC3_RIGHT, 1e-6);
    assert_near(4 * seam->half_size.x * seam->half_size.y, 6, 1e-3);
    seams_free(&seams);
    fixture_destroy(fixture);
}

static void lost_part_is_drawn_on_its_wreck_and_not_on_its_ship(void **state)
{
    (void)state;
    const double distances[] = {30, 250}; // the second at the least detail
    for (size_t i = 0; i < COUNT_OF(distances); i++) {
        RenderFixture *fixture = begin();
        ViewShip *ship = add_pair(fixture, 8, distances[i], MATERIAL_GLOW);
        int whole = draw(fixture, AT_ORIGIN).green;
        fixture_break_off(fixture, ship, 1)->age = 1000;
        ship->fractions[1] = 1; // it would still shine, if it were there
        fixture->view.wreck_count = 0;
        assert_between((double)draw(fixture, AT_ORIGIN).green / whole, 0.3, 0.6);
        fixture_destroy(fixture);
    }
    RenderFixture *fixture = begin();
    Tally empty = draw(fixture, AT_ORIGIN);
    ViewShip *ship = add_pair(fixture, 8, 16, MATERIAL_LIGHT);
    Tally whole = draw(fixture, AT_ORIGIN);
    fixture_break_off(fixture, ship, 1)->age = 1000;
    ship->status = SHIP_ESCAPED;
    Tally left = draw(fixture, AT_ORIGIN);
    assert_near(left.brightness[0], empty.brightness[0], 0.5);
    assert_between(left.brightness[1], empty.brightness[1] + 3, 0.6 * whole.brightness[1]);
    fixture_destroy(fixture);
}

static void torn_edges_glow_on_both_pieces_and_cool(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        RenderFixture *fixture = begin();
        ViewShip *ship = add_pair(fixture, 8, 0, MATERIAL_PAINT);
        ViewWreck *wreck = fixture_break_off(fixture, ship, 1);
        wreck->current.position.x += 400;
        wreck->previous = wreck->current;
        DVec3 tear = dvec3(side > 0 ? 0 : 400, 0, 0);
        Camera camera = camera_looking_at(dvec3(tear.x + 12 * side, 0, 0), tear, DVEC3_UP, 60);
        wreck->age = 1;
        Tally hot = draw(fixture, camera);
        wreck->age = 100;
        Tally cold = draw(fixture, camera);
        assert_true(hot.red > 500 && cold.red < hot.red / 10);
        fixture_destroy(fixture);
    }
}

static void hulk_casts_a_shadow_and_a_missing_part_does_not(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    add_cube(fixture, 400, dvec3(0, 0, -260), MATERIAL_LIGHT, RED);
    Tally sunlit = draw(fixture, AT_ORIGIN);
    ViewShip *ship = add_pair(fixture, 100, -200, MATERIAL_LIGHT); // behind the camera
    fixture_break_off(fixture, ship, 1)->age = 1000;
    ship->status = SHIP_ESCAPED;
    Tally shaded = draw(fixture, AT_ORIGIN);
    assert_near(shaded.brightness[0], sunlit.brightness[0], 3);
    assert_true(shaded.brightness[1] < 0.6 * sunlit.brightness[1]);
    fixture_destroy(fixture);
}

static void small_pieces_of_a_big_class_cost_few_triangles_and_few_calls(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    PartDef parts[] = {fixture_box(dvec3(200, 200, 200), DVEC3_ZERO, MATERIAL_PAINT),
                       fixture_box(dvec3(8, 8, 8), dvec3(0, 0, 104), MATERIAL_PAINT)};
    ViewShip *ship =
        fixture_add_ship(fixture, fixture_add_model(fixture, parts, 2, RED), dvec3(0, 0, -220));
    draw(fixture, AT_ORIGIN); // which may paint the sky
    draw(fixture, AT_ORIGIN);
    RenderStats whole = renderer_stats(studio.renderer);
    ship->status = SHIP_ESCAPED;
    fixture_break_off(fixture, ship, 1);
    draw(fixture, AT_ORIGIN);
    RenderStats one = renderer_stats(studio.renderer);
    assert_between((double)one.hull_triangles, 12, (double)whole.hull_triangles / 20);

    while (fixture->view.wreck_count < FIXTURE_MAX_WRECKS) {
        fixture_break_off(fixture, ship, 1);
    }
    draw(fixture, AT_ORIGIN);
    assert_int_equal(renderer_stats(studio.renderer).ships_drawn, FIXTURE_MAX_WRECKS);
    assert_int_equal(renderer_stats(studio.renderer).draw_calls, one.draw_calls);
    fixture_destroy(fixture);
}

static void small_piece_burns_up_and_leaves_nothing(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    double empty = total(draw(fixture, AT_ORIGIN));
    ViewShip *ship = add_pair(fixture, 4, 40, MATERIAL_PAINT);
    ship->status = SHIP_ESCAPED;
    ViewWreck *wreck = fixture_break_off(fixture, ship, 1);
    wreck->is_hulk = false;
    wreck->age = 15;
    wreck->life = 5;
    double cold = total(draw(fixture, AT_ORIGIN)) - empty;
    wreck->life = 0.1F;
    assert_true(total(draw(fixture, AT_ORIGIN)) - empty > 2 * cold);
    pass_time(fixture, 0.02);
    fixture->view.wreck_count = 0;
    pass_time(fixture, 0.2);
    assert_between(total(draw(fixture, AT_ORIGIN)) - empty, 2 * cold, 510);
    pass_time(fixture, 10);
    assert_near(total(draw(fixture, AT_ORIGIN)), empty, 0);
    fixture_destroy(fixture);
}

static void greatest_blast_of_a_big_ship_comes_when_its_hulks_part(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    ViewShip *ship = add_pair(fixture, 100, 700, MATERIAL_DARK);
    ship->status = SHIP_DESTROYED;
    fixture_set_event(fixture, ship, (Event){.type = EVENT_DESTROYED});
    fixture_break_off(fixture, ship, 0)->broken_part = NO_PART;
    fixture_break_off(fixture, ship, 1)->broken_part = NO_PART;
    double brightest = 0;
    int brightest_step = 0;
    for (int step = 0; step < 20; step++) {
        for (int i = 0; i < 2; i++) {
            fixture->wrecks[i].age = 0.25F * (float)step;
            fixture->wrecks[i].parted = step >= 12;
        }
        pass_time(fixture, 0.25);
        double brightness = total(draw(fixture, AT_ORIGIN));
        brightest_step = brightness > brightest ? step : brightest_step;
        brightest = scalar_max(brightest, brightness);
    }
    assert_in_range(brightest_step, 12, 13);
    fixture_destroy(fixture);
}

static Tally after_event(Event event, double seconds)
{
    bool has_ship = event.type != EVENT_WRECK_HIT && event.type != EVENT_COLLISION;
    RenderFixture *fixture = begin();
    const ViewShip *ship = add_cube(fixture, 8, dvec3(0, 0, -20), MATERIAL_DARK, RED);
    fixture->view.weapons = &(ViewWeapon){.damage = 14, .colour = {{0.2F, 0.6F, 1}}};
    fixture->view.weapon_count = 1;
    event.position = dvec3(0, 0, -16);
    event.direction = dvec3(0.6, 0, has_ship ? -0.8 : 0.8);
    fixture_set_event(fixture, ship, event);
    fixture->event.has_ship = has_ship;
    pass_time(fixture, seconds);
    Tally seen = draw(fixture, AT_ORIGIN);
    fixture_destroy(fixture);
    return seen;
}

static void each_kind_of_blow_and_a_restored_part_show(void **state)
{
    (void)state;
    const Event biting = {.type = EVENT_HIT, .part_damage = 14};
    const Event glancing = {.type = EVENT_HIT, .part_damage = 0.7, .amount = 13.3};
    Tally calm = after_event((Event){.type = EVENT_ORDER}, 0.1);
    assert_true(after_event(biting, 0.3).red > 20);
    assert_int_equal(after_event(glancing, 0.3).red, 0);
    Tally glanced = after_event(glancing, 0.12);
    // The flash in the middle lights both halves alike, and the shot flies on to the right.
    double left_gain = glanced.brightness[0] - calm.brightness[0];
    assert_between(glanced.brightness[1] - calm.brightness[1], left_gain + 0.1, 255);

    assert_true(total(after_event((Event){.type = EVENT_WRECK_HIT}, 0.1)) > total(calm) + 0.2);
    const Event wreck_on_wreck = {.type = EVENT_COLLISION, .amount = 20};
    assert_true(total(after_event(wreck_on_wreck, 0.1)) > total(calm) + 0.2);
    assert_true(after_event((Event){.type = EVENT_PART_RESTORED}, 0.3).green > 100);
}

int main(void)
{
    // The first opens the studio, and the last closes it.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(studio_opens),
        cmocka_unit_test(seam_is_the_patch_that_a_wing_shares_with_its_hull),
        cmocka_unit_test(lost_part_is_drawn_on_its_wreck_and_not_on_its_ship),
        cmocka_unit_test(torn_edges_glow_on_both_pieces_and_cool),
        cmocka_unit_test(hulk_casts_a_shadow_and_a_missing_part_does_not),
        cmocka_unit_test(small_pieces_of_a_big_class_cost_few_triangles_and_few_calls),
        cmocka_unit_test(small_piece_burns_up_and_leaves_nothing),
        cmocka_unit_test(greatest_blast_of_a_big_ship_comes_when_its_hulks_part),
        cmocka_unit_test(each_kind_of_blow_and_a_restored_part_show),
        cmocka_unit_test(none_of_it_raised_a_gl_error),
    };
    return RUN_TESTS(tests);
}
