// The running game: the window and devices, joined to the shell, the flight and the renderer.
//
// app.c starts and stops it, frame.c runs it, and events.c sends each of SDL's events to a screen
// or to the flight.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "app/flight.h"
#include "app/launch.h"
#include "app/screenshots.h"
#include "app/window.h"
#include "audio/audio.h"
#include "core/output_file.h"
#include "input/rumble.h"
#include "render/canvas/canvas_painter.h"
#include "render/renderer.h"
#include "ui/toolkit/navigation.h"

// How much of a LAN game the application has passed on.
typedef struct LanNews {
    uint32_t session_serial;
    uint32_t lines_read;
    bool has_named_keys;
    bool had_failed;
    bool has_played; // in an unseen run, from `first_tick`
    uint32_t first_tick;
} LanNews;

typedef struct App {
    Launch launch;
    Shell shell;
    Flight flight;
    Ui ui;
    LanNews lan_news;

    Window window;
    Navigation navigation;
    RumbleMixer rumble;
    Renderer *renderer;
    CanvasPainter *painter;
    Screenshots screenshots;
    Audio *audio;          // NULL in an unseen run
    FILE *trace;           // NULL for none
    OutputFile trace_file; // unless it goes to standard output

    double time;               // of the last frame
    double shader_check_time;  // when to look for edited shaders next
    QualityChoice own_quality; // the setting as last applied; changing it overrides --quality
    bool unfocused;
    bool screenshot_wanted;
    bool swallowing_text; // the key that opened a screen must not also type into it
    SDL_Rect text_place;  // where the input method was last told that the caret is
} App;

// NULL, with one line that says why, if it cannot start.
App *app_create(const Launch *launch, Error *error);
void app_destroy(App *app);

// Plays until the player quits, or runs the ticks that the command line asked for.
bool app_run(App *app, Error *error);

// One turn of the loop at time `now`, up to but without showing the frame.
bool app_frame(App *app, double now, Error *error);

// Applies the settings to the window, the renderer and the sound.
void app_apply_settings(App *app);

// Takes all the events that are waiting.
void app_handle_events(App *app);

// The listener that passes on what the gamepads and joysticks do.
JoystickListener app_joystick_listener(App *app);

// Tells the player on the screen, and on standard error.
void app_warn(App *app, const char *message);

// The same for a fault in the settings or the progress, on a banner that no notice can replace.
void app_warn_of_broken_file(App *app, const char *message);
