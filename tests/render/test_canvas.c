// Paints white on black through OpenGL and weighs the pixels, which geometry can predict.
#include <SDL.h>
#include <glad/gl.h>
#include <stdio.h>

#include "core/assert.h"
#include "core/memory.h"
#include "render/canvas/canvas_painter.h"
#include "render/gl/gl_context.h"
#include "render/gl/screenshot.h"
#include "tests/support/test.h"

enum {
    SIDE = 256
};

#define WHITE ((Colour){1, 1, 1, 1})

static Canvas *canvas;
static ShaderLibrary *shaders;
static CanvasPainter *painter;
static GlContext context;

typedef struct Ink {
    double area;      // in pixels
    uint32_t partial; // pixels that are neither black nor white
    int left;
    int top;
    int right; // one past the last
    int bottom;
} Ink;

// Paints the frame and starts another.
static Ink weigh(float next_scale)
{
    glClear(GL_COLOR_BUFFER_BIT);
    canvas_painter_draw(painter, canvas);
    uint8_t *pixels = screenshot_read(SIDE, SIDE);
    Ink ink = {.left = SIDE, .top = SIDE};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            uint8_t red = pixels[3 * (y * SIDE + x)];
            if (red > 0) {
                ink.area += red / 255.0;
                ink.partial += red < 255;
                ink.left = x < ink.left ? x : ink.left;
                ink.top = y < ink.top ? y : ink.top;
                ink.right = x >= ink.right ? x + 1 : ink.right;
                ink.bottom = y + 1;
            }
        }
    }
    memory_free(pixels);
    gl_context_poll_errors(&context);
    assert_int_equal(context.error_count, 0);
    canvas_begin(canvas, SIDE, SIDE, next_scale);
    return ink;
}

static void shapes_cover_their_true_areas_with_smooth_edges(void **state)
{
    (void)state;
    canvas_fill_circle(canvas, vec2_at(120.3F, 130.6F), 50, WHITE);
    Ink disc = weigh(1);
    assert_near(disc.area, PI * 50 * 50, 40);
    assert_true(disc.partial > 200);

    canvas_arc(canvas, vec2_at(128, 128), 80, 0, (float)PI / 2, 6, WHITE);
    Ink quarter = weigh(1);
    assert_near(quarter.area, 80 * PI / 2 * 6, 8);
    assert_true(quarter.left >= 127 && quarter.bottom <= 129);

    canvas_fill_polygon(canvas, (vec2s[]){{{10, 10}}, {{30, 110}}, {{210, 10}}}, 3, WHITE);
    assert_near(weigh(1).area, 200 * 100 / 2.0, 20);
    canvas_fill_polygon(canvas, (vec2s[]){{{10, 10}}, {{210, 10}}, {{30, 110}}}, 3, WHITE);
    assert_near(weigh(1).area, 200 * 100 / 2.0, 20);
}

static void line_weighs_the_same_at_any_angle(void **state)
{
    (void)state;
    const float widths[] = {0.5F, 1, 3.5F};
    for (int step = 0; step < 24; step++) {
        float angle = 0.1F + 0.27F * (float)step;
        float width = widths[step % 3];
        canvas_line(canvas, vec2_at(128, 128),
                    vec2_at(128 + 100 * cosf(angle), 128 + 100 * sinf(angle)), width, WHITE);
        assert_near(weigh(1).area, 100 * (double)width, 5 * (double)width);
    }
}

static void level_lines_and_rectangles_are_sharp_at_any_scale(void **state)
{
    (void)state;
    canvas_set_scale(canvas, 1.5F);
    canvas_line(canvas, vec2_at(10, 20.37F), vec2_at(110, 20.37F), 1, WHITE);
    canvas_stroke_rect(canvas, (Rect){10.2F, 40.7F, 50, 50}, 1, WHITE);
    Ink ink = weigh(1);
    assert_int_equal(ink.partial, 0);
    assert_near(ink.area, 150 * 2 + 75 * 75 - 71 * 71, 0);
}

static void clips_nest_and_cut_exactly(void **state)
{
    (void)state;
    canvas_push_clip(canvas, (Rect){20, 30, 100, 100});
    canvas_push_clip(canvas, (Rect){60, 0, 500, 80});
    canvas_fill_circle(canvas, vec2_at(100, 100), 900, WHITE);
    canvas_pop_clip(canvas);
    canvas_pop_clip(canvas);
    Ink ink = weigh(1);
    assert_near(ink.area, 60 * 50, 0);
    assert_true(ink.left == 60 && ink.top == 30);
}

static void wild_numbers_draw_nothing(void **state)
{
    (void)state;
    canvas_line(canvas, vec2_at(NAN, 5), vec2_at(9, 9), 1, WHITE);
    canvas_fill_circle(canvas, vec2_at(INFINITY, 5), 4, WHITE);
    canvas_fill_polygon(canvas, NULL, 0, WHITE);
    canvas_fill_rect(canvas, (Rect){5, 5, -3, 4}, WHITE);
    canvas_text(canvas, vec2_at(NAN, NAN), &(TextStyle){.size = 12, .colour = WHITE}, "lost");
    assert_near(weigh(1).area, 0, 0);
}

static void text_lies_where_it_is_measured_and_aligned(void **state)
{
    (void)state;
    for (TextAlign align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        TextStyle style = {.size = 32, .colour = WHITE, .align = align};
        double width = (double)canvas_text_width(canvas, &style, "HULL");
        canvas_text(canvas, vec2_at(128, 100), &style, "HULL");
        Ink ink = weigh(1);
        double left = 128 - width * (double)align / 2;
        assert_between(ink.left, left - 1, left + 4);
        assert_between(ink.right, left + width - 4, left + width + 1);
        assert_near((ink.top + ink.bottom) / 2.0, 100, 1);
    }
}

// A picture that was merely enlarged would have as large a share of grey pixels as before.
static void larger_scale_gives_sharper_text(void **state)
{
    (void)state;
    const TextStyle style = {.size = 12, .colour = WHITE};
    canvas_text(canvas, vec2_at(4, 20), &style, "Raider 2");
    Ink small = weigh(4);
    canvas_text(canvas, vec2_at(4, 20), &style, "Raider 2");
    Ink large = weigh(1);
    assert_near(large.right, 4 * small.right, 5);
    assert_true(large.partial / large.area < small.partial / small.area / 2);
}

static void long_line_is_cut_and_paragraph_wraps_within_its_width(void **state)
{
    (void)state;
    const char *words = "Break left and come round\nhard, Unpronounceablylongcallsign";
    TextStyle style = {.size = 16, .colour = WHITE, .max_width = 100};
    assert_between((double)canvas_text(canvas, vec2_at(0, 20), &style, words), 80, 100);
    assert_between(weigh(1).right, 80, 101);

    double height = (double)canvas_paragraph(canvas, (Rect){0, 0, 140, 0}, &style, words);
    Ink ink = weigh(1);
    assert_near(height, 5 * 16 * (double)CANVAS_LINE_SPACING, 0.01);
    assert_near((double)canvas_paragraph_height(canvas, 140, &style, words), height, 0);
    assert_true(ink.right <= 141);
    assert_between(ink.bottom, height - 10, height);
    assert_true(canvas_paragraph_height(canvas, 0, &style, words) > 0);
}

static void every_character_leaves_a_mark(void **state)
{
    (void)state;
    const char *const texts[] = {"\xC3\xA9", "\xD0\x96", "\xE6\x98\x9F", "\xF4\x8F\xBF\xBD",
                                 "\xFF"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        canvas_text(canvas, vec2_at(20, 50), &(TextStyle){.size = 20, .colour = WHITE}, texts[i]);
        assert_true(weigh(1).area > 10);
    }
}

static void text_recovers_after_the_glyph_cache_fills(void **state)
{
    (void)state;
    TextStyle style = {.size = 20, .colour = WHITE};
    canvas_text(canvas, vec2_at(20, 50), &style, "steady");
    double before = weigh(1).area;
    for (int size = 500; size < 560; size++) {
        canvas_text(canvas, vec2_at(0, 0), &(TextStyle){.size = (float)size, .colour = WHITE}, "W");
    }
    weigh(1);
    canvas_text(canvas, vec2_at(20, 50), &style, "steady");
    assert_near(weigh(1).area, before, 0);
}

static int open_canvas(void **state)
{
    (void)state;
    Error error;
    canvas = canvas_create(&error);
    assert_succeeds(canvas != NULL, &error);
    shaders = shader_library_create(NULL, &error);
    assert_succeeds(shaders != NULL, &error);
    painter = canvas_painter_create(shaders);
    assert_succeeds(shader_library_refresh(shaders, &error), &error);
    canvas_begin(canvas, SIDE, SIDE, 1);
    return 0;
}

static int close_canvas(void **state)
{
    (void)state;
    canvas_painter_destroy(painter);
    shader_library_destroy(shaders);
    canvas_destroy(canvas);
    return 0;
}

#define CANVAS_TEST(test) cmocka_unit_test_setup_teardown(test, open_canvas, close_canvas)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(shapes_cover_their_true_areas_with_smooth_edges),
        CANVAS_TEST(line_weighs_the_same_at_any_angle),
        CANVAS_TEST(level_lines_and_rectangles_are_sharp_at_any_scale),
        CANVAS_TEST(clips_nest_and_cut_exactly),
        CANVAS_TEST(wild_numbers_draw_nothing),
        CANVAS_TEST(text_lies_where_it_is_measured_and_aligned),
        CANVAS_TEST(larger_scale_gives_sharper_text),
        CANVAS_TEST(long_line_is_cut_and_paragraph_wraps_within_its_width),
        CANVAS_TEST(every_character_leaves_a_mark),
        CANVAS_TEST(text_recovers_after_the_glyph_cache_fills),
    };
    SDL_setenv("SDL_VIDEODRIVER", TEST_VIDEO_DRIVER, 1);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("canvas", 0, 0, SIDE, SIDE, SDL_WINDOW_OPENGL);
    Error error;
    if (!window || !SDL_GL_CreateContext(window) ||
        !gl_context_open(&context, SDL_GL_GetProcAddress, &error)) {
        fprintf(stderr, "no OpenGL 3.3 context: %s\n", SDL_GetError());
        return 1;
    }
    return RUN_TESTS(tests);
}
