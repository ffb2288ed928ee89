// The core of an immediate-mode toolkit that a mouse, a keyboard and a gamepad all work alike.
//
// A screen is a function that lays out its widgets (ui/toolkit/widgets.h) and acts on what they
// return. It is run once for each event and once more to be drawn, so no event is lost at any frame
// rate. Widgets are known by their order. Arrows move the focus to the nearest widget in that
// direction.
//
// Layout is in units: the stage is 1280 by 720 of them, scaled to fit the window and centred in it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/text.h"
#include "input/control.h"
#include "render/canvas/canvas.h"
#include "ui/toolkit/theme.h"

typedef enum UiEventKind {
    UI_NO_EVENT, // the pass that is drawn
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_NEXT_WIDGET,
    UI_PREVIOUS_WIDGET,
    UI_NEXT_TAB,
    UI_PREVIOUS_TAB,
    UI_ACCEPT,
    UI_BACK,
    UI_BACKSPACE,
    UI_DELETE,
    UI_HOME,
    UI_END,
    UI_TEXT,
    UI_POINTER_MOVE,
    UI_POINTER_PRESS,
    UI_POINTER_RELEASE,
    UI_SCROLL,
    UI_CONTROL // any key, button or axis as it is, for a screen that watches controls
} UiEventKind;

typedef struct UiEvent {
    UiEventKind kind;
    const char *text; // for UI_TEXT
    vec2s pointer;    // for the three pointer events, in pixels
    Control control;  // for UI_CONTROL
    double value;     // of that control; for UI_SCROLL, notches upwards
} UiEvent;

// The keys on which a gamepad types into a text field. Zero is closed.
typedef struct ScreenKeyboard {
    bool open;
    int layer; // small letters, capitals or symbols
    int row;
    int column;
} ScreenKeyboard;

// What a screen remembers between passes. Zero is the focus on its first widget.
typedef struct UiFocus {
    int widget;
    bool by_pointer;
    bool dragging;      // the pointer was pressed on the widget, and is still down
    size_t after_caret; // bytes of a text field
    ScreenKeyboard keyboard;
} UiFocus;

// What happened to one widget in this pass.
typedef struct UiTouch {
    bool focused;
    bool clicked;
    bool activated; // clicked, or accepted while focused
    bool dragged;   // clicked, or the pointer has moved since and is still down
} UiTouch;

typedef struct UiPlace {
    Rect rect;
    Rect window;   // the part of the stage through which it shows
    float *scroll; // that moves it, or NULL
    int entrance;  // the widget that takes the focus when it comes here from another area
} UiPlace;

enum {
    UI_STAGE_WIDTH = 1280,
    UI_STAGE_HEIGHT = 720,
    UI_MAX_WIDGETS = 1024, // arrows reach no further
    UI_HELP_SIZE = 256
};

typedef struct Ui {
    // Set by the application, and kept between passes.
    Canvas *canvas;
    int width; // of the window, in pixels
    int height;
    double time;                 // seconds on a steady clock
    bool with_pad;               // a gamepad was touched last
    char composition[NAME_SIZE]; // what an input method has not yet committed

    // For one pass.
    UiEvent event;
    bool used; // something has acted on the event
    UiFocus *focus;
    Rect stage;
    Rect bounds; // the whole window
    vec2s pointer;
    UiPlace area; // the scroll area that is open, or the whole window
    UiPlace places[UI_MAX_WIDGETS];
    int widget_count;

    // What the last pass found out about the widget in focus.
    char focus_label[NAME_SIZE];
    vec2s focus_pixel; // its centre
    char help[UI_HELP_SIZE];
    bool typing;       // it takes text
    Rect caret_pixels; // while it does, for an input method's list of candidates
} Ui;

// Sets the canvas's scale, `stage` and `bounds`, for drawing outside a pass.
void ui_fit(Ui *ui);

// The canvas must have been begun. A pass with an event draws too, but is not meant to be shown.
void ui_begin(Ui *ui, UiFocus *focus, UiEvent event);

// Moves the focus, if the event asks for that and nothing has used it.
void ui_end(Ui *ui);

// True, once, if the pass has that event.
bool ui_take(Ui *ui, UiEventKind kind);

// Declares something that takes the focus, and draws nothing. All widgets are built on it.
UiTouch ui_widget(Ui *ui, Rect rect, const char *label);

// Puts the focus on the widget that is declared next.
void ui_focus_next(Ui *ui);

// Has arrows that come to any of `count` widgets from outside their scroll area land on `entrance`.
void ui_set_entrance(Ui *ui, int first, int count, int entrance);

// Explains the widget declared last. A page shows the first such text while that has the focus.
void ui_help(Ui *ui, const char *text);

// Clips to `window`, and returns where content of that height lies. The wheel, the bar and the
// focus all move *scroll, which the screen keeps. Areas do not nest.
Rect ui_begin_scroll(Ui *ui, Rect window, float content_height, float *scroll);
void ui_end_scroll(Ui *ui);

// Whether any of the rectangle shows through the open scroll area.
bool ui_shows(const Ui *ui, Rect rect);

// Each cuts a strip, and then a gap, off one side of `rect`, and returns the strip.
Rect rect_cut_top(Rect *rect, float height, float gap);
Rect rect_cut_bottom(Rect *rect, float height, float gap);
Rect rect_cut_left(Rect *rect, float width, float gap);
Rect rect_cut_right(Rect *rect, float width, float gap);

// One row of the usual height, from the top.
static inline Rect rect_cut_row(Rect *rect)
{
    return rect_cut_top(rect, UI_ROW_HEIGHT, UI_GAP);
}
