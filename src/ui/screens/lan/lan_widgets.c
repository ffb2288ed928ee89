#include "ui/screens/lan/lan_widgets.h"

#include <stdlib.h>

#include "core/memory.h"
#include "game/lan.h"
#include "ui/screens/loadout/loadout_summary.h"
#include "ui/screens/screen_list.h"
#include "ui/toolkit/widgets.h"

#define FIRST_CLASS "scout"
#define TABLE_ROW_HEIGHT 25.0F
#define NUMBER_WIDTH 54.0F
#define STATE_WIDTH 84.0F
#define SHIP_WIDTH 130.0F
#define MARK_WIDTH 4.0F
#define CHAT_LINE_GAP 2.0F

typedef struct PlayerRow {
    const LobbyPlayer *player; // NULL for a seat that an AI pilot keeps
    const Seat *seat;          // NULL before the first round
    uint32_t place;
    uint32_t side; // rows of one side are listed together
    uint32_t order;
    const char *name;
    const char *ship;
} PlayerRow;

static void choose_ship(Ui *ui, Rect rect, const char *label, Battle *battle)
{
    const Session *session = battle->session;
    const LobbyShips *ships = &session_lobby(session)->ships;
    const char **titles = MEMORY_NEW(MEMORY_UI, const char *, 1 + ships->count);
    titles[0] = "As assigned";
    for (uint32_t i = 0; i < ships->count; i++) {
        titles[1 + i] = ships->items[i].title;
    }
    PlayerChoice choice = lan_own_choice(session);
    const LobbyShip *chosen = lobby_find_ship(session_lobby(session), choice.ship);
    int index = chosen ? 1 + (int)(chosen - ships->items) : 0;
    if (ui_choice(ui, rect, label, &index, titles, 1 + (int)ships->count)) {
        lan_choose_ship(battle, index > 0 ? ships->items[index - 1].name : "");
    }
    memory_free((void *)titles);
}

// For a player who has left the choice to the round: the class of their seat if they have one, or
// else the first on offer that this machine has the files of.
static const char *class_to_start_from(const Session *session, const Catalogue *catalogue)
{
    const Lobby *lobby = session_lobby(session);
    if (session_ship(session)) {
        const ShipClass *own =
            world_class_of(match_world(session_match(session)), session_ship(session));
        if (lobby_find_ship(lobby, own->model)) {
            return own->model;
        }
    }
    if (lobby_find_ship(lobby, FIRST_CLASS)) {
        return FIRST_CLASS;
    }
    for (uint32_t i = 0; i < lobby->ships.count; i++) {
        if (catalogue_find_class(catalogue, lobby->ships.items[i].name) != NO_CLASS) {
            return lobby->ships.items[i].name;
        }
    }
    return "";
}

void lan_widgets_ship_choice(Ui *ui, Rect *column, const char *label, Screens *screens,
                             Battle *battle)
{
    choose_ship(ui, rect_cut_row(column), label, battle);
    const Catalogue *catalogue = &battle->data->content->definitions->catalogue;
    PlayerChoice choice = lan_own_choice(battle->session);
    if (loadout_summary_button(ui, rect_cut_row(column), catalogue, choice.ship)) {
        char model[NAME_SIZE];
        loadout_model(choice.ship, model);
        loadout_screen_open(screens, LOADOUT_FOR_LAN,
                            *model ? model : class_to_start_from(battle->session, catalogue));
    }
}

static uint32_t list_people(const Session *session, PlayerRow *rows)
{
    const Lobby *lobby = session_lobby(session);
    const Match *match = session_confirmed_match(session);
    uint32_t count = 0;
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        const LobbyPlayer *player = &lobby->players[place];
        if (player->present) {
            const LobbyShip *ship = lobby_find_ship(lobby, player->choice.ship);
            bool is_seated = match && player->seat < match_seat_count(match);
            rows[count++] = (PlayerRow){
                .player = player,
                .seat = is_seated ? match_seat(match, player->seat) : NULL,
                .place = place,
                .side = lobby->rules.mode == MODE_TEAM_BATTLE ? player->choice.team : 0,
                .name = player->name,
                .ship = ship ? ship->title : "",
            };
        }
    }
    return count;
}

// Adds the seats that AI pilots keep, and gives every row the side and the ship that it really has.
static uint32_t list_round(const Session *session, PlayerRow *rows, uint32_t count)
{
    const Match *match = session_confirmed_match(session);
    const World *world = match_world(match);
    for (uint32_t i = 0; i < match_seat_count(match); i++) {
        if (!lobby_name_of_seat(session_lobby(session), i) &&
            match_ship_of_seat(match, i)->status != SHIP_ABSENT) {
            const Seat *seat = match_seat(match, i);
            rows[count++] = (PlayerRow){.seat = seat, .name = match_ship_id(match, seat->slot)};
        }
    }
    bool has_sides = match_setup(match)->rules.mode == MODE_TEAM_BATTLE;
    for (PlayerRow *row = rows; row < rows + count; row++) {
        row->side = has_sides && row->seat && row->seat->team != match_seat(match, 0)->team;
        row->ship = row->seat ? world_class_of(world, &world->ships[row->seat->slot])->title : "";
    }
    return count;
}

static int compare_rows(const void *first, const void *second)
{
    const PlayerRow *a = first;
    const PlayerRow *b = second;
    uint32_t kills[2] = {a->seat ? a->seat->kills : 0, b->seat ? b->seat->kills : 0};
    if (a->side != b->side) {
        return a->side < b->side ? -1 : 1;
    }
    if (kills[0] != kills[1]) {
        return kills[0] > kills[1] ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

// `cells` are the pilot, the ship, the state, kills, losses and ping.
static void draw_cells(Ui *ui, Rect row, TextStyle style, const char *const cells[6])
{
    rect_cut_left(&row, UI_PADDING, 0);
    rect_cut_right(&row, UI_GAP, 0);
    TextStyle number = style;
    number.align = ALIGN_RIGHT;
    for (int i = 5; i >= 3; i--) {
        ui_text(ui, rect_cut_right(&row, NUMBER_WIDTH, 0), number, cells[i]);
    }
    ui_text(ui, rect_cut_right(&row, STATE_WIDTH, 0), style, cells[2]);
    ui_text(ui, rect_cut_right(&row, SHIP_WIDTH, UI_GAP), style, cells[1]);
    ui_text(ui, row, style, cells[0]);
}

static const char *describe_state(const LobbyPlayer *player, bool in_round)
{
    if (!player) {
        return "AI";
    }
    if (player->away || player->struggling) {
        return player->away ? "Away" : "Lagging";
    }
    if (player->is_host) {
        return "Host";
    }
    return !in_round && player->choice.ready ? "Ready" : "";
}

static void draw_row(Ui *ui, Rect rect, const PlayerRow *row, bool is_own, bool in_round)
{
    char numbers[3][NAME_SIZE] = {"", "", ""};
    if (row->seat) {
        text_format(numbers[0], NAME_SIZE, "%u", row->seat->kills);
        text_format(numbers[1], NAME_SIZE, "%u", row->seat->deaths);
    }
    if (row->player && !row->player->is_host && !row->player->away) {
        text_format(numbers[2], NAME_SIZE, "%u", row->player->ping);
    }
    TextStyle style = {.size = 15, .colour = row->player && !row->player->away ? UI_INK : UI_MUTED};
    style.typeface = is_own ? TYPEFACE_BOLD : style.typeface;
    draw_cells(ui, rect, style,
               (const char *[]){row->name, row->ship, describe_state(row->player, in_round),
                                numbers[0], numbers[1], numbers[2]});
    canvas_fill_rect(ui->canvas, rect_cut_left(&rect, MARK_WIDTH, 0),
                     row->side == 0 ? UI_ACCENT : UI_WARNING);
}

void lan_widgets_player_table(Ui *ui, Rect rect, Screens *screens, const Session *session)
{
    bool in_round = session_phase(session) == SESSION_PLAYING;
    PlayerRow rows[MAX_PLAYERS + MATCH_MAX_SEATS];
    uint32_t count = list_people(session, rows);
    count = in_round ? list_round(session, rows, count) : count;
    for (uint32_t i = 0; i < count; i++) {
        rows[i].order = i;
    }
    qsort(rows, count, sizeof(PlayerRow), compare_rows);

    draw_cells(ui, rect_cut_top(&rect, TABLE_ROW_HEIGHT, 2), UI_CAPTION,
               (const char *[]){"PILOT", "SHIP", "", "KILLS", "DIED", "PING"});
    for (uint32_t i = 0; i < count; i++) {
        const PlayerRow *row = &rows[i];
        if (i > 0 && row->side != rows[i - 1].side) {
            rect_cut_top(&rect, UI_PADDING, 0);
        }
        Rect place = rect_cut_top(&rect, TABLE_ROW_HEIGHT, 1);
        bool is_own = row->player && row->place == session_lobby(session)->self;
        UiTouch touch = {0};
        if (session_role(session) == SESSION_HOST && row->player && !is_own) {
            touch = ui_widget(ui, place, row->name);
            ui_help(ui, "Select a player to kick them from the game.");
        }
        ui_plate(ui, place, touch.focused);
        draw_row(ui, place, row, is_own, in_round);
        if (touch.activated) {
            confirm_screen_kick(screens, session_lobby(session), row->place);
        }
    }
}

bool lan_widgets_chat(Ui *ui, Rect rect, Session *session, char *draft)
{
    TextField field = {.placeholder = "Say something", .text = draft, .size = CHAT_TEXT_SIZE};
    bool entered =
        ui_text_field(ui, rect_cut_bottom(&rect, UI_ROW_HEIGHT, 2), field) == FIELD_ENTERED;
    if (entered) {
        session_say(session, draft);
        draft[0] = '\0';
    }
    canvas_fill_rect(ui->canvas, rect, colour_faded(UI_NIGHT, 0.6F));
    Rect room = rect_inset(rect, UI_PADDING / 2);
    const ChatLog *chat = session_chat(session);
    for (uint32_t age = 1; age <= u32_min(chat->count, CHAT_LINES); age++) {
        const ChatLine *line = &chat->lines[(chat->count - age) % CHAT_LINES];
        char text[PLAYER_NAME_SIZE + CHAT_TEXT_SIZE + 2];
        text_format(text, sizeof text, "%s%s%s", line->speaker, *line->speaker ? ": " : "",
                    line->text);
        TextStyle style = {.size = 15, .colour = *line->speaker ? UI_INK : UI_MUTED};
        float height = canvas_paragraph_height(ui->canvas, room.width, &style, text);
        if (height > room.height) {
            break;
        }
        canvas_paragraph(ui->canvas, rect_cut_bottom(&room, height, CHAT_LINE_GAP), &style, text);
    }
    return entered;
}
