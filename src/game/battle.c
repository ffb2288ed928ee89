#include "game/battle.h"

#include "content/excerpt.h"
#include "game/campaign.h"
#include "game/settings.h"
#include "game/sortie.h"

#define BACKDROP_SKIPPED_SECONDS 9.0 // so that it opens on the fight, not on the approach

static uint64_t match_serials(const Battle *battle)
{
    return (uint64_t)battle->serial << 32U | session_match_serial(battle->session);
}

static void credit_match(Battle *battle, const Match *match, uint32_t seat)
{
    const Content *content = battle->data->content;
    Career *career = battle->origin == ORIGIN_HANGAR ? NULL : battle->career;
    uint32_t level = career ? standing_of(career, battle->progress, content).level : 0;
    progress_record(battle->progress, match, seat);
    campaign_record(content, battle->progress, match, seat);
    if (career) {
        debrief_credit(&battle->debrief, career, battle->progress, content, level);
    }
}

// Once for each match: when it is decided, or else when it is left.
static void credit_battle(Battle *battle)
{
    const Session *session = battle->session;
    const Match *match = battle->is_players ? session_confirmed_match(session) : NULL;
    uint64_t serials = match ? match_serials(battle) : 0;
    if (!match || battle->credited_match == serials) {
        return;
    }
    if (battle->resumed_match != serials) {
        battle->debrief = (Debrief){0};
    }
    if (session_seat(session) != NO_SEAT) {
        battle->credited_match = serials;
        flight_report_make(&battle->debrief.report, match, session_seat(session));
        if (!battle->autopilot) {
            credit_match(battle, match, session_seat(session));
        }
    }
}

static void replace_session(Battle *battle, Session *session, bool is_players)
{
    credit_battle(battle);
    session_destroy(battle->session);
    replay_viewer_close(&battle->viewer);
    if (battle->recorder) {
        recorder_end_match(battle->recorder);
        if (is_players) {
            bool is_solo = session_role(session) == SESSION_SOLO;
            recorder_set_kind(battle->recorder, is_solo ? RECORDING_SOLO : RECORDING_SHARED);
            session_set_watcher(session, recorder_watcher(battle->recorder));
        }
    }
    battle->session = session;
    battle->serial++;
    battle->is_players = is_players;
    battle->is_prepared = false;
    battle->origin = ORIGIN_TITLE;
    checkpoint_free(&battle->checkpoint);
    if (session) {
        session_set_validating(session, battle->validating);
        session_set_autopilot(session, battle->autopilot || !is_players);
    }
}

void battle_adopt(Battle *battle, Session *session)
{
    replace_session(battle, session, true);
}

static Session *start_solo(const Battle *battle, const Scenario *scenario, uint64_t seed,
                           Difficulty difficulty, Error *error)
{
    MatchSetup setup = {
        .definitions = battle->data->content->definitions, .scenario = scenario, .seed = seed};
    rules_set_difficulty(&setup.rules, difficulty);
    setup.definitions = excerpt_definitions(battle->data->content, &setup);
    Session *session = session_start_solo(&setup, error);
    definitions_release(setup.definitions);
    return session;
}

bool battle_start(Battle *battle, const Scenario *scenario, uint64_t seed, Difficulty difficulty,
                  Error *error)
{
    Session *session = start_solo(battle, scenario, seed, difficulty, error);
    if (session) {
        battle_adopt(battle, session);
    }
    return session != NULL;
}

bool battle_launch(Battle *battle, const Scenario *scenario, Difficulty difficulty, Error *error)
{
    Scenario copy = sortie_prepare(battle, battle->data->content, scenario);
    bool started = battle_start(battle, &copy, random_bits(&battle->seeds), difficulty, error);
    battle->is_prepared |= started;
    scenario_free(&copy);
    return started;
}

void battle_mark_test_flight(Battle *battle)
{
    if (battle->recorder) {
        recorder_set_kind(battle->recorder, RECORDING_TEST_FLIGHT);
    }
}

bool battle_start_backdrop(Battle *battle, Error *error)
{
    const Scenario *scenario =
        content_find_scenario(battle->data->content, DEFAULT_SCENARIO, error);
    uint64_t seed = random_bits(&battle->seeds);
    Session *session =
        scenario ? start_solo(battle, scenario, seed, DIFFICULTY_NORMAL, error) : NULL;
    replace_session(battle, session, false);
    if (session) {
        session_run_ticks(session, ticks_from_seconds(BACKDROP_SKIPPED_SECONDS), &(Controls){0});
    }
    return session != NULL;
}

bool battle_watch(Battle *battle, const char *path, Error *error)
{
    ReplayViewer viewer;
    if (!replay_viewer_open(&viewer, path, error)) {
        return false;
    }
    replace_session(battle, NULL, false);
    battle->viewer = viewer;
    return true;
}

bool battle_is_solo(const Battle *battle)
{
    return battle->is_players && session_role(battle->session) == SESSION_SOLO;
}

bool battle_is_online(const Battle *battle)
{
    return battle->is_players && !battle_is_solo(battle);
}

// After a win that changed the squadron, the match's own crew may hold the dead.
static bool relaunch_with_survivors(Battle *battle)
{
    Error error;
    const Scenario *scenario =
        battle->debrief.consequence == CONSEQUENCE_KEPT
            ? content_find_scenario(battle->data->content, battle->debrief.report.scenario, &error)
            : NULL;
    const MatchRules *rules = &match_setup(session_match(battle->session))->rules;
    return scenario && battle_launch(battle, scenario, rules_difficulty(rules), &error);
}

void battle_retry(Battle *battle)
{
    if (!battle_is_solo(battle)) {
        return;
    }
    credit_battle(battle);
    if (!relaunch_with_survivors(battle)) {
        checkpoint_free(&battle->checkpoint);
        session_restart(battle->session, random_bits(&battle->seeds));
    }
}

void battle_note_resumed(Battle *battle)
{
    battle->resumed_match = match_serials(battle);
    flight_report_make(&battle->debrief.resumed_from, session_confirmed_match(battle->session),
                       session_seat(battle->session));
}

bool battle_can_resume(const Battle *battle)
{
    if (!battle->checkpoint.match) {
        return false;
    }
    const Match *match = session_match(battle->session);
    return match_outcome(match) != OUTCOME_WON || match_winner(match) != match_players_team(match);
}

void battle_resume(Battle *battle)
{
    if (battle_can_resume(battle)) {
        credit_battle(battle);
        session_resume(battle->session, battle->checkpoint.match);
        battle_note_resumed(battle);
    }
}

void battle_try_again(Battle *battle)
{
    if (battle_can_resume(battle)) {
        battle_resume(battle);
    } else {
        battle_retry(battle);
    }
}

void battle_update(Battle *battle, bool paused)
{
    if (!battle->session) {
        return;
    }
    const Match *match = session_confirmed_match(battle->session);
    bool decided = match && match_outcome(match) != OUTCOME_OPEN;
    session_set_paused(battle->session, battle->is_players && paused);
    if (battle_is_solo(battle) && session_seat(battle->session) != NO_SEAT) {
        battle->checkpoints_kept +=
            checkpoint_update(&battle->checkpoint, match, session_seat(battle->session));
    }
    if (decided && battle->is_players) {
        credit_battle(battle);
    } else if (decided) {
        session_restart(battle->session, random_bits(&battle->seeds));
    }
}

void battle_end(Battle *battle)
{
    replace_session(battle, NULL, false);
}
