// The top left corner: the viewer's wingmen, or the standings where everyone fights alone.
#include "ui/hud/elements/elements.h"

#define HEADING_HEIGHT 26.0F
#define ROW_HEIGHT 17.0F
#define NAME_WIDTH 76.0F
#define CONDITION_WIDTH 36.0F
#define MORALE_WIDTH 80.0F

enum {
    MOST_ROWS = 7
};

// The order that a wingman is under. One who fights at will needs no word.
static const char *const DUTIES[ORDER_COUNT] = {
    [ORDER_ENGAGE_AT_WILL] = "",
    [ORDER_ATTACK_TARGET] = "attack",
    [ORDER_DISABLE_TARGET] = "disable",
    [ORDER_DISARM_TARGET] = "disarm",
    [ORDER_COVER_ME] = "cover",
    [ORDER_PROTECT_TARGET] = "protect",
    [ORDER_FORM_UP] = "form up",
    [ORDER_RETREAT] = "retreat",
    [ORDER_GO_TO] = "go to",
    [ORDER_HOLD] = "hold",
};

// Draws the plate and the heading, and returns the left end of the first row.
static vec2s begin_list(const Pen *pen, const char *title, uint32_t rows)
{
    Rect box = pen->layout.wing;
    box.height = HEADING_HEIGHT + ROW_HEIGHT * (float)rows + 5;
    pen_plate(pen, box, pen->theme->friendly);
    vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + HEADING_HEIGHT / 2 + 2);
    pen_label(pen, at, pen->theme->dim, ALIGN_LEFT, title);
    return vec2_at(at.x, box.y + HEADING_HEIGHT + ROW_HEIGHT / 2);
}

static void draw_name(const Pen *pen, vec2s at, const char *name, float width, Colour colour)
{
    TextStyle style = pen_text(BODY_TEXT, colour, ALIGN_LEFT);
    style.max_width = width;
    canvas_text(pen->canvas, at, &style, name);
}

static void draw_wingman(const Pen *pen, vec2s at, const ViewShip *ship)
{
    static const char *const FATES[SHIP_STATUS_COUNT] = {[SHIP_ABSENT] = "away",
                                                         [SHIP_FLYING] = "",
                                                         [SHIP_SURRENDERED] = "surrendered",
                                                         [SHIP_DESTROYED] = "lost",
                                                         [SHIP_ESCAPED] = "jumped out"};
    const Theme *theme = pen->theme;
    bool flying = ship->status == SHIP_FLYING;
    draw_name(pen, at, ship->name, NAME_WIDTH, colour_faded(theme->ink, flying ? 1 : 0.4F));
    at.x += NAME_WIDTH + 8;
    TextStyle style = pen_text(SMALL_TEXT, colour_faded(theme->dim, flying ? 1 : 0.6F), ALIGN_LEFT);
    if (!flying) {
        canvas_text(pen->canvas, at, &style, ship->ejected ? "ejected" : FATES[ship->status]);
        return;
    }
    pen_condition(pen, (Rect){at.x, at.y - 3.5F, CONDITION_WIDTH, 7}, ship);
    at.x += CONDITION_WIDTH + 12;
    if (ship->pilot.present) {
        pen_morale(pen, at, &ship->pilot);
        style.colour = theme->friendly;
        canvas_text(pen->canvas, vec2_moved(at, MORALE_WIDTH + 6, 0), &style,
                    DUTIES[ship->pilot.order]);
    } else {
        canvas_text(pen->canvas, at, &style, "player");
    }
}

// The lost keep their rows only while there is room for all who still fly.
static void draw_wingmen(const Pen *pen)
{
    const View *view = pen->view;
    const ViewReport *report = &view->report;
    const ViewShip *shown[MOST_ROWS];
    uint32_t count = 0;
    uint32_t flying = 0;
    for (uint32_t i = 0; i < report->wingman_count; i++) {
        const ViewShip *ship = &view->ships[report->wingmen[i]];
        flying += ship->status == SHIP_FLYING;
        if (count < MOST_ROWS &&
            (ship->status == SHIP_FLYING || report->wingman_count <= MOST_ROWS)) {
            shown[count++] = ship;
        }
    }
    char title[VIEW_NAME_SIZE] = "Wing";
    if (flying > count) {
        text_format(title, sizeof title, "Wing (%u shown)", count);
    }
    vec2s at = begin_list(pen, title, count);
    Rect box = pen->layout.wing;
    vec2s right = vec2_at(box.x + box.width - PLATE_PADDING, box.y + HEADING_HEIGHT / 2 + 2);
    if (pen->own) {
        pen_key_hint(pen, right, ACTION_ORDERS, "orders");
    }
    for (uint32_t i = 0; i < count; i++) {
        draw_wingman(pen, vec2_moved(at, 0, ROW_HEIGHT * (float)i), shown[i]);
    }
}

// How many players stand above one: by kills, then by deaths, then by seat.
static uint32_t rank_of(const ViewReport *report, uint32_t index)
{
    const ViewPlayer *player = &report->players[index];
    uint32_t rank = 0;
    for (uint32_t i = 0; i < report->player_count; i++) {
        const ViewPlayer *other = &report->players[i];
        rank += other->kills != player->kills     ? other->kills > player->kills
                : other->deaths != player->deaths ? other->deaths < player->deaths
                                                  : i < index;
    }
    return rank;
}

// The leaders, and the viewer however far down.
static void draw_standings(const Pen *pen)
{
    const ViewReport *report = &pen->view->report;
    uint32_t rows = u32_min(report->player_count, MOST_ROWS);
    uint32_t own_rank = 0;
    for (uint32_t i = 0; i < report->player_count; i++) {
        own_rank = report->players[i].is_viewer ? rank_of(report, i) : own_rank;
    }
    vec2s first = begin_list(pen, "Kills", rows);
    float width = pen->layout.wing.width - 2 * PLATE_PADDING;
    for (uint32_t i = 0; i < report->player_count; i++) {
        const ViewPlayer *player = &report->players[i];
        uint32_t rank = rank_of(report, i);
        if (!player->is_viewer && rank >= (own_rank < rows ? rows : rows - 1)) {
            continue;
        }
        vec2s at = vec2_moved(first, 0, ROW_HEIGHT * (float)u32_min(rank, rows - 1));
        TextStyle style = pen_text(
            BODY_TEXT, player->is_viewer ? pen->theme->friendly : pen->theme->dim, ALIGN_RIGHT);
        canvas_textf(pen->canvas, vec2_moved(at, 14, 0), &style, "%u", rank + 1);
        draw_name(pen, vec2_moved(at, 24, 0), player->name, width - 60, style.colour);
        canvas_textf(pen->canvas, vec2_moved(at, width, 0), &style, "%u", player->kills);
    }
}

void hud_draw_wing(const Pen *pen)
{
    const ViewReport *report = &pen->view->report;
    if (pen->view->warship.wing_count > 0) {
        hud_draw_flight_deck(pen);
    } else if (report->wingman_count > 0) {
        draw_wingmen(pen);
    } else if (report->scored && report->player_count > 0) {
        draw_standings(pen);
    }
}
