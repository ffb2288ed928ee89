// Ships that come apart on a LAN: what guests are shown of it, and that everybody agrees.
#include "core/memory.h"
#include "net/guest/event_filter.h"
#include "tests/net/checks.h"

enum {
    MOST_LOSSES = 1024,
    PEERS = 4
};

typedef struct Loss {
    uint32_t tick;
    ShipHandle ship;
    uint32_t part;
} Loss;

typedef struct Losses {
    Loss items[MOST_LOSSES];
    uint32_t count;
} Losses;

static const Party *watched_party;
static Losses shown[PEERS]; // as events, to each peer
static Losses predicted;    // that any guest's prediction ever held

static bool has_loss(const Losses *losses, Loss loss)
{
    for (const Loss *item = losses->items; item < losses->items + losses->count; item++) {
        if (item->tick == loss.tick && item->ship == loss.ship && item->part == loss.part) {
            return true;
        }
    }
    return false;
}

static void add_loss(Losses *losses, Loss loss)
{
    assert_true(losses->count < MOST_LOSSES);
    losses->items[losses->count++] = loss;
}

static void watch_losses(Peer *peer)
{
    Losses *own = &shown[peer - watched_party->peers];
    uint32_t count = 0;
    const Event *events = session_events(peer->session, &count);
    for (const Event *event = events; event < events + count; event++) {
        if (event->type == EVENT_PART_LOST) {
            Loss loss = {event->tick, event->ship, event->part};
            assert_false(has_loss(own, loss));
            add_loss(own, loss);
        }
    }
    const Match *match = session_match(peer->session);
    const World *world = match ? match_world(match) : NULL;
    for (uint32_t i = 0; world && i < world->wreck_count; i++) {
        const Wreck *wreck = &world->wrecks[i];
        Loss loss = {wreck->birth_tick, wreck->from, wreck->broken_part};
        if (wreck->serial != 0 && loss.part != NO_PART && !has_loss(&predicted, loss)) {
            add_loss(&predicted, loss);
        }
    }
}

// `changes` is JSON that is laid over the ship "brittle".
static Content *load_breakable(const char *changes)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    bundle_add_folder(&bundle, SOURCE_FOLDER "/tests/support/breakable");
    if (changes) {
        bundle_add_text(&bundle, SOURCE_SHIP, "brittle", changes);
    }
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static Peer *join(Party *party)
{
    Peer *guest = party_add_guest(party, (JoinOptions){.rollback_limit = UINT32_MAX});
    guest->after_update = watch_losses;
    assert_reaches(party, guest, SESSION_PLAYING, 10);
    return guest;
}

static uint32_t count_wrecks(const Match *match, bool hulks)
{
    const World *world = match_world(match);
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->wreck_count; i++) {
        count += world->wrecks[i].serial != 0 && wreck_is_hulk(&world->wrecks[i]) == hulks;
    }
    return count;
}

// Heavier wings move the centre of mass of every ship and wreck that has one.
static void reload_wings(Party *party)
{
    Content *content = load_breakable(
        "{\"extends\": \"brittle\", \"parts\": [{\"id\": \"wing\", \"mass\": 700}]}");
    Error error;
    assert_succeeds(session_reload(party->peers[0].session, content, &error), &error);
    content_destroy(content);
}

// Since it first saw a part come off, the guest has seen just those that the host has.
static void assert_shown_as_on_host(const Losses *guest)
{
    assert_true(guest->count > 0);
    uint32_t expected = 0;
    for (uint32_t i = 0; i < shown[0].count; i++) {
        if (shown[0].items[i].tick >= guest->items[0].tick) {
            assert_true(has_loss(guest, shown[0].items[i]));
            expected++;
        }
    }
    assert_int_equal(guest->count, expected);
}

static void peers_agree_on_wrecks_through_loss_a_late_join_and_a_reload(void **state)
{
    (void)state;
    HostOptions options = {.player_name = "Host", .round.scenario = "wreckage"};
    Party *party = party_create(load_breakable(NULL), FOUL_WEATHER, options);
    const Session *host = party->peers[0].session;
    watched_party = party;
    party->peers[0].after_update = watch_losses;
    party_start_round(party);
    join(party);
    join(party);
    party_run(party, 8);

    const Peer *latecomer = join(party);
    assert_true(count_wrecks(session_confirmed_match(latecomer->session), true) > 0);
    assert_true(count_wrecks(session_confirmed_match(latecomer->session), false) > 0);
    reload_wings(party);
    party_run(party, 12);
    assert_true(match_definitions(session_match(host))->number > 0);
    assert_true(count_wrecks(session_match(host), false) > 0);

    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    party_run(party, 0.1);
    for (uint32_t i = 1; i < PEERS; i++) {
        assert_int_equal(session_statistics(party->peers[i].session).repairs, 0);
        assert_shown_as_on_host(&shown[i]);
    }
    uint32_t rolled_back = 0;
    for (uint32_t i = 0; i < predicted.count; i++) {
        rolled_back += !has_loss(&shown[0], predicted.items[i]);
    }
    assert_true(rolled_back > 0);
    party_destroy(party);
}

static void only_sparks_are_shown_from_a_prediction_and_those_only_once(void **state)
{
    (void)state;
    EventFilter *filter = MEMORY_NEW(MEMORY_TOOLS, EventFilter, 1);
    EventLog *log = MEMORY_NEW(MEMORY_TOOLS, EventLog, 1);
    ShipHandle ship = handle_make(0, 1);
    Event events[] = {{.type = EVENT_WRECK_HIT, .other = ship, .wreck = 1},
                      {.type = EVENT_COLLISION, .ship = ship, .other_wreck = 1},
                      {.type = EVENT_PART_LOST, .ship = ship, .wreck = 2},
                      {.type = EVENT_PART_RESTORED, .ship = ship}};
    EventList list = {.events = events, .count = COUNT_OF(events)};
    event_filter_apply(filter, &list, false, log);
    assert_int_equal(log->count, 2);

    // Another piece came off first in the real match, and took the serial number.
    events[0].wreck = events[1].other_wreck = 2;
    events[2].wreck = 3;
    event_filter_apply(filter, &list, true, log);
    event_filter_apply(filter, &list, true, log);
    assert_int_equal(log->count, COUNT_OF(events));
    assert_int_equal(log->events[2].wreck, 3);
    memory_free(filter);
    memory_free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(peers_agree_on_wrecks_through_loss_a_late_join_and_a_reload),
        cmocka_unit_test(only_sparks_are_shown_from_a_prediction_and_those_only_once),
    };
    return RUN_TESTS(tests);
}
