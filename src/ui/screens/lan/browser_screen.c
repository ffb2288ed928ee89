// The games on the network, joining by address, and hosting.
#include "net/discovery/browser.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define FORM_WIDTH 400.0F
#define CAPTION_HEIGHT 24.0F

typedef struct LanPage {
    Browser *browser; // NULL if it could not be opened
    bool opened;
    Error fault;
    ListState list;
} LanPage;

static void join(Screens *screens, const Settings *settings, Battle *battle, Lan *lan,
                 const char *address)
{
    Error error;
    if (!lan_join(lan, settings, battle, address, &error)) {
        screens_notify_error(screens, &error);
    }
}

static void draw_caption(Ui *ui, Rect *column, const char *text)
{
    ui_capitals(ui, rect_cut_top(column, CAPTION_HEIGHT, UI_GAP), UI_CAPTION, text);
}

static void run_form(Ui *ui, Rect column, Screens *screens, Settings *settings, Battle *battle,
                     Lan *lan)
{
    draw_caption(ui, &column, "Your own game");
    Error error;
    if (ui_main_button(ui, rect_cut_row(&column), "Host a game") &&
        !lan_host_co_op(lan, settings, battle, "", &error)) {
        screens_notify_error(screens, &error);
    }
    ui_help(ui, "This opens a lobby, where you choose the battle and its rules.");
    ui_text_field(ui, rect_cut_row(&column),
                  (TextField){"Password", "None", lan->password, sizeof lan->password, true});

    rect_cut_top(&column, UI_PADDING, 0);
    draw_caption(ui, &column, "Join by address");
    TextField address = {NULL, "192.168.1.20", lan->address, sizeof lan->address, false};
    bool entered = ui_text_field(ui, rect_cut_row(&column), address) == FIELD_ENTERED;
    ui_help(ui, "Type the address that the host sees in their lobby.");
    if (ui_button(ui, rect_cut_row(&column), "Join") || entered) {
        join(screens, settings, battle, lan, lan->address);
    }

    rect_cut_top(&column, UI_PADDING, 0);
    draw_caption(ui, &column, "Your name");
    TextField name = {NULL, "Pilot", settings->name, sizeof settings->name, false};
    if (lan->name) {
        ui_text(ui, rect_cut_row(&column), UI_BODY, lan->name);
    } else {
        ui_text_field(ui, rect_cut_row(&column), name);
    }
}

static void describe_game(const void *context, int index, ListRow *row)
{
    const FoundGame *game = &((const FoundGame *)context)[index];
    const GameNotice *notice = &game->notice;
    char ping[NAME_SIZE] = "no answer";
    if (game->ping >= 0) {
        text_format(ping, sizeof ping, "%.0f ms", game->ping * 1000);
    }
    text_copy(row->title, sizeof row->title, notice->name);
    text_format(row->detail, sizeof row->detail, "%u of %u    %s", notice->players,
                notice->max_players, ping);
    row->dimmed = !game->compatible || notice->players >= notice->max_players;
}

static void draw_details(Ui *ui, Rect rect, const FoundGame *game)
{
    const GameNotice *notice = &game->notice;
    char text[2 * NAME_SIZE];
    text_format(text, sizeof text, "%s, %s, %s", notice->scenario_title, MODE_TITLES[notice->mode],
                notice->playing ? "under way" : "in the lobby");
    ui_text(ui, rect_cut_top(&rect, CAPTION_HEIGHT, 0), UI_BODY, text);
    text_format(text, sizeof text, "%s, version %s%s%s", game->address, notice->release,
                game->compatible ? "" : " (cannot play with yours)",
                notice->has_password ? ", needs a password" : "");
    ui_text(ui, rect, UI_NOTE, text);
}

static void run_games(Ui *ui, Rect column, Screens *screens, const Settings *settings,
                      Battle *battle, Lan *lan, LanPage *page)
{
    draw_caption(ui, &column, "Games on this network");
    if (!page->browser) {
        canvas_paragraph(ui->canvas, column, &UI_NOTE, page->fault.message);
        return;
    }
    browser_update(page->browser, ui->time);
    uint32_t count = 0;
    const FoundGame *games = browser_games(page->browser, &count);
    if (count == 0) {
        canvas_paragraph(ui->canvas, column, &UI_NOTE,
                         browser_needs_hint(page->browser) ? BROWSER_EMPTY_HINT
                                                           : "Searching for games...");
        return;
    }
    if (count == BROWSER_MAX_GAMES) {
        ui_text(ui, rect_cut_top(&column, CAPTION_HEIGHT, UI_GAP), UI_NOTE, BROWSER_FULL_HINT);
    }
    Rect details = rect_cut_bottom(&column, 2 * CAPTION_HEIGHT, UI_PADDING);
    if (ui_list(ui, column, &page->list, (int)count, describe_game, games)) {
        join(screens, settings, battle, lan, games[page->list.selected].address);
    }
    draw_details(ui, details, &games[page->list.selected]);
}

static void run(Ui *ui, Screens *screens, Settings *settings, Battle *battle, Lan *lan,
                LanPage *page)
{
    if (!page->opened) {
        page->opened = true;
        page->browser = browser_open(lan->bind, 0, &page->fault);
    }
    // A game that turns up takes the focus only from a player who has not yet moved it.
    page->list.opened |= ui->focus->widget != 0;
    Rect room = ui_begin_page(ui, "LAN game");
    run_form(ui, rect_cut_right(&room, FORM_WIDTH, 3 * UI_PADDING), screens, settings, battle, lan);
    run_games(ui, room, screens, settings, battle, lan, page);
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass,
            run(ui, &shell->screens, &shell->profile.settings, &shell->battle, &shell->lan, state))

static void close_page(void *state)
{
    browser_close(((LanPage *)state)->browser);
}

const ScreenType BROWSER_SCREEN = {
    .name = "lan", .state_size = sizeof(LanPage), .run = pass, .close = close_page};
