#include "net/guest/guest_round.h"

enum {
    MOST_CONFIRMED_AT_ONCE = 40,
    MOST_INPUTS_AT_ONCE = 12
};

void follower_free(Follower *follower)
{
    prediction_free(&follower->prediction);
    replica_free(&follower->replica);
}

void follower_forget(Follower *follower)
{
    follower_free(follower);
    follower->is_ending = false;
}

bool follower_begin(Follower *follower, const Round *round, Error *error)
{
    if (!replica_begin(&follower->replica, round, error)) {
        return false;
    }
    prediction_free(&follower->prediction);
    follower->clock = (LeadClock){0};
    follower->input_tick = 0;
    follower->has_asked = false;
    follower->is_ending = false;
    follower->events.count = 0;
    return true;
}

static void tell_watcher(const Follower *follower, const Frame *frame)
{
    const Replica *replica = &follower->replica;
    Step step = {
        .match = replica->match, .frame = frame, .serial = follower->serial, .seat = replica->seat};
    step_watcher_tell(follower->watcher, &step);
}

bool follower_restore(Follower *follower, Blob packed, bool *repaired, Error *report, Error *error)
{
    Replica *replica = &follower->replica;
    if (!replica->match) {
        return FAIL(error, "it came before any round");
    }
    ReplicaHealth health = replica->health;
    uint32_t tick = match_tick(replica->match);
    if (!replica_restore(replica, packed, report, error)) {
        return false;
    }
    *repaired = health == REPLICA_DIVERGED;
    if (*repaired) {
        error_add_context(report, "out of step at tick %u (this machine's value first)", tick);
    } else if (health == REPLICA_EMPTY) {
        prediction_begin(&follower->prediction, replica->match, replica->seat,
                         !follower->unpredicted);
        follower->serial++;
    }
    follower->prediction.stale = true;
    follower->has_asked = false;
    tell_watcher(follower, NULL);
    return true;
}

static bool confirm_frames(Follower *follower, Error *error)
{
    Replica *replica = &follower->replica;
    for (uint32_t i = 0; i < MOST_CONFIRMED_AT_ONCE; i++) {
        const Frame *frame = replica_step(replica);
        if (!frame) {
            break;
        }
        if (replica->health != REPLICA_DIVERGED) {
            tell_watcher(follower, frame);
        }
        prediction_confirm(&follower->prediction, replica->match, frame, &follower->events);
        if (follower->validating && replica->health != REPLICA_DIVERGED &&
            !match_validate(replica->match, error)) {
            error_add_context(error, "after tick %u", match_tick(replica->match) - 1);
            return false;
        }
    }
    return true;
}

static void predict(Follower *follower)
{
    uint32_t tick = follower->input_tick;
    prediction_run(&follower->prediction, follower->replica.match,
                   follower->is_ending ? u32_min(tick, follower->final_tick) : tick,
                   &follower->events);
}

static void read_controls(Follower *follower, const Controls *controls)
{
    uint32_t seat = follower->replica.seat;
    if (seat == NO_SEAT || follower->autopilot || !controls) {
        return;
    }
    const Match *match = follower_match(follower);
    const Ship *ship = match_ship_of_seat(match, seat);
    ShipInput input = controls->read(controls->context, match, ship);
    prediction_add_input(&follower->prediction, follower->input_tick, &input);
}

static void run_due_ticks(Follower *follower, const Controls *controls)
{
    uint32_t due = (uint32_t)scalar_clamp(follower->clock.position, 0, INT32_MAX);
    if (due > follower->input_tick + MOST_INPUTS_AT_ONCE) {
        follower->input_tick = due - 1;
    }
    for (; follower->input_tick < due; follower->input_tick++) {
        uint32_t confirmed = u32_min(match_tick(follower->replica.match), follower->input_tick);
        if (follower->replica.health == REPLICA_SOUND) {
            prediction_adjust_delay(&follower->prediction, follower->input_tick - confirmed,
                                    follower->rollback_limit);
        }
        predict(follower);
        read_controls(follower, controls);
        follower->has_new_inputs = true;
    }
}

bool follower_update(Follower *follower, double now, const Controls *controls, Error *error)
{
    if (!follower_is_ready(follower)) {
        return true;
    }
    if (!confirm_frames(follower, error)) {
        return false;
    }
    if (!follower->is_ending) {
        lead_clock_advance(&follower->clock, now);
        run_due_ticks(follower, controls);
    }
    predict(follower);
    return true;
}

bool follower_take_request(Follower *follower, SnapshotRequest *request)
{
    const Replica *replica = &follower->replica;
    bool is_repair = replica->health == REPLICA_DIVERGED;
    if (follower->has_asked || (!is_repair && replica->health != REPLICA_LOST)) {
        return false;
    }
    *request = (SnapshotRequest){replica->round, is_repair, match_tick(replica->match)};
    follower->has_asked = true;
    return true;
}

void follower_take_inputs(Follower *follower, Inputs *inputs)
{
    follower->has_new_inputs = false;
    if (follower_is_ready(follower)) {
        inputs->round = follower->replica.round;
        inputs->confirmed_tick = match_tick(follower->replica.match);
        inputs->input_delay = follower->prediction.delay;
        prediction_read_inputs(&follower->prediction, inputs);
    }
}

bool follower_is_ready(const Follower *follower)
{
    return follower->replica.health != REPLICA_EMPTY;
}

bool follower_is_finished(const Follower *follower)
{
    const Replica *replica = &follower->replica;
    return follower->is_ending && replica->health == REPLICA_SOUND &&
           match_tick(replica->match) >= follower->final_tick;
}

const Match *follower_match(const Follower *follower)
{
    if (!follower_is_ready(follower)) {
        return NULL;
    }
    bool is_ahead = follower->prediction.match && !follower_is_finished(follower);
    return is_ahead ? follower->prediction.match : follower->replica.match;
}

double follower_fraction(const Follower *follower)
{
    // A prediction that stands still, for want of frames or for a clock set back, is drawn whole.
    const Prediction *prediction = &follower->prediction;
    bool is_moving = prediction->match && !follower->is_ending &&
                     match_tick(prediction->match) + prediction->delay >= follower->input_tick;
    double fraction = follower->clock.position - follower->input_tick;
    return is_moving && fraction >= 0 ? scalar_min(fraction, 1) : 1;
}
