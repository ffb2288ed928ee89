#include <glad/gl.h>
#include <stb_image.h>
#include <string.h>

#include "core/file.h"
#include "core/log.h"
#include "match/golden.h"
#include "render/gl/post_process.h"
#include "tests/render/picture.h"
#include "tests/support/test.h"

#define SCRATCH BUILD_FOLDER "/test-pictures"

static void destroy(RenderFixture *fixture, ViewShip *ship)
{
    ship->status = SHIP_DESTROYED;
    fixture_set_event(fixture, ship, (Event){.type = EVENT_DESTROYED});
}

static void battle_raises_no_gl_error_at_either_quality(void **state)
{
    (void)state;
    studio_set_match(&studio, golden_match());
    uint32_t hulls = 0;
    for (uint32_t tick = 0; tick < 600; tick++) {
        Frame frame = golden_frame(tick);
        studio_step(&studio, &frame);
        if (tick % 50 == 49) {
            RenderSettings settings = {tick < 450 ? RENDER_LOW : RENDER_HIGH, tick % 100 == 99, 1};
            renderer_configure(studio.renderer, settings);
            const ViewShip *ship = studio.view.ships;
            CameraMode mode = (CameraMode)(tick / 50 % CAMERA_MODE_COUNT);
            studio_draw(&studio, studio_rig_camera(&studio, ship, mode, (CameraLook){0}),
                        mode == CAMERA_COCKPIT ? ship->handle : NO_SHIP);
            hulls += renderer_stats(studio.renderer).ships_drawn;
            assert_between(tally().brightness[0], 5, 200);
        }
    }
    assert_true(hulls > 12);
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 0);
}

static void window_of_any_size_raises_no_gl_error(void **state)
{
    (void)state;
    const int sizes[][2] = {{0, 0}, {1, 1}, {WIDTH, 3}, {37, HEIGHT}};
    RenderFixture *fixture = begin();
    add_cube(fixture, 10, dvec3(0, 0, -20), MATERIAL_PAINT, RED);
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        renderer_configure(
            studio.renderer,
            (RenderSettings){.quality = i < COUNT_OF(sizes) ? RENDER_LOW : RENDER_HIGH});
        const int *size = sizes[i % COUNT_OF(sizes)];
        renderer_draw(studio.renderer, &fixture->view,
                      &(RenderShot){AT_ORIGIN, size[0], size[1], NO_SHIP});
    }
    assert_int_equal(renderer_stats(studio.renderer).ships_drawn, 1);
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 0);
    fixture_destroy(fixture);
}

static void render_scale_keeps_the_picture_where_it_is(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    add_cube(fixture, 10, dvec3(10, 0, -30), MATERIAL_GLOW, RED);
    for (RenderQuality quality = RENDER_LOW; quality <= RENDER_HIGH; quality++) {
        renderer_configure(studio.renderer, (RenderSettings){quality, .scale = 1});
        Tally whole = draw(fixture, AT_ORIGIN);
        renderer_configure(studio.renderer, (RenderSettings){quality, .scale = 0.5});
        Tally half = draw(fixture, AT_ORIGIN);
        assert_true(whole.brightness[1] > whole.brightness[0] + 5);
        assert_between(half.brightness[1] / whole.brightness[1], 0.85, 1.15);
        assert_true(half.brightness[1] != whole.brightness[1]);
    }
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 0);
    fixture_destroy(fixture);
}

static void window_too_large_for_the_driver_steps_down_and_says_so_once(void **state)
{
    (void)state;
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    RenderFixture *fixture = begin();
    add_cube(fixture, 10, dvec3(0, 0, -20), MATERIAL_PAINT, RED);
    const char *const expected[] = {"low quality at a render scale of 75%", "smaller window"};
    const int widths[] = {largest + 1, 5 * largest};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        RenderShot shot = {AT_ORIGIN, widths[i], 4, NO_SHIP};
        Error warning;
        renderer_draw(studio.renderer, &fixture->view, &shot);
        assert_true(renderer_take_warning(studio.renderer, &warning));
        assert_contains(warning.message, expected[i]);
        renderer_draw(studio.renderer, &fixture->view, &shot);
        assert_false(renderer_take_warning(studio.renderer, &warning));
    }
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 0);
    fixture_destroy(fixture);
}

static void infinite_or_nan_pixel_does_not_black_out_the_picture(void **state)
{
    (void)state;
    Error error;
    ShaderLibrary *library = shader_library_create(NULL, &error);
    PostProcess *post = post_process_create(library);
    assert_succeeds(shader_library_refresh(library, &error), &error);
    const RenderShot shot = {AT_ORIGIN, WIDTH, HEIGHT, NO_SHIP};
    const float values[] = {0.5F, INFINITY, -INFINITY, NAN};
    double clean = 0;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        Scene scene = scene_make(&shot, (RenderSettings){.quality = RENDER_HIGH}, 0);
        assert_true(post_process_begin(post, &scene, &shot));
        glClearBufferfv(GL_COLOR, 0, (const float[]){0.5F, 0.5F, 0.5F, 1});
        glEnable(GL_SCISSOR_TEST);
        glScissor(WIDTH / 4, HEIGHT / 2, 1, 1);
        glClearBufferfv(GL_COLOR, 0, (const float[]){values[i], values[i], values[i], 1});
        glDisable(GL_SCISSOR_TEST);
        post_process_finish(post, &scene, &(HullList){0}, &shot);
        clean = i == 0 ? tally().brightness[0] : clean;
        assert_true(clean > LIT);
        assert_between(tally().brightness[0] / clean, 0.99, 1.02);
    }
    post_process_destroy(post);
    shader_library_destroy(library);
}

// Two slanted walls, a five-thousandth of their distance apart. The far one must never show.
static void near_wall_hides_far_wall_from_a_metre_to_fifty_kilometres(void **state)
{
    (void)state;
    const double distances[] = {1, 30, 1000, 50000};
    for (size_t i = 0; i < 2 * COUNT_OF(distances); i++) {
        RenderFixture *fixture = begin();
        double distance = distances[i / 2];
        double side = scalar_min(distance / 2, 4000);
        bool near_is_first = i % 2;
        for (int wall = 0; wall < 2; wall++) {
            bool is_near = (wall == 0) == near_is_first;
            double width = is_near ? side : 0.8 * side;
            PartDef part = fixture_box(dvec3(width, width, side / 10), DVEC3_ZERO, MATERIAL_GLOW);
            part.shape.rotation = dvec3(20, 35, 0);
            uint32_t model = fixture_add_model(fixture, &part, 1, is_near ? GREEN : RED);
            fixture_add_ship(fixture, model, dvec3(0, 0, -distance * (is_near ? 1 : 1.0002)));
        }
        Tally seen = draw(
            fixture, camera_looking_at(DVEC3_ZERO, DVEC3_FORWARD, DVEC3_UP, 70 * side / distance));
        assert_true(seen.green > 3000);
        assert_int_equal(seen.red, 0);
        fixture_destroy(fixture);
    }
}

static void later_of_two_flush_parts_shows_cleanly(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    PartDef parts[] = {fixture_box(dvec3(40, 40, 4), DVEC3_ZERO, MATERIAL_GLOW),
                       fixture_box(dvec3(10, 10, 4), DVEC3_ZERO, MATERIAL_GLASS)};
    fixture_add_ship(fixture, fixture_add_model(fixture, parts, 2, GREEN), DVEC3_ZERO);
    // The small part fills the picture.
    assert_int_equal(
        draw(fixture, camera_looking_at(dvec3(50, 30, 102), dvec3(0, 0, 2), DVEC3_UP, 1.5)).green,
        0);
    assert_true(
        draw(fixture, camera_looking_at(dvec3(50, 30, 102), dvec3(12, 0, 2), DVEC3_UP, 1.5)).green >
        0);
    fixture_destroy(fixture);
}

static void thousand_ships_take_no_more_draw_calls_than_one(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    uint32_t model = add_cube(fixture, 10, dvec3(0, 0, -500), MATERIAL_PAINT, RED)->model;
    draw(fixture, AT_ORIGIN); // which may paint the sky
    draw(fixture, AT_ORIGIN);
    uint32_t for_one = renderer_stats(studio.renderer).draw_calls;
    for (int i = 1; i < 1000; i++) {
        int row = i / 40;
        fixture_add_ship(fixture, model, dvec3(20.0 * (i % 40) - 400, 20.0 * row - 250, -500));
    }
    draw(fixture, AT_ORIGIN);
    assert_int_equal(renderer_stats(studio.renderer).ships_drawn, 1000);
    assert_int_equal(renderer_stats(studio.renderer).draw_calls, for_one);

    draw(fixture, camera_looking_at(DVEC3_ZERO, dvec3(0, 0, 1), DVEC3_UP, 60));
    assert_int_equal(renderer_stats(studio.renderer).ships_drawn, 0);
    fixture_destroy(fixture);
}

static void ship_whose_centre_is_out_of_view_is_not_culled(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    add_cube(fixture, 2000, dvec3(1020, 0, 600), MATERIAL_GLOW, GREEN);
    assert_true(draw(fixture, AT_ORIGIN).green > WIDTH * HEIGHT / 8);
    fixture_destroy(fixture);
}

static void big_ship_is_darkened_by_the_shadow_of_another(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    add_cube(fixture, 400, dvec3(0, 0, -260), MATERIAL_LIGHT, RED);
    Tally sunlit = draw(fixture, AT_ORIGIN);
    add_cube(fixture, 100, dvec3(50, 0, 200), MATERIAL_LIGHT,
             RED); // behind the camera, to its right
    Tally shaded = draw(fixture, AT_ORIGIN);
    assert_near(shaded.brightness[0], sunlit.brightness[0], 3);
    assert_true(shaded.brightness[1] < 0.6 * sunlit.brightness[1]);
    fixture_destroy(fixture);
}

static void shield_ripples_on_the_side_that_is_hit(void **state)
{
    (void)state;
    for (int side = 0; side < 2; side++) {
        RenderFixture *fixture = begin();
        const ViewShip *ship = add_cube(fixture, 8, dvec3(0, 0, -30), MATERIAL_DARK, RED);
        Tally before = draw(fixture, AT_ORIGIN);
        DVec3 outwards = dvec3(side == 0 ? -1 : 1, 0, 0);
        fixture_set_event(fixture, ship,
                          (Event){.type = EVENT_HIT,
                                  .shield_damage = 20,
                                  .side = SIDE_ALL,
                                  .position = dvec3_add_scaled(ship->current.position, outwards, 4),
                                  .direction = dvec3_negate(outwards)});
        pass_time(fixture, 0.1);
        Tally after = draw(fixture, AT_ORIGIN);
        assert_true(after.brightness[side] > before.brightness[side] + 1);
        assert_near(after.brightness[1 - side], before.brightness[1 - side], 0.2);
        fixture_destroy(fixture);
    }
}

static void dead_part_is_scorched(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    PartDef parts[] = {fixture_box(dvec3(8, 8, 8), dvec3(-4, 0, 0), MATERIAL_LIGHT),
                       fixture_box(dvec3(8, 8, 8), dvec3(4, 0, 0), MATERIAL_LIGHT)};
    ViewShip *ship =
        fixture_add_ship(fixture, fixture_add_model(fixture, parts, 2, RED), dvec3(0, 0, -12));
    Tally whole = draw(fixture, AT_ORIGIN);
    ship->fractions[1] = 0;
    Tally hurt = draw(fixture, AT_ORIGIN);
    assert_near(hurt.brightness[0], whole.brightness[0], 0.5);
    assert_true(hurt.brightness[1] < 0.7 * whole.brightness[1]);
    fixture_destroy(fixture);
}

static void ship_that_leaves_no_wreck_vanishes_in_a_fire_that_then_dies(void **state)
{
    (void)state;
    const double sides[] = {8, 1200};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        RenderFixture *fixture = begin();
        Tally empty = draw(fixture, AT_ORIGIN);
        destroy(fixture,
                add_cube(fixture, sides[i], dvec3(0, 0, -10 * sides[i]), MATERIAL_PAINT, RED));
        pass_time(fixture, 0.4);
        assert_true(draw(fixture, AT_ORIGIN).brightness[0] > empty.brightness[0] + 1);
        assert_int_equal(renderer_stats(studio.renderer).ships_drawn, 0);
        pass_time(fixture, RENDER_MEMORY_SECONDS - 0.4);
        Tally later = draw(fixture, AT_ORIGIN);
        assert_near(later.brightness[0] + later.brightness[1],
                    empty.brightness[0] + empty.brightness[1], 0);
        fixture_destroy(fixture);
    }
}

static void reduced_flashing_dims_an_explosion(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    double sky = draw(fixture, AT_ORIGIN).brightness[0];
    destroy(fixture, add_cube(fixture, 8, dvec3(0, 0, -70), MATERIAL_PAINT, RED));
    pass_time(fixture, 0.04);
    double full = draw(fixture, AT_ORIGIN).brightness[0] - sky;
    renderer_configure(studio.renderer, (RenderSettings){RENDER_LOW, .reduced_flashing = true});
    assert_between(draw(fixture, AT_ORIGIN).brightness[0] - sky, 0.5, 0.6 * full);
    fixture_destroy(fixture);
}

static void changed_model_is_drawn_in_its_new_shape(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    ViewShip *ship = add_cube(fixture, 4, dvec3(0, 0, -40), MATERIAL_GLOW, GREEN);
    int small = draw(fixture, AT_ORIGIN).green;
    view_model_free(&fixture->models[--fixture->view.model_count]);
    PartDef slab = fixture_box(dvec3(16, 4, 4), DVEC3_ZERO, MATERIAL_GLOW);
    ship->model = fixture_add_model(fixture, &slab, 1, GREEN);
    fixture->view.revision++;
    assert_between((double)draw(fixture, AT_ORIGIN).green / small, 3.5, 4.5);
    fixture_destroy(fixture);
}

static void ship_preview_tints_only_the_chosen_part(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    PartDef parts[] = {fixture_box(dvec3(4, 4, 4), dvec3(-2, 0, 0), MATERIAL_GLOW),
                       fixture_box(dvec3(4, 4, 4), dvec3(2, 0, 0), MATERIAL_GLOW)};
    const PartTint tints[] = {{RED, 0}, {RED, 1}};
    ShipPreview preview = {&fixture->models[fixture_add_model(fixture, parts, 2, GREEN)],
                           {dvec3(0, 0, -20), QUAT_IDENTITY},
                           .spread = 1,
                           .tints = tints,
                           .sky = &fixture->view.sky};
    renderer_draw_preview(studio.renderer, &preview,
                          &(RenderShot){AT_ORIGIN, WIDTH, HEIGHT, NO_SHIP});
    Tally seen = tally();
    assert_true(seen.green > 500);
    assert_between((double)seen.red / seen.green, 0.85, 1.15);
    fixture_destroy(fixture);
}

static void saved_png_is_the_right_way_up_and_a_bad_path_is_named(void **state)
{
    (void)state;
    RenderFixture *fixture = begin();
    add_cube(fixture, 100, dvec3(0, 51, -70), MATERIAL_GLOW, GREEN);
    draw(fixture, AT_ORIGIN);
    Error error;
    assert_succeeds(renderer_save_png(studio.renderer, SCRATCH "/saved.png", WIDTH, HEIGHT, &error),
                    &error);
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load(SCRATCH "/saved.png", &width, &height, NULL, 3);
    assert_true(width == WIDTH && height == HEIGHT);
    assert_true(pixels && pixels[3 * (10 * WIDTH + 100) + 1] > LIT &&
                pixels[3 * (170 * WIDTH + 100) + 1] < LIT);
    stbi_image_free(pixels);

    assert_false(
        renderer_save_png(studio.renderer, SCRATCH "/absent/saved.png", WIDTH, HEIGHT, &error));
    assert_contains(error.message, "absent/saved.png");
    fixture_destroy(fixture);
}

static void write_shader(const char *path, const char *text)
{
    Error error;
    assert_succeeds(file_write(path, text, strlen(text), &error), &error);
}

static void broken_edit_keeps_the_last_good_shader(void **state)
{
    (void)state;
    write_shader(SCRATCH "/edited.vert", "void main() { gl_Position = vec4(0); }");
    write_shader(SCRATCH "/edited.frag",
                 "#include \"edited.glsl\"\nout vec4 result;\nvoid main() { result = INK; }");
    write_shader(SCRATCH "/edited.glsl", "uniform vec4 first;\n#define INK first\n");
    Error error;
    ShaderLibrary *library = shader_library_create(SCRATCH, &error);
    Shader *shader = shader_add(library, "edited.vert", "edited.frag", "");
    assert_succeeds(shader_library_refresh(library, &error), &error);

    write_shader(SCRATCH "/edited.glsl", "\n\nuniform nonsense second;\n");
    assert_false(shader_library_refresh(library, &error));
    assert_contains(error.message, "edited.glsl:3");
    assert_true(shader_uniform(shader, "first") >= 0);
    assert_true(shader_library_refresh(library, &error)); // it is said only once

    write_shader(SCRATCH "/edited.glsl", "uniform vec4 second;\n#define INK second\n");
    assert_succeeds(shader_library_refresh(library, &error), &error);
    assert_true(shader_uniform(shader, "second") >= 0 && shader_uniform(shader, "first") < 0);
    shader_library_destroy(library);
}

static void log_has_every_complaint_about_a_shader(void **state)
{
    (void)state;
    write_shader(SCRATCH "/bad.vert", "void main() {\ngl_Position = first;\ngl_Position = last; }");
    remove(SCRATCH "/log");
    log_start(SCRATCH "/log");
    Error error;
    ShaderLibrary *library = shader_library_create(SCRATCH, &error);
    shader_add(library, "bad.vert", "bad.frag", "");
    assert_false(shader_library_refresh(library, &error));
    assert_null(strstr(error.message, "last"));
    Bytes text = {0};
    assert_succeeds(file_read(SCRATCH "/log", SIZE_MAX / 2, &text, &error), &error);
    assert_contains((const char *)text.data, "bad.vert (file 0)");
    assert_contains((const char *)text.data, "last");
    bytes_free(&text);
    shader_library_destroy(library);
}

static void *find_nothing(const char *name)
{
    (void)name;
    return NULL;
}

// The tests above prove something only if a real error is counted.
static void gl_error_is_counted_and_a_missing_driver_is_explained(void **state)
{
    (void)state;
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 0);
    RenderFixture *fixture = begin();
    glEnable(GL_TRIANGLES);
    draw(fixture, AT_ORIGIN);
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 1);
    fixture_destroy(fixture);

    studio_close(&studio);
    Error error;
    assert_null(renderer_create(find_nothing, &error));
    assert_contains(error.message, "OpenGL 3.3 is needed");
}

static void software_renderer_starts_at_low_quality(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(folder_create(SCRATCH, &error) && studio_open(&studio, WIDTH, HEIGHT, &error),
                    &error);
    assert_true(renderer_is_software(studio.renderer));
    assert_int_equal(renderer_settings(studio.renderer).quality, RENDER_LOW);
}

int main(void)
{
    // The first opens the studio, and the last closes it.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(software_renderer_starts_at_low_quality),
        cmocka_unit_test(battle_raises_no_gl_error_at_either_quality),
        cmocka_unit_test(window_of_any_size_raises_no_gl_error),
        cmocka_unit_test(render_scale_keeps_the_picture_where_it_is),
        cmocka_unit_test(window_too_large_for_the_driver_steps_down_and_says_so_once),
        cmocka_unit_test(infinite_or_nan_pixel_does_not_black_out_the_picture),
        cmocka_unit_test(near_wall_hides_far_wall_from_a_metre_to_fifty_kilometres),
        cmocka_unit_test(later_of_two_flush_parts_shows_cleanly),
        cmocka_unit_test(thousand_ships_take_no_more_draw_calls_than_one),
        cmocka_unit_test(ship_whose_centre_is_out_of_view_is_not_culled),
        cmocka_unit_test(big_ship_is_darkened_by_the_shadow_of_another),
        cmocka_unit_test(shield_ripples_on_the_side_that_is_hit),
        cmocka_unit_test(dead_part_is_scorched),
        cmocka_unit_test(ship_that_leaves_no_wreck_vanishes_in_a_fire_that_then_dies),
        cmocka_unit_test(reduced_flashing_dims_an_explosion),
        cmocka_unit_test(changed_model_is_drawn_in_its_new_shape),
        cmocka_unit_test(ship_preview_tints_only_the_chosen_part),
        cmocka_unit_test(saved_png_is_the_right_way_up_and_a_bad_path_is_named),
        cmocka_unit_test(broken_edit_keeps_the_last_good_shader),
        cmocka_unit_test(log_has_every_complaint_about_a_shader),
        cmocka_unit_test(gl_error_is_counted_and_a_missing_driver_is_explained),
    };
    return RUN_TESTS(tests);
}
