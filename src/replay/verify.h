// Checks that a recording plays from end to end, runs its frames through the simulation again, and
// compares the hashes.
#pragma once

#include "replay/recording.h"

typedef enum Agreement {
    AGREEMENT_MATCH,
    AGREEMENT_MISMATCH,
    AGREEMENT_OTHER_VERSION, // it cannot be run again, though it still plays
    AGREEMENT_COUNT
} Agreement;

typedef struct Verification {
    Agreement agreement;
    uint32_t ticks; // of the last state that was reached
    uint64_t hash;
    Error reason; // unless it matched
} Verification;

extern const char *const AGREEMENT_NAMES[AGREEMENT_COUNT];

// Fails only on a file that cannot be read or is damaged.
bool recording_verify(const char *path, Verification *verification, Error *error);
