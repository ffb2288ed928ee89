#include "net/host/host_state.h"

enum {
    // The oldest stranger makes way beyond this, so there is always a link for the next to knock.
    MOST_STRANGERS = TRANSPORT_MAX_LINKS - MAX_PLAYERS - 16
};

static const double HANDSHAKE_SECONDS = 4; // for each step
static const double REFUSAL_SECONDS = 2;
static const double SILENCE_SECONDS = 20;

// A token's owner who is heard this long after the claim is alive, and the claimant is somebody
// else on the same machine. One who stays silent for the longer time has crashed.
static const double CLAIM_GRACE_SECONDS = 0.15;
static const double CLAIM_SECONDS = 0.75;

static const Refusal KICKED = {REFUSAL_KICKED, "the host has kicked you from this game"};

static void enter(Host *host, uint32_t link, LinkStage stage)
{
    host->links[link].stage = stage;
    host->links[link].since = host->now;
}

static void release_player(Host *host, uint32_t link, const char *what)
{
    if (host->links[link].stage == LINK_ADMITTED) {
        members_detach(host, host->links[link].place, what);
    }
}

void admission_drop(Host *host, uint32_t link, const char *what)
{
    release_player(host, link, what);
    host->transport->drop(host->transport, link);
    enter(host, link, LINK_FREE);
}

static void refuse(Host *host, uint32_t link, const Refusal *refusal)
{
    release_player(host, link, "was kicked");
    message_send(&(Message){.type = MESSAGE_REFUSAL, .refusal = *refusal}, host->transport, link,
                 CHANNEL_RELIABLE, &host->scratch);
    enter(host, link, LINK_REFUSED);
}

void admission_connect(Host *host, uint32_t link)
{
    release_player(host, link, "left");
    uint32_t strangers = 0;
    uint32_t oldest = link;
    host->links[link] =
        (HostLink){.stage = LINK_CONNECTED, .since = host->now, .last_heard = host->now};
    for (uint32_t i = 0; i < TRANSPORT_MAX_LINKS; i++) {
        const HostLink *other = &host->links[i];
        if (i != link && other->stage != LINK_FREE && other->stage != LINK_ADMITTED) {
            strangers++;
            oldest = oldest == link || other->since < host->links[oldest].since ? i : oldest;
        }
    }
    if (strangers >= MOST_STRANGERS) {
        admission_drop(host, oldest, "");
    }
}

static void handle_hello(Host *host, uint32_t link, const Hello *hello)
{
    Error error;
    if (!protocol_check_hello(&host->hello, hello, &error)) {
        Refusal refusal = {.reason = REFUSAL_OTHER_VERSION};
        text_copy(refusal.text, sizeof(refusal.text), error.message);
        refuse(host, link, &refusal);
        return;
    }
    host->links[link].nonce = token_random();
    Message message = {
        .type = MESSAGE_CHALLENGE,
        .challenge = {host->lobby.has_password, host->salt, host->links[link].nonce},
    };
    message_send(&message, host->transport, link, CHANNEL_RELIABLE, &host->scratch);
    enter(host, link, LINK_CHALLENGED);
}

static bool was_kicked(const Host *host, const Token *token)
{
    for (uint32_t i = 0; i < u32_min(host->kick_count, KICKS_REMEMBERED); i++) {
        if (token_equal(&host->kicked[i], token)) {
            return true;
        }
    }
    return false;
}

static uint32_t find_owner(const Host *host, const Token *token)
{
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        const LobbyPlayer *player = &host->lobby.players[place];
        if (player->present && !player->is_host &&
            token_equal(&host->members[place].token, token)) {
            return place;
        }
    }
    return NO_PLAYER;
}

// `place` is that of a player who is away, or NO_PLAYER for a newcomer.
static void admit(Host *host, uint32_t link, uint32_t place)
{
    bool returning = place != NO_PLAYER;
    if (host->closing) {
        refuse(host, link, &(Refusal){REFUSAL_CLOSING, "the host is closing the game"});
        return;
    }
    if (!returning) {
        place = members_add(host, host->links[link].join.name);
    }
    if (place == NO_PLAYER) {
        Refusal refusal = {.reason = REFUSAL_FULL};
        text_format(refusal.text, sizeof(refusal.text), "the game is full (%u of %u players)",
                    host->lobby.max_players, host->lobby.max_players);
        refuse(host, link, &refusal);
        return;
    }
    enter(host, link, LINK_ADMITTED);
    host->links[link].place = place;
    host->links[link].last_heard = host->now;
    members_attach(host, place, link, returning);
}

static void settle_claim(Host *host, uint32_t link)
{
    const HostLink *claimant = &host->links[link];
    uint32_t place = find_owner(host, &claimant->join.token);
    if (place == NO_PLAYER || !host->members[place].linked) {
        admit(host, link, place);
        return;
    }
    uint32_t old_link = host->members[place].sync.link;
    double heard = host->links[old_link].last_heard;
    if (heard > claimant->since + CLAIM_GRACE_SECONDS) {
        admit(host, link, NO_PLAYER);
    } else if (host->now - heard > CLAIM_SECONDS) {
        admission_drop(host, old_link, "lost the link");
        admit(host, link, find_owner(host, &claimant->join.token));
    }
}

static void handle_join(Host *host, uint32_t link, const Join *join)
{
    if (host->lobby.has_password &&
        !password_verify(&host->key, &host->links[link].nonce, &join->proof)) {
        refuse(host, link, &(Refusal){REFUSAL_WRONG_PASSWORD, "wrong password"});
    } else if (was_kicked(host, &join->token)) {
        refuse(host, link, &KICKED);
    } else {
        host->links[link].join = *join;
        enter(host, link, LINK_CLAIMING);
        settle_claim(host, link);
    }
}

void admission_handle(Host *host, uint32_t link, const Message *message)
{
    LinkStage stage = host->links[link].stage;
    if (stage == LINK_CONNECTED && message->type == MESSAGE_HELLO) {
        handle_hello(host, link, &message->hello);
    } else if (stage == LINK_CHALLENGED && message->type == MESSAGE_JOIN) {
        handle_join(host, link, &message->join);
    } else if (stage != LINK_REFUSED) {
        admission_drop(host, link, "");
    }
}

void admission_update(Host *host)
{
    for (uint32_t i = 0; i < TRANSPORT_MAX_LINKS; i++) {
        const HostLink *link = &host->links[i];
        double patience = link->stage == LINK_REFUSED ? REFUSAL_SECONDS : HANDSHAKE_SECONDS;
        if (link->stage == LINK_CLAIMING) {
            settle_claim(host, i);
        } else if (link->stage == LINK_ADMITTED) {
            if (host->now - link->last_heard > SILENCE_SECONDS) {
                admission_drop(host, i, "lost the link");
            }
        } else if (link->stage != LINK_FREE && host->now - link->since > patience) {
            admission_drop(host, i, "");
        }
    }
}

void host_kick(Host *host, uint32_t place)
{
    if (place >= MAX_PLAYERS || !host->lobby.players[place].present || place == host->lobby.self) {
        return;
    }
    Member *member = &host->members[place];
    host->kicked[host->kick_count++ % KICKS_REMEMBERED] = member->token;
    if (member->linked) {
        refuse(host, member->sync.link, &KICKED);
    }
    members_remove(host, place);
}
