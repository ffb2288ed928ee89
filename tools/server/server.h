// Hosts round after round with nobody at the keyboard.
#pragma once

#include "net/online.h"

typedef struct ServerPlan {
    HostOptions host; // the round's content is filled in
    uint64_t seed;    // of the first round; each later one adds 1
    uint32_t wait_for;
    int64_t ticks; // to run in one round before stopping; negative to go on until a signal
    const char *record_path; // or NULL
    bool validate;
    bool json;
} ServerPlan;

// Takes over the content, and reloads it when its files change.
bool server_run(const ServerPlan *plan, Content *content, Error *error);
