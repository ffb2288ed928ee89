#include "net/guest/prediction.h"

#include <string.h>

#include "core/clock.h"

static const double RERUN_BUDGET_SECONDS = 0.006; // a frame
static const double COST_SMOOTHING = 0.05;
static const double LEAD_SMOOTHING = 0.02;
static const double DELAY_SLACK_TICKS = 2; // to spare before the delay comes down again

void prediction_free(Prediction *prediction)
{
    match_destroy(prediction->match);
    memset(prediction, 0, sizeof(*prediction));
}

void prediction_begin(Prediction *prediction, const Match *confirmed, uint32_t seat,
                      bool runs_ahead)
{
    prediction_free(prediction);
    prediction->match = runs_ahead ? match_clone(confirmed) : NULL;
    prediction->seat = seat;
}

static bool was_foreseen(const Frame *guess, const Frame *frame)
{
    return frame->command_count == 0 &&
           memcmp(guess->piloted, frame->piloted, sizeof(frame->piloted)) == 0 &&
           memcmp(guess->inputs, frame->inputs, sizeof(frame->inputs)) == 0;
}

void prediction_confirm(Prediction *prediction, const Match *confirmed, const Frame *frame,
                        EventLog *log)
{
    event_filter_apply(&prediction->filter, &match_world(confirmed)->events, true, log);
    prediction->last_sealed = *frame;
    prediction->last_sealed.command_count = 0;
    if (prediction->match) {
        // No hash guards the prediction, so it is renewed once a second even if always right.
        uint32_t tick = match_tick(confirmed) - 1;
        prediction->stale |=
            tick >= match_tick(prediction->match) || tick % TICKS_PER_SECOND == 0 ||
            !was_foreseen(&prediction->guesses[tick % PREDICTION_MOST_TICKS], frame);
    }
}

void prediction_add_input(Prediction *prediction, uint32_t tick, const ShipInput *input)
{
    if (tick != prediction->input_end) {
        prediction->first_input = tick;
    }
    prediction->inputs[tick % OWN_INPUTS] = *input;
    input_clamp(&prediction->inputs[tick % OWN_INPUTS]);
    prediction->input_end = tick + 1;
    prediction->first_input += prediction->input_end - prediction->first_input > OWN_INPUTS;
}

void prediction_read_inputs(const Prediction *prediction, Inputs *inputs)
{
    inputs->count = u32_min(prediction->input_end - prediction->first_input, INPUTS_PER_PACKET);
    inputs->first_tick = prediction->input_end - inputs->count;
    for (uint32_t i = 0; i < inputs->count; i++) {
        inputs->inputs[i] = prediction->inputs[(inputs->first_tick + i) % OWN_INPUTS];
    }
}

static void step_by_guess(Prediction *prediction, EventLog *log)
{
    uint32_t tick = match_tick(prediction->match);
    Frame *guess = &prediction->guesses[tick % PREDICTION_MOST_TICKS];
    *guess = prediction->last_sealed;
    if (tick >= prediction->first_input && tick < prediction->input_end) {
        guess->piloted[prediction->seat] = true;
        guess->inputs[prediction->seat] = prediction->inputs[tick % OWN_INPUTS];
    }
    match_step(prediction->match, guess);
    event_filter_apply(&prediction->filter, &match_world(prediction->match)->events, false, log);
}

void prediction_run(Prediction *prediction, const Match *confirmed, uint32_t input_tick,
                    EventLog *log)
{
    if (!prediction->match) {
        return;
    }
    if (prediction->stale) {
        match_copy(prediction->match, confirmed);
        prediction->stale = false;
    }
    uint32_t goal = u32_min(input_tick - u32_min(prediction->delay, input_tick),
                            match_tick(confirmed) + PREDICTION_MOST_TICKS);
    while (match_tick(prediction->match) < goal) {
        double start = clock_thread_time();
        step_by_guess(prediction, log);
        prediction->step_seconds =
            scalar_lerp(prediction->step_seconds, clock_thread_time() - start, COST_SMOOTHING);
    }
}

void prediction_adjust_delay(Prediction *prediction, uint32_t lead, uint32_t limit)
{
    prediction->lead =
        scalar_lerp(prediction->lead, u32_min(lead, PREDICTION_MOST_TICKS), LEAD_SMOOTHING);
    double affordable = limit;
    if (limit == 0) {
        double cheapest = RERUN_BUDGET_SECONDS / PREDICTION_MOST_TICKS;
        affordable = RERUN_BUDGET_SECONDS / scalar_max(prediction->step_seconds, cheapest);
    }
    // A machine that cannot afford even one must still run one, to learn when it can again.
    double excess = prediction->lead - scalar_max(affordable, 1) - prediction->delay;
    if (prediction->match && excess >= 1) {
        prediction->delay++;
    } else if (prediction->delay > 0 && excess < 1 - DELAY_SLACK_TICKS) {
        prediction->delay--;
    }
}
