// The stack of screens, and the notice that lies over them. Only the top screen is run and drawn;
// with none, the player is flying. ui/shell.h says how to add one.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "render/camera/camera.h"
#include "render/ship_preview.h"
#include "ui/toolkit/ui.h"

typedef struct Shell Shell;

typedef struct ScreenType {
    const char *name;                               // for --screen and --trace
    size_t state_size;                              // of its own memory, which starts zeroed
    void (*run)(Ui *ui, Shell *shell, void *state); // made by SCREEN_PASS
    void (*close)(void *state);                     // optional

    // Optional, and called once a frame: true to have one ship drawn beneath it, and not the
    // battle.
    bool (*show)(const Ui *ui, Shell *shell, void *state, ShipPreview *preview, Camera *camera);

    bool shows_hud;        // the instruments stay on beneath it
    bool hides_scene;      // it covers the window, so the battle need not be drawn
    bool keeps_playing;    // it does not pause a solo battle
    bool watches_controls; // it gets each UI_CONTROL event before what that means in a menu
} ScreenType;

typedef struct Screen {
    const ScreenType *type;
    void *state;
    UiFocus focus;
    struct Screen *below;
} Screen;

// Zero is an empty stack. A screen may push and pop while it runs: its state lasts to the end of
// the pass.
typedef struct Screens {
    Screen *top;
    Screen *closed;
    char notice[ERROR_MESSAGE_SIZE];
    double notice_seconds; // that are left
} Screens;

// Returns the new screen's state, for the caller to fill in.
void *screens_push(Screens *screens, const ScreenType *type);
void screens_pop(Screens *screens);
void screens_clear(Screens *screens);

// A line of a menu that opens another screen.
void screens_menu_item(Screens *screens, Ui *ui, Rect *column, const char *label,
                       const ScreenType *type);

// Ends a page that ui_begin_page began, and closes the screen if the player wants to leave it.
void screens_end_page(Screens *screens, Ui *ui);

// Shows a line over everything, for long enough to read it.
PRINTF_LIKE(2, 3) void screens_notify(Screens *screens, const char *format, ...);
void screens_notify_error(Screens *screens, const Error *error);
void screens_draw_notice(const Screens *screens, Ui *ui);

// NULL if the stack is empty.
const ScreenType *screens_top(const Screens *screens);

// Whether any screen on the stack holds up a solo battle.
bool screens_pause_play(const Screens *screens);

// One pass of the top screen, on a canvas that has been begun. True if it used the event.
bool screens_run(Screens *screens, Ui *ui, Shell *shell, UiEvent event);

void screens_free(Screens *screens);
