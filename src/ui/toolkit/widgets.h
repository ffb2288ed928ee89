// The widgets and page furniture that screens are made of. A widget that edits a value returns
// whether it changed in this pass. Text is cut to fit, and only ui_textf takes a format.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ui/toolkit/ui.h"

// One line, half way down the rectangle and aligned within it as the style says.
void ui_text(Ui *ui, Rect rect, TextStyle style, const char *text);
PRINTF_LIKE(4, 5) void ui_textf(Ui *ui, Rect rect, TextStyle style, const char *format, ...);

// The same in capitals, for headings and captions.
void ui_capitals(Ui *ui, Rect rect, TextStyle style, const char *text);

// A caption over a rule, cut from the top of `rect`.
void ui_caption(Ui *ui, Rect *rect, const char *caption, Colour colour);

// The picture of a key, with its left end at `at`. Returns its width.
float ui_keycap(Ui *ui, vec2s at, const char *label);
float ui_keycap_width(Ui *ui, const char *label);

// What lies behind a widget, for those that draw themselves on top of ui_widget.
void ui_plate(Ui *ui, Rect rect, bool focused);

// Darkens the whole window, heads it, and returns the room below. A page ends with ui_end_page,
// which draws the help and a Back button, and is true when the player wants to leave.
Rect ui_begin_page(Ui *ui, const char *title);
bool ui_end_page(Ui *ui);

// A box in the middle of the window. Returns the room inside it.
Rect ui_dialog(Ui *ui, float width, float height);

// Darkens the left of the window, for a menu beside the scene. Returns the column for it.
Rect ui_side_panel(Ui *ui);

bool ui_button(Ui *ui, Rect rect, const char *label);

// The button that a page is there for.
bool ui_main_button(Ui *ui, Rect rect, const char *label);

// A large line of a menu, cut from the top of `column`.
bool ui_menu_item(Ui *ui, Rect *column, const char *label);

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value);
bool ui_choice(Ui *ui, Rect rect, const char *label, int *value, const char *const *titles,
               int count);

typedef struct Slider {
    const char *label;
    double low;
    double high;
    double step;
    const char *unit; // follows the number; NULL shows hundredths
    const char *zero; // shown in place of 0, if set
} Slider;

bool ui_slider(Ui *ui, Rect rect, Slider slider, double *value);
bool ui_count_slider(Ui *ui, Rect rect, Slider slider, uint32_t *count);

// The shoulder buttons and the page keys turn these wherever the focus is.
bool ui_tabs(Ui *ui, Rect rect, int *value, const char *const *titles, int count);

// Zero is a list with its first row selected.
typedef struct ListState {
    int selected;
    float scroll;
    bool opened;
    bool is_menu; // set by the screen: pointing selects, and one click accepts
} ListState;

typedef struct ListRow {
    char title[NAME_SIZE];
    char detail[NAME_SIZE]; // at the right
    bool dimmed;
} ListRow;

typedef void (*ListSource)(const void *context, int index, ListRow *row);

// Arrows and a click select. True when the selected row is accepted, or clicked again. In a
// screen's first pass the list takes the focus, on its selected row.
bool ui_list(Ui *ui, Rect rect, ListState *list, int count, ListSource source, const void *context);

typedef struct TextField {
    const char *label; // at the left; NULL gives the text the whole width
    const char *placeholder;
    char *text;
    size_t size; // of that buffer
    bool secret; // shown as dots
} TextField;

typedef enum FieldResult {
    FIELD_UNTOUCHED,
    FIELD_EDITED,
    FIELD_ENTERED // Enter was pressed in it
} FieldResult;

// Takes typing while it has the focus. With a gamepad, accept opens a keyboard on the screen.
FieldResult ui_text_field(Ui *ui, Rect rect, TextField field);
