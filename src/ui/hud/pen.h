// What every block of the HUD draws with: one frame's inputs, its colours and a few shared marks.
// Hostiles are always diamonds, friends circles and neutrals squares, so no meaning rests on
// colour.
#pragma once

#include <cglm/struct/vec2.h>

#include "core/assert.h"
#include "render/camera.h"
#include "ui/hud.h"
#include "ui/hud/layout.h"
#include "ui/hud/memory.h"

#define SMALL_TEXT 10.5F
#define BODY_TEXT 12.0F
#define LARGE_TEXT 15.0F
#define THIN_LINE 1.0F
#define FIRM_LINE 1.6F
#define PLATE_PADDING 10.0F

enum {
    HUD_CONTACTS_OF_A_KIND = 40, // hostiles, other ships and scenery
    HUD_NUMBER_SIZE = 24
};

typedef struct Theme {
    Colour ink;
    Colour dim;   // for labels
    Colour faint; // for rules and empty gauges
    Colour plate;
    Colour cover; // a plate that hides even an engine's flame
    Colour shield;
    Colour friendly;
    Colour hostile; // also for danger
    Colour neutral;
    Colour caution;
} Theme;

typedef struct Contact {
    const ViewShip *ship;
    DVec3 position;
    double range;
} Contact;

typedef struct Pen {
    Canvas *canvas;
    const HudFrame *frame;
    const View *view;
    const HudMemory *memory;
    const Theme *theme;
    HudLayout layout;
    const ViewShip *own; // NULL while the viewer has no ship in space
    Pose eye;            // the pose of that ship, or else of the camera
    const ViewShip *target;
    Contact contacts[3 * HUD_CONTACTS_OF_A_KIND]; // the nearest other ships that are sensed,
                                                  // nearest first
    uint32_t contact_count;
} Pen;

// A point of the world on the screen, in units.
typedef struct Spot {
    vec2s at;
    bool on_screen;
    bool ahead;
    float units_a_metre;
} Spot;

void pen_begin(Pen *pen, Canvas *canvas, const HudFrame *frame, const HudMemory *memory);

Spot pen_project(const Pen *pen, DVec3 point);

// From 1 at `time` down to 0 after `seconds`.
float pen_fade(const Pen *pen, double time, double seconds);

// The same for something bright and sudden, which reduced flashing makes faint and slow.
float pen_flash(const Pen *pen, double time, double seconds);

// Whole until its last moments; nothing for a line that was never written.
float pen_line_opacity(const Pen *pen, const Line *line, double seconds);

// The opacity of a warning: it throbs, or with reduced flashing holds still.
float pen_throb(const Pen *pen);

Colour pen_allegiance_colour(const Pen *pen, Allegiance allegiance);

// Ink for a whole thing, caution for a hurt one and danger for one nearly gone.
Colour pen_health_colour(const Pen *pen, float fraction);

TextStyle pen_text(float size, Colour colour, TextAlign align);

// Small spaced capitals, for headings and labels. Returns the width.
float pen_label(const Pen *pen, vec2s at, Colour colour, TextAlign align, const char *text);

// The dark backing of a block.
void pen_plate(const Pen *pen, Rect rect, Colour accent);

// A backing for centred text, which fades out to both sides.
void pen_veil(const Pen *pen, Rect rect, float opacity);

// A centred line on a veil, which fades with its colour.
void pen_caption(const Pen *pen, vec2s at, float size, Colour colour, const char *text);

// The same for text that may name keys and wrap, from the top of `box`. Returns the height.
float pen_key_caption(const Pen *pen, Rect box, float size, Colour colour, const char *text);

void pen_bar(const Pen *pen, Rect rect, float fraction, Colour colour);

// A thin bar for the shields over a thick one for the hull.
void pen_condition(const Pen *pen, Rect rect, const ViewShip *ship);

// With a notch at an even split.
void pen_power_bar(const Pen *pen, Rect rect, PowerUse use);

// A label, a bar and a percentage in one row.
void pen_hull_gauge(const Pen *pen, Rect row, float hull);

// A key's label in a frame, if the key is bound. Returns the width taken, with a gap after it.
float pen_key(const Pen *pen, vec2s at, TextAlign align, HudKey key);
float pen_keycap(const Pen *pen, vec2s at, TextAlign align, const char *label);
float pen_keycap_width(const Pen *pen, const char *label);

void pen_symbol(const Pen *pen, vec2s at, float radius, Allegiance allegiance, bool filled,
                Colour colour);

// Both point along `angle`. The notch of a dart leaves no doubt which way that is.
void pen_dart(const Pen *pen, vec2s tip, float angle, float size, bool filled, Colour colour);
void pen_arrowhead(const Pen *pen, vec2s tip, float angle, float size, bool filled, Colour colour);

// Marks whatever an objective is about.
void pen_flag(const Pen *pen, vec2s foot, float height, Colour colour);

// A point on the ring that arrows stand on, or so far outside it.
vec2s pen_arrow_ring(const Pen *pen, float angle, float outwards);

// Five rising bars and the name of the mood. `at` is the left end.
void pen_morale(const Pen *pen, vec2s at, const ViewPilot *pilot);

// "850 m" or "2.4 km".
void hud_format_range(char text[HUD_NUMBER_SIZE], double metres);

// Never 0 for something that lives, nor 100 for something hurt.
int hud_percent(float fraction);

// Bits 0, 1 and 2 of `corner` pick the high side on X, Y and Z.
static inline DVec3 box_corner(const Aabb *box, unsigned corner)
{
    return dvec3_from_float(
        (vec3s){{(corner & 1U ? box->max : box->min)[0], (corner & 2U ? box->max : box->min)[1],
                 (corner & 4U ? box->max : box->min)[2]}});
}

static inline vec2s vec2_polar(vec2s centre, float angle, float radius)
{
    return vec2_at(centre.x + radius * sinf(angle), centre.y - radius * cosf(angle));
}

// The angle that vec2_polar would need.
static inline float vec2_bearing(vec2s from, vec2s to)
{
    return atan2f(to.x - from.x, from.y - to.y);
}

static inline vec2s vec2_moved(vec2s point, float right, float down)
{
    return vec2_at(point.x + right, point.y + down);
}
