// What is being played or watched: the player's own session, the AI battle behind the menus, or a
// recording. Starting one ends the last and credits it to the player's progress. A start that fails
// changes nothing. The screens follow `serial` and the session's phase; nothing here calls them.
#pragma once

#include "game/career/debrief.h"
#include "game/checkpoint.h"
#include "game/game_data.h"
#include "game/loadout/loadouts.h"
#include "game/progress.h"
#include "game/replay_viewer.h"
#include "net/session.h"
#include "replay/recorder.h"

// The screen that a battle was started from, and that leaving it leads back to.
typedef enum BattleOrigin {
    ORIGIN_TITLE,
    ORIGIN_HANGAR,
    ORIGIN_SKIRMISH,
    ORIGIN_BATTLES,
    ORIGIN_SURVIVAL
} BattleOrigin;

typedef struct Battle {
    // Set once, for every battle. The pointers are borrowed.
    const GameData *data;
    Progress *progress;
    Career *career;     // or NULL
    Loadouts *loadouts; // or NULL
    Recorder *recorder; // of the player's battles, or NULL
    bool autopilot;
    bool validating;
    Random seeds;

    Session *session;    // owned; NULL if there is none
    ReplayViewer viewer; // open only while there is no session
    uint32_t serial;     // changes with each new session or recording
    bool is_players;     // the session is not the one behind the menus
    bool is_prepared;    // by sortie_prepare
    BattleOrigin origin;
    uint64_t credited_match;   // the serials of the session and the match last credited
    Debrief debrief;           // of that match, as it stood then
    Checkpoint checkpoint;     // of a solo battle
    uint32_t checkpoints_kept; // in all battles, so that each can be announced
    uint64_t resumed_match;    // the serials of the last that began from a checkpoint
} Battle;

// Makes the session the player's battle, and takes ownership of it.
void battle_adopt(Battle *battle, Session *session);

// Starts a solo battle. The scenario is copied.
bool battle_start(Battle *battle, const Scenario *scenario, uint64_t seed, Difficulty difficulty,
                  Error *error);

// The same with a new seed, and as game/sortie.h prepares it.
bool battle_launch(Battle *battle, const Scenario *scenario, Difficulty difficulty, Error *error);

// Keeps the battle that has just been started, and its retries, out of the archive.
void battle_mark_test_flight(Battle *battle);

// Starts the battle behind the menus. The last one ends even if this fails.
bool battle_start_backdrop(Battle *battle, Error *error);

// Opens the viewer on the recording at `path`.
bool battle_watch(Battle *battle, const char *path, Error *error);

// Whether the player is in a battle of their own, or in a hosted or joined one.
bool battle_is_solo(const Battle *battle);
bool battle_is_online(const Battle *battle);

// Begins a solo battle again with another seed.
void battle_retry(Battle *battle);

// For a solo match that has just begun from a checkpoint of one that has been credited, so that the
// career does not count what came before the checkpoint twice.
void battle_note_resumed(Battle *battle);

// Whether a solo battle has a checkpoint, and has not been won.
bool battle_can_resume(const Battle *battle);

// Goes back to that checkpoint. What was flown since counts as a flight of its own.
void battle_resume(Battle *battle);

// Resumes if it can, and else retries.
void battle_try_again(Battle *battle);

// Once a frame. It keeps checkpoints. When a battle is decided it credits the player's, and
// restarts the backdrop.
void battle_update(Battle *battle, bool paused);

void battle_end(Battle *battle);
