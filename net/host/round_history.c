#include "net/host/round_history.h"

#include <string.h>

#include "net/wire/compression.h"

enum {
    STATES_BUDGET_BYTES = 16 << 20
};

void chronicle_free(Chronicle *chronicle)
{
    bytes_free(&chronicle->founding_pack);
    bytes_free(&chronicle->pack);
    bytes_free(&chronicle->offered_pack);
    for (size_t i = 0; i < CHRONICLE_STATES; i++) {
        bytes_free(&chronicle->states[i]);
    }
}

static void forget_states(Chronicle *chronicle, const Match *match)
{
    memset(chronicle->state_ticks, 0, sizeof(chronicle->state_ticks));
    size_t affordable = STATES_BUDGET_BYTES / match_snapshot_size(match);
    chronicle->state_depth = u32_min((uint32_t)affordable, CHRONICLE_STATES);
}

void chronicle_begin(Chronicle *chronicle, const Match *match, const char *scenario, Blob pack)
{
    const MatchSetup *setup = match_setup(match);
    chronicle->founding_pack.size = 0;
    bytes_write(&chronicle->founding_pack, pack.data, pack.size);
    chronicle->round = (Round){
        .number = chronicle->round.number + 1,
        .seed = setup->seed,
        .rules = setup->rules,
        .data = {setup->definitions->number, blob_of(&chronicle->founding_pack)},
    };
    text_copy(chronicle->round.scenario, sizeof(chronicle->round.scenario), scenario);
    chronicle->switches = 0;
    chronicle->data = chronicle->round.data;
    chronicle->tick = 0;
    forget_states(chronicle, match);
}

static void note_switch(Chronicle *chronicle, const Match *match)
{
    Bytes replaced = chronicle->pack;
    chronicle->pack = chronicle->offered_pack;
    chronicle->offered_pack = replaced;
    chronicle->data = (DataSet){match_definitions(match)->number, blob_of(&chronicle->pack)};
    chronicle->switches++;
    forget_states(chronicle, match);
}

void chronicle_record(Chronicle *chronicle, const Match *match, const Frame *frame, bool followed)
{
    chronicle->frames[chronicle->tick++ % CHRONICLE_FRAMES] =
        (SealedFrame){*frame, (uint32_t)match_hash(match)};
    if (match_definitions(match)->number != chronicle->data.number) {
        note_switch(chronicle, match);
    }
    if (followed && chronicle->state_depth > 0) {
        uint32_t place = chronicle->tick % chronicle->state_depth;
        match_snapshot(match, &chronicle->states[place]);
        chronicle->state_ticks[place] = chronicle->tick;
    }
}

void chronicle_read_frames(const Chronicle *chronicle, uint32_t first_tick, uint32_t count,
                           Frames *frames)
{
    ASSERT(count <= FRAMES_A_BATCH && chronicle->tick - first_tick <= CHRONICLE_FRAMES);
    frames->round = chronicle->round.number;
    frames->first_tick = first_tick;
    frames->count = count;
    for (uint32_t i = 0; i < count; i++) {
        frames->frames[i] = chronicle->frames[(first_tick + i) % CHRONICLE_FRAMES];
    }
}

void chronicle_pack_state(const Chronicle *chronicle, const Match *match, uint32_t tick,
                          Bytes *packed)
{
    for (uint32_t i = 0; i < chronicle->state_depth && tick > 0; i++) {
        if (chronicle->state_ticks[i] == tick) {
            pack_bytes(blob_of(&chronicle->states[i]), packed);
            return;
        }
    }
    Bytes present = {0};
    match_snapshot(match, &present);
    pack_bytes(blob_of(&present), packed);
    bytes_free(&present);
}
