// Cabins: that every class has one which leaves the fight in view, and what they show.
#include <stdlib.h>

#include "content/content.h"
#include "core/memory.h"
#include "render/cockpit/cockpit_design.h"
#include "render/gl/screenshot.h"
#include "tests/render/picture.h"
#include "tests/support/test.h"

static const vec3s WHITE = {{1, 1, 1}};

static Content *load_shipped(void)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static bool is_hidden_by_hull(const ViewModel *model, const CockpitSeat *seat, DVec3 direction)
{
    DVec3 travel = dvec3_scale(direction, 3 * (double)model->radius);
    for (uint32_t i = 0; i < model->part_count; i++) {
        double share = 0;
        DVec3 normal;
        if (i != seat->part &&
            solid_cast(&model->parts[i].solid, seat->eye, travel, 0, &share, &normal)) {
            return true;
        }
    }
    return false;
}

static void every_class_has_a_seat_on_its_hull_with_a_view_along_the_guns(void **state)
{
    (void)state;
    Content *content = load_shipped();
    const Catalogue *catalogue = &content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        ViewModel model;
        view_model_make(&model, &catalogue->classes[i]);
        CockpitSeat seat = cockpit_design_seat(&model);
        assert_false(is_hidden_by_hull(&model, &seat, DVEC3_FORWARD));
        assert_false(is_hidden_by_hull(&model, &seat, dvec3(0, -0.1, -1)));
        assert_between(dvec3_length(seat.eye), 0, 1.3 * (double)model.radius + 1);
        view_model_free(&model);
    }
    content_destroy(content);
}

static void the_fighters_and_warships_of_both_sides_all_differ(void **state)
{
    (void)state;
    static const char *const NAMES[] = {
        "interceptor", "scout",        "heavy_fighter", "bomber",  "raider_interceptor",
        "raider",      "raider_heavy", "raider_bomber", "frigate", "raider_frigate",
        "freighter"};
    Content *content = load_shipped();
    const Catalogue *catalogue = &content->definitions->catalogue;
    bool is_taken[COCKPIT_KIND_COUNT][COCKPIT_STYLE_COUNT] = {{false}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        ViewModel model;
        view_model_make(&model, &catalogue->classes[catalogue_find_class(catalogue, NAMES[i])]);
        CockpitDesign design = cockpit_design_make(&model);
        assert_false(is_taken[design.kind][design.style]);
        is_taken[design.kind][design.style] = true;
        view_model_free(&model);
    }
    content_destroy(content);
}

// A ship of one part, which is its own glazing, so that all that is seen of it is the cabin.
static ViewShip *add_pod(RenderFixture *fixture, Material material, Role role, float top_speed)
{
    PartDef part = fixture_box(dvec3(2, 2, 4), DVEC3_ZERO, material);
    uint32_t model = fixture_add_model(fixture, &part, 1, GREEN);
    fixture->models[model].parts[0].system = SYSTEM_SENSOR;
    fixture->models[model].role = role;
    fixture->models[model].top_speed = top_speed;
    fixture->models[model].paint = WHITE;
    ViewShip *ship = fixture_add_ship(fixture, model, DVEC3_ZERO);
    ship->hull = 1;
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        ship->systems[system] = 1;
    }
    return ship;
}

static uint8_t *draw_inside(const RenderFixture *fixture, const ViewShip *ship)
{
    CameraWish wish = {.mode = CAMERA_COCKPIT,
                       .subject = camera_subject_of(&fixture->view, ship),
                       .field_of_view = 60};
    CameraRig rig = {0};
    camera_rig_update(&rig, &wish, 0);
    renderer_draw(studio.renderer, &fixture->view,
                  &(RenderShot){rig.camera, WIDTH, HEIGHT, ship->handle});
    return screenshot_read(WIDTH, HEIGHT);
}

// In a box of the picture, as shares from its top left: how much differs between two.
static double share_differing(const uint8_t *first, const uint8_t *second, const double box[4])
{
    int changed = 0;
    int count = 0;
    for (int y = (int)(box[1] * HEIGHT); y < box[3] * HEIGHT; y++) {
        for (int x = (int)(box[0] * WIDTH); x < box[2] * WIDTH; x++) {
            const size_t at = 3 * (size_t)(y * WIDTH + x);
            changed += abs(first[at] - second[at]) + abs(first[at + 2] - second[at + 2]) > 12;
            count++;
        }
    }
    return (double)changed / count;
}

// The same, and it frees both.
static double share_changed(uint8_t *first, uint8_t *second, const double box[4])
{
    double share = share_differing(first, second, box);
    memory_free(first);
    memory_free(second);
    return share;
}

static const double MIDDLE[4] = {0.36, 0.22, 0.64, 0.66};
static const double DASHBOARD[4] = {0, 0.84, 1, 1};
static const double WHOLE[4] = {0, 0, 1, 1};

static void no_cabin_covers_the_middle_and_every_dashboard_is_solid(void **state)
{
    (void)state;
    static const struct {
        Role role;
        float top_speed;
    } KINDS[] = {{ROLE_FIGHTER, 120},
                 {ROLE_FIGHTER, 95},
                 {ROLE_FIGHTER, 60},
                 {ROLE_BOMBER, 60},
                 {ROLE_CAPITAL, 30}};
    static const Material GLAZINGS[] = {MATERIAL_GLASS, MATERIAL_GLOW, MATERIAL_WINDOWS};
    for (size_t i = 0; i < COUNT_OF(KINDS) * COUNT_OF(GLAZINGS); i++) {
        RenderFixture *fixture = begin();
        ViewShip *ship =
            add_pod(fixture, GLAZINGS[i % COUNT_OF(GLAZINGS)], KINDS[i / COUNT_OF(GLAZINGS)].role,
                    KINDS[i / COUNT_OF(GLAZINGS)].top_speed);
        // A wall of red lamps, and then of green ones, stands in for the fight.
        ViewShip *wall = add_cube(fixture, 4000, dvec3(0, 0, -2500), MATERIAL_GLOW, RED);
        part_mask_add(&ship->lost, 0); // some bridges stand above their hull
        uint8_t *red = draw_inside(fixture, ship);
        fixture->models[wall->model].glow = GREEN;
        uint8_t *green = draw_inside(fixture, ship);
        assert_between(share_differing(red, green, MIDDLE), 0.97, 1);
        assert_near(share_differing(red, green, DASHBOARD), 0, 0);
        assert_between(share_changed(red, green, WHOLE), 0.4, 0.8);
        fixture_destroy(fixture);
    }
}

static void the_cabin_darkens_in_the_shadow_of_a_large_ship(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    fixture->view.sky.sun_colour = WHITE;
    fixture->view.sky.sun_direction = (vec3s){{0, 0.6F, 0.8F}};
    ViewShip *ship = add_pod(fixture, MATERIAL_GLASS, ROLE_FIGHTER, 95);
    memory_free(draw_inside(fixture, ship));
    Tally sunlit = tally();
    add_cube(fixture, 50, dvec3(0, 120, 160), MATERIAL_PAINT, RED);
    pass_time(fixture, 0.2);
    memory_free(draw_inside(fixture, ship));
    assert_between(tally().brightness[0], 1, 0.85 * sunlit.brightness[0]);
    fixture_destroy(fixture);
}

static double share_cracked(float hull, const double box[4])
{
    RenderFixture *fixture = begin();
    fixture->view.sky.sun_colour = WHITE;
    ViewShip *ship = add_pod(fixture, MATERIAL_GLASS, ROLE_FIGHTER, 95);
    uint8_t *whole = draw_inside(fixture, ship);
    ship->hull = hull;
    double share = share_changed(whole, draw_inside(fixture, ship), box);
    fixture_destroy(fixture);
    return share;
}

static void cracks_spread_with_damage_and_spare_the_reticle(void **state)
{
    (void)state;
    static const double RETICLE[4] = {0.44, 0.4, 0.56, 0.6};
    assert_near(share_cracked(0.95F, WHOLE), 0, 0);
    double some = share_cracked(0.8F, WHOLE);
    assert_true(some > 0);
    assert_true(share_cracked(0.35F, WHOLE) > 2 * some);
    assert_near(share_cracked(0.35F, RETICLE), 0, 0);
}

static void a_part_that_dies_throws_sparks_which_soon_go_out(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    ViewShip *ship = add_pod(fixture, MATERIAL_GLASS, ROLE_FIGHTER, 95);
    uint8_t *calm = draw_inside(fixture, ship);
    // With no pose, the event starts no explosion outside.
    fixture_set_event(fixture, ship, (Event){.type = EVENT_PART_DESTROYED});
    fixture->event.has_ship = false;
    pass_time(fixture, 0.1);
    assert_true(share_changed(calm, draw_inside(fixture, ship), DASHBOARD) > 0.01);
    pass_time(fixture, 1);
    uint8_t *after = draw_inside(fixture, ship);
    renderer_reset(studio.renderer);
    assert_near(share_changed(after, draw_inside(fixture, ship), DASHBOARD), 0, 0);
    fixture_destroy(fixture);
}

int main(void)
{
    // The first opens the studio, and the last closes it.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(studio_opens),
        cmocka_unit_test(every_class_has_a_seat_on_its_hull_with_a_view_along_the_guns),
        cmocka_unit_test(the_fighters_and_warships_of_both_sides_all_differ),
        cmocka_unit_test(no_cabin_covers_the_middle_and_every_dashboard_is_solid),
        cmocka_unit_test(the_cabin_darkens_in_the_shadow_of_a_large_ship),
        cmocka_unit_test(cracks_spread_with_damage_and_spare_the_reticle),
        cmocka_unit_test(a_part_that_dies_throws_sparks_which_soon_go_out),
        cmocka_unit_test(none_of_it_raised_a_gl_error),
    };
    return RUN_TESTS(tests);
}
