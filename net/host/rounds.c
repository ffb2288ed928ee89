// A host's rounds: planning the next, starting and ending them, and new data in between.
//
// A round runs on an excerpt of the host's data. It holds the shipped fighters from the start, and
// a modded or refitted one only once somebody has chosen it.
#include "core/memory.h"
#include "net/host/host_state.h"
#include "net/wire/compression.h"

static const double CHOICE_GAP_SECONDS = 0.5; // so that no guest can keep the host loading ships

static bool is_for_players(const ShipClass *ship_class)
{
    return match_offers_class(ship_class) && !ship_class->prop;
}

static void list_ships(Host *host, const Catalogue *catalogue)
{
    LobbyShips *list = &host->lobby.ships;
    memory_free(list->items);
    *list = (LobbyShips){MEMORY_NEW(MEMORY_NET, LobbyShip, catalogue->class_count), 0};
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (is_for_players(ship_class)) {
            LobbyShip *ship = &list->items[list->count++];
            text_copy_printable(ship->name, sizeof(ship->name), ship_class->name);
            text_copy_printable(ship->title, sizeof(ship->title), ship_class->title);
        }
    }
    host->ships_version++;
    members_check_choices(host);
}

static bool can_start(const Content *content, const Scenario *scenario, MatchRules rules,
                      Error *error)
{
    if (!rules_validate(&rules, error)) {
        return false;
    }
    MatchSetup setup = {content->definitions, scenario, 0, rules};
    setup.definitions = excerpt_definitions(content, &setup);
    Match *trial = match_create(&setup, error);
    definitions_release(setup.definitions);
    match_destroy(trial);
    return trial != NULL;
}

static void keep_content(Content **place, const Content *content)
{
    Content *replaced = *place;
    *place = content_retain(content);
    content_destroy(replaced);
}

bool host_plan_round(Host *host, const RoundPlan *plan, Error *error)
{
    const Content *content = plan->content;
    const Scenario *scenario = content_find_scenario(content, plan->scenario, error);
    if (!scenario || !can_start(content, scenario, plan->rules, error)) {
        return false;
    }
    bool is_new = content != host->next.content;
    keep_content(&host->next.content, content);
    if (is_new) {
        list_ships(host, &content->definitions->catalogue);
    }
    host->next.scenario = scenario;

    Lobby *lobby = &host->lobby;
    lobby->rules = plan->rules;
    text_copy_printable(lobby->scenario, sizeof(lobby->scenario), scenario->name);
    text_copy_printable(lobby->scenario_title, sizeof(lobby->scenario_title),
                        scenario->title[0] != '\0' ? scenario->title : scenario->name);
    host->lobby_version++;
    return true;
}

static void add_chosen_ships(Excerpt *excerpt, const Lobby *lobby)
{
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        if (lobby->players[place].present) {
            excerpt_add(excerpt, SOURCE_SHIP, lobby->players[place].choice.ship);
        }
    }
}

static Content *load_founding_data(const Host *host)
{
    const Content *content = host->next.content;
    const RoundPreparer *preparer = &host->next.preparer;
    Scenario scenario = scenario_copy(host->next.scenario);
    if (preparer->prepare) {
        preparer->prepare(preparer->context, content, &host->lobby.rules, &scenario);
    }
    Excerpt excerpt = excerpt_begin(
        content, &(MatchSetup){content->definitions, &scenario, 0, host->lobby.rules});
    const Catalogue *catalogue = &content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const char *name = catalogue->classes[i].name;
        if (is_for_players(&catalogue->classes[i]) &&
            excerpt_is_shipped(content, SOURCE_SHIP, name)) {
            excerpt_add(&excerpt, SOURCE_SHIP, name);
        }
    }
    add_chosen_ships(&excerpt, &host->lobby);
    Content *data = excerpt_finish_with(&excerpt, &scenario);
    scenario_free(&scenario);
    return data;
}

static void begin_round(Host *host, Match *match, const Content *data)
{
    Lobby *lobby = &host->lobby;
    keep_content(&host->content, host->next.content);
    authority_begin(host->authority, match, NO_SEAT);
    compress_content(data, &host->scratch);
    round_history_begin(&host->history, match, host->next.scenario->name, blob_of(&host->scratch));
    lobby->playing = true;
    host->choices_wait = false;
    members_seat_all(host);
    if (lobby->self != NO_PLAYER) {
        host->authority->local_seat = lobby->players[lobby->self].seat;
    }
    host->lobby_version++;
}

bool host_start_round(Host *host, uint64_t seed, Error *error)
{
    if (host->closing) {
        return FAIL(error, "the game is closing");
    }
    Content *data = load_founding_data(host);
    MatchSetup setup = {data->definitions, NULL, seed, host->lobby.rules};
    setup.scenario = content_find_scenario(data, host->next.scenario->name, error);
    Match *match = setup.scenario ? match_create(&setup, error) : NULL;
    if (match) {
        begin_round(host, match, data);
    }
    content_destroy(data);
    return match != NULL;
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

// Switches the running round to what it needs of that content, with the ships chosen so far.
static bool switch_data(Host *host, const Content *content, Error *error)
{
    Excerpt excerpt = authority_begin_excerpt(host->authority, content);
    add_chosen_ships(&excerpt, &host->lobby);
    Content *data = excerpt_finish(&excerpt);
    bool switched = authority_reload(host->authority, data->definitions, error);
    if (switched) {
        keep_content(&host->content, content);
        compress_content(data, &host->history.offered_pack);
    }
    content_destroy(data);
    return switched;
}

bool host_reload(Host *host, const Content *content, Error *error)
{
    // A scenario that no longer starts leaves the last good plan, which matters only in the lobby.
    RoundPlan plan = {content, host->next.scenario->name, host->lobby.rules};
    bool planned = host_plan_round(host, &plan, error);
    return host->lobby.playing ? switch_data(host, content, error) : planned;
}

void rounds_load_choices(Host *host)
{
    if (!host->choices_wait || !host->lobby.playing || host->now < host->next_choice_time) {
        return;
    }
    host->next_choice_time = host->now + CHOICE_GAP_SECONDS;
    Error error;
    if (switch_data(host, host->content, &error)) {
        members_repeat_choices(host);
    } else {
        members_notice(host, false, "A chosen ship cannot join this round: %s", error.message);
    }
    host->choices_wait = false;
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
