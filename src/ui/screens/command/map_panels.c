// What frames the tactical map: its heading, the list of wings, the card of the ship that is
// pointed at, the bar of orders and the controls.
#include "ui/screens/command/map_state.h"
#include "ui/toolkit/widgets.h"

#define EDGE 18.0F
#define HEADING_HEIGHT 52.0F
#define FOOT_HEIGHT 80.0F
#define LIST_WIDTH 236.0F
#define ROW_HEIGHT 38.0F
#define CAPTION_HEIGHT (25 + UI_GAP)
#define CARD_WIDTH 236.0F
#define BUTTON_HEIGHT 34.0F
#define REPLY_SECONDS 3.5
#define PANEL_COLOUR colour_faded(UI_NIGHT, 0.92F)
#define SMALL ((TextStyle){.size = 12.5F, .colour = UI_MUTED})

typedef struct Hint {
    const char *control;
    const char *use;
} Hint;

static const Hint MOUSE_HINTS[] = {{"Click, drag", "Select"}, {"Right click", "Give order"},
                                   {"Right drag", "Turn"},    {"Middle drag, WASD", "Pan"},
                                   {"Wheel", "Zoom"},         {"R F", "Grid height"},
                                   {"X", "Select all"},       {"C", "Show all"},
                                   {"Esc", "Close"},          {0}};
static const Hint KEY_HINTS[] = {{"Enter", "Select"}, {"Space", "Give order"}, {"Tab", "Wing"},
                                 {"H", "Hostile"},    {"WASD", "Pan"},         {"Arrows", "Turn"},
                                 {"Q E", "Zoom"},     {"R F", "Grid height"},  {"X", "Select all"},
                                 {"C", "Show all"},   {"Esc", "Close"},        {0}};
static const Hint PAD_HINTS[] = {{"A", "Select"},
                                 {"X", "Give order"},
                                 {"LB RB", "Wing"},
                                 {"Y", "Hostile"},
                                 {"Sticks", "Pan, turn"},
                                 {"LT RT", "Zoom"},
                                 {"D-pad", "Order, grid height"},
                                 {"L3", "Select all"},
                                 {"R3", "Show all"},
                                 {"B", "Close"},
                                 {0}};

static bool is_listed(const MapPass *pass, uint32_t wing)
{
    return pass->state->map.picture.wings[wing].commanded > 0;
}

static float list_content_height(const MapPass *pass)
{
    float height = 0;
    for (uint32_t wing = 0; wing < pass->state->map.picture.wing_count; wing++) {
        height += is_listed(pass, wing) ? ROW_HEIGHT : 0;
    }
    return height;
}

static Rect list_rect(const MapPass *pass)
{
    float content = list_content_height(pass);
    float room = pass->ui->bounds.height - HEADING_HEIGHT - FOOT_HEIGHT - 2 * EDGE;
    return (Rect){EDGE, HEADING_HEIGHT + EDGE / 2, LIST_WIDTH,
                  content > 0 ? float_min(content + CAPTION_HEIGHT + 2 * UI_GAP, room) : 0};
}

bool map_panels_cover(const MapPass *pass, vec2s point)
{
    return point.y < HEADING_HEIGHT || point.y > pass->ui->bounds.height - FOOT_HEIGHT ||
           (point.x < EDGE + LIST_WIDTH && rect_contains(list_rect(pass), point));
}

static void draw_heading(const MapPass *pass)
{
    Ui *ui = pass->ui;
    const SensorPicture *picture = &pass->state->map.picture;
    Rect strip = {0, 0, ui->bounds.width, HEADING_HEIGHT};
    canvas_fill_rect(ui->canvas, strip, PANEL_COLOUR);
    canvas_fill_rect(ui->canvas, (Rect){0, HEADING_HEIGHT, strip.width, 1}, UI_RULE);
    strip = (Rect){EDGE, 0, strip.width - 2 * EDGE, HEADING_HEIGHT};
    ui_capitals(ui, strip, (TextStyle){.size = 20, .colour = UI_INK, .tracking = 4},
                "Tactical map");

    const ViewShip *own = view_own_ship(pass->view);
    char status[VIEW_LINE_SIZE] = "Paused";
    if (!pass->paused) {
        text_format(status, sizeof status, own ? "Not paused: your hull is at %d%%" : "Not paused",
                    own ? hud_percent(own->hull) : 0);
    }
    ui_capitals(ui, strip,
                style_aligned(style_coloured(UI_CAPTION, pass->paused ? UI_ACCENT : UI_WARNING),
                              ALIGN_CENTRE),
                status);

    uint32_t counts[ALLEGIANCE_SELF + 1] = {0};
    for (uint32_t wing = 0; wing < picture->wing_count; wing++) {
        counts[hud_allegiance(pass->view, &pass->view->ships[picture->wings[wing].middle])] +=
            picture->wings[wing].count;
    }
    counts[ALLEGIANCE_FRIEND] += counts[ALLEGIANCE_SELF];
    vec2s at = vec2_at(strip.x + strip.width, HEADING_HEIGHT / 2);
    for (Allegiance side = ALLEGIANCE_HOSTILE; side >= ALLEGIANCE_FRIEND; side--) {
        TextStyle style = {
            .size = 15, .colour = pen_allegiance_colour(pass->pen, side), .align = ALIGN_RIGHT};
        at.x -= canvas_textf(ui->canvas, at, &style, "%u %s", counts[side],
                             side == ALLEGIANCE_FRIEND ? "friendly" : "hostile seen") +
                11;
        pen_symbol(pass->pen, at, 4.5F, side, true, style.colour);
        at.x -= 24;
    }
}

static void draw_wing_row(const MapPass *pass, Rect row, uint32_t index)
{
    Ui *ui = pass->ui;
    const TacticalMap *map = &pass->state->map;
    const PictureWing *wing = &map->picture.wings[index];
    const ViewShip *ship = &pass->view->ships[wing->middle];
    ui_plate(ui, row, tactical_map_wing_is_selected(map, index));
    row = (Rect){row.x + 10, row.y + 2, row.width - 18, row.height - 4};
    Rect top = rect_cut_top(&row, 17, 0);
    Rect bar = rect_cut_right(&top, 36, UI_GAP);
    pen_bar(pass->pen, (Rect){bar.x, rect_centre(bar).y - 2, bar.width, 4}, wing->hull,
            pen_health_colour(pass->pen, wing->hull));
    if (wing->count > 1) {
        ui_textf(ui, rect_cut_right(&top, 34, 0), style_aligned(SMALL, ALIGN_RIGHT), "\xC3\x97%u",
                 wing->count);
    }
    ui_text(ui, top, (TextStyle){.size = 14, .colour = UI_INK},
            wing->count > 1 ? ship->wing_name : ship->name);
    char order[VIEW_LINE_SIZE];
    tactical_map_describe_wing(map, pass->view, pass->queue, index, order);
    ui_text(ui, row, SMALL, order);
}

static void run_list(const MapPass *pass)
{
    Ui *ui = pass->ui;
    MapState *state = pass->state;
    Rect box = list_rect(pass);
    if (box.height == 0) {
        return;
    }
    canvas_fill_rect(ui->canvas, box, PANEL_COLOUR);
    box = rect_inset(box, UI_GAP);
    Rect count = {box.x, box.y, box.width, 24};
    ui_textf(ui, count, style_aligned(SMALL, ALIGN_RIGHT), "%u selected",
             tactical_map_count_selected(&state->map));
    ui_caption(ui, &box, "Your wings", UI_ACCENT);
    Rect list = ui_begin_scroll(ui, box, list_content_height(pass), &state->list_scroll);
    float top = list.y;
    for (uint32_t wing = 0; wing < state->map.picture.wing_count; wing++) {
        if (!is_listed(pass, wing)) {
            continue;
        }
        Rect row = rect_cut_top(&list, ROW_HEIGHT - 2, 2);
        if (state->list_follows && wing + 1 == state->last_wing) {
            state->list_scroll =
                float_clamp(state->list_scroll, row.y - top + ROW_HEIGHT - box.height, row.y - top);
        }
        if (rect_contains(row, ui->pointer) && rect_contains(box, ui->pointer) &&
            ui_take(ui, UI_POINTER_PRESS)) {
            // A second click looks at the wing.
            if (tactical_map_wing_is_selected(&state->map, wing) && state->last_wing == wing + 1) {
                state->camera.goal.focus = state->map.picture.wings[wing].centre;
            }
            if (!state->adding) {
                tactical_map_select_none(&state->map);
            }
            tactical_map_select_wing(&state->map, pass->view, wing);
            state->last_wing = wing + 1;
        }
        if (ui->event.kind == UI_NO_EVENT && ui_shows(ui, row)) {
            draw_wing_row(pass, row, wing);
        }
    }
    state->list_follows = false;
    ui_end_scroll(ui);
}

static void draw_card(const MapPass *pass)
{
    Ui *ui = pass->ui;
    const View *view = pass->view;
    const ViewShip *ship =
        sensor_picture_find(&pass->state->map.picture, view, pass->state->pointing.ship);
    if (!ship) {
        return;
    }
    Colour colour = pen_allegiance_colour(pass->pen, hud_allegiance(view, ship));
    Rect box = {ui->bounds.width - EDGE - CARD_WIDTH, HEADING_HEIGHT + EDGE / 2, CARD_WIDTH, 104};
    canvas_fill_rect(ui->canvas, box, PANEL_COLOUR);
    canvas_fill_rect(ui->canvas, (Rect){box.x, box.y, box.width, 2}, colour);
    box = rect_inset(box, 10);
    ui_text(ui, rect_cut_top(&box, 22, 0),
            (TextStyle){.size = 16, .colour = colour, .typeface = TYPEFACE_BOLD}, ship->name);
    Rect line = rect_cut_top(&box, 18, 2);
    ui_text(ui, line, SMALL, view_model_of(view, ship)->title);
    const ViewShip *own = view_own_ship(view);
    if (own && own != ship) {
        char range[HUD_NUMBER_SIZE];
        hud_format_range(range, dvec3_distance(own->current.position, ship->current.position));
        ui_text(ui, line, style_aligned(SMALL, ALIGN_RIGHT), range);
    }
    line = rect_cut_top(&box, 18, 4);
    ui_textf(ui, rect_cut_right(&line, 44, UI_GAP),
             style_aligned(style_coloured(SMALL, UI_INK), ALIGN_RIGHT), "%d%%",
             hud_percent(ship->hull));
    pen_condition(pass->pen, (Rect){line.x, line.y + 4, line.width, 9}, ship);
    char doing[VIEW_LINE_SIZE] = "";
    if (sensor_picture_commands(view, ship)) {
        tactical_map_describe(&pass->state->map, view, tactical_map_order_of(ship, pass->queue),
                              doing);
    } else {
        text_copy(doing, sizeof doing,
                  ship == own                        ? "Your ship"
                  : ship->status == SHIP_SURRENDERED ? "Surrendered"
                  : ship->is_player                  ? "Flown by a player"
                  : view_ship_is_enemy(view, ship)   ? "Hostile"
                                                     : "Takes no orders");
    }
    ui_text(ui, box, style_coloured(SMALL, UI_INK), doing);
}

static void run_tools(const MapPass *pass, Rect bar)
{
    Ui *ui = pass->ui;
    float spare = bar.width + 4;
    for (int tool = 0; tool < MAP_TOOL_COUNT; tool++) {
        spare -= canvas_text_width(ui->canvas, &SMALL, map_tool_title(tool)) + 4;
    }
    bool has_selection = tactical_map_count_selected(&pass->state->map) > 0;
    for (int tool = 0; tool < MAP_TOOL_COUNT; tool++) {
        float width = canvas_text_width(ui->canvas, &SMALL, map_tool_title(tool));
        Rect button = rect_cut_left(&bar, width + spare / MAP_TOOL_COUNT, 4);
        bool pointed = pass->state->with_mouse && rect_contains(button, ui->pointer);
        if (rect_contains(button, ui->pointer) && ui_take(ui, UI_POINTER_PRESS)) {
            map_tool_choose(pass, tool);
        }
        ui_plate(ui, button, tool == pass->state->tool);
        if (pointed) {
            canvas_stroke_rect(ui->canvas, button, 1, UI_ACCENT);
        }
        if (tool != MAP_TOOL_TO_SUIT && !ui->with_pad) {
            const char key[] = {tool == MAP_TOOL_TAKE_OVER ? 'T' : (char)('0' + tool % 10), '\0'};
            rect_cut_left(&button, 10, 0);
            ui_text(ui, rect_cut_left(&button, 10, 0), style_coloured(SMALL, UI_ACCENT), key);
        }
        bool usable = tool == MAP_TOOL_TAKE_OVER ? pass->view->report.can_take_over : has_selection;
        ui_text(ui, button,
                (TextStyle){.size = 12.5F,
                            .colour = colour_faded(UI_INK, usable ? 1 : 0.4F),
                            .align = ALIGN_CENTRE},
                map_tool_title(tool));
    }
}

static void draw_hints(const MapPass *pass, Rect line)
{
    Ui *ui = pass->ui;
    const Hint *hints = ui->with_pad              ? PAD_HINTS
                        : pass->state->with_mouse ? MOUSE_HINTS
                                                  : KEY_HINTS;
    vec2s at = vec2_at(line.x, rect_centre(line).y);
    for (const Hint *hint = hints; hint->control; hint++) {
        at.x += ui_keycap(ui, at, hint->control) + 5;
        at.x += canvas_text(ui->canvas, at, &SMALL, hint->use) + 13;
    }
}

// What has just been ordered, or else what a click would order.
static void draw_prompt(const MapPass *pass)
{
    Ui *ui = pass->ui;
    const MapState *state = pass->state;
    char text[VIEW_LINE_SIZE];
    char preview[VIEW_LINE_SIZE];
    bool replying = state->reply[0] && ui->time < state->reply_time + REPLY_SECONDS;
    bool ready = map_tool_preview(pass, state->tool, preview);
    const char *control = ui->with_pad                      ? "X"
                          : !state->with_mouse              ? "Space"
                          : state->tool == MAP_TOOL_TO_SUIT ? "Right click"
                                                            : "Click";
    if (!replying && !ready && state->tool == MAP_TOOL_TO_SUIT &&
        (map_panels_cover(pass, state->cursor) || list_content_height(pass) == 0)) {
        return;
    }
    text_format(text, sizeof text, "%s%s%s", ready ? control : "", ready ? ": " : "", preview);
    TextStyle style = {.size = 15, .colour = replying ? UI_WARNING : UI_INK, .align = ALIGN_CENTRE};
    float width =
        canvas_text_width(ui->canvas, &style, replying ? state->reply : text) + 2 * UI_PADDING;
    Rect box = {(ui->bounds.width - width) / 2, ui->bounds.height - FOOT_HEIGHT - 36, width, 28};
    canvas_fill_rect(ui->canvas, box, PANEL_COLOUR);
    ui_text(ui, box, style, replying ? state->reply : text);
}

void map_run_panels(const MapPass *pass)
{
    Ui *ui = pass->ui;
    Rect foot = {0, ui->bounds.height - FOOT_HEIGHT, ui->bounds.width, FOOT_HEIGHT};
    canvas_fill_rect(ui->canvas, foot, PANEL_COLOUR);
    canvas_fill_rect(ui->canvas, rect_cut_top(&foot, 1, 8), UI_RULE);
    foot = (Rect){ui->stage.x + EDGE, foot.y, ui->stage.width - 2 * EDGE, foot.height};
    run_tools(pass, rect_cut_top(&foot, BUTTON_HEIGHT, 0));
    run_list(pass);
    if (ui->event.kind == UI_NO_EVENT) {
        draw_heading(pass);
        draw_card(pass);
        draw_hints(pass, foot);
        draw_prompt(pass);
    }
}
