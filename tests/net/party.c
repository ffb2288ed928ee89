#include "tests/net/party.h"

#include <string.h>

#include "core/memory.h"

enum {
    WING_SIZE = 5
};

static const double STEP_SECONDS = 0.002;
static const double FINISH_SECONDS = 15;

const Weather FOUL_WEATHER = {
    .delay = 0.1,
    .jitter = 0.03,
    .loss = 0.1,
    .duplicates = 0.05,
    .burst_gap = 8,
    .burst_length = 0.25,
};

static void add_wing(Bytes *text, uint32_t wing, uint32_t count)
{
    bool is_red = wing % 2 == 0;
    int rank = (int)wing / 2;
    char entry[256];
    text_format(entry, sizeof(entry),
                ", {\"id\": \"w%u\", \"class\": \"%s\", \"team\": \"%s\", \"pilot\": \"regular\","
                " \"count\": %u, \"position\": [%d, %d, %d], \"orientation\": [0, %d, 0, %d]}",
                wing, is_red ? "raider" : "scout", is_red ? "red" : "blue", count, rank % 8 * 250,
                200 + rank / 8 * 200, is_red ? -1500 : 0, is_red, !is_red);
    bytes_write(text, entry, strlen(entry));
}

Content *party_load_content(uint32_t ai_ships, const char *mod)
{
    static const char opening[] =
        "{\"ships\": [{\"id\": \"lead\", \"class\": \"modded\", \"team\": \"blue\","
        " \"pilot\": \"player\"}";
    Bytes text = {0};
    bytes_write(&text, opening, strlen(opening));
    for (uint32_t wing = 0; wing * WING_SIZE < ai_ships; wing++) {
        add_wing(&text, wing, u32_min(ai_ships - wing * WING_SIZE, WING_SIZE));
    }
    bytes_write(&text, "]}", sizeof("]}"));

    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    bundle_add_text(&bundle, SOURCE_SHIP, "modded", mod ? mod : "{\"extends\": \"scout\"}");
    bundle_add_text(&bundle, SOURCE_SCENARIO, PARTY_SCENARIO, (const char *)text.data);
    bytes_free(&text);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static void require(bool succeeded, const Error *error)
{
    if (!succeeded) {
        assert_failed(error->message, __FILE__, __LINE__);
    }
}

static Peer *add_peer(Party *party, Session *session, Transport *transport)
{
    ASSERT(party->peer_count < PARTY_MOST_PEERS);
    Peer *peer = &party->peers[party->peer_count++];
    *peer = (Peer){.session = session, .transport = transport, .frame_seconds = TICK_SECONDS};
    peer->bot.seed = party->peer_count;
    peer->controls = bot_controls(&peer->bot);
    peer->clock_offset = random_range(&party->random, 0, 1e6);
    peer->clock_rate = 1 + random_range(&party->random, -party->drift, party->drift);
    peer->next_frame_time = party->now + random_range(&party->random, 0, TICK_SECONDS);
    return peer;
}

Party *party_create(Content *content, Weather weather, HostOptions options)
{
    Party *party = MEMORY_NEW(MEMORY_TOOLS, Party, 1);
    party->network = fake_network_create(1, weather);
    party->content = content;
    party->random = random_seeded(1, 1);
    options.transport = fake_network_listen(party->network);
    options.round.content = content;
    options.round.scenario = options.round.scenario ? options.round.scenario : PARTY_SCENARIO;
    if (options.round.rules.seats == 0) {
        options.round.rules = rules_for_hosting(MODE_CO_OP);
    }
    Error error;
    Session *session = session_host(&options, &error);
    require(session != NULL, &error);
    add_peer(party, session, options.transport);
    return party;
}

void party_destroy(Party *party)
{
    for (uint32_t i = 0; i < party->peer_count; i++) {
        session_destroy(party->peers[i].session);
        bot_free(&party->peers[i].bot);
    }
    fake_network_destroy(party->network);
    content_destroy(party->content);
    memory_free(party);
}

Peer *party_add_guest(Party *party, JoinOptions options)
{
    options.address = "the party";
    options.transport = fake_network_dial(party->network);
    Error error;
    Session *session = session_join(&options, &error);
    require(session != NULL, &error);
    return add_peer(party, session, options.transport);
}

void party_crash(Peer *peer)
{
    fake_transport_set_cut(peer->transport, true);
    session_destroy(peer->session);
    peer->session = NULL;
}

void party_start_round(Party *party)
{
    Error error;
    require(session_start_round(party->peers[0].session, random_bits(&party->random), &error),
            &error);
}

static void step(Party *party)
{
    party->now += STEP_SECONDS;
    fake_network_set_time(party->network, party->now);
    for (Peer *peer = party->peers; peer < party->peers + party->peer_count; peer++) {
        if (party->now < peer->next_frame_time) {
            continue;
        }
        peer->next_frame_time += peer->frame_seconds;
        if (peer->session && !peer->frozen) {
            double time = peer->clock_offset + party->now * peer->clock_rate;
            session_update(peer->session, time, &peer->controls);
            if (peer->after_update) {
                peer->after_update(peer);
            }
        }
    }
}

void party_run(Party *party, double seconds)
{
    double end = party->now + seconds;
    while (party->now < end) {
        step(party);
    }
}

double party_await(Party *party, const Peer *peer, SessionPhase phase, double limit)
{
    double start = party->now;
    while (session_phase(peer->session) != phase) {
        if (party->now - start > limit) {
            return (double)INFINITY;
        }
        step(party);
    }
    return party->now - start;
}

bool party_finish(Party *party, Error *error)
{
    const Session *host = party->peers[0].session;
    session_end_round(party->peers[0].session);
    for (uint32_t i = 1; i < party->peer_count; i++) {
        const Session *guest = party->peers[i].session;
        if (!guest) {
            continue;
        }
        if (isinf(party_await(party, &party->peers[i], SESSION_LOBBY, FINISH_SECONDS)) ||
            !session_match(guest)) {
            return FAIL(error, "guest %u did not finish the round: %s", i, session_failure(guest));
        }
        if (!match_validate_equal(session_match(host), session_confirmed_match(guest), error)) {
            error_add_context(error, "guest %u", i);
            return false;
        }
    }
    return true;
}

bool peer_has_heard(const Peer *peer, const char *text)
{
    const ChatLog *chat = session_chat(peer->session);
    for (uint32_t i = 0; i < u32_min(chat->count, CHAT_LINES); i++) {
        if (strstr(chat->lines[i].text, text)) {
            return true;
        }
    }
    return false;
}
