// The hangar's stand: one ship that can be turned, drawn apart and pointed at, and the marks that
// are drawn over it. The ship turns, and not the camera, so that the side in view is always lit.
#pragma once

#include "render/camera/camera.h"
#include "render/ship_preview.h"
#include "ui/toolkit/ui.h"

typedef enum Overlay {
    OVERLAY_NONE,
    OVERLAY_SYSTEMS, // with the centre of mass
    OVERLAY_ARCS,    // of turrets, and the lines of fire of guns and launchers
    OVERLAY_COUNT
} Overlay;

typedef enum Assembly {
    ASSEMBLY_WHOLE,
    ASSEMBLY_EXPLODED, // every part by itself
    ASSEMBLY_BROKEN    // into the pieces that it leaves when it is destroyed
} Assembly;

// Zero is an empty stand.
typedef struct Turntable {
    ViewModel model;
    PartTint tints[COMPOUND_MAX_PARTS];
    Overlay overlay;
    uint32_t part;   // that is picked out, or NO_PART
    PartMask marked; // picked out too, but not with what they would take off
    Assembly assembly;
    double spread;                     // follows that
    DVec3 offsets[COMPOUND_MAX_PARTS]; // of the parts at a spread of 1, which follow it too
    double yaw;                        // radians from where it starts
    double pitch;
    double zoom;  // as a power of two
    double shift; // rightwards from the hangar's place, in halves of the stage's height
    bool touched; // until then it turns by itself
} Turntable;

void turntable_set_ship(Turntable *table, const ShipClass *ship_class);
void turntable_free(Turntable *table);

void turntable_move(Turntable *table, double yaw, double pitch, double zoom);

// `ship_class` is the one on the stand.
void turntable_advance(Turntable *table, const ShipClass *ship_class, double seconds);

// All that comes off an undamaged ship when `part` does. It is empty for NO_PART, and for a part
// that never comes off.
PartMask turntable_loss(const ShipClass *ship_class, uint32_t part);

// The preview borrows from the table.
ShipPreview turntable_preview(const Turntable *table);
Camera turntable_camera(const Turntable *table, const Ui *ui);

// The part under the pointer, or NO_PART.
uint32_t turntable_pick(const Turntable *table, const Ui *ui);

// `ship_class` is the one on the stand. The key to the colours goes in `legend`.
void turntable_draw_overlay(const Turntable *table, Ui *ui, const ShipClass *ship_class,
                            Rect legend);

// Darkens the window to the left and the right of `middle`, for the panels there.
void turntable_shade_sides(Ui *ui, Rect middle);
