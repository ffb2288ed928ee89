// The datagrams of LAN discovery, heard by a host and by a browser. An input is a row of entries:
// a datagram, the address that it came from, and the milliseconds since the one before.
//
// It defines the functions of net/discovery/discovery_socket.h itself, so the ones that open
// sockets are not linked.
#include "net/discovery/discovery.h"

#include "core/memory.h"
#include "net/wire/protocol.h"
#include "tools/fuzz/entries.h"
#include "tools/fuzz/harness.h"

enum {
    LONGEST_GAP_MILLISECONDS = 10000
};

static const GameNotice NOTICE = {
    1, PROTOCOL_VERSION, "1.0.0", 24816, "Vega's game", "Picket", MODE_CO_OP, 2, 16, true, true};

struct DiscoverySocket {
    Blob waiting; // its data is NULL once it has been taken
    Blob heard;
    Address sender;
    Bytes *seed; // where what is sent goes, if anywhere
};

// Hosts and browsers take turns at it.
static DiscoverySocket air;

DiscoverySocket *discovery_socket_open(Address own, Error *error)
{
    (void)own;
    (void)error;
    return &air;
}

void discovery_socket_close(DiscoverySocket *socket)
{
    (void)socket;
}

void discovery_socket_broadcast(DiscoverySocket *socket, Blob datagram)
{
    if (socket->seed) {
        entry_write(socket->seed, (Entry){.data = datagram.data, .size = datagram.size});
    }
}

// An answer larger than its question would let a forged sender turn hosts into amplifiers.
void discovery_socket_send(DiscoverySocket *socket, Blob datagram, Address to)
{
    ASSERT(datagram.size <= socket->heard.size && to.host == socket->sender.host);
    discovery_socket_broadcast(socket, datagram);
}

bool discovery_socket_receive(DiscoverySocket *socket, Blob *datagram, Address *from)
{
    socket->heard = *datagram = socket->waiting;
    socket->waiting = (Blob){0};
    *from = socket->sender;
    return datagram->data != NULL;
}

static Browser *open_browser(void)
{
    Error error;
    Browser *browser = browser_open(NULL, 0, &error);
    fuzz_require(browser != NULL, &error);
    return browser;
}

// The first seed is a question, an announcement and an answer. The second lists too many games.
void fuzz_prepare(void)
{
    Bytes question = {0};
    air.seed = &question;
    Browser *browser = open_browser();
    browser_update(browser, 0);
    browser_close(browser);
    Entry entry;
    ASSERT(entry_read(&(ByteReader){.data = question.data, .size = question.size}, &entry));

    Bytes seed = {0};
    entry_write(&seed, entry);
    air = (DiscoverySocket){.waiting = {entry.data, entry.size}, .seed = &seed};
    announcer_update(&(Announcer){.socket = &air}, &NOTICE, 0);
    fuzz_add_seed(&seed);
    for (GameNotice notice = NOTICE; notice.id <= BROWSER_MAX_GAMES + 1; notice.id++) {
        announcer_update(&(Announcer){.socket = &air}, &notice, 0);
    }
    fuzz_add_seed(&seed);
    air.seed = NULL;
    bytes_free(&seed);
    bytes_free(&question);
}

static bool is_printable(const char *text)
{
    char printable[GAME_NAME_SIZE];
    text_copy_printable(printable, sizeof(printable), text);
    return text_equal(text, printable);
}

static void check_list(const Browser *browser)
{
    uint32_t count = 0;
    const FoundGame *games = browser_games(browser, &count);
    ASSERT(count <= BROWSER_MAX_GAMES);
    for (uint32_t i = 0; i < count; i++) {
        const GameNotice *notice = &games[i].notice;
        ASSERT(is_printable(notice->name) && is_printable(notice->scenario_title));
        ASSERT(is_printable(notice->release) && notice->mode < MODE_COUNT);
    }
}

void fuzz_try(const uint8_t *data, size_t size)
{
    Announcer announcer = {.socket = &air};
    Browser *browser = open_browser();
    uint8_t *datagram = NULL;
    double now = 0;
    Entry entry;
    for (ByteReader reader = reader_over(data, size); entry_read(&reader, &entry);) {
        now += entry.numbers[1] % LONGEST_GAP_MILLISECONDS / 1000.0;
        datagram = entry_isolate(entry, datagram);
        air.sender.host = entry.numbers[0];
        air.waiting = (Blob){datagram, entry.size};
        announcer_update(&announcer, &NOTICE, now);
        air.waiting = (Blob){datagram, entry.size};
        browser_update(browser, now);
    }
    check_list(browser);
    browser_close(browser);
    memory_free(datagram);
}
