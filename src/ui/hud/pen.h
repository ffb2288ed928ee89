// What every block of the HUD draws with: one frame's inputs, its colours, its contacts and its
// clock. A pen lasts for one hud_draw, and borrows all that it points to.
#pragma once

#include <cglm/struct/vec2.h>

#include "core/assert.h"
#include "render/camera/camera.h"
#include "ui/hud/contacts.h"
#include "ui/hud/dashboard.h"
#include "ui/hud/formatting.h"
#include "ui/hud/hud.h"
#include "ui/hud/layout.h"
#include "ui/hud/recent_events.h"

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

typedef struct Pen {
    Canvas *canvas;
    const HudFrame *frame;
    const View *view;
    const RecentEvents *memory;
    const Theme *theme;
    HudLayout layout;
    Dashboard dashboard;
    bool is_on_dashboard; // it draws on one of those screens, which needs no plate
    const ViewShip *own;  // NULL while the viewer has no ship in space
    Pose eye;             // the pose of that ship, or else of the camera
    const ViewShip *target;
    SensorContact contacts[HUD_MOST_CONTACTS]; // nearest first
    uint32_t contact_count;
} Pen;

// A point of the world on the screen, in units.
typedef struct Spot {
    vec2s at;
    bool on_screen; // and not behind the dashboard
    bool ahead;
    float units_a_metre;
} Spot;

const Theme *pen_theme(Palette palette);

void pen_begin(Pen *pen, Canvas *canvas, const HudFrame *frame, const RecentEvents *memory);

Spot pen_project(const Pen *pen, DVec3 point);

// From 1 at `time` down to 0 after `seconds`.
float pen_fade(const Pen *pen, double time, double seconds);

// The same for something bright and sudden, which reduced flashing makes faint and slow.
float pen_flash(const Pen *pen, double time, double seconds);

// Whole until its last moments; nothing for a line that was never written.
float pen_line_opacity(const Pen *pen, const Line *line, double seconds);

// The opacity of a warning: it throbs, or with reduced flashing holds still.
float pen_throb(const Pen *pen);

Colour theme_allegiance_colour(const Theme *theme, Allegiance allegiance);
Colour pen_allegiance_colour(const Pen *pen, Allegiance allegiance);

// Ink for a whole thing, caution for a hurt one and danger for one nearly gone.
Colour pen_health_colour(const Pen *pen, float fraction);

// Whether the ship had such parts, and every one of them has come off.
bool pen_system_is_lost(const Pen *pen, const ViewShip *ship, System system);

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
