// The settings screen. Each row names a key of SETTINGS_TABLE, which gives its range and its help.
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define ROWS_WIDTH 760.0F

typedef enum Page {
    PAGE_DISPLAY,
    PAGE_ACCESSIBILITY,
    PAGE_SOUND,
    PAGE_INPUT,
    PAGE_COUNT
} Page;

typedef struct Row {
    Page page;
    const char *key;
    const char *label;
    const char *const *titles; // of a choice
    double step;               // this and the next two as in Slider
    const char *unit;
    const char *zero;
} Row;

static const char *const PAGE_TITLES[PAGE_COUNT] = {"Display", "Accessibility", "Sound", "Input"};
static const char *const QUALITY_TITLES[QUALITY_CHOICE_COUNT] = {"Automatic", "Low", "High"};
static const char *const PALETTE_TITLES[PALETTE_COUNT] = {"Standard", "Red-green safe",
                                                          "Blue-yellow safe"};
static const char *const MOUSE_TITLES[MOUSE_MODE_COUNT] = {"Aim point", "Virtual stick", "Off"};

static const Row ROWS[] = {
    {PAGE_DISPLAY, "quality", "Quality", .titles = QUALITY_TITLES},
    {PAGE_DISPLAY, "field_of_view", "Field of view", .step = 5, .unit = "\xC2\xB0"},
    {PAGE_DISPLAY, "vsync", .label = "Vertical sync"},
    {PAGE_DISPLAY, "frame_limit", .label = "Frame limit"},
    {PAGE_DISPLAY, "render_scale", "Render scale", .step = 0.05},
    {PAGE_DISPLAY, "fullscreen", .label = "Fullscreen"},
    {PAGE_ACCESSIBILITY, "aim_help", .label = "Aim help"},
    {PAGE_ACCESSIBILITY, "auto_shields", .label = "Automatic shields"},
    {PAGE_ACCESSIBILITY, "hud_scale", "HUD size", .step = 0.05},
    {PAGE_ACCESSIBILITY, "palette", "HUD colours", .titles = PALETTE_TITLES},
    {PAGE_ACCESSIBILITY, "reduced_flashing", .label = "Reduced flashing"},
    {PAGE_ACCESSIBILITY, "camera_lag", .label = "Camera lag"},
    {PAGE_ACCESSIBILITY, "camera_shake", .label = "Camera shake"},
    {PAGE_ACCESSIBILITY, "head_movement", .label = "Head movement"},
    {PAGE_SOUND, "master_volume", "Volume", .step = 0.05, .zero = "Off"},
    {PAGE_SOUND, "effects_volume", "Effects", .step = 0.05, .zero = "Off"},
    {PAGE_SOUND, "music_volume", "Music", .step = 0.05, .zero = "Off"},
    {PAGE_INPUT, "mouse", "Mouse", .titles = MOUSE_TITLES},
    {PAGE_INPUT, "mouse_sensitivity", "Mouse sensitivity", .step = 0.1},
    {PAGE_INPUT, "invert_mouse", .label = "Invert mouse"},
    {PAGE_INPUT, "auto_target", .label = "Automatic targeting"},
    {PAGE_INPUT, "rumble", "Rumble", .step = 0.1, .zero = "Off"},
    {PAGE_INPUT, "name", .label = "Pilot name"},
};

// The usual rates of displays, and any other that the settings file gives.
static void choose_frame_limit(Ui *ui, Rect rect, const char *label, int32_t *limit)
{
    static const int32_t USUAL[] = {0, 30, 40, 60, 75, 90, 100, 120, 144, 165, 180, 240, 360};
    int32_t rates[COUNT_OF(USUAL) + 1];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(USUAL); i++) {
        if (i > 0 && *limit > USUAL[i - 1] && *limit < USUAL[i]) {
            rates[count++] = *limit;
        }
        rates[count++] = USUAL[i];
    }
    char names[COUNT_OF(rates)][NAME_SIZE];
    const char *titles[COUNT_OF(rates)];
    int choice = 0;
    for (int i = 0; i < count; i++) {
        text_format(names[i], NAME_SIZE, "%d", rates[i]);
        titles[i] = rates[i] > 0 ? names[i] : "Display";
        choice = rates[i] == *limit ? i : choice;
    }
    if (ui_choice(ui, rect, label, &choice, titles, count)) {
        *limit = rates[choice];
    }
}

static void edit(Ui *ui, Rect rect, const Row *row, const Property *property, void *place)
{
    if (property->offset == offsetof(Settings, frame_limit)) {
        choose_frame_limit(ui, rect, row->label, place);
        return;
    }
    if (property->kind == PROPERTY_FLAG) {
        ui_toggle(ui, rect, row->label, place);
        return;
    }
    if (property->kind == PROPERTY_TEXT) {
        TextField field = {.label = row->label, .text = place, .size = property->size};
        ui_text_field(ui, rect, field);
        return;
    }
    double value = property_load(property, place);
    if (property->kind == PROPERTY_CHOICE) {
        int choice = (int)value;
        ui_choice(ui, rect, row->label, &choice, row->titles, (int)property->name_count);
        value = choice;
    } else {
        const double *range = property->range;
        ui_slider(ui, rect,
                  (Slider){row->label, range[0], range[1], row->step, row->unit, row->zero},
                  &value);
    }
    property_store(property, place, value);
}

static void choose_mode(Ui *ui, Rect rect, Settings *settings, const Hardware *hardware)
{
    char names[HARDWARE_MAX_MODES][NAME_SIZE];
    const char *titles[HARDWARE_MAX_MODES + 1] = {"Desktop"};
    int choice = 0;
    for (int i = 0; i < hardware->mode_count; i++) {
        DisplayMode mode = hardware->modes[i];
        text_format(names[i], NAME_SIZE, "%d \xC3\x97 %d", mode.width, mode.height);
        titles[i + 1] = names[i];
        if (mode.width == settings->fullscreen_width &&
            mode.height == settings->fullscreen_height) {
            choice = i + 1;
        }
    }
    if (ui_choice(ui, rect, "Fullscreen resolution", &choice, titles, hardware->mode_count + 1)) {
        DisplayMode mode = choice > 0 ? hardware->modes[choice - 1] : (DisplayMode){0};
        settings->fullscreen_width = mode.width;
        settings->fullscreen_height = mode.height;
    }
    ui_help(ui, "A lower resolution runs faster. The desktop's resolution looks sharpest.");
}

static void run(Ui *ui, Screens *screens, Settings *settings, const Hardware *hardware, int *open)
{
    Rect page = ui_begin_page(ui, "Settings");
    page.width = ROWS_WIDTH;
    ui_tabs(ui, rect_cut_top(&page, UI_ROW_HEIGHT, UI_PADDING), open, PAGE_TITLES, PAGE_COUNT);
    for (const Row *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if ((int)row->page == *open) {
            const Property *property = properties_find(&SETTINGS_TABLE, row->key);
            void *place = (char *)settings + property->offset;
            edit(ui, rect_cut_row(&page), row, property, place);
            ui_help(ui, property->help);
        }
    }
    if (*open == PAGE_DISPLAY) {
        choose_mode(ui, rect_cut_row(&page), settings, hardware);
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->profile.settings, &shell->hardware, state))

const ScreenType SETTINGS_SCREEN = {.name = "settings", .state_size = sizeof(int), .run = pass};
