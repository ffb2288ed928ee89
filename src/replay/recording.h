// What a recording says about itself, which can be read without playing it.
#pragma once

#include "core/wire.h"
#include "replay/chunk.h"
#include "view/report.h"

typedef struct RecordingTitle {
    char scenario[NAME_SIZE]; // the name of its file
    char title[NAME_SIZE];
    char release[NAME_SIZE]; // of the game that made it
    uint64_t fingerprint;    // of that game's simulation
    uint64_t seed;
    int64_t time;  // when it began, in seconds since 1970
    uint32_t team; // of the player who made it, or TEAM_NEUTRAL
    // The archive numbers its recordings from 1 as they begin. These two are zero in any other, and
    // in those of release 0.1.0.
    uint32_t number;
    bool solo;
    bool is_lost; // the chunk is damaged, and these are stand-ins
} RecordingTitle;

typedef struct RecordingInfo {
    RecordingTitle title;
    uint32_t first_tick;
    uint32_t last_tick;     // that can be shown
    uint64_t size;          // bytes
    bool complete;          // rather than cut off
    char winner[NAME_SIZE]; // a team's name, or empty
    bool victory;           // of the player who made it; false in those of release 0.1.0
} RecordingInfo;

typedef struct Kill {
    uint32_t tick;
    uint16_t team; // of the ship that was lost
    char victim[VIEW_NAME_SIZE];
    char killer[VIEW_NAME_SIZE]; // may be empty
} Kill;

// The layouts of a title chunk, an end chunk, and each entry in a chunk of kills.
void wire_title(Wire *wire, RecordingTitle *title);
void wire_end(Wire *wire, char winner[NAME_SIZE], bool *victory);
void wire_kill(Wire *wire, Kill *kill);

// Opens the file and leaves it open. Fails on one that has nothing to show.
bool recording_open(ChunkReader *reader, const char *path, RecordingInfo *info, Error *error);

bool recording_read_info(const char *path, RecordingInfo *info, Error *error);

// As much as can be read, even of one that has only just begun. The rest is zero.
RecordingInfo recording_survey(const char *path);
