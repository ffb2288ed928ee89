// What the parts of the tactical map's screen share. map_controls.c changes it, and the others draw
// it. The rules are in game/command/tactical_map.h.
#pragma once

#include "game/command/tactical_map.h"
#include "ui/hud/pen_symbols.h"
#include "ui/screens/command/map_camera.h"
#include "ui/toolkit/ui.h"

enum {
    MAP_MOST_LABELS = 36
};

// The buttons of the bar along the bottom. Ten orders lie between these two.
enum {
    MAP_TOOL_TO_SUIT = 0,
    MAP_TOOL_TAKE_OVER = ORDER_COUNT + 1,
    MAP_TOOL_COUNT
};

// The camera's motions, each of which runs either way.
typedef enum MapMotion {
    MAP_PAN_RIGHT,
    MAP_PAN_AHEAD,
    MAP_RISE,
    MAP_TURN,
    MAP_TILT,
    MAP_ZOOM,
    MAP_MOTION_COUNT
} MapMotion;

typedef enum MapDrag {
    MAP_NO_DRAG,
    MAP_DRAG_BOX,
    MAP_DRAG_ORBIT,
    MAP_DRAG_PAN
} MapDrag;

// A name beside a ship, as it was last drawn. Pointing at it is pointing at the ship.
typedef struct MapLabel {
    Rect rect;
    ShipHandle ship;
} MapLabel;

typedef struct MapState {
    bool opened;
    bool leaving;
    double time; // of the last pass that was drawn
    TacticalMap map;
    MapCamera camera;
    float symbol_size; // 1, or less in a crowd

    double pushes[MAP_MOTION_COUNT][2]; // how hard each is pushed backwards and forwards
    bool adding;                        // Shift is down
    bool with_mouse;                    // otherwise the cursor is the centre of the screen
    vec2s cursor;
    MapDrag drag;
    vec2s drag_start;
    bool dragged; // far enough not to be a click
    Pointing pointing;
    int tool;
    uint32_t last_wing;  // plus one: that was stepped to, of the viewer's side
    uint32_t last_enemy; // likewise

    float list_scroll;
    bool list_follows; // it is to scroll to `last_wing`
    MapLabel labels[MAP_MOST_LABELS];
    uint32_t label_count;
    char reply[VIEW_LINE_SIZE];
    double reply_time;
} MapState;

// One pass of the screen. It borrows all that it points to.
typedef struct MapPass {
    Ui *ui;
    MapState *state;
    const View *view;
    OrderQueue *queue;
    const Pen *pen; // with just a canvas, a view and a theme, for the HUD's symbols
    bool paused;
} MapPass;

// map_controls.c
void map_take_event(const MapPass *pass);
void map_follow_controls(const MapPass *pass, double seconds);
void map_frame_battle(const MapPass *pass);
Rect map_drag_box(const MapState *state);

// map_tools.c: what the bar's buttons do.
Order map_tool_order(int tool); // ORDER_TO_SUIT for the two that are not orders
const char *map_tool_title(int tool);
void map_tool_choose(const MapPass *pass, int tool); // one that needs no pointing is used at once
void map_tool_use(const MapPass *pass, int tool);

// What using the tool would do now, or else why it cannot be used, in which case it returns false.
bool map_tool_preview(const MapPass *pass, int tool, char text[VIEW_LINE_SIZE]);

// These draw, from the back to the front.
void map_draw_space(const MapPass *pass);
void map_draw_orders(const MapPass *pass);
void map_draw_ships(const MapPass *pass);
void map_draw_objectives(const MapPass *pass);
void map_draw_labels(const MapPass *pass);
void map_draw_cursor(const MapPass *pass);

// The heading, the list of wings and the bar. They are run for events too.
void map_run_panels(const MapPass *pass);
bool map_panels_cover(const MapPass *pass, vec2s point);

// Where a ship is on the screen, and the radius at which it is drawn; 0 if it is not.
float map_place_ship(const MapPass *pass, uint32_t slot, vec2s *at);

// A line through space, and a level circle.
void map_draw_line(const MapPass *pass, DVec3 from, DVec3 to, float width, Colour colour);
void map_draw_ring(const MapPass *pass, DVec3 centre, double radius, float width, Colour colour);

// A line from a point to the plane, with a mark where it lands.
void map_draw_stalk(const MapPass *pass, DVec3 point, Colour colour);
