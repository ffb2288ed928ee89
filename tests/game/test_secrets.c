// What guests and recordings are given of the player's files, searched byte by byte.
#include <stdlib.h>
#include <string.h>

#include "game/battle.h"
#include "net/wire/bulk_stream.h"
#include "net/wire/compression.h"
#include "replay/chunk.h"
#include "replay/verify.h"
#include "tests/content/fixture.h"
#include "tests/net/checks.h"

#define MODS "home/cobaltwake/mods/"

static const Weather LAN = {.delay = 0.002};

// Whatever must stay at home has SECRET in it, or this number. The lobby may name the "racer".
#define OVERRIDDEN_SPEED "171.125"
#define RACERS_SPEED "243.375"

static void save_used_ship(const char *top_speed)
{
    char text[1024];
    text_format(text, sizeof text,
                "// SECRET comment\n{'$schema': '/home/SECRET/ship.json', 'extends': 'SECRET base',"
                " 'description': 'SECRET plans', 'name': 'Used', 'role': 'fighter', 'prop': true,"
                " 'flight': {'top_speed': %s},"
                " 'parts': [{'id': 'SECRET gun', 'remove': true}]}",
                top_speed);
    data_fixture_save(MODS "ships/used.json", text);
}

static Content *load(void)
{
    Bundle bundle = {0};
    Error error;
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    Content *content = content_load(&bundle, LOAD_PROTECTING_SHIPPED);
    assert_int_equal(content->diagnostics.error_count, 1);
    assert_contains(diagnostics_first_error(&content->diagnostics), "broken");
    return content;
}

static Content *plant_secrets(void)
{
    data_fixture_enter("game-secrets");
    save_used_ship("150");
    data_fixture_save(MODS "ships/SECRET base.json",
                      "{'extends': 'scout', 'name': 'SECRET', 'prop': true,"
                      " 'flight': {'top_speed': " OVERRIDDEN_SPEED "},"
                      " 'parts': [{'id': 'SECRET gun', 'system': 'gun', 'weapon': 'SECRET ray',"
                      " 'size': [1, 1, 1]}]}");
    data_fixture_save(MODS "ships/racer.json",
                      "{'extends': 'scout', 'flight': {'top_speed': " RACERS_SPEED "}} // SECRET");
    data_fixture_save(MODS "ships/SECRET warship.json", "{'extends': 'frigate'}");
    data_fixture_save(MODS "ships/carrier.json", "{'extends': 'carrier', 'name': 'SECRET'}");
    data_fixture_save(MODS "ships/broken.json", "{'extends': 'scout', 'SECRET': 1}");
    data_fixture_save(MODS "weapons/SECRET ray.json", "{'kind': 'bolt'}");
    data_fixture_save(MODS "pilots/SECRET ace.json", "{'voice': 'SECRET voice'}");
    data_fixture_save(MODS "radio/SECRET voice.json", "{'lines': {'kill': ['SECRET']}}");
    data_fixture_save(MODS "tactics/SECRET plan.json", "{'extends': 'fighter'}");
    data_fixture_save(MODS "difficulties/hard.json", "{'name': 'SECRET'}");
    data_fixture_save(MODS "scenarios/SECRET draft.json",
                      "{'name': 'SECRET', 'ships': [{'id': 'SECRET', 'class': 'SECRET warship'}],"
                      " 'chapter': {'choices': ['SECRET base']}}");
    data_fixture_save(MODS "scenarios/" PARTY_SCENARIO ".json",
                      "{'$schema': '/home/SECRET/s.json', 'extends': 'SECRET draft', /* SECRET */"
                      " 'name': 'Party', 'description': 'SECRET', 'ships': ["
                      "{'class': 'used', 'team': 'blue', 'pilot': 'player'},"
                      "{'class': 'raider', 'team': 'red', 'pilot': 'regular',"
                      " 'position': [-0.0, 0, -9000]}]}");
    return load();
}

static bool holds(const Bytes *bytes, const char *text)
{
    size_t length = strlen(text);
    for (size_t i = 0; i + length <= bytes->size; i++) {
        if (memcmp(bytes->data + i, text, length) == 0) {
            return true;
        }
    }
    return false;
}

static void expect_no_secrets(const Bytes *bytes, bool has_racer)
{
    assert_true(holds(bytes, "\"Used\""));
    assert_false(holds(bytes, "SECRET"));
    assert_false(holds(bytes, OVERRIDDEN_SPEED));
    assert_false(holds(bytes, "cobaltwake/mods"));
    assert_int_equal(holds(bytes, RACERS_SPEED), has_racer);
}

// Also checks that it runs again to the same hash. The caller frees the bytes.
static Bytes unpack_recording(const char *path, uint64_t hash)
{
    Error error;
    Verification verification;
    assert_succeeds(recording_verify(path, &verification, &error), &error);
    assert_int_equal(verification.agreement, AGREEMENT_MATCH);
    assert_int_equal(verification.hash, hash);

    ChunkReader reader;
    Bytes contents = {0};
    Bytes all = {0};
    assert_succeeds(chunk_reader_open(&reader, path, &error), &error);
    for (uint32_t i = 0; i < reader.count; i++) {
        assert_succeeds(chunk_read(&reader, &reader.chunks[i], &contents, &error), &error);
        bytes_write(&all, contents.data, contents.size);
    }
    chunk_reader_close(&reader);
    bytes_free(&contents);
    return all;
}

// Everything that the host sends on one link, with its data unpacked.
static struct {
    void (*send)(Transport *, uint32_t, Channel, const void *, size_t);
    BulkStream stream;
    Bytes heard;
} tap;

static void send_and_listen(Transport *transport, uint32_t link, Channel channel, const void *data,
                            size_t size)
{
    tap.send(transport, link, channel, data, size);
    if (link != 0 || channel != CHANNEL_BULK) {
        bytes_write(&tap.heard, data, size);
        return;
    }
    bulk_stream_append(&tap.stream, (Blob){data, size});
    Blob bytes;
    while (bulk_stream_take(&tap.stream, &bytes)) {
        Message message;
        assert_true(message_read(&message, bytes.data, bytes.size));
        bytes_write(&tap.heard, bytes.data, bytes.size);
        if (message.type == MESSAGE_ROUND || message.type == MESSAGE_DEFINITIONS) {
            DataSet set = message.type == MESSAGE_ROUND ? message.round.data : message.definitions;
            Bytes plain = {0};
            Error error;
            assert_succeeds(decompress_bytes(set.pack, &plain, &error), &error);
            bytes_write(&tap.heard, plain.data, plain.size);
            bytes_free(&plain);
        }
    }
}

static void reload_a_faster_ship(Session *session)
{
    Error error;
    save_used_ship("160.5");
    Content *fresh = load();
    assert_succeeds(session_reload(session, fresh, &error), &error);
    content_destroy(fresh);
}

static const char *next_class_of(const Peer *viewer, const Peer *guest)
{
    const Match *match = session_confirmed_match(viewer->session);
    const Seat *seat = match_seat(match, session_seat(guest->session));
    return match_definitions(match)->catalogue.classes[seat->class_index].name;
}

static void guests_get_only_the_values_in_use_and_a_modded_ship_once_it_is_chosen(void **state)
{
    (void)state;
    Party *party = party_create(plant_secrets(), LAN, (HostOptions){0});
    Peer *host = &party->peers[0];
    tap.send = host->transport->send;
    host->transport->send = send_and_listen;
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    const char *const paths[] = {"host.cwrec", "guest.cwrec"};
    Recorder *recorders[COUNT_OF(paths)];
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        recorders[i] = recorder_create(paths[i]);
        session_set_watcher(party->peers[i].session, recorder_watcher(recorders[i]));
    }
    party_start_round(party);
    party_run(party, 1);
    reload_a_faster_ship(host->session);
    party_run(party, 1);
    assert_true(holds(&tap.heard, "160.5"));
    expect_no_secrets(&tap.heard, false);

    session_choose(guest->session, &(PlayerChoice){.ship = "racer"});
    party_run(party, 1);
    Peer *latecomer = party_add_guest(party, (JoinOptions){0});
    party_run(party, 1);
    assert_string_equal(next_class_of(latecomer, guest), "racer");
    expect_no_secrets(&tap.heard, true);

    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        session_set_watcher(party->peers[i].session, (StepWatcher){0});
        assert_succeeds(recorder_finish(recorders[i], &error), &error);
        Bytes recorded = unpack_recording(paths[i], match_hash(session_match(host->session)));
        expect_no_secrets(&recorded, true);
        bytes_free(&recorded);
    }
    assert_int_equal(session_statistics(guest->session).repairs, 0);
    assert_int_equal(session_statistics(latecomer->session).repairs, 0);
    party_destroy(party);
    bulk_stream_free(&tap.stream);
    bytes_free(&tap.heard);
}

static void solo_recording_holds_only_what_flew(void **state)
{
    (void)state;
    GameData data = {.content = plant_secrets()};
    Progress progress = {0};
    Battle battle = {.data = &data, .progress = &progress, .autopilot = true};
    battle.recorder = recorder_create("solo.cwrec");
    Error error;
    const Scenario *scenario = content_find_scenario(data.content, PARTY_SCENARIO, &error);
    assert_succeeds(battle_start(&battle, scenario, 1, DIFFICULTY_NORMAL, &error), &error);
    session_run_ticks(battle.session, 30, NULL);
    reload_a_faster_ship(battle.session);
    session_run_ticks(battle.session, 30, NULL);
    uint64_t hash = match_hash(session_match(battle.session));
    battle_end(&battle);
    assert_succeeds(recorder_finish(battle.recorder, &error), &error);

    Bytes recorded = unpack_recording("solo.cwrec", hash);
    expect_no_secrets(&recorded, false);
    assert_true(holds(&recorded, "160.5"));
    assert_false(holds(&recorded, "racer"));
    assert_false(holds(&recorded, "heavy_fighter"));
    bytes_free(&recorded);
    content_destroy(data.content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guests_get_only_the_values_in_use_and_a_modded_ship_once_it_is_chosen),
        cmocka_unit_test(solo_recording_holds_only_what_flew),
    };
    return RUN_TESTS(tests);
}
