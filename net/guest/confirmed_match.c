#include "net/guest/confirmed_match.h"

#include "net/wire/compression.h"

enum {
    LOST_TICKS = 4 * TICKS_PER_SECOND
};

void confirmed_match_free(ConfirmedMatch *confirmed_match)
{
    match_destroy(confirmed_match->match);
    definitions_release(confirmed_match->newest);
    confirmed_match->match = NULL;
    confirmed_match->newest = NULL;
    confirmed_match->round = 0;
    confirmed_match->health = CONFIRMED_MATCH_EMPTY;
}

void confirmed_match_forget_frames(ConfirmedMatch *confirmed_match)
{
    for (uint32_t i = 0; i < CONFIRMED_MATCH_FRAMES; i++) {
        confirmed_match->frames[i].round = 0;
    }
}

static Match *create_match(const Round *round, Error *error)
{
    Content *content = decompress_content(round->data.pack, round->data.number, error);
    const Scenario *scenario =
        content ? content_find_scenario(content, round->scenario, error) : NULL;
    Match *match = NULL;
    if (scenario) {
        MatchSetup setup = {content->definitions, scenario, round->seed, round->rules};
        match = match_create(&setup, error);
    }
    content_destroy(content);
    return match;
}

bool confirmed_match_begin(ConfirmedMatch *confirmed_match, const Round *round, Error *error)
{
    Match *match = create_match(round, error);
    if (!match) {
        return false;
    }
    confirmed_match_free(confirmed_match);
    confirmed_match->match = match;
    confirmed_match->round = round->number;
    confirmed_match->seat = round->seat < match_seat_count(match) ? round->seat : NO_SEAT;
    confirmed_match->health = CONFIRMED_MATCH_EMPTY;
    confirmed_match->known_end = 0;
    return true;
}

bool confirmed_match_add_definitions(ConfirmedMatch *confirmed_match, const DataSet *data,
                                     Error *error)
{
    Content *content = decompress_content(data->pack, data->number, error);
    if (!content) {
        return false;
    }
    definitions_release(confirmed_match->newest);
    confirmed_match->newest = definitions_retain(content->definitions);
    content_destroy(content);
    return true;
}

void confirmed_match_store(ConfirmedMatch *confirmed_match, const Frames *frames)
{
    for (uint32_t i = 0; i < frames->count; i++) {
        uint32_t tick = frames->first_tick + i;
        ReceivedFrame *place = &confirmed_match->frames[tick % CONFIRMED_MATCH_FRAMES];
        if (frames->round > place->round || (frames->round == place->round && tick > place->tick)) {
            *place = (ReceivedFrame){frames->round, tick, frames->frames[i]};
        }
        if (frames->round == confirmed_match->round) {
            confirmed_match->known_end = u32_max(confirmed_match->known_end, tick + 1);
        }
    }
}

// An offer that fails here fails on the host too, where the command then does nothing.
static void offer_newest(const ConfirmedMatch *confirmed_match, Match *match)
{
    Error unused;
    if (confirmed_match->newest) {
        match_offer_definitions(match, confirmed_match->newest, &unused);
    }
}

// NULL until the frame, and any definitions that it switches to, are here.
static const SealedFrame *find_next_frame(ConfirmedMatch *confirmed_match)
{
    uint32_t tick = match_tick(confirmed_match->match);
    const ReceivedFrame *received = &confirmed_match->frames[tick % CONFIRMED_MATCH_FRAMES];
    if (received->round != confirmed_match->round || received->tick != tick) {
        return NULL;
    }
    const Frame *frame = &received->sealed.frame;
    for (uint32_t i = 0; i < frame->command_count; i++) {
        const Command *command = &frame->commands[i];
        if (command->type != COMMAND_DEFINITIONS) {
            continue;
        }
        if (!confirmed_match->newest || confirmed_match->newest->number < command->value) {
            return NULL;
        }
        if (confirmed_match->newest->number > command->value) {
            confirmed_match->health =
                CONFIRMED_MATCH_LOST; // a later set has taken the place of the one needed
            return NULL;
        }
        offer_newest(confirmed_match, confirmed_match->match);
    }
    return &received->sealed;
}

const Frame *confirmed_match_step(ConfirmedMatch *confirmed_match)
{
    if (confirmed_match->health == CONFIRMED_MATCH_EMPTY ||
        confirmed_match->health == CONFIRMED_MATCH_DIVERGED) {
        return NULL;
    }
    if (confirmed_match->known_end > (uint64_t)match_tick(confirmed_match->match) + LOST_TICKS) {
        confirmed_match->health = CONFIRMED_MATCH_LOST;
    }
    const SealedFrame *sealed = find_next_frame(confirmed_match);
    if (!sealed) {
        return NULL;
    }
    match_step(confirmed_match->match, &sealed->frame);
    if ((uint32_t)match_hash(confirmed_match->match) != sealed->hash) {
        confirmed_match->health = CONFIRMED_MATCH_DIVERGED;
    }
    return &sealed->frame;
}

// The host sends the very tick that went wrong if it still can, and else a later one.
static void find_difference(ConfirmedMatch *confirmed_match, const Match *truth, Error *difference)
{
    for (uint32_t i = 0; i < LOST_TICKS && match_tick(confirmed_match->match) < match_tick(truth);
         i++) {
        const SealedFrame *sealed = find_next_frame(confirmed_match);
        if (!sealed) {
            break;
        }
        match_step(confirmed_match->match, &sealed->frame);
    }
    if (match_validate_equal(confirmed_match->match, truth, difference)) {
        error_set(difference, "no field differs any longer");
    }
}

bool confirmed_match_restore(ConfirmedMatch *confirmed_match, Blob packed, Error *difference,
                             Error *error)
{
    Bytes snapshot = {0};
    Match *truth = match_clone(confirmed_match->match);
    offer_newest(confirmed_match, truth);
    bool is_sound = decompress_bytes(packed, &snapshot, error) &&
                    match_restore(truth, snapshot.data, snapshot.size, error);
    if (is_sound) {
        if (confirmed_match->health == CONFIRMED_MATCH_DIVERGED) {
            find_difference(confirmed_match, truth, difference);
        }
        if (confirmed_match->health != CONFIRMED_MATCH_SOUND ||
            match_tick(truth) > match_tick(confirmed_match->match)) {
            match_copy(confirmed_match->match, truth);
        }
        confirmed_match->health = CONFIRMED_MATCH_SOUND;
    }
    match_destroy(truth);
    bytes_free(&snapshot);
    return is_sound;
}
