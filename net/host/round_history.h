// What a host remembers of the round so as to tell its guests: how it began, the data in use, its
// recent frames, and its recent states, with which a guest that went wrong can compare its own.
#pragma once

#include "net/wire/protocol.h"

enum {
    CHRONICLE_FRAMES = 256,
    CHRONICLE_STATES = 64
};

// Zero is before the first round.
typedef struct Chronicle {
    Round round; // with no seat; its pack is `founding_pack`
    Bytes founding_pack;
    uint32_t switches; // of definitions; after the first, `data` is the set in use
    DataSet data;
    Bytes pack;
    Bytes offered_pack; // for the set that the match is about to switch to
    uint32_t tick;      // how many frames have been sealed
    SealedFrame frames[CHRONICLE_FRAMES];
    Bytes states[CHRONICLE_STATES];
    uint32_t state_ticks[CHRONICLE_STATES]; // 0 for none
    uint32_t state_depth;                   // how many of them are used
} Chronicle;

void chronicle_free(Chronicle *chronicle);

// Starts the next round, whose match has not yet been stepped.
void chronicle_begin(Chronicle *chronicle, const Match *match, const char *scenario, Blob pack);

// Notes the frame that the match has just been stepped by. States are kept only while `followed`.
void chronicle_record(Chronicle *chronicle, const Match *match, const Frame *frame, bool followed);

// Fills in the frames from `first_tick`, which must be recent.
void chronicle_read_frames(const Chronicle *chronicle, uint32_t first_tick, uint32_t count,
                           Frames *frames);

// Packs the state at `tick` if that is still known, and else the present one.
void chronicle_pack_state(const Chronicle *chronicle, const Match *match, uint32_t tick,
                          Bytes *packed);
