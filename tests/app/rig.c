#include "tests/app/rig.h"

#include "core/memory.h"
#include "match/match_state.h"
#include "tests/support/test.h"

void run_frame(Rig *rig, double seconds)
{
    rig->now += seconds;
    shell_update(&rig->shell, seconds);
    Controls controls = flight_controls(&rig->flight);
    session_update(rig->shell.battle.session, rig->now, &controls);
    view_clear_events(&rig->flight.view);
    flight_announce_ending(&rig->flight, flight_follow(&rig->flight, seconds));
}

void run_ticks(Rig *rig, uint32_t count)
{
    for (uint32_t until = rig->flight.view.tick + count; rig->flight.view.tick < until;) {
        run_frame(rig, TICK_SECONDS / 2);
    }
}

void fly(Rig *rig, const char *scenario)
{
    Error error;
    action_state_release_all(&rig->flight.actions);
    assert_succeeds(shell_play(&rig->shell, scenario, 1, DIFFICULTY_NORMAL, &error), &error);
    run_frame(rig, 0);
}

int open_rig(void **state)
{
    Rig *rig = MEMORY_NEW(MEMORY_APP, Rig, 1);
    static const TextList folders = {{SOURCE_FOLDER "/tests/app/data"}, 1};
    Bundle bundle = {0};
    Error error;
    assert_succeeds(bundle_gather(&bundle, &folders, &error), &error);
    shell_open(&rig->shell, content_load(&bundle, LOAD_AS_GIVEN));
    flight_open(&rig->flight, &rig->shell);
    fly(rig, "range");
    *state = rig;
    return 0;
}

int close_rig(void **state)
{
    Rig *rig = *state;
    flight_close(&rig->flight);
    shell_close(&rig->shell);
    memory_free(rig);
    return 0;
}

void move(Rig *rig, const char *spelling, double value)
{
    Control control;
    assert_true(control_parse(spelling, &control));
    action_state_feed(&rig->flight.actions, control, value);
    flight_take_presses(&rig->flight);
}

void tap(Rig *rig, const char *spelling)
{
    move(rig, spelling, 1);
    move(rig, spelling, 0);
}

const Ship *ship_of(const Rig *rig)
{
    return session_ship(rig->shell.battle.session);
}

ShipInput after_tap(Rig *rig, const char *spelling)
{
    tap(rig, spelling);
    run_ticks(rig, 1);
    return ship_of(rig)->input;
}

World *world_of(Rig *rig)
{
    return session_match(rig->shell.battle.session)->world;
}

Ship *ship_called(Rig *rig, const char *id)
{
    const Ship *ship = match_find_ship(session_match(rig->shell.battle.session), id);
    assert_non_null(ship);
    return &world_of(rig)->ships[world_index_of(world_of(rig), ship)];
}
