// Where each block of the HUD lies, in units of which a 1280x720 screen at the normal scale has one
// to a pixel. The blocks never overlap, on any screen and at any scale, but for the control panel,
// which takes the place of the right-hand column.
#pragma once

#include "render/canvas/canvas.h"

typedef struct HudLayout {
    float scale; // pixels to a unit
    Rect screen;
    vec2s centre;
    float gauge_radius; // of the three rings about the centre
    float hit_radius;
    vec2s arrow_radii; // an ellipse where the radar leaves no room for a circle

    Rect wing; // the orders menu takes its place
    Rect radio;
    Rect monitor;
    Rect tally;
    Rect warnings;
    Rect notice;
    Rect radar;
    Rect feed;
    Rect batteries;
    Rect weapons;
    Rect status;
    Rect panel;
} HudLayout;

// `wished_scale` is the player's setting, or 0 for the normal size. On a narrow screen everything
// shrinks while the control panel is open, so that the panel covers no gauge or arrow.
HudLayout hud_layout(float width_pixels, float height_pixels, float wished_scale, bool panel_open);

// The weapons start with no height, and take what they need from the bottom of the feed.
void hud_layout_fit_weapons(HudLayout *layout, float height);

// Likewise the batteries, which lie above the weapons or the dashboard.
void hud_layout_fit_batteries(HudLayout *layout, float height);

// In a cockpit the bottom row is on the dashboard, and the rest keeps above that.
void hud_layout_fit_dashboard(HudLayout *layout, float top);
