// The places that answer to the pointer. Drawing lists them anew in each frame, so a press always
// means what the player saw.
#pragma once

#include "ui/hud/pen.h"

enum {
    HUD_MAX_HOTSPOTS = 16
};

typedef enum HotspotKind {
    HOTSPOT_ADD_POWER, // to a PowerUse
    HOTSPOT_EVEN_POWER,
    HOTSPOT_REPAIR_FIRST // a System
} HotspotKind;

typedef struct Hotspot {
    Rect rect;
    HotspotKind kind;
    uint8_t value;
} Hotspot;

typedef struct HudControls {
    float scale; // pixels to a unit
    Rect square; // the viewer's shield square; empty while it is not drawn
    Hotspot hotspots[HUD_MAX_HOTSPOTS];
    uint32_t hotspot_count;
    bool holding_centre;
    vec2s grip; // from the pointer to the shield centre, so that taking hold does not move it
} HudControls;

// Forgets the last frame's places.
void hud_controls_begin(HudControls *controls, float scale);

// Lists a place, and lights it if the pointer is over it.
void hud_controls_add(HudControls *controls, const Pen *pen, Hotspot hotspot);

bool hud_controls_pointer_is_in(const Pen *pen, Rect rect);

// Draws the viewer's shield square, and lists it.
void hud_controls_add_square(HudControls *controls, const Pen *pen, Rect square);

// These take pixels.
bool hud_controls_press(HudControls *controls, vec2s pointer, ShipInput *input);
void hud_controls_drag(const HudControls *controls, vec2s pointer, ShipInput *input);
void hud_controls_slide(const HudControls *controls, vec2s motion, ShipInput *input);
