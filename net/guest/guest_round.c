#include "net/guest/guest_round.h"

enum {
    MOST_CONFIRMED_AT_ONCE = 40,
    MOST_INPUTS_AT_ONCE = 12
};

void guest_round_free(GuestRound *guest_round)
{
    prediction_free(&guest_round->prediction);
    confirmed_match_free(&guest_round->confirmed_match);
}

void guest_round_forget(GuestRound *guest_round)
{
    guest_round_free(guest_round);
    guest_round->is_ending = false;
}

bool guest_round_begin(GuestRound *guest_round, const Round *round, Error *error)
{
    if (!confirmed_match_begin(&guest_round->confirmed_match, round, error)) {
        return false;
    }
    prediction_free(&guest_round->prediction);
    guest_round->clock = (LeadClock){0};
    guest_round->input_tick = 0;
    guest_round->has_asked = false;
    guest_round->is_ending = false;
    guest_round->events.count = 0;
    return true;
}

static void tell_watcher(const GuestRound *guest_round, const Frame *frame)
{
    const ConfirmedMatch *confirmed_match = &guest_round->confirmed_match;
    Step step = {.match = confirmed_match->match,
                 .frame = frame,
                 .serial = guest_round->serial,
                 .seat = confirmed_match->seat};
    step_watcher_tell(guest_round->watcher, &step);
}

bool guest_round_restore(GuestRound *guest_round, Blob packed, bool *repaired, Error *report,
                         Error *error)
{
    ConfirmedMatch *confirmed_match = &guest_round->confirmed_match;
    if (!confirmed_match->match) {
        return FAIL(error, "it came before any round");
    }
    ConfirmedMatchHealth health = confirmed_match->health;
    uint32_t tick = match_tick(confirmed_match->match);
    if (!confirmed_match_restore(confirmed_match, packed, report, error)) {
        return false;
    }
    *repaired = health == CONFIRMED_MATCH_DIVERGED;
    if (*repaired) {
        error_add_context(report, "out of step at tick %u (this machine's value first)", tick);
    } else if (health == CONFIRMED_MATCH_EMPTY) {
        prediction_begin(&guest_round->prediction, confirmed_match->match, confirmed_match->seat,
                         !guest_round->unpredicted);
        guest_round->serial++;
    }
    guest_round->prediction.stale = true;
    guest_round->has_asked = false;
    tell_watcher(guest_round, NULL);
    return true;
}

static bool confirm_frames(GuestRound *guest_round, Error *error)
{
    ConfirmedMatch *confirmed_match = &guest_round->confirmed_match;
    for (uint32_t i = 0; i < MOST_CONFIRMED_AT_ONCE; i++) {
        const Frame *frame = confirmed_match_step(confirmed_match);
        if (!frame) {
            break;
        }
        if (confirmed_match->health != CONFIRMED_MATCH_DIVERGED) {
            tell_watcher(guest_round, frame);
        }
        prediction_confirm(&guest_round->prediction, confirmed_match->match, frame,
                           &guest_round->events);
        if (guest_round->validating && confirmed_match->health != CONFIRMED_MATCH_DIVERGED &&
            !match_validate(confirmed_match->match, error)) {
            error_add_context(error, "after tick %u", match_tick(confirmed_match->match) - 1);
            return false;
        }
    }
    return true;
}

static void predict(GuestRound *guest_round)
{
    uint32_t tick = guest_round->input_tick;
    prediction_run(&guest_round->prediction, guest_round->confirmed_match.match,
                   guest_round->is_ending ? u32_min(tick, guest_round->final_tick) : tick,
                   &guest_round->events);
}

static void read_controls(GuestRound *guest_round, const Controls *controls)
{
    uint32_t seat = guest_round->confirmed_match.seat;
    if (seat == NO_SEAT || guest_round->autopilot || !controls) {
        return;
    }
    const Match *match = guest_round_match(guest_round);
    const Ship *ship = match_ship_of_seat(match, seat);
    ShipInput input = controls->read(controls->context, match, ship);
    prediction_add_input(&guest_round->prediction, guest_round->input_tick, &input);
}

static void run_due_ticks(GuestRound *guest_round, const Controls *controls)
{
    uint32_t due = (uint32_t)scalar_clamp(guest_round->clock.position, 0, INT32_MAX);
    if (due > guest_round->input_tick + MOST_INPUTS_AT_ONCE) {
        guest_round->input_tick = due - 1;
    }
    for (; guest_round->input_tick < due; guest_round->input_tick++) {
        uint32_t confirmed =
            u32_min(match_tick(guest_round->confirmed_match.match), guest_round->input_tick);
        if (guest_round->confirmed_match.health == CONFIRMED_MATCH_SOUND) {
            prediction_adjust_delay(&guest_round->prediction, guest_round->input_tick - confirmed,
                                    guest_round->rollback_limit);
        }
        predict(guest_round);
        read_controls(guest_round, controls);
        guest_round->has_new_inputs = true;
    }
}

bool guest_round_update(GuestRound *guest_round, double now, const Controls *controls, Error *error)
{
    if (!guest_round_is_ready(guest_round)) {
        return true;
    }
    if (!confirm_frames(guest_round, error)) {
        return false;
    }
    if (!guest_round->is_ending) {
        lead_clock_advance(&guest_round->clock, now);
        run_due_ticks(guest_round, controls);
    }
    predict(guest_round);
    return true;
}

bool guest_round_take_request(GuestRound *guest_round, SnapshotRequest *request)
{
    const ConfirmedMatch *confirmed_match = &guest_round->confirmed_match;
    bool is_repair = confirmed_match->health == CONFIRMED_MATCH_DIVERGED;
    if (guest_round->has_asked || (!is_repair && confirmed_match->health != CONFIRMED_MATCH_LOST)) {
        return false;
    }
    *request =
        (SnapshotRequest){confirmed_match->round, is_repair, match_tick(confirmed_match->match)};
    guest_round->has_asked = true;
    return true;
}

void guest_round_take_inputs(GuestRound *guest_round, Inputs *inputs)
{
    guest_round->has_new_inputs = false;
    if (guest_round_is_ready(guest_round)) {
        inputs->round = guest_round->confirmed_match.round;
        inputs->confirmed_tick = match_tick(guest_round->confirmed_match.match);
        inputs->input_delay = guest_round->prediction.delay;
        prediction_read_inputs(&guest_round->prediction, inputs);
    }
}

bool guest_round_is_ready(const GuestRound *guest_round)
{
    return guest_round->confirmed_match.health != CONFIRMED_MATCH_EMPTY;
}

bool guest_round_is_finished(const GuestRound *guest_round)
{
    const ConfirmedMatch *confirmed_match = &guest_round->confirmed_match;
    return guest_round->is_ending && confirmed_match->health == CONFIRMED_MATCH_SOUND &&
           match_tick(confirmed_match->match) >= guest_round->final_tick;
}

const Match *guest_round_match(const GuestRound *guest_round)
{
    if (!guest_round_is_ready(guest_round)) {
        return NULL;
    }
    bool is_ahead = guest_round->prediction.match && !guest_round_is_finished(guest_round);
    return is_ahead ? guest_round->prediction.match : guest_round->confirmed_match.match;
}

double guest_round_fraction(const GuestRound *guest_round)
{
    // A prediction that stands still, for want of frames or for a clock set back, is drawn whole.
    const Prediction *prediction = &guest_round->prediction;
    bool is_moving = prediction->match && !guest_round->is_ending &&
                     match_tick(prediction->match) + prediction->delay >= guest_round->input_tick;
    double fraction = guest_round->clock.position - guest_round->input_tick;
    return is_moving && fraction >= 0 ? scalar_min(fraction, 1) : 1;
}
