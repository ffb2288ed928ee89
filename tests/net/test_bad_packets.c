// Hosts and guests on the fake network, given what a sound peer would never send.

#include "net/wire/bulk_stream.h"
#include "net/wire/compression.h"
#include "tests/net/checks.h"
#include "tests/net/samples.h"

static const Weather LAN = {.delay = 0.002};

static void send_message(Transport *transport, uint32_t link, Channel channel, Message message)
{
    Bytes bytes = {0};
    message_send(&message, transport, link, channel, &bytes);
    bytes_free(&bytes);
}

// A bare link, with no guest behind it.
static Transport *knock(Party *party)
{
    Transport *transport = fake_network_dial(party->network);
    transport->connect(transport);
    party_run(party, 0.025);
    return transport;
}

// Reads all that has come, and says whether the host has ended the link.
static bool was_dropped(Transport *transport, Refusal *refusal)
{
    bool dropped = false;
    Delivery delivery;
    while (transport->receive(transport, &delivery)) {
        dropped |= delivery.type == DELIVERY_DISCONNECTED;
        Message message;
        if (refusal && delivery.type == DELIVERY_PACKET &&
            message_read(&message, delivery.data, delivery.size) &&
            message.type == MESSAGE_REFUSAL) {
            *refusal = message.refusal;
        }
    }
    return dropped;
}

static Transport *get_admitted(Party *party, const Hello *hello)
{
    Transport *transport = knock(party);
    send_message(transport, 0, CHANNEL_RELIABLE, (Message){MESSAGE_HELLO, .hello = *hello});
    send_message(transport, 0, CHANNEL_RELIABLE, (Message){MESSAGE_JOIN, .join = {.name = "Odd"}});
    party_run(party, 0.04);
    return transport;
}

// The host's first frame, its last frame and the part tick may each cost up to one.
static void assert_host_kept_time(const Party *party)
{
    assert_near(match_tick(session_match(party->peers[0].session)), party->now * TICKS_PER_SECOND,
                3);
}

static void other_version_is_refused_naming_both(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 0);
    const Hello own = protocol_hello();
    const Hello others[] = {
        {PROTOCOL_MAGIC, PROTOCOL_VERSION + 1, "7.7.7", own.fingerprint},
        {PROTOCOL_MAGIC, PROTOCOL_VERSION, "7.7.7", own.fingerprint + 1},
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        Transport *transport = get_admitted(party, &others[i]);
        Refusal refusal = {0};
        was_dropped(transport, &refusal);
        assert_int_equal(refusal.reason, 0); // the value that every release can read
        assert_contains(refusal.text, own.release);
        assert_contains(refusal.text, "7.7.7");
        assert_contains(refusal.text, i == 0 ? "protocol" : "simulation");
        transport->destroy(transport);
    }
    assert_int_equal(lobby_count_players(session_lobby(party->peers[0].session)), 1);
    party_destroy(party);
}

static void silent_connections_keep_nobody_out_and_are_dropped(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 1);
    Transport *silent[2 * TRANSPORT_MAX_LINKS];
    uint32_t dropped = 0;
    for (size_t i = 0; i < COUNT_OF(silent); i++) {
        silent[i] = knock(party);
        for (size_t j = 0; j < i; j++) {
            dropped += was_dropped(silent[j], NULL);
        }
    }
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    assert_reaches(party, guest, SESSION_PLAYING, 1);
    party_run(party, 5);
    for (size_t i = 0; i < COUNT_OF(silent); i++) {
        dropped += was_dropped(silent[i], NULL);
        silent[i]->destroy(silent[i]);
    }
    assert_int_equal(dropped, COUNT_OF(silent));
    assert_host_kept_time(party);
    finish_in_step(party);
}

static void flooding_peer_is_dropped_and_the_game_goes_on(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 1);
    const Hello hello = protocol_hello();
    Transport *flooder = get_admitted(party, &hello);
    for (uint32_t i = 0; i < 3000; i++) {
        send_message(flooder, 0, CHANNEL_RELIABLE,
                     (Message){MESSAGE_SNAPSHOT_REQUEST, .request = {.round = 1}});
    }
    party_run(party, 0.2);
    assert_true(was_dropped(flooder, NULL));
    assert_true(peer_has_heard(&party->peers[1], "Odd was dropped for flooding"));
    assert_true(seat_on_host(party, &party->peers[1])->piloted);
    flooder->destroy(flooder);
    assert_host_kept_time(party);
    finish_in_step(party);
}

static void send_sample(Transport *transport, uint32_t link, Message message, Random *random)
{
    Bytes bytes = {0};
    message_write(&message, &bytes);
    if (random_chance(random, 0.15)) {
        sample_damage(&bytes, random);
    }
    Channel channel = random_below(random, CHANNEL_COUNT);
    transport->send(transport, link, channel, bytes.data, bytes.size);
    bytes_free(&bytes);
}

static void random_messages_harm_neither_the_host_nor_another_seat(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 1);
    session_set_validating(party->peers[0].session, true);
    Peer *guest = &party->peers[1];
    ShipInput steady = {.roll = 123};
    guest->controls = steady_controls(&steady);
    party_run(party, 0.2);
    const Hello hello = protocol_hello();
    Random random = random_seeded(1, 0);
    for (uint32_t trial = 0; trial < 150; trial++) {
        Transport *transport = trial % 4 == 0 ? knock(party) : get_admitted(party, &hello);
        for (uint32_t i = 0; i < 12; i++) {
            // Mostly what guests do send, since anything else ends the link at once.
            MessageType type =
                random_chance(&random, 0.9)
                    ? FIRST_MEMBER_MESSAGE + random_below(&random, MEMBER_MESSAGE_COUNT)
                    : random_below(&random, MESSAGE_TYPE_COUNT);
            Message message = sample_message(type, &random);
            if (type == MESSAGE_INPUTS && i % 2 == 0) {
                message.inputs.first_tick = match_tick(session_match(party->peers[0].session));
            }
            send_sample(transport, 0, message, &random);
        }
        party_run(party, 0.05);
        transport->destroy(transport);
        assert_int_equal(ship_on_host(party, guest)->input.roll, 123);
    }
    assert_host_kept_time(party);
    finish_in_step(party);
}

static void messages_that_arrive_as_the_match_ends_change_nothing(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 1);
    Session *host = party->peers[0].session;
    const Hello hello = protocol_hello();
    Transport *late = get_admitted(party, &hello);
    Random random = random_seeded(2, 0);
    for (uint32_t i = 0; i < MEMBER_MESSAGE_COUNT; i++) {
        send_message(late, 0, CHANNEL_RELIABLE, sample_message(FIRST_MEMBER_MESSAGE + i, &random));
    }
    uint64_t hash = match_hash(session_match(host));
    session_close(host);
    Peer *too_late = party_add_guest(party, (JoinOptions){0});
    assert_reaches(party, too_late, SESSION_FAILED, 1);
    assert_contains(session_failure(too_late->session), "closing");
    assert_reaches(party, &party->peers[0], SESSION_CLOSED, 21);
    assert_int_equal(match_hash(session_match(host)), hash);
    assert_int_equal(match_hash(session_confirmed_match(party->peers[1].session)), hash);
    late->destroy(late);
    party_destroy(party);
}

// The party's only guest is on the host's link 0.
static void send_in_stream(Party *party, Message message)
{
    BulkStream stream = {0};
    bulk_stream_put(&stream, &message);
    Transport *transport = party->peers[0].transport;
    for (size_t at = 0; at < stream.bytes.size; at += PACKET_LIMIT) {
        transport->send(transport, 0, CHANNEL_BULK, stream.bytes.data + at,
                        u32_min(PACKET_LIMIT, (uint32_t)(stream.bytes.size - at)));
    }
    bulk_stream_free(&stream);
}

static void rejoin(Party *party, Peer *guest)
{
    session_close(guest->session);
    party_run(party, 0.05);
    Error error;
    assert_succeeds(session_rejoin(guest->session, &error), &error);
    assert_reaches(party, guest, SESSION_PLAYING, 1);
}

static void guest_survives_random_messages_and_can_still_join(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 1);
    Peer *guest = &party->peers[1];
    Random random = random_seeded(3, 0);
    for (uint32_t trial = 0; trial < 4 * MESSAGE_TYPE_COUNT; trial++) {
        Message message = sample_message(trial % MESSAGE_TYPE_COUNT, &random);
        if (message.type == MESSAGE_FRAMES) {
            message.frames.round = 1;
            message.frames.first_tick = match_tick(session_match(guest->session));
        }
        if (trial % 2 == 0) {
            send_in_stream(party, message);
        } else {
            send_sample(party->peers[0].transport, 0, message, &random);
        }
        party_run(party, 0.2);
        assert_int_equal(session_phase(guest->session) >= SESSION_CLOSED,
                         session_failure(guest->session)[0] != '\0');
        rejoin(party, guest);
    }
    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    party_destroy(party);
}

static void data_from_a_host_is_checked_like_any_file(void **state)
{
    (void)state;
    Party *party = start_party(0, LAN, 1);
    Content *broken = party_load_content(0, "{\"extends\": \"scout\", \"friction\": -5}");
    Bytes pack = {0};
    compress_content(broken, &pack);
    send_in_stream(party, (Message){MESSAGE_ROUND, .round = {.number = 2,
                                                             .scenario = PARTY_SCENARIO,
                                                             .data = {0, blob_of(&pack)}}});
    assert_reaches(party, &party->peers[1], SESSION_FAILED, 1);
    assert_contains(session_failure(party->peers[1].session), "cannot be used");
    assert_contains(session_failure(party->peers[1].session), "modded");
    assert_true(session_can_carry_on(party->peers[1].session));
    bytes_free(&pack);
    content_destroy(broken);
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_version_is_refused_naming_both),
        cmocka_unit_test(silent_connections_keep_nobody_out_and_are_dropped),
        cmocka_unit_test(flooding_peer_is_dropped_and_the_game_goes_on),
        cmocka_unit_test(random_messages_harm_neither_the_host_nor_another_seat),
        cmocka_unit_test(messages_that_arrive_as_the_match_ends_change_nothing),
        cmocka_unit_test(guest_survives_random_messages_and_can_still_join),
        cmocka_unit_test(data_from_a_host_is_checked_like_any_file),
    };
    return RUN_TESTS(tests);
}
