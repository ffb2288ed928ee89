#include "ui/screens/career/portrait.h"

#include <string.h>

#include "core/assert.h"
#include "core/hash.h"
#include "core/random.h"
#include "ui/toolkit/theme.h"

enum {
    MOST_CORNERS = 8
};

// The right half of a convex shape, from the top down, in hundredths of the picture from the middle
// of its top edge. The list ends at the first point after the first that is all zeros.
typedef struct Outline {
    float points[MOST_CORNERS][2];
} Outline;

typedef struct Sitter {
    Canvas *canvas;
    Rect square;
    bool grey;
} Sitter;

static const Outline SHOULDERS = {{{0, 76}, {18, 78}, {42, 88}, {48, 100}, {0, 100}}};
static const Outline COLLAR = {{{0, 70}, {17, 70}, {21, 83}, {0, 89}}};
static const Outline SHELL = {{{0, 9}, {15, 12}, {26, 22}, {31, 38}, {30, 60}, {21, 75}, {0, 76}}};
static const Outline FACE = {{{0, 33}, {20, 34}, {21, 56}, {16, 70}, {7, 78}, {0, 79}}};
static const Outline VISOR = {{{0, 25}, {21, 27}, {26, 33}, {24, 40}, {0, 37}}};
static const Outline EAR = {{{27, 42}, {34, 44}, {35, 58}, {27, 63}}};
static const Outline MARKINGS[] = {
    {{{0, 9}, {5, 10}, {5, 26}, {0, 25}}},    // a stripe
    {{{8, 11}, {13, 12}, {15, 27}, {9, 26}}}, // two
    {{{0, 17}, {13, 12}, {17, 14}, {0, 23}}}, // a chevron
    {{{0, 12}, {6, 18}, {0, 24}}},            // a diamond
    {{{0, 17}, {21, 18}, {26, 23}, {0, 22}}}, // a band
};

static const Colour SKINS[] = {
    {0.94F, 0.77F, 0.65F, 1}, {0.86F, 0.66F, 0.50F, 1}, {0.76F, 0.55F, 0.39F, 1},
    {0.60F, 0.41F, 0.28F, 1}, {0.46F, 0.30F, 0.21F, 1},
};
static const Colour SUIT = {0.14F, 0.21F, 0.35F, 1};
static const Colour RUBBER = {0.07F, 0.09F, 0.13F, 1};

static vec2s place(const Sitter *sitter, float x, float y)
{
    float unit = sitter->square.width / 100;
    return vec2_at(rect_centre(sitter->square).x + x * unit, sitter->square.y + y * unit);
}

static Colour tinted(const Sitter *sitter, Colour colour)
{
    float level = 0.25F * colour.red + 0.45F * colour.green + 0.1F * colour.blue;
    return sitter->grey ? (Colour){level, level, level * 1.08F, colour.alpha} : colour;
}

// The light comes from the left, as it does on the ships.
static void fill_both_halves(const Sitter *sitter, const Outline *outline, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        vec2s corners[MOST_CORNERS];
        size_t count = 0;
        for (; count < MOST_CORNERS && outline->points[count][1] > 0; count++) {
            corners[count] =
                place(sitter, (float)side * outline->points[count][0], outline->points[count][1]);
        }
        Colour lit = tinted(sitter, side < 0 ? colour : colour_mix(colour, UI_NIGHT, 0.2F));
        canvas_fill_polygon(sitter->canvas, corners, count, lit);
        canvas_fill_facet(sitter->canvas, corners, count, lit);
    }
}

static void stroke(const Sitter *sitter, const float (*points)[2], size_t count, float width,
                   Colour colour)
{
    vec2s corners[MOST_CORNERS];
    for (size_t i = 0; i < count; i++) {
        corners[i] = place(sitter, points[i][0], points[i][1]);
    }
    canvas_polyline(sitter->canvas, corners, count, width * sitter->square.width / 100,
                    tinted(sitter, colour));
}

// `worry` is from 0 to 1, and `smile` from -1 to 1.
static void draw_features(const Sitter *sitter, Colour skin, float worry, float smile)
{
    Colour line = colour_mix(skin, UI_NIGHT, 0.8F);
    float unit = sitter->square.width / 100;
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        vec2s eye = place(sitter, 9.5F * x, 49);
        canvas_fill_ellipse(sitter->canvas, eye, vec2_at(4 * unit, (1.7F + worry) * unit),
                            tinted(sitter, colour_mix(UI_INK, skin, 0.25F)));
        canvas_fill_circle(sitter->canvas, eye, 1.9F * unit, RUBBER);
        stroke(sitter, (const float[][2]){{4.5F * x, 45 - 3.5F * worry}, {15 * x, 43.5F + worry}},
               2, 1.8F, line);
    }
    stroke(sitter, (const float[][2]){{1, 52}, {3, 60}, {-1, 61}}, 3, 1.1F,
           colour_mix(skin, UI_NIGHT, 0.45F));
    stroke(sitter,
           (const float[][2]){{-6.5F, 68 - 1.5F * smile},
                              {-2, 68 + smile},
                              {2, 68 + smile},
                              {6.5F, 68 - 2.2F * smile}},
           4, 1.5F, line);
}

static Colour paint_of_hue(float turns)
{
    float angle = turns * (float)TAU;
    return (Colour){0.55F + 0.36F * cosf(angle), 0.53F + 0.32F * cosf(angle - (float)TAU / 3),
                    0.55F + 0.36F * cosf(angle + (float)TAU / 3), 1};
}

void portrait_draw(Canvas *canvas, Rect square, const char *callsign, Countenance countenance)
{
    static const float worries[] = {
        [COUNTENANCE_TENSE] = 0.5F, [COUNTENANCE_FRIGHTENED] = 1, [COUNTENANCE_DEAD] = 0};
    Random random = random_seeded(hash_bytes(0, callsign, strlen(callsign)), 0);
    Colour paint = paint_of_hue((float)random_range(&random, 0, 1));
    bool is_pale = random_below(&random, 3) == 0;
    const Outline *marking = &MARKINGS[random_below(&random, COUNT_OF(MARKINGS))];
    Colour skin = SKINS[random_below(&random, COUNT_OF(SKINS))];
    float smile = (float)random_range(&random, 0, 1);
    float worry = worries[countenance];

    Sitter sitter = {canvas, square, countenance == COUNTENANCE_DEAD};
    canvas_gradient_down(canvas, square, tinted(&sitter, colour_mix(paint, UI_NIGHT, 0.62F)),
                         colour_mix(SUIT, UI_NIGHT, 0.7F));
    fill_both_halves(&sitter, &SHOULDERS, SUIT);
    fill_both_halves(&sitter, &COLLAR, RUBBER);
    fill_both_halves(&sitter, &SHELL, is_pale ? UI_INK : paint);
    fill_both_halves(&sitter, marking, is_pale ? paint : UI_INK);
    fill_both_halves(&sitter, &FACE, skin);
    fill_both_halves(&sitter, &VISOR, colour_mix(RUBBER, UI_ACCENT, 0.22F));
    fill_both_halves(&sitter, &EAR, RUBBER);
    stroke(&sitter, (const float[][2]){{-20, 31}, {-7, 28.5F}}, 2, 1.4F,
           colour_faded(UI_INK, 0.6F));
    draw_features(&sitter, skin, worry, float_lerp(smile, -1, worry));
    stroke(&sitter, (const float[][2]){{-30, 58}, {-23, 70}, {-12, 72}}, 3, 2, RUBBER);
    if (sitter.grey) {
        const vec2s band[] = {place(&sitter, 50, 62), place(&sitter, 50, 78),
                              place(&sitter, 28, 100), place(&sitter, 12, 100)};
        canvas_fill_polygon(canvas, band, COUNT_OF(band), (Colour){0, 0, 0, 1});
    }
    canvas_stroke_rect(canvas, square, 1, UI_RULE);
}
