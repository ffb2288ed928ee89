// The player's side of whatever session or recording the shell holds: it feeds a session their
// controls, and keeps the view, the camera and the HUD up with it. It needs no window.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "app/camera_director.h"
#include "input/ship_controls.h"
#include "ui/hud/hud.h"
#include "ui/shell.h"

typedef struct Flight {
    Shell *shell; // borrowed
    ActionState actions;
    ShipControls controls;
    CameraDirector director;
    View view;
    Hud *hud;
    bool has_match; // the view shows one
    bool panel_open;
    bool debug;
    vec2s pointer;   // pixels, while the panel has freed the mouse
    DVec3 free_turn; // radians that the mouse has turned the free camera since the last frame

    // Which match the view shows.
    uint32_t session_serial;
    uint32_t match_serial;

    // The seconds since each way of ending; its screen opens once, a moment later.
    double seconds_decided;
    double seconds_down;
    uint32_t decided_tick;

    uint32_t speed;       // of time, as the view last showed it
    double seconds_quiet; // for which time could have been compressed
    uint32_t checkpoints_told;
} Flight;

void flight_open(Flight *flight, Shell *shell);
void flight_close(Flight *flight);

// What the session asks for the player's input.
Controls flight_controls(Flight *flight);

// Call after the session has run, with the seconds since the last call. The view then holds the
// new events until view_clear_events. Returns the seconds by which the battle has moved on.
double flight_follow(Flight *flight, double seconds);

// What flight_follow does while the shell's viewer is open.
double flight_follow_recording(Flight *flight, CameraRequest direction, double seconds);

// Starts or ends time compression, or says why it cannot start.
void flight_toggle_time_compression(Flight *flight);

// What flight_follow does about time compression and checkpoints, after `played` seconds of battle.
void flight_follow_pacing(Flight *flight, double played);
bool flight_offers_time_compression(const Flight *flight);

// Opens the victory, defeat or shot-down screen when its time has come.
void flight_announce_ending(Flight *flight, double seconds);

// Acts on the presses that the actions hold.
void flight_take_presses(Flight *flight);

// The motion of a captured mouse, in counts.
void flight_move_mouse(Flight *flight, double right, double down);

// Whether nothing is left to fly for: the battle is decided, or the player is out of it for good.
bool flight_is_over(const Flight *flight);

// What Enter does then: the debriefing after a won chapter, and otherwise the same battle again.
void flight_go_on(Flight *flight);

bool flight_wants_mouse(const Flight *flight);
void flight_draw_hud(Flight *flight, Ui *ui);
