// Two real windows, each on a display of its own, that play each other over loopback.
#include <stdlib.h>
#include <unistd.h>

#include "core/text.h"
#include "driver.h"
#include "sim/input.h"
#include "tests/support/test.h"

#define SETTINGS "{\"scenario\": \"face_off\", \"frame_limit\": 20, \"seen_controls_card\": true}"

enum {
    FIRST_PORT = 26000,
    PORT_COUNT = 2000
};

typedef struct Player {
    Driver driver;
    char display[NAME_SIZE];
    char name[NAME_SIZE]; // apart from those of any other run on this machine
} Player;

typedef struct Players {
    Player host;
    Player guest;
    char port[NAME_SIZE];
} Players;

static void open_player(Player *player, const char *name)
{
    driver_open(&player->driver);
    text_copy(player->display, sizeof player->display, getenv("DISPLAY"));
    text_format(player->name, sizeof player->name, "%s %ld", name, (long)getpid());
}

static int open_displays(void **state)
{
    static Players players;
    open_player(&players.host, "Vega");
    open_player(&players.guest, "Orion");
    text_format(players.port, sizeof players.port, "%d", FIRST_PORT + getpid() % PORT_COUNT);
    *state = &players;
    return 0;
}

static int close_displays(void **state)
{
    Players *players = *state;
    driver_close(&players->guest.driver);
    driver_close(&players->host.driver);
    return 0;
}

// Points xdotool and new games at the player's display.
static Driver *turn_to(Player *player)
{
    setenv("DISPLAY", player->display, true);
    return &player->driver;
}

static void wait_for_screen(Driver *game, const char *screen)
{
    WAIT_UNTIL(game, frame_says(game, "screen", screen));
}

static void host_a_lobby(Players *players)
{
    Driver *host = turn_to(&players->host);
    driver_start(host, SETTINGS,
                 (const char *[]){"--host", "--bind", "127.0.0.1", "--port", players->port,
                                  "--name", players->host.name, "--password", "wake", NULL});
    wait_for_screen(host, "lobby");
}

static void join_through_the_browser(Players *players)
{
    Driver *guest = turn_to(&players->guest);
    driver_start(guest, SETTINGS,
                 (const char *[]){"--bind", "127.0.0.1", "--name", players->guest.name, NULL});
    driver_move_focus(guest, "Down", "LAN game");
    XDOTOOL("key", "Return");
    wait_for_screen(guest, "lan");
    WAIT_UNTIL(guest, !frame_says(guest, "focus", "Host a game"));
    char game[2 * NAME_SIZE];
    text_format(game, sizeof game, "%s's game", players->host.name);
    driver_move_focus(guest, "Down", game);
    XDOTOOL("key", "Return");
    WAIT_UNTIL(guest, frame_says(guest, "screen", "disconnected") &&
                          frame_says(guest, "focus", "Password"));
    XDOTOOL("type", "wake");
    XDOTOOL("key", "Return");
    wait_for_screen(guest, "lobby");
}

// The sum, because charge flows between the sides.
static double total_shields(const Driver *game)
{
    double total = 0;
    for (unsigned side = 0; side < SIDE_COUNT; side++) {
        total += frame_item(game, "shields", side);
    }
    return total;
}

static void shoot(Player *shooter, Player *victim, const char *victims_ship)
{
    Driver *game = turn_to(shooter);
    XDOTOOL("key", "h");
    WAIT_UNTIL(game, frame_says(game, "target", victims_ship));
    unsigned shots = game->events[EVENT_SHOT];
    double shields = total_shields(&victim->driver);
    XDOTOOL("keydown", "space");
    WAIT_UNTIL(game, frame_number(game, "firing") == 1 && game->events[EVENT_SHOT] > shots);
    WAIT_UNTIL(&victim->driver, total_shields(&victim->driver) < shields - 1);
    XDOTOOL("keyup", "space");
}

static void two_windows_find_see_and_shoot_each_other(void **state)
{
    Players *players = *state;
    host_a_lobby(players);
    join_through_the_browser(players);

    Driver *host = turn_to(&players->host);
    XDOTOOL("key", "Return");
    WAIT_UNTIL(host, frame_says(host, "ship", "north"));
    Driver *guest = turn_to(&players->guest);
    WAIT_UNTIL(guest, frame_says(guest, "screen", "flight") && frame_says(guest, "ship", "south"));

    shoot(&players->guest, &players->host, "north");
    shoot(&players->host, &players->guest, "south");

    turn_to(&players->guest);
    XDOTOOL("key", "F4");
    wait_for_screen(guest, "scores");
    XDOTOOL("key", "F4", "key", "Return");
    wait_for_screen(guest, "chat");

    process_stop(&host->game);
    WAIT_UNTIL(guest, frame_says(guest, "focus", "Carry on alone"));
    XDOTOOL("key", "Return");
    wait_for_screen(guest, "flight");
    double tick = frame_number(guest, "tick");
    WAIT_UNTIL(guest, frame_number(guest, "tick") > tick + 10);
    assert_true(frame_says(guest, "ship", "south"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(two_windows_find_see_and_shoot_each_other, open_displays,
                                        close_displays),
    };
    return RUN_TESTS(tests);
}
