// What a host remembers of the round so as to tell its guests: how it began, the data in use, its
// recent frames, and its recent states, with which a guest that went wrong can compare its own.
#pragma once

#include "net/wire/protocol.h"

enum {
    ROUND_HISTORY_FRAMES = 256,
    ROUND_HISTORY_STATES = 64
};

// Zero is before the first round.
typedef struct RoundHistory {
    Round round; // with no seat; its pack is `founding_pack`
    Bytes founding_pack;
    uint32_t switches; // of definitions; after the first, `data` is the set in use
    DataSet data;
    Bytes pack;
    Bytes offered_pack; // for the set that the match is about to switch to
    uint32_t tick;      // how many frames have been sealed
    SealedFrame frames[ROUND_HISTORY_FRAMES];
    Bytes states[ROUND_HISTORY_STATES];
    uint32_t state_ticks[ROUND_HISTORY_STATES]; // 0 for none
    uint32_t state_depth;                       // how many of them are used
} RoundHistory;

void round_history_free(RoundHistory *history);

// Starts the next round, whose match has not yet been stepped.
void round_history_begin(RoundHistory *history, const Match *match, const char *scenario,
                         Blob pack);

// Notes the frame that the match has just been stepped by. States are kept only while `followed`.
void round_history_record(RoundHistory *history, const Match *match, const Frame *frame,
                          bool followed);

// Fills in the frames from `first_tick`, which must be recent.
void round_history_read_frames(const RoundHistory *history, uint32_t first_tick, uint32_t count,
                               Frames *frames);

// Packs the state at `tick` if that is still known, and else the present one.
void round_history_pack_state(const RoundHistory *history, const Match *match, uint32_t tick,
                              Bytes *packed);
