#include "tests/view/fixture.h"

#include "tests/support/test.h"

Scenario watched_scenario(void)
{
    Scenario scenario = scenario_default();
    fixture_add(&scenario, "me", "blue", PILOT_PLAYER);
    return scenario;
}

ScenarioShip *watched_add(Scenario *scenario, const char *id, const char *team, DVec3 position)
{
    ScenarioShip *entry = fixture_add(scenario, id, team, PILOT_NONE);
    entry->position = position;
    return entry;
}

Watched watched_start(Scenario *scenario)
{
    Watched watched = {.match = fixture_match(scenario, (MatchRules){0})};
    watched_run(&watched, 1);
    return watched;
}

void watched_stop(Watched *watched)
{
    view_free(&watched->view);
    match_destroy(watched->match);
}

void watched_run(Watched *watched, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        match_step(watched->match, &(Frame){.piloted = {true}, .inputs = {watched->input}});
        view_capture(&watched->view, &(ViewSource){.match = watched->match, .seat = 0});
        const EventList *list = &match_world(watched->match)->events;
        view_add_events(&watched->view, watched->match, list->events, list->count);
        watched->view.blend = 1;
    }
}

ViewShip *watched_ship(Watched *watched, const char *id)
{
    const Ship *ship = match_find_ship(watched->match, id);
    assert_non_null(ship);
    return &watched->view.ships[world_index_of(match_world(watched->match), ship)];
}
