// The labels, plates, bars, keycaps and symbols that the HUD's blocks share. Hostiles are always
// diamonds, friends circles and neutrals squares, so no meaning rests on colour.
#pragma once

#include "ui/hud/pen.h"

#define SMALL_TEXT 10.5F
#define BODY_TEXT 12.0F
#define LARGE_TEXT 15.0F
#define THIN_LINE 1.0F
#define FIRM_LINE 1.6F
#define PLATE_PADDING 10.0F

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

// False if nothing is bound to the action, or if it is ACTION_COUNT.
bool pen_key_label(const Pen *pen, Action key, char label[BINDING_LABEL_SIZE]);

// A key's label in a frame, if the key is bound. Returns the width taken, with a gap after it.
float pen_key(const Pen *pen, vec2s at, TextAlign align, Action key);
float pen_keycap(const Pen *pen, vec2s at, TextAlign align, const char *label);
float pen_keycap_width(const Pen *pen, const char *label);

// The same against the right, after a word on what the key does. Returns the width of both.
float pen_key_hint(const Pen *pen, vec2s right, Action key, const char *caption);

void pen_symbol(const Pen *pen, vec2s at, float radius, Allegiance allegiance, bool filled,
                Colour colour);

// Both point along `angle`. The notch of a dart leaves no doubt which way that is.
void pen_dart(const Pen *pen, vec2s tip, float angle, float size, bool filled, Colour colour);
void pen_arrowhead(const Pen *pen, vec2s tip, float angle, float size, bool filled, Colour colour);

// Marks whatever an objective is about: a flag, or a star for a bonus.
void pen_goal_mark(const Pen *pen, vec2s foot, float height, ViewMark mark);
Colour pen_goal_colour(const Pen *pen, ViewMark mark);

// A point on the ring that arrows stand on, or so far outside it.
vec2s pen_arrow_ring(const Pen *pen, float angle, float outwards);

// Five rising bars and the name of the mood. `at` is the left end.
void pen_morale(const Pen *pen, vec2s at, const ViewPilot *pilot);

// A diagonal cross, which stands for wreckage: a lost part or a hulk.
void pen_cross(const Pen *pen, vec2s centre, float half_width, Colour colour);
