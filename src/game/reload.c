#include "game/reload.h"

#include "content/excerpt.h"
#include "game/sortie.h"
#include "net/online.h"

static bool restart_alone(Battle *battle, const Content *fresh, const char *name, Error *error)
{
    const Scenario *saved = content_find_scenario(fresh, name, error);
    if (!saved) {
        return false;
    }
    bool is_prepared = battle->is_prepared;
    BattleOrigin origin = battle->origin;
    Scenario scenario = is_prepared ? sortie_prepare(battle, fresh, saved) : scenario_copy(saved);
    MatchSetup setup = *match_setup(session_match(battle->session));
    setup.definitions = fresh->definitions;
    setup.scenario = &scenario;
    setup.definitions = excerpt_definitions(fresh, &setup);
    Session *session = session_start_solo(&setup, error);
    definitions_release(setup.definitions);
    scenario_free(&scenario);
    if (!session) {
        return false;
    }
    battle_adopt(battle, session);
    battle->is_prepared = is_prepared;
    battle->origin = origin;
    return true;
}

static bool restart(Battle *battle, const Content *fresh, Error *error)
{
    MatchSetup setup = *match_setup(session_match(battle->session));
    char scenario[NAME_SIZE];
    text_copy(scenario, sizeof scenario, setup.scenario->name);
    if (session_role(battle->session) == SESSION_SOLO) {
        return restart_alone(battle, fresh, scenario, error);
    }
    return session_plan_round(battle->session, &(RoundPlan){fresh, scenario, setup.rules}, error) &&
           session_start_round(battle->session, setup.seed, error);
}

// A battle that was put together on a screen has no file, and one whose file is gone flies on.
static bool has_new_scenario(const Battle *battle, const Content *fresh)
{
    if (!battle->is_players || session_phase(battle->session) != SESSION_PLAYING) {
        return false;
    }
    const char *name = match_scenario(session_match(battle->session))->name;
    uint64_t before = content_source_hash(battle->data->content, SOURCE_SCENARIO, name);
    uint64_t after = content_source_hash(fresh, SOURCE_SCENARIO, name);
    return before != 0 && after != 0 && before != after;
}

// The lobby shows the new title and ships, and the next round starts from the new files.
static void bring_into_lobby(Battle *battle, const Content *fresh, char news[ERROR_MESSAGE_SIZE])
{
    Error error;
    bool planned = session_reload(battle->session, fresh, &error);
    text_format(news, ERROR_MESSAGE_SIZE, "%s%s",
                planned ? "Data reloaded" : "The next round will use the old data: ",
                planned ? "" : error.message);
}

static void bring_into_battle(Battle *battle, const Content *fresh, char news[ERROR_MESSAGE_SIZE])
{
    Error error;
    if (session_phase(battle->session) == SESSION_LOBBY) {
        bring_into_lobby(battle, fresh, news);
    } else if (has_new_scenario(battle, fresh)) {
        bool restarted = restart(battle, fresh, &error);
        text_format(news, ERROR_MESSAGE_SIZE, "The scenario has changed%s%s",
                    restarted ? ", so the battle begins again" : ", but cannot start: ",
                    restarted ? "" : error.message);
    } else if (watcher_differs(battle->data->content, fresh)) {
        bool reloaded = session_reload(battle->session, fresh, &error);
        if (battle->is_players) {
            text_format(news, ERROR_MESSAGE_SIZE, "%s%s",
                        reloaded ? "Data reloaded" : "The changes cannot be used in this battle: ",
                        reloaded ? "" : error.message);
        }
    }
}

void reload_update(GameData *data, Battle *battle, double now, char news[ERROR_MESSAGE_SIZE])
{
    Content *fresh = watcher_poll(&data->watcher, data->content, now);
    if (!fresh) {
        return;
    }
    if (battle->session && session_role(battle->session) != SESSION_GUEST) {
        bring_into_battle(battle, fresh, news);
    }
    game_data_replace(data, fresh);
}
