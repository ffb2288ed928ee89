// A host's rounds: planning the next, starting and ending them, and new data in between.
#include "net/host/host_state.h"
#include "net/wire/compression.h"

static void list_ships(Lobby *lobby, const Catalogue *catalogue)
{
    lobby->ship_count = 0;
    for (uint32_t i = 0; i < catalogue->class_count && lobby->ship_count < LOBBY_MAX_SHIPS; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (match_offers_class(ship_class) && !ship_class->prop) {
            LobbyShip *ship = &lobby->ships[lobby->ship_count++];
            text_copy_printable(ship->name, sizeof(ship->name), ship_class->name);
            text_copy_printable(ship->title, sizeof(ship->title), ship_class->title);
        }
    }
}

static bool can_start(const MatchSetup *setup, Error *error)
{
    Match *trial = rules_validate(&setup->rules, error) ? match_create(setup, error) : NULL;
    match_destroy(trial);
    return trial != NULL;
}

bool host_plan_round(Host *host, const RoundPlan *plan, Error *error)
{
    const Content *content = plan->content;
    const Scenario *scenario = content_find_scenario(content, plan->scenario, error);
    if (!scenario ||
        !can_start(&(MatchSetup){content->definitions, scenario, 0, plan->rules}, error)) {
        return false;
    }
    NextRound replaced = host->next;
    host->next.definitions = definitions_retain(content->definitions);
    host->next.scenario = scenario_copy(scenario);
    compress_content(content, scenario->name, &host->next.pack);
    definitions_release(replaced.definitions);
    scenario_free(&replaced.scenario);

    Lobby *lobby = &host->lobby;
    lobby->rules = plan->rules;
    text_copy_printable(lobby->scenario, sizeof(lobby->scenario), scenario->name);
    text_copy_printable(lobby->scenario_title, sizeof(lobby->scenario_title),
                        scenario->title[0] != '\0' ? scenario->title : scenario->name);
    list_ships(lobby, &content->definitions->catalogue);
    host->lobby_version++;
    return true;
}

bool host_start_round(Host *host, uint64_t seed, Error *error)
{
    if (host->closing) {
        return FAIL(error, "the game is closing");
    }
    const NextRound *next = &host->next;
    Lobby *lobby = &host->lobby;
    Match *match =
        match_create(&(MatchSetup){next->definitions, &next->scenario, seed, lobby->rules}, error);
    if (!match) {
        return false;
    }
    authority_begin(host->authority, match, NO_SEAT);
    round_history_begin(&host->history, match, next->scenario.name, blob_of(&next->pack));
    lobby->playing = true;
    members_seat_all(host);
    if (lobby->self != NO_PLAYER) {
        host->authority->local_seat = lobby->players[lobby->self].seat;
    }
    host->lobby_version++;
    return true;
}

void host_end_round(Host *host)
{
    host->lobby.playing = false;
    host->lobby_version++;
}

void host_limit_ticks(Host *host, uint32_t ticks)
{
    host->tick_limit = ticks;
}

bool host_reload(Host *host, const Content *content, Error *error)
{
    if (host->lobby.playing) {
        if (!authority_reload(host->authority, content->definitions, error)) {
            return false;
        }
        compress_content(content, host->history.round.scenario, &host->history.offered_pack);
    }
    // A scenario that no longer starts leaves the last good plan, which matters only in the lobby.
    RoundPlan plan = {content, host->next.scenario.name, host->lobby.rules};
    return host_plan_round(host, &plan, error) || host->lobby.playing;
}

void host_fill_frame(Host *host, Frame *frame)
{
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        uint32_t seat = host->lobby.players[place].seat;
        if (host->members[place].linked && seat != NO_SEAT) {
            input_queue_spend(&host->members[place].inputs, host->history.tick, frame, seat);
        }
    }
}

void host_record_frame(Host *host, const Frame *frame)
{
    round_history_record(&host->history, host->authority->match, frame, members_any_linked(host));
    if (host->tick_limit > 0 && host->history.tick >= host->tick_limit) {
        host_end_round(host);
    }
}
