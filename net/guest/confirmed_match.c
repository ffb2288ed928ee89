#include "net/guest/confirmed_match.h"

#include "net/wire/compression.h"

enum {
    LOST_TICKS = 4 * TICKS_PER_SECOND
};

void replica_free(Replica *replica)
{
    match_destroy(replica->match);
    definitions_release(replica->newest);
    replica->match = NULL;
    replica->newest = NULL;
    replica->round = 0;
    replica->health = REPLICA_EMPTY;
}

void replica_forget_frames(Replica *replica)
{
    for (uint32_t i = 0; i < REPLICA_FRAMES; i++) {
        replica->frames[i].round = 0;
    }
}

static Match *create_match(const Round *round, Error *error)
{
    Content *content = unpack_content(round->data.pack, round->data.number, error);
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

bool replica_begin(Replica *replica, const Round *round, Error *error)
{
    Match *match = create_match(round, error);
    if (!match) {
        return false;
    }
    replica_free(replica);
    replica->match = match;
    replica->round = round->number;
    replica->seat = round->seat < match_seat_count(match) ? round->seat : NO_SEAT;
    replica->health = REPLICA_EMPTY;
    replica->known_end = 0;
    return true;
}

bool replica_add_definitions(Replica *replica, const DataSet *data, Error *error)
{
    Content *content = unpack_content(data->pack, data->number, error);
    if (!content) {
        return false;
    }
    definitions_release(replica->newest);
    replica->newest = definitions_retain(content->definitions);
    content_destroy(content);
    return true;
}

void replica_store(Replica *replica, const Frames *frames)
{
    for (uint32_t i = 0; i < frames->count; i++) {
        uint32_t tick = frames->first_tick + i;
        ReceivedFrame *place = &replica->frames[tick % REPLICA_FRAMES];
        if (frames->round > place->round || (frames->round == place->round && tick > place->tick)) {
            *place = (ReceivedFrame){frames->round, tick, frames->frames[i]};
        }
        if (frames->round == replica->round) {
            replica->known_end = u32_max(replica->known_end, tick + 1);
        }
    }
}

// An offer that fails here fails on the host too, where the command then does nothing.
static void offer_newest(const Replica *replica, Match *match)
{
    Error unused;
    if (replica->newest) {
        match_offer_definitions(match, replica->newest, &unused);
    }
}

// NULL until the frame, and any definitions that it switches to, are here.
static const SealedFrame *find_next_frame(Replica *replica)
{
    uint32_t tick = match_tick(replica->match);
    const ReceivedFrame *received = &replica->frames[tick % REPLICA_FRAMES];
    if (received->round != replica->round || received->tick != tick) {
        return NULL;
    }
    const Frame *frame = &received->sealed.frame;
    for (uint32_t i = 0; i < frame->command_count; i++) {
        const Command *command = &frame->commands[i];
        if (command->type != COMMAND_DEFINITIONS) {
            continue;
        }
        if (!replica->newest || replica->newest->number < command->value) {
            return NULL;
        }
        if (replica->newest->number > command->value) {
            replica->health = REPLICA_LOST; // a later set has taken the place of the one needed
            return NULL;
        }
        offer_newest(replica, replica->match);
    }
    return &received->sealed;
}

const Frame *replica_step(Replica *replica)
{
    if (replica->health == REPLICA_EMPTY || replica->health == REPLICA_DIVERGED) {
        return NULL;
    }
    if (replica->known_end > (uint64_t)match_tick(replica->match) + LOST_TICKS) {
        replica->health = REPLICA_LOST;
    }
    const SealedFrame *sealed = find_next_frame(replica);
    if (!sealed) {
        return NULL;
    }
    match_step(replica->match, &sealed->frame);
    if ((uint32_t)match_hash(replica->match) != sealed->hash) {
        replica->health = REPLICA_DIVERGED;
    }
    return &sealed->frame;
}

// The host sends the very tick that went wrong if it still can, and else a later one.
static void find_difference(Replica *replica, const Match *truth, Error *difference)
{
    for (uint32_t i = 0; i < LOST_TICKS && match_tick(replica->match) < match_tick(truth); i++) {
        const SealedFrame *sealed = find_next_frame(replica);
        if (!sealed) {
            break;
        }
        match_step(replica->match, &sealed->frame);
    }
    if (match_validate_equal(replica->match, truth, difference)) {
        error_set(difference, "no field differs any longer");
    }
}

bool replica_restore(Replica *replica, Blob packed, Error *difference, Error *error)
{
    Bytes snapshot = {0};
    Match *truth = match_clone(replica->match);
    offer_newest(replica, truth);
    bool is_sound = unpack_bytes(packed, &snapshot, error) &&
                    match_restore(truth, snapshot.data, snapshot.size, error);
    if (is_sound) {
        if (replica->health == REPLICA_DIVERGED) {
            find_difference(replica, truth, difference);
        }
        if (replica->health != REPLICA_SOUND || match_tick(truth) > match_tick(replica->match)) {
            match_copy(replica->match, truth);
        }
        replica->health = REPLICA_SOUND;
    }
    match_destroy(truth);
    bytes_free(&snapshot);
    return is_sound;
}
