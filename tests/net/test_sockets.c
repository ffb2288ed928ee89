// Real ENet and real time, on loopback alone. Each test waits for what it expects and never for a
// fixed time, so a slow machine only makes it take longer.

#include "core/clock.h"
#include "net/discovery/browser.h"
#include "net/wire/enet.h"
#include "net/wire/enet_transport.h"
#include "net/wire/protocol.h"
#include "tests/net/checks.h"

#define LOOPBACK "127.0.0.1"

static const double PATIENCE_SECONDS = 30;

// Passes datagrams between a guest and the host, but for a run of the guest's that it loses.
typedef struct Relay {
    ENetSocket socket; // 0 for no relay
    ENetAddress host;
    ENetAddress guest;
    uint32_t losses_left;
} Relay;

typedef struct Table {
    Content *content;
    HostOptions options;
    Session *host;
    Session *guest;
    Browser *browser;
    Relay relay;
    bool host_is_blocked;
} Table;

#define RUN_UNTIL(table, condition)                                         \
    for (double deadline = clock_now() + PATIENCE_SECONDS; !(condition);) { \
        assert_true(clock_now() < deadline);                                \
        turn(table);                                                        \
    }

static void pass_on(Relay *relay)
{
    uint8_t datagram[PACKET_LIMIT];
    ENetBuffer room = {.data = datagram, .dataLength = sizeof(datagram)};
    ENetAddress from;
    int size = 0;
    while ((size = enet_socket_receive(relay->socket, &from, &room, 1)) > 0) {
        bool is_from_host = from.port == relay->host.port;
        relay->guest = is_from_host ? relay->guest : from;
        if (!is_from_host && relay->losses_left > 0) {
            relay->losses_left--;
            continue;
        }
        enet_socket_send(relay->socket, is_from_host ? &relay->guest : &relay->host,
                         &(ENetBuffer){.data = datagram, .dataLength = (size_t)size}, 1);
    }
}

static void turn(Table *table)
{
    clock_sleep(0.004);
    if (table->relay.socket != 0) {
        pass_on(&table->relay);
    }
    if (table->host && !table->host_is_blocked) {
        session_update(table->host, clock_now(), NULL);
    }
    if (table->guest) {
        session_update(table->guest, clock_now(), NULL);
    }
    if (table->browser) {
        browser_update(table->browser, clock_now());
    }
}

static ENetAddress loopback_address(uint16_t port)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(0x7F000001), port};
}

// On a free port of loopback.
static ENetSocket open_socket(uint16_t *port)
{
    address_start();
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    ENetAddress address = loopback_address(0);
    assert_int_equal(enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1), 0);
    assert_int_equal(enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1), 0);
    assert_int_equal(enet_socket_bind(socket, &address), 0);
    assert_int_equal(enet_socket_get_address(socket, &address), 0);
    *port = address.port;
    return socket;
}

static uint16_t find_free_port(void)
{
    uint16_t port = 0;
    enet_socket_destroy(open_socket(&port));
    return port;
}

static int open_table(void **state)
{
    static Table table;
    table = (Table){.content = party_load_content(5, NULL)};
    table.options = (HostOptions){
        .round = {table.content, PARTY_SCENARIO, rules_for_hosting(MODE_CO_OP)},
        .player_name = "Vega",
        .bind = LOOPBACK,
        .port = find_free_port(),
        .discovery_port = find_free_port(),
    };
    Error error;
    table.host = session_host(&table.options, &error);
    assert_succeeds(table.host && session_start_round(table.host, 1, &error), &error);
    *state = &table;
    return 0;
}

static int clear_table(void **state)
{
    Table *table = *state;
    browser_close(table->browser);
    session_destroy(table->guest);
    session_destroy(table->host);
    content_destroy(table->content);
    return 0;
}

static void join(Table *table, const char *address)
{
    Error error;
    table->guest = session_join(&(JoinOptions){.address = address, .bind = LOOPBACK}, &error);
    assert_succeeds(table->guest != NULL, &error);
    RUN_UNTIL(table, session_phase(table->guest) != SESSION_CONNECTING)
    assert_int_equal(session_phase(table->guest), SESSION_PLAYING);
}

static uint32_t guest_tick(const Table *table)
{
    return match_tick(session_confirmed_match(table->guest));
}

static void second_host_on_a_port_is_told_that_it_is_in_use(void **state)
{
    Table *table = *state;
    Error error;
    assert_null(session_host(&table->options, &error));
    assert_contains(error.message, "port in use");
}

static void frames_are_sealed_while_the_game_loop_is_blocked(void **state)
{
    Table *table = *state;
    join(table, session_lobby(table->host)->addresses[0]);
    uint32_t shown = match_tick(session_match(table->host));
    table->host_is_blocked = true;
    RUN_UNTIL(table, guest_tick(table) > shown + 30)
    assert_int_equal(match_tick(session_match(table->host)), shown);

    table->host_is_blocked = false;
    session_close(table->host);
    RUN_UNTIL(table, session_phase(table->host) == SESSION_CLOSED)
    assert_int_equal(session_phase(table->guest), SESSION_CLOSED);
    assert_int_equal(match_hash(session_confirmed_match(table->guest)),
                     match_hash(session_match(table->host)));
}

static void host_is_found_by_name_after_joining_has_begun(void **state)
{
    Table *table = *state;
    Error error;
    table->guest = session_join(&(JoinOptions){.address = "localhost:0", .bind = LOOPBACK}, &error);
    assert_succeeds(table->guest != NULL, &error);
    RUN_UNTIL(table, session_phase(table->guest) == SESSION_FAILED)
    assert_contains(session_failure(table->guest), "is not HOST or HOST:PORT");
    session_destroy(table->guest);

    char address[NAME_SIZE];
    text_format(address, sizeof address, "localhost:%d", table->options.port);
    join(table, address);
}

static void guest_hears_at_once_of_a_host_that_quits(void **state)
{
    Table *table = *state;
    join(table, session_lobby(table->host)->addresses[0]);
    session_destroy(table->host);
    table->host = NULL;
    RUN_UNTIL(table, session_phase(table->guest) == SESSION_FAILED)
    assert_contains(session_failure(table->guest), "it closed the connection");
}

static const FoundGame *find_answering_game(const Table *table, uint32_t index)
{
    uint32_t count = 0;
    const FoundGame *games = browser_games(table->browser, &count);
    return index < count && games[index].ping >= 0 ? &games[index] : NULL;
}

static void browser_lists_each_host_on_a_machine_until_it_goes(void **state)
{
    Table *table = *state;
    Error error;
    table->browser = browser_open(LOOPBACK, table->options.discovery_port, &error);
    assert_succeeds(table->browser != NULL, &error);
    RUN_UNTIL(table, find_answering_game(table, 0))
    const FoundGame *game = find_answering_game(table, 0);
    assert_string_equal(game->notice.name, "Vega's game");
    assert_true(game->compatible);
    join(table, game->address);

    HostOptions options = table->options;
    options.port = find_free_port();
    options.game_name = "Second";
    Session *second = session_host(&options, &error);
    assert_succeeds(second != NULL, &error);
    session_update(second, clock_now(), NULL);
    RUN_UNTIL(table, find_answering_game(table, 1) && game->notice.players == 2)
    assert_string_equal(find_answering_game(table, 1)->notice.name, "Second");
    session_destroy(second);
    session_destroy(table->host);
    table->host = NULL;

    double now = clock_now();
    browser_update(table->browser, now);
    browser_update(table->browser, now + 3);
    assert_non_null(find_answering_game(table, 0));
    browser_update(table->browser, now + 7);
    assert_null(find_answering_game(table, 0));
    assert_false(browser_needs_hint(table->browser));
    browser_update(table->browser, now + 8.5);
    assert_true(browser_needs_hint(table->browser));
}

static void random_and_oversized_datagrams_disturb_nothing(void **state)
{
    Table *table = *state;
    join(table, session_lobby(table->host)->addresses[0]);
    uint16_t own_port = 0;
    ENetSocket noise = open_socket(&own_port);
    ENetAddress ports[] = {loopback_address(table->options.port),
                           loopback_address(table->options.discovery_port)};
    ports[1].host = ENET_HOST_TO_NET_32(0x7FFFFFFF);
    static uint32_t words[5000];
    Random random = random_seeded(1, 0);
    for (uint32_t i = 0; i < 1000; i++) {
        for (size_t j = 0; j < 100; j++) {
            words[j] = j == 0 && i % 4 == 1 ? PROTOCOL_MAGIC : (uint32_t)random_bits(&random);
        }
        size_t size = i % 100 < 2 ? sizeof(words) : random_below(&random, 400);
        assert_int_equal(enet_socket_send(noise, &ports[i % 2],
                                          &(ENetBuffer){.data = words, .dataLength = size}, 1),
                         size);
        if (i % 50 == 0) {
            turn(table);
        }
    }
    enet_socket_destroy(noise);
    uint32_t tick = guest_tick(table);
    RUN_UNTIL(table, guest_tick(table) > tick + 10)
    assert_int_equal(session_phase(table->guest), SESSION_PLAYING);
    assert_int_equal(session_statistics(table->guest).repairs, 0);
}

static void connections_left_half_open_keep_nobody_out(void **state)
{
    Table *table = *state;
    Address address;
    Error error;
    assert_succeeds(address_parse(LOOPBACK, table->options.port, &address, &error), &error);
    Transport *callers[TRANSPORT_MAX_LINKS + 8];
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        callers[i] = enet_transport_dial(address.host, address, &error);
        ASSERT(callers[i]);
        callers[i]->connect(callers[i]);
        callers[i]->flush(callers[i]);
    }
    join(table, session_lobby(table->host)->addresses[0]);
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        callers[i]->destroy(callers[i]);
    }
}

// With waits that doubled, the eighth try would come after the guest had given up.
static void guest_joins_after_seven_datagrams_in_a_row_are_lost(void **state)
{
    Table *table = *state;
    uint16_t port = 0;
    table->relay = (Relay){.socket = open_socket(&port),
                           .host = loopback_address(table->options.port),
                           .losses_left = 7};
    char address[ADDRESS_TEXT_SIZE];
    text_format(address, sizeof(address), LOOPBACK ":%d", port);
    join(table, address);
    assert_int_equal(table->relay.losses_left, 0);
    enet_socket_destroy(table->relay.socket);
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, open_table, clear_table)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_TABLE(second_host_on_a_port_is_told_that_it_is_in_use),
        AT_TABLE(frames_are_sealed_while_the_game_loop_is_blocked),
        AT_TABLE(host_is_found_by_name_after_joining_has_begun),
        AT_TABLE(guest_hears_at_once_of_a_host_that_quits),
        AT_TABLE(browser_lists_each_host_on_a_machine_until_it_goes),
        AT_TABLE(connections_left_half_open_keep_nobody_out),
        AT_TABLE(guest_joins_after_seven_datagrams_in_a_row_are_lost),
        AT_TABLE(random_and_oversized_datagrams_disturb_nothing),
    };
    return RUN_TESTS(tests);
}
