#include "net/host/round_history.h"

#include <string.h>

#include "net/wire/compression.h"

enum {
    STATES_BUDGET_BYTES = 16 << 20
};

void round_history_free(RoundHistory *history)
{
    bytes_free(&history->founding_pack);
    bytes_free(&history->pack);
    bytes_free(&history->offered_pack);
    for (size_t i = 0; i < ROUND_HISTORY_STATES; i++) {
        bytes_free(&history->states[i]);
    }
}

static void forget_states(RoundHistory *history, const Match *match)
{
    memset(history->state_ticks, 0, sizeof(history->state_ticks));
    size_t affordable = STATES_BUDGET_BYTES / match_snapshot_size(match);
    history->state_depth = u32_min((uint32_t)affordable, ROUND_HISTORY_STATES);
}

void round_history_begin(RoundHistory *history, const Match *match, const char *scenario, Blob pack)
{
    const MatchSetup *setup = match_setup(match);
    history->founding_pack.size = 0;
    bytes_write(&history->founding_pack, pack.data, pack.size);
    history->round = (Round){
        .number = history->round.number + 1,
        .seed = setup->seed,
        .rules = setup->rules,
        .data = {setup->definitions->number, blob_of(&history->founding_pack)},
    };
    text_copy(history->round.scenario, sizeof(history->round.scenario), scenario);
    history->switches = 0;
    history->data = history->round.data;
    history->tick = 0;
    forget_states(history, match);
}

static void note_switch(RoundHistory *history, const Match *match)
{
    Bytes replaced = history->pack;
    history->pack = history->offered_pack;
    history->offered_pack = replaced;
    history->data = (DataSet){match_definitions(match)->number, blob_of(&history->pack)};
    history->switches++;
    forget_states(history, match);
}

void round_history_record(RoundHistory *history, const Match *match, const Frame *frame,
                          bool followed)
{
    history->frames[history->tick++ % ROUND_HISTORY_FRAMES] =
        (SealedFrame){*frame, (uint32_t)match_hash(match)};
    if (match_definitions(match)->number != history->data.number) {
        note_switch(history, match);
    }
    if (followed && history->state_depth > 0) {
        uint32_t place = history->tick % history->state_depth;
        match_snapshot(match, &history->states[place]);
        history->state_ticks[place] = history->tick;
    }
}

void round_history_read_frames(const RoundHistory *history, uint32_t first_tick, uint32_t count,
                               Frames *frames)
{
    ASSERT(count <= FRAMES_PER_BATCH && history->tick - first_tick <= ROUND_HISTORY_FRAMES);
    frames->round = history->round.number;
    frames->first_tick = first_tick;
    frames->count = count;
    for (uint32_t i = 0; i < count; i++) {
        frames->frames[i] = history->frames[(first_tick + i) % ROUND_HISTORY_FRAMES];
    }
}

void round_history_pack_state(const RoundHistory *history, const Match *match, uint32_t tick,
                              Bytes *packed)
{
    for (uint32_t i = 0; i < history->state_depth && tick > 0; i++) {
        if (history->state_ticks[i] == tick) {
            compress_bytes(blob_of(&history->states[i]), packed);
            return;
        }
    }
    Bytes present = {0};
    match_snapshot(match, &present);
    compress_bytes(blob_of(&present), packed);
    bytes_free(&present);
}
