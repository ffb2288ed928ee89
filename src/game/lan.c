#include "game/lan.h"

#include "game/loadout/lan_loadout.h"
#include "game/sortie.h"

static const char *own_name(const Lan *lan, const Settings *settings)
{
    return lan->name ? lan->name : settings->name;
}

static bool adopt(Battle *battle, Session *session)
{
    if (session) {
        battle_adopt(battle, session);
    }
    return session != NULL;
}

static void prepare_round(void *context, const Content *content, const MatchRules *rules,
                          Scenario *scenario)
{
    const Battle *battle = context;
    if (rules->mode == MODE_CO_OP) {
        sortie_equip(battle, content, scenario);
    }
}

RoundPreparer lan_round_preparer(Battle *battle)
{
    return (RoundPreparer){prepare_round, battle};
}

bool lan_host(const Lan *lan, const Settings *settings, Battle *battle, const char *scenario,
              MatchRules rules, Error *error)
{
    const Content *content = battle->data->content;
    if (!*scenario) {
        scenario = content_find_scenario(content, settings->scenario, error) ? settings->scenario
                                                                             : DEFAULT_SCENARIO;
    }
    HostOptions options = {
        .round = {content, scenario, rules},
        .preparer = lan_round_preparer(battle),
        .player_name = own_name(lan, settings),
        .password = lan->password,
        .bind = lan->bind,
        .port = lan->port,
    };
    return adopt(battle, session_host(&options, error));
}

bool lan_host_co_op(const Lan *lan, const Settings *settings, Battle *battle, const char *scenario,
                    Error *error)
{
    MatchRules rules = rules_for_hosting(MODE_CO_OP);
    rules_set_difficulty(&rules, settings->difficulty);
    bool hosting = lan_host(lan, settings, battle, scenario, rules, error);
    if (hosting && !*scenario && battle->loadouts) {
        lan_choose_ship(battle, lan_loadout_ship(battle->loadouts));
    }
    return hosting;
}

bool lan_join(Lan *lan, const Settings *settings, Battle *battle, const char *address, Error *error)
{
    if (address != lan->address) {
        text_copy(lan->address, sizeof lan->address, address);
    }
    char ship[NAME_SIZE] = "";
    if (battle->loadouts) {
        lan_loadout_for(battle->data->content, battle->loadouts, lan_loadout_ship(battle->loadouts),
                        ship);
    }
    JoinOptions options = {
        .ship = ship,
        .address = lan->address,
        .port = lan->port,
        .player_name = own_name(lan, settings),
        .password = lan->password,
        .bind = lan->bind,
        .keeps_files = true,
    };
    return adopt(battle, session_join(&options, error));
}

bool lan_start_round(Battle *battle, Error *error)
{
    return session_start_round(battle->session, random_bits(&battle->seeds), error);
}

bool lan_has_guests(const Battle *battle)
{
    return battle->is_players && session_role(battle->session) == SESSION_HOST &&
           lobby_count_players(session_lobby(battle->session)) > 1;
}

PlayerChoice lan_own_choice(const Session *session)
{
    const Lobby *lobby = session_lobby(session);
    return lobby->self != NO_PLAYER ? lobby->players[lobby->self].choice : (PlayerChoice){0};
}

void lan_choose_ship(Battle *battle, const char *class_name)
{
    PlayerChoice choice = lan_own_choice(battle->session);
    lan_loadout_for(battle->data->content, battle->loadouts, class_name, choice.ship);
    char model[NAME_SIZE]; // a copy, since `class_name` may be the remembered one
    loadout_model(choice.ship, model);
    lan_loadout_choose_ship(battle->loadouts, model);
    session_choose(battle->session, &choice);
}

static const char *name_winner(const Session *session, const Match *match)
{
    for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
        const char *name = lobby_name_of_seat(session_lobby(session), seat);
        if (name && match_setup(match)->rules.mode == MODE_FREE_FOR_ALL &&
            match_seat(match, seat)->team == match_winner(match)) {
            return name;
        }
    }
    return match_team_name(match, match_winner(match));
}

void lan_describe_outcome(const Session *session, char text[NAME_SIZE])
{
    const Match *match = session_confirmed_match(session);
    uint32_t seat = session_seat(session);
    Outcome outcome = match ? match_outcome(match) : OUTCOME_OPEN;
    if (outcome != OUTCOME_WON) {
        static const char *const words[OUTCOME_COUNT] = {
            [OUTCOME_OPEN] = "", [OUTCOME_DRAWN] = "Draw", [OUTCOME_LOST] = "Defeat"};
        text_copy(text, NAME_SIZE, words[outcome]);
    } else if (seat != NO_SEAT && match_seat(match, seat)->team == match_winner(match)) {
        text_copy(text, NAME_SIZE, "Victory");
    } else if (seat != NO_SEAT && match_setup(match)->rules.mode == MODE_CO_OP) {
        text_copy(text, NAME_SIZE, "Defeat");
    } else {
        text_format(text, NAME_SIZE, "%s wins", name_winner(session, match));
    }
}
