#include "ui/hud/hud.h"

#include "core/memory.h"
#include "ui/hud/elements/elements.h"
#include "ui/hud/escort_list.h"
#include "ui/hud/orders_menu.h"
#include "ui/hud/quick_menu.h"

#define MARK_SHADOW 0.65F

struct Hud {
    RecentEvents memory;
    HudControls controls;
    OrdersMenu orders;
    QuickMenu quick_menu;
    EscortList escorts;
};

Hud *hud_create(void)
{
    Hud *hud = MEMORY_NEW(MEMORY_UI, Hud, 1);
    hud_memory_start(&hud->memory);
    return hud;
}

void hud_destroy(Hud *hud)
{
    memory_free(hud);
}

void hud_update(Hud *hud, const View *view, double seconds)
{
    if (hud->memory.epoch != view->epoch) {
        hud->orders = (OrdersMenu){0};
        hud->escorts = (EscortList){0};
    }
    hud->quick_menu.open &= hud->memory.epoch == view->epoch;
    hud_memory_update(&hud->memory, view, seconds);
    orders_menu_update(&hud->orders, view);
}

static void draw_over_scene(const Pen *pen)
{
    if (pen->frame->debug) {
        hud_draw_debug_overlay(pen);
    }
    if (pen->own) {
        hud_draw_arcs(pen);
    }
    canvas_set_stroke_shadow(pen->canvas, MARK_SHADOW);
    hud_draw_contacts(pen);
    if (pen->own) {
        hud_draw_blows(pen);
        hud_draw_flight_gauges(pen);
        hud_draw_goal_marks(pen);
        hud_draw_arrows(pen);
        hud_draw_target_marks(pen);
        hud_draw_battery_marks(pen);
        hud_draw_reticle(pen);
        if (pen->frame->sight) {
            hud_draw_gunsight(pen);
        }
    }
    canvas_set_stroke_shadow(pen->canvas, 0);
}

static void draw_instruments(const Pen *pen, HudControls *controls)
{
    hud_draw_warnings(pen);
    hud_draw_tow_status(pen);
    if (pen->dashboard.present) {
        hud_draw_dashboard(pen, controls);
    } else {
        hud_draw_radar(pen);
        hud_draw_target_monitor(pen);
    }
    if (pen->frame->panel_open) {
        hud_draw_control_panel(pen, controls);
        return;
    }
    hud_draw_batteries(pen);
    if (!pen->dashboard.present) {
        hud_draw_weapons(pen);
        hud_draw_own_status(pen, controls);
    }
}

static void draw_news(const Pen *pen, const OrdersMenu *orders, const EscortList *escorts)
{
    if (orders->stage == ORDERS_CLOSED) {
        hud_draw_wing(pen);
    } else {
        orders_menu_draw(orders, pen);
    }
    bool has_column = !pen->frame->debug && !(pen->own && pen->frame->panel_open);
    if (has_column) {
        float taken = hud_draw_goal_list(pen);
        hud_draw_feed(pen, taken + escort_list_draw(escorts, pen, taken));
    }
    hud_draw_tally(pen, !(has_column && pen->view->report.has_mission));
    hud_draw_advice(pen, hud_draw_new_goal(pen));
    hud_draw_fire_warning(pen);
    hud_draw_radio(pen);
    hud_draw_notice(pen);
}

void hud_draw(Hud *hud, Canvas *canvas, const HudFrame *frame)
{
    float callers_scale = canvas_scale(canvas);
    Pen pen;
    pen_begin(&pen, canvas, frame, &hud->memory);
    if (pen.dashboard.present) {
        hud_layout_fit_dashboard(&pen.layout, pen.dashboard.top);
    } else {
        hud_layout_fit_weapons(&pen.layout, hud_listed_weapons_height(&pen));
    }
    hud_layout_fit_batteries(&pen.layout, hud_batteries_height(&frame->view->warship));
    canvas_set_scale(canvas, pen.layout.scale);
    hud_controls_begin(&hud->controls, pen.layout.scale);
    draw_over_scene(&pen);
    if (pen.own) {
        draw_instruments(&pen, &hud->controls);
    }
    draw_news(&pen, &hud->orders, &hud->escorts);
    if (hud->quick_menu.open) {
        quick_menu_draw(&hud->quick_menu, &pen);
    }
    canvas_set_scale(canvas, callers_scale);
}

void hud_notify(Hud *hud, const char *text)
{
    hud->memory.notice = (Line){.time = hud->memory.now};
    text_copy_printable(hud->memory.notice.text, VIEW_LINE_SIZE, text);
}

void hud_say(Hud *hud, const char *speaker, const char *text)
{
    Line *line = hud_memory_add_line(&hud->memory, &hud->memory.chat);
    line->subject.allegiance = ALLEGIANCE_SELF;
    text_copy_printable(line->subject.text, sizeof line->subject.text, speaker ? speaker : "");
    text_copy_printable(line->text, sizeof line->text, text);
}

bool hud_press(Hud *hud, vec2s pointer, ShipInput *input)
{
    return hud_controls_press(&hud->controls, pointer, input);
}

void hud_drag(Hud *hud, vec2s pointer, ShipInput *input)
{
    hud_controls_drag(&hud->controls, pointer, input);
}

void hud_release(Hud *hud)
{
    hud->controls.holding_centre = false;
}

void hud_slide_shields(const Hud *hud, vec2s motion, ShipInput *input)
{
    hud_controls_slide(&hud->controls, motion, input);
}

Rect hud_shield_square(const Hud *hud)
{
    Rect square = hud->controls.square;
    float scale = hud->controls.scale;
    return (Rect){square.x * scale, square.y * scale, square.width * scale, square.height * scale};
}

void hud_cycle_repair_priority(const View *view, ShipInput *input)
{
    const ViewShip *own = view_own_ship(view);
    if (!own) {
        return;
    }
    uint32_t system = u32_max(input->repair_priority, SYSTEM_STRUCTURE) + 1;
    while (system < SYSTEM_COUNT && view_model_of(view, own)->system_parts[system] == 0) {
        system++;
    }
    input->repair_priority = (uint8_t)(system < SYSTEM_COUNT ? system : SYSTEM_HULL);
}

void hud_toggle_escort(Hud *hud, const View *view, ShipHandle target)
{
    char reply[VIEW_LINE_SIZE];
    escort_list_toggle(&hud->escorts, view, view_find_present(view, target), reply);
    hud_notify(hud, reply);
}

QuickMenu *hud_quick_menu(Hud *hud)
{
    return &hud->quick_menu;
}

void hud_order_everyone(Hud *hud, const View *view, Order order, ShipInput *input)
{
    char reply[VIEW_LINE_SIZE];
    orders_menu_order_everyone(view, order, input, reply);
    hud_notify(hud, reply);
}

void hud_orders_toggle(Hud *hud)
{
    orders_menu_toggle(&hud->orders);
}

bool hud_orders_are_open(const Hud *hud)
{
    return hud->orders.stage != ORDERS_CLOSED;
}

void hud_orders_choose(Hud *hud, const View *view, int number, ShipInput *input)
{
    char reply[VIEW_LINE_SIZE];
    orders_menu_choose(&hud->orders, view, number - 1, input, reply);
    if (reply[0]) {
        hud_notify(hud, reply);
    }
}

void hud_orders_move(Hud *hud, const View *view, int step)
{
    orders_menu_update(&hud->orders, view);
    orders_menu_move(&hud->orders, step);
}

void hud_orders_confirm(Hud *hud, const View *view, ShipInput *input)
{
    hud_orders_choose(hud, view, hud->orders.highlight + 1, input);
}
