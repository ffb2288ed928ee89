#include "ui/toolkit/ui.h"

#include "core/scalar.h"

#define SCROLL_PER_NOTCH 46.0F
#define SCROLL_BAR_WIDTH 3.0F
#define SCROLL_GUTTER 14.0F

// In choosing a neighbour, a step to the side counts as so many steps ahead.
#define SIDESTEP_COST 4.0F
#define LEAVING_COST 1e4F
#define WRAP_COST 1e5F

void ui_fit(Ui *ui)
{
    float scale = float_min((float)ui->width / UI_STAGE_WIDTH, (float)ui->height / UI_STAGE_HEIGHT);
    canvas_set_scale(ui->canvas, scale);
    ui->bounds = canvas_bounds(ui->canvas);
    ui->stage = (Rect){(ui->bounds.width - UI_STAGE_WIDTH) / 2,
                       (ui->bounds.height - UI_STAGE_HEIGHT) / 2, UI_STAGE_WIDTH, UI_STAGE_HEIGHT};
}

void ui_begin(Ui *ui, UiFocus *focus, UiEvent event)
{
    ui_fit(ui);
    ui->event = event;
    ui->used = false;
    ui->focus = focus;
    ui->area = (UiPlace){.window = ui->bounds};
    ui->widget_count = 0;
    ui->focus_label[0] = '\0';
    ui->help[0] = '\0';
    ui->typing = false;
    if (event.kind >= UI_POINTER_MOVE && event.kind <= UI_POINTER_RELEASE) {
        float scale = canvas_scale(ui->canvas);
        ui->pointer = vec2_at(event.pointer.x / scale, event.pointer.y / scale);
    }
    if (event.kind == UI_POINTER_PRESS || event.kind == UI_POINTER_RELEASE) {
        focus->dragging = false;
    }
}

bool ui_take(Ui *ui, UiEventKind kind)
{
    if (ui->used || ui->event.kind != kind) {
        return false;
    }
    ui->used = true;
    return true;
}

static void focus_on(UiFocus *focus, int widget, bool by_pointer)
{
    if (focus->widget != widget) {
        *focus = (UiFocus){.widget = widget};
    }
    focus->by_pointer = by_pointer;
}

UiTouch ui_widget(Ui *ui, Rect rect, const char *label)
{
    int widget = ui->widget_count++;
    if (widget < UI_MAX_WIDGETS) {
        ui->places[widget] = (UiPlace){rect, ui->area.window, ui->area.scroll, widget};
    }
    UiFocus *focus = ui->focus;
    bool pointed = rect_contains(rect, ui->pointer) && rect_contains(ui->area.window, ui->pointer);
    bool moved = ui->event.kind == UI_POINTER_MOVE;
    UiTouch touch = {.clicked = pointed && ui_take(ui, UI_POINTER_PRESS)};
    if (touch.clicked || (pointed && moved && !focus->dragging)) {
        focus_on(focus, widget, true);
        focus->dragging = touch.clicked;
    }
    touch.focused = focus->widget == widget;
    touch.dragged = touch.clicked || (touch.focused && focus->dragging && moved);
    touch.activated = touch.clicked || (touch.focused && ui_take(ui, UI_ACCEPT));
    if (touch.focused) {
        float scale = canvas_scale(ui->canvas);
        text_copy(ui->focus_label, sizeof ui->focus_label, label);
        ui->focus_pixel = vec2_at(rect_centre(rect).x * scale, rect_centre(rect).y * scale);
    }
    return touch;
}

void ui_focus_next(Ui *ui)
{
    focus_on(ui->focus, ui->widget_count, false);
}

void ui_set_entrance(Ui *ui, int first, int count, int entrance)
{
    for (int i = first; i < first + count && i < UI_MAX_WIDGETS && entrance < UI_MAX_WIDGETS; i++) {
        ui->places[i].entrance = entrance;
    }
}

void ui_help(Ui *ui, const char *text)
{
    if (ui->focus->widget == ui->widget_count - 1 && !*ui->help) {
        text_copy(ui->help, sizeof ui->help, text);
    }
}

static bool overlaps_down(Rect a, Rect b)
{
    return a.y < b.y + b.height && b.y < a.y + a.height;
}

// Turns the plane so that the direction asked for runs down it.
static Rect turned_down(Rect rect, UiEventKind direction)
{
    if (direction == UI_LEFT || direction == UI_RIGHT) {
        rect = (Rect){rect.y, rect.x, rect.height, rect.width};
    }
    if (direction == UI_UP || direction == UI_LEFT) {
        rect.y = -rect.y - rect.height;
    }
    return rect;
}

// Up and down wrap round from the last widget to the first; sideways there is no way on.
static float cost_of_step(const UiPlace *from, const UiPlace *to, UiEventKind direction)
{
    bool same_area = from->scroll == to->scroll;
    bool sideways = direction == UI_LEFT || direction == UI_RIGHT;
    Rect a = turned_down(from->rect, direction);
    Rect b = turned_down(to->rect, direction);
    float ahead = b.y - (a.y + a.height);
    bool wraps = ahead < -1;
    if ((!same_area && !overlaps_down(to->rect, to->window)) || (wraps && sideways)) {
        return INFINITY;
    }
    float aside = float_max(0, float_max(b.x - (a.x + a.width), a.x - (b.x + b.width)));
    float cost = ahead + SIDESTEP_COST * aside + fabsf(b.x - a.x) / UI_STAGE_WIDTH;
    if (wraps) {
        return cost + WRAP_COST;
    }
    // The hidden rows of a scroll area come before whatever lies over them.
    return from->scroll && !same_area ? cost + LEAVING_COST : cost;
}

static int neighbour(const Ui *ui, int count, UiEventKind direction)
{
    int from = ui->focus->widget;
    int best = from;
    float least = INFINITY;
    for (int to = 0; to < count; to++) {
        float cost = cost_of_step(&ui->places[from], &ui->places[to], direction);
        if (to != from && cost < least) {
            least = cost;
            best = to;
        }
    }
    // The widget at the foot of a column may keep left and right for itself, so down must lead on.
    if (direction == UI_DOWN && least > WRAP_COST / 2 && from + 1 < count) {
        best = from + 1;
    }
    return ui->places[best].scroll == ui->places[from].scroll ? best : ui->places[best].entrance;
}

static void scroll_into_view(const UiPlace *place)
{
    if (place->scroll) {
        float above = place->window.y - place->rect.y;
        float below = place->rect.y + place->rect.height - place->window.y - place->window.height;
        *place->scroll += float_max(below, 0) - float_max(above, 0);
    }
}

void ui_end(Ui *ui)
{
    int count = ui->widget_count < UI_MAX_WIDGETS ? ui->widget_count : UI_MAX_WIDGETS;
    UiFocus *focus = ui->focus;
    if (focus->widget >= ui->widget_count) {
        focus_on(focus, count > 0 ? count - 1 : 0, false);
    }
    if (focus->widget >= count) {
        return;
    }
    UiEventKind kind = ui->event.kind;
    if (kind >= UI_UP && kind <= UI_RIGHT && ui_take(ui, kind)) {
        focus_on(focus, neighbour(ui, count, kind), false);
    } else if (ui_take(ui, UI_NEXT_WIDGET)) {
        focus_on(focus, (focus->widget + 1) % count, false);
    } else if (ui_take(ui, UI_PREVIOUS_WIDGET)) {
        focus_on(focus, (focus->widget + count - 1) % count, false);
    }
    if (!focus->by_pointer) {
        scroll_into_view(&ui->places[focus->widget]);
    }
}

Rect ui_begin_scroll(Ui *ui, Rect window, float content_height, float *scroll)
{
    float hidden = float_max(0, content_height - window.height);
    if (rect_contains(window, ui->pointer) && ui_take(ui, UI_SCROLL)) {
        *scroll -= (float)ui->event.value * SCROLL_PER_NOTCH;
        ui->focus->by_pointer = true;
    }
    if (hidden > 0) {
        Rect gutter = rect_cut_right(&window, SCROLL_GUTTER, 0);
        if (rect_contains(gutter, ui->pointer) && ui_take(ui, UI_POINTER_PRESS)) {
            *scroll =
                (ui->pointer.y - gutter.y) / gutter.height * content_height - window.height / 2;
            ui->focus->by_pointer = true;
        }
        Rect bar = rect_cut_right(&gutter, SCROLL_BAR_WIDTH, 0);
        canvas_fill_rect(ui->canvas, bar, UI_WELL);
        bar.y += bar.height * float_clamp(*scroll, 0, hidden) / content_height;
        bar.height *= window.height / content_height;
        canvas_fill_rect(ui->canvas, bar, UI_ACCENT);
    }
    *scroll = float_clamp(*scroll, 0, hidden);
    ui->area = (UiPlace){.window = window, .scroll = scroll};
    canvas_push_clip(ui->canvas, window);
    return (Rect){window.x, window.y - *scroll, window.width, content_height};
}

void ui_end_scroll(Ui *ui)
{
    canvas_pop_clip(ui->canvas);
    ui->area = (UiPlace){.window = ui->bounds};
}

bool ui_shows(const Ui *ui, Rect rect)
{
    return overlaps_down(rect, ui->area.window);
}

Rect rect_cut_top(Rect *rect, float height, float gap)
{
    Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height + gap;
    rect->height -= height + gap;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, float height, float gap)
{
    Rect strip = {rect->x, rect->y + rect->height - height, rect->width, height};
    rect->height -= height + gap;
    return strip;
}

Rect rect_cut_left(Rect *rect, float width, float gap)
{
    Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width + gap;
    rect->width -= width + gap;
    return strip;
}

Rect rect_cut_right(Rect *rect, float width, float gap)
{
    Rect strip = {rect->x + rect->width - width, rect->y, width, rect->height};
    rect->width -= width + gap;
    return strip;
}
