#include "net/discovery/browser.h"

#include "core/memory.h"
#include "net/discovery/discovery.h"
#include "net/online.h"
#include "net/wire/protocol.h"

static const double QUESTION_SECONDS = 1;
static const double FORGET_SECONDS = 4.5;
static const double PING_SMOOTHING = 0.3;

const char BROWSER_EMPTY_HINT[] =
    "No games found. A firewall on either machine may be blocking UDP ports 24816 and 24817, and "
    "guest or public Wi-Fi often keeps its devices apart. You can still join by typing the address "
    "that the host's lobby shows.";

const char BROWSER_FULL_HINT[] = "The list is full. You can join any other game by its address.";

_Static_assert(DEFAULT_GAME_PORT == 24816 && DEFAULT_DISCOVERY_PORT == 24817,
               "the hint names the ports");

struct Browser {
    DiscoverySocket *socket;
    bool started;
    double next_question;
    double last_occupied; // when the list last held a game, or the first update
    double now;
    FoundGame games[BROWSER_MAX_GAMES];
    uint32_t count;
};

Browser *browser_open(const char *bind, uint16_t port, Error *error)
{
    Address own = {.port = port != 0 ? port : DEFAULT_DISCOVERY_PORT};
    DiscoverySocket *socket =
        address_parse_own(bind, &own.host, error) ? discovery_socket_open(own, error) : NULL;
    if (!socket) {
        return NULL;
    }
    Browser *browser = MEMORY_NEW(MEMORY_NET, Browser, 1);
    browser->socket = socket;
    return browser;
}

void browser_close(Browser *browser)
{
    if (browser) {
        discovery_socket_close(browser->socket);
        memory_free(browser);
    }
}

// A host that is heard on several interfaces keeps the first address. NULL if the list is full.
static FoundGame *find_or_add(Browser *browser, const GameNotice *notice, Address from)
{
    for (uint32_t i = 0; i < browser->count; i++) {
        if (browser->games[i].notice.id == notice->id) {
            return &browser->games[i];
        }
    }
    if (browser->count == BROWSER_MAX_GAMES) {
        return NULL;
    }
    FoundGame *game = &browser->games[browser->count++];
    *game = (FoundGame){.ping = -1};
    address_format((Address){from.host, notice->port}, game->address);
    return game;
}

static void handle_notice(Browser *browser, const Datagram *datagram, Address from)
{
    FoundGame *game = find_or_add(browser, &datagram->notice, from);
    if (!game) {
        return;
    }
    game->notice = datagram->notice;
    game->compatible = datagram->notice.protocol == PROTOCOL_VERSION;
    game->last_heard = browser->now;
    double ping = (double)(protocol_stamp(browser->now) - datagram->stamp) / STAMPS_PER_SECOND;
    if (datagram->type == DATAGRAM_ANSWER && ping < FORGET_SECONDS) {
        game->ping = game->ping < 0 ? ping : scalar_lerp(game->ping, ping, PING_SMOOTHING);
    }
}

static void forget_the_silent(Browser *browser)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < browser->count; i++) {
        if (browser->now - browser->games[i].last_heard < FORGET_SECONDS) {
            browser->games[kept++] = browser->games[i];
        }
    }
    browser->count = kept;
}

void browser_update(Browser *browser, double now)
{
    browser->now = now;
    if (!browser->started || now >= browser->next_question) {
        browser->next_question = now + QUESTION_SECONDS;
        discovery_broadcast(browser->socket,
                            (Datagram){.type = DATAGRAM_QUESTION, .stamp = protocol_stamp(now)});
    }
    uint32_t budget = DATAGRAMS_READ_AT_ONCE;
    Datagram datagram;
    Address from;
    while (discovery_receive(browser->socket, &budget, &datagram, &from)) {
        if (datagram.type != DATAGRAM_QUESTION) {
            handle_notice(browser, &datagram, from);
        }
    }
    forget_the_silent(browser);
    if (!browser->started || browser->count > 0) {
        browser->last_occupied = now;
    }
    browser->started = true;
}

const FoundGame *browser_games(const Browser *browser, uint32_t *count)
{
    *count = browser->count;
    return browser->games;
}

bool browser_needs_hint(const Browser *browser)
{
    return browser->now - browser->last_occupied >= BROWSER_HINT_SECONDS;
}
