#include "ui/toolkit/widgets.h"

#include "core/scalar.h"
#include "ui/hud/formatting.h"

#define MENU_ITEM_HEIGHT 40.0F
#define VALUE_SHARE 0.5F // of a row's width, at its right, for what it edits
#define SLIDER_TEXT_WIDTH 84.0F
#define ARROW_SIZE 5.0F
#define PAGE_TOP 44.0F
#define PAGE_FOOT 88.0F
#define BACK_BUTTON_WIDTH 150.0F

static Rect padded(Rect rect)
{
    return (Rect){rect.x + UI_PADDING, rect.y, rect.width - 2 * UI_PADDING, rect.height};
}

// Draws a row's plate and label, and returns the room for its value.
static Rect draw_labelled_row(Ui *ui, Rect rect, const char *label, bool focused)
{
    ui_plate(ui, rect, focused);
    Rect inside = padded(rect);
    Rect value = rect_cut_right(&inside, inside.width * VALUE_SHARE, UI_GAP);
    ui_text(ui, inside, UI_BODY, label);
    return value;
}

// -1 for left, 1 for right, or 0.
static int take_sideways(Ui *ui, UiTouch touch)
{
    if (touch.focused && ui_take(ui, UI_LEFT)) {
        return -1;
    }
    return touch.focused && ui_take(ui, UI_RIGHT) ? 1 : 0;
}

bool ui_button(Ui *ui, Rect rect, const char *label)
{
    UiTouch touch = ui_widget(ui, rect, label);
    ui_plate(ui, rect, touch.focused);
    canvas_stroke_rect(ui->canvas, rect, 1, touch.focused ? UI_ACCENT : UI_RULE);
    ui_text(ui, padded(rect), UI_BODY, label);
    return touch.activated;
}

bool ui_main_button(Ui *ui, Rect rect, const char *label)
{
    UiTouch touch = ui_widget(ui, rect, label);
    canvas_fill_rect(ui->canvas, rect, colour_faded(UI_ACCENT, touch.focused ? 1 : 0.22F));
    canvas_stroke_rect(ui->canvas, rect, 1, touch.focused ? UI_INK : UI_ACCENT);
    TextStyle style = {.size = 18,
                       .colour = touch.focused ? UI_NIGHT : UI_INK,
                       .typeface = TYPEFACE_BOLD,
                       .align = ALIGN_CENTRE,
                       .tracking = 4};
    ui_capitals(ui, rect, style, label);
    return touch.activated;
}

bool ui_menu_item(Ui *ui, Rect *column, const char *label)
{
    Rect rect = rect_cut_top(column, MENU_ITEM_HEIGHT, 2);
    UiTouch touch = ui_widget(ui, rect, label);
    if (touch.focused) {
        canvas_gradient_across(ui->canvas, rect, colour_faded(UI_ACCENT, 0.36F),
                               colour_faded(UI_ACCENT, 0));
        canvas_fill_rect(ui->canvas, (Rect){rect.x, rect.y, 3, rect.height}, UI_ACCENT);
    }
    TextStyle style = {.size = 20, .colour = touch.focused ? UI_INK : UI_MUTED, .tracking = 3};
    ui_capitals(ui, padded(rect), style, label);
    return touch.activated;
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value)
{
    UiTouch touch = ui_widget(ui, rect, label);
    bool changed = touch.activated || take_sideways(ui, touch) != 0;
    *value = *value != changed;

    Rect room = draw_labelled_row(ui, rect, label, touch.focused);
    TextStyle style = style_aligned(*value ? UI_BODY : UI_NOTE, ALIGN_RIGHT);
    ui_text(ui, rect_cut_right(&room, 40, UI_GAP), style, *value ? "On" : "Off");
    Rect track = rect_cut_right(&room, 40, 0);
    track = (Rect){track.x, rect_centre(track).y - 9, track.width, 18};
    canvas_stroke_rect(ui->canvas, track, 1, *value ? UI_ACCENT : UI_MUTED);
    Rect slot = rect_inset(track, 3);
    Rect knob = *value ? rect_cut_right(&slot, 16, 0) : rect_cut_left(&slot, 16, 0);
    canvas_fill_rect(ui->canvas, knob, *value ? UI_ACCENT : colour_faded(UI_MUTED, 0.6F));
    return changed;
}

// `direction` is -1 for one that points left, and 1 for right.
static void draw_arrow(Ui *ui, Rect rect, float direction, Colour colour)
{
    vec2s at = rect_centre(rect);
    float reach = direction * ARROW_SIZE / 2;
    const vec2s points[] = {vec2_at(at.x - reach, at.y - ARROW_SIZE), vec2_at(at.x + reach, at.y),
                            vec2_at(at.x - reach, at.y + ARROW_SIZE)};
    canvas_polyline(ui->canvas, points, 3, 2, colour);
}

bool ui_choice(Ui *ui, Rect rect, const char *label, int *value, const char *const *titles,
               int count)
{
    UiTouch touch = ui_widget(ui, rect, label);
    Rect room = draw_labelled_row(ui, rect, label, touch.focused);
    int step = take_sideways(ui, touch);
    if (touch.activated) {
        bool on_left_arrow =
            touch.clicked && ui->pointer.x > room.x - UI_PADDING && ui->pointer.x < room.x + 48;
        step = on_left_arrow ? -1 : 1;
    }
    *value = (*value + step + count) % count;

    Colour arrows = touch.focused ? UI_ACCENT : UI_MUTED;
    draw_arrow(ui, rect_cut_left(&room, 10, UI_GAP), -1, arrows);
    draw_arrow(ui, rect_cut_right(&room, 10, UI_GAP), 1, arrows);
    ui_text(ui, room, style_aligned(UI_BODY, ALIGN_CENTRE), titles[*value]);
    return step != 0 && count > 1;
}

bool ui_slider(Ui *ui, Rect rect, Slider slider, double *value)
{
    UiTouch touch = ui_widget(ui, rect, slider.label);
    Rect track = draw_labelled_row(ui, rect, slider.label, touch.focused);
    Rect figure = rect_cut_right(&track, SLIDER_TEXT_WIDTH, UI_GAP);
    TextStyle style = style_aligned(UI_BODY, ALIGN_RIGHT);
    if (*value == 0 && slider.zero) {
        ui_text(ui, figure, style, slider.zero);
    } else {
        ui_textf(ui, figure, style, "%.0f%s", *value * (slider.unit ? 1 : 100),
                 slider.unit ? slider.unit : "%");
    }

    double before = *value;
    double wanted = before + take_sideways(ui, touch) * slider.step;
    if (touch.clicked && ui->pointer.x < track.x - UI_PADDING) {
        ui->focus->dragging = false;
    } else if (touch.dragged) {
        wanted =
            scalar_lerp(slider.low, slider.high, (double)((ui->pointer.x - track.x) / track.width));
    }
    if (wanted != before) {
        // Dividing by the steps in a unit gives 0.7 where multiplying would give
        // 0.7000000000000001.
        *value =
            scalar_clamp(round(wanted / slider.step) / (1 / slider.step), slider.low, slider.high);
    }

    float filled = track.width * (float)((*value - slider.low) / (slider.high - slider.low));
    float y = rect_centre(track).y;
    canvas_fill_rect(ui->canvas, (Rect){track.x, y - 1, track.width, 2}, UI_RULE);
    canvas_fill_rect(ui->canvas, (Rect){track.x, y - 1, filled, 2}, UI_ACCENT);
    canvas_fill_rect(ui->canvas, (Rect){track.x + filled - 3, y - 8, 6, 16},
                     touch.focused ? UI_INK : UI_ACCENT);
    return *value != before;
}

bool ui_count_slider(Ui *ui, Rect rect, Slider slider, uint32_t *count)
{
    double value = *count;
    bool changed = ui_slider(ui, rect, slider, &value);
    *count = (uint32_t)value;
    return changed;
}

static float title_width(Ui *ui, const char *title)
{
    char capitals[NAME_SIZE];
    hud_capitals(capitals, sizeof capitals, title);
    return canvas_text_width(ui->canvas, &UI_CAPTION, capitals);
}

bool ui_tabs(Ui *ui, Rect rect, int *value, const char *const *titles, int count)
{
    int before = *value;
    UiTouch touch = ui_widget(ui, rect, titles[*value]);
    ui_help(ui,
            ui->with_pad ? "LB and RB turn the pages." : "Page Up and Page Down turn the pages.");
    int step = take_sideways(ui, touch) + ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB);
    *value = (*value + step + count) % count;
    if (step != 0) {
        *ui->focus = (UiFocus){.widget = ui->widget_count - 1};
    }

    // Each tab has room for its title, and an equal share of what is left.
    float spare = rect.width + UI_GAP;
    for (int i = 0; i < count; i++) {
        spare -= title_width(ui, titles[i]) + UI_GAP;
    }
    for (int i = 0; i < count; i++) {
        Rect tab = rect_cut_left(&rect, title_width(ui, titles[i]) + spare / (float)count, UI_GAP);
        if (touch.clicked && rect_contains(tab, ui->pointer)) {
            *value = i;
        }
        bool open = i == *value;
        if (open && touch.focused) {
            canvas_gradient_down(ui->canvas, tab, colour_faded(UI_ACCENT, 0.04F),
                                 colour_faded(UI_ACCENT, 0.32F));
        }
        TextStyle style = style_aligned(UI_CAPTION, ALIGN_CENTRE);
        style.colour = open ? UI_INK : UI_MUTED;
        ui_capitals(ui, tab, style, titles[i]);
        canvas_fill_rect(ui->canvas, rect_cut_bottom(&tab, open ? 3 : 1, 0),
                         open ? UI_ACCENT : UI_RULE);
    }
    return *value != before;
}

static void draw_list_row(Ui *ui, Rect rect, const ListRow *row, bool focused, bool selected)
{
    ui_plate(ui, rect, focused);
    if (selected) {
        canvas_stroke_rect(ui->canvas, rect, 1, UI_ACCENT);
    }
    Rect inside = padded(rect);
    TextStyle detail = style_aligned(UI_NOTE, ALIGN_RIGHT);
    float width = canvas_text_width(ui->canvas, &detail, row->detail) + 1;
    ui_text(ui, rect_cut_right(&inside, float_min(width, inside.width * 0.6F), UI_GAP), detail,
            row->detail);
    ui_text(ui, inside, row->dimmed ? UI_NOTE : UI_BODY, row->title);
}

bool ui_list(Ui *ui, Rect rect, ListState *list, int count, ListSource source, const void *context)
{
    list->selected = scalar_round(list->selected, 0, count > 0 ? count - 1 : 0);
    float height = (float)count * (UI_ROW_HEIGHT + UI_GAP) - UI_GAP;
    Rect rows = ui_begin_scroll(ui, rect, height, &list->scroll);
    int first_widget = ui->widget_count;
    if (!list->opened && count > 0) {
        *ui->focus = (UiFocus){.widget = first_widget + list->selected};
    }
    bool accepted = false;
    for (int i = 0; i < count; i++) {
        ListRow row = {0};
        source(context, i, &row);
        Rect place = rect_cut_row(&rows);
        UiTouch touch = ui_widget(ui, place, row.title);
        accepted |= touch.activated && (!touch.clicked || i == list->selected || list->is_menu);
        if (touch.activated || (touch.focused && (!ui->focus->by_pointer || list->is_menu))) {
            list->selected = i;
        }
        if (ui_shows(ui, place)) {
            draw_list_row(ui, place, &row, touch.focused, i == list->selected);
        }
    }
    ui_end_scroll(ui);
    ui_set_entrance(ui, first_widget, count, first_widget + list->selected);
    list->opened = true;
    return accepted;
}

static Rect page_of(const Ui *ui)
{
    Rect page = ui->stage;
    rect_cut_left(&page, UI_MARGIN, 0);
    rect_cut_right(&page, UI_MARGIN, 0);
    rect_cut_top(&page, PAGE_TOP, 0);
    return page;
}

Rect ui_begin_page(Ui *ui, const char *title)
{
    canvas_gradient_across(ui->canvas, ui->bounds, colour_faded(UI_NIGHT, 0.92F),
                           colour_faded(UI_NIGHT, 0.76F));
    Rect page = page_of(ui);
    ui_capitals(ui, rect_cut_top(&page, 48, 6), UI_HEADING, title);
    Rect rule = rect_cut_top(&page, 1, 16);
    canvas_fill_rect(ui->canvas, rule, UI_RULE);
    canvas_fill_rect(ui->canvas, (Rect){rule.x, rule.y - 1, 64, 3}, UI_ACCENT);
    rect_cut_bottom(&page, PAGE_FOOT, 12);
    return page;
}

bool ui_end_page(Ui *ui)
{
    Rect page = page_of(ui);
    Rect foot = rect_cut_bottom(&page, PAGE_FOOT, 0);
    canvas_fill_rect(ui->canvas, rect_cut_top(&foot, 1, 12), UI_RULE);
    Rect row = rect_cut_row(&foot);
    Rect button = rect_cut_left(&row, BACK_BUTTON_WIDTH, 2 * UI_PADDING);
    bool leaving = ui_button(ui, button, "Back");
    ui_text(ui, row, UI_NOTE, ui->help);
    ui_keycap(ui, vec2_at(button.x + button.width - 48, rect_centre(button).y),
              ui->with_pad ? "B" : "Esc");
    return leaving || ui_take(ui, UI_BACK);
}
