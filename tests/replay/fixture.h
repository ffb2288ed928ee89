// Small battles that run the same each time, and ways to record them and to alter the recordings.
#pragma once

#include "content/content.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "tests/support/test.h"

enum {
    RELOAD_TICK = 153 // between two samples
};

typedef enum BattleKind {
    BATTLE_MISSION,  // objectives, a message, arrivals, turrets and missiles
    BATTLE_RESPAWNS, // 4 v 4, in which people join, fly, change ships, surrender and leave
    BATTLE_WRECKAGE, // parts come off and are given back, and a big ship leaves hulks
    BATTLE_CARRIER,  // the player's, which launches a wing and fires its batteries
    BATTLE_RELOADED  // the mission, with a faster fighter and one class more from RELOAD_TICK
} BattleKind;

typedef struct Battle {
    BattleKind kind;
    Match *match;
    Frame frame; // of the last step
} Battle;

// The shipped data and the scenarios "ambush", "wreckage" and "flight_deck", under `mod_folder`
// unless that is NULL.
Content *fixture_load(const char *mod_folder);

Battle battle_begin(const Content *content, BattleKind kind);
void battle_step(Battle *battle);

// Steps it, and shows the recorder.
void battle_record(Battle *battle, Recorder *recorder, uint32_t ticks);

// Records a whole battle, and returns its last hash.
uint64_t fixture_record(const Content *content, BattleKind kind, uint32_t ticks, const char *path);

Playback *fixture_open(const char *path);

// Shows the moment, with the events since `since` and no others.
void fixture_show(Playback *playback, View *view, double since, double tick);

// Copies a recording with each chunk's contents passed through `alter`, under sound checksums.
void fixture_alter(const char *from, const char *to,
                   void (*alter)(const Chunk *chunk, Bytes *contents, void *context),
                   void *context);
