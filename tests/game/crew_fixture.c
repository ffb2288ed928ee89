#include "tests/game/crew_fixture.h"

#include "content/excerpt.h"

#define SORTIE                                                                              \
    "{'name': 'First Sortie', 'chapter': {'campaign': '" TRIAL_CAMPAIGN "', 'number': 1}, " \
    "'ships': ["                                                                            \
    "{'id': 'lead', 'class': 'scout', 'team': 'blue', 'pilot': 'player'},"                  \
    "{'id': 'wing', 'class': 'scout', 'team': 'blue', 'pilot': 'regular', 'count': 3, "     \
    " 'squadron': true, 'position': [300, 0, 0]},"                                          \
    "{'id': 'hauler', 'class': 'freighter', 'team': 'blue', 'position': [0, 900, 0]},"      \
    "{'id': 'mark', 'class': 'raider', 'team': 'red', 'position': [0, 0, 40000]},"          \
    "{'id': 'spare', 'class': 'raider', 'team': 'red', 'position': [900, 0, 40000]}],"      \
    "'objectives': [{'kind': 'destroy', 'ships': 'mark', 'text': 'Destroy the mark'},"      \
    "{'kind': 'protect', 'ships': 'hauler', 'text': 'Keep the hauler'},"                    \
    "{'kind': 'protect', 'ships': 'wing', 'count': 1, 'bonus': true, 'medal': 'Shepherd', " \
    " 'text': 'Keep a wingman'}]}"

#define RIVALS                                                                                   \
    "{'ships': [{'id': 'lead', 'class': 'scout', 'team': 'blue', 'pilot': 'player'},"            \
    "{'class': 'scout', 'team': 'blue', 'pilot': 'ace', 'count': 4, 'position': [300, 0, 0]},"   \
    "{'id': 'vale', 'class': 'scout', 'team': 'blue', 'pilot': 'ace', 'position': [0, 900, 0]}," \
    "{'id': 'clan', 'class': 'raider', 'team': 'red', 'pilot': 'ace', 'count': 2, "              \
    " 'position': [0, 0, 40000], "                                                               \
    " 'crew': [{'callsign': 'Widow', 'voice': 'clan', 'pitch': 190, 'ejects': false}]}]}"

Content *crew_fixture_content(bool modded)
{
    Bundle bundle = {0};
    Error error;
    assert_succeeds(bundle_gather(&bundle, &(TextList){0}, &error), &error);
    data_fixture_add(&bundle, SOURCE_SCENARIO, "sortie", SORTIE);
    data_fixture_add(&bundle, SOURCE_SCENARIO, "sortie_2",
                     "{'extends': 'sortie', 'chapter': {'campaign': '" TRIAL_CAMPAIGN
                     "', 'number': 2}}");
    data_fixture_add(&bundle, SOURCE_SCENARIO, "rivals", RIVALS);
    if (modded) {
        data_fixture_add(&bundle, SOURCE_PILOT, "dreamer", "{'nerve': 0.1}");
        data_fixture_add(&bundle, SOURCE_SQUADRON, "owls",
                         "{'campaign': '" TRIAL_CAMPAIGN "', 'size': 3, 'pilots': ["
                         "{'callsign': 'Hoot', 'name': 'Ann Ash', 'temper': 'dreamer'},"
                         "{'callsign': 'Étoile', 'name': 'Bo Birch', 'temper': 'dreamer'}]}");
    }
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    assert_int_equal(content->diagnostics.error_count, 0);
    return content;
}

Match *crew_fixture_match(const Content *content, const char *scenario, const Career *career)
{
    Error error;
    Scenario copy = scenario_copy(content_find_scenario(content, scenario, &error));
    if (career) {
        career_crew_scenario(career, content->definitions, &copy);
    }
    MatchSetup setup = {.definitions = content->definitions, .scenario = &copy, .seed = 1};
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, &error);
    assert_succeeds(match != NULL, &error);
    definitions_release(setup.definitions);
    scenario_free(&copy);
    return match;
}

void crew_fixture_fly(Match *match, ShipInput input, uint32_t ticks)
{
    Frame frame = {.piloted[0] = true, .inputs[0] = input};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        match_step(match, &frame);
    }
    Error error;
    assert_succeeds(match_validate(match, &error), &error);
}

Ship *crew_fixture_ship(const Match *match, const char *id)
{
    assert_non_null(match_find_ship(match, id));
    return (Ship *)match_find_ship(match, id);
}

void crew_fixture_shoot(Match *match, const char *id, const char *by, double hull)
{
    World *world = (World *)match_world(match);
    Ship *victim = crew_fixture_ship(match, id);
    const Ship *shooter = crew_fixture_ship(match, by);
    const ShipClass *ship_class = world_class_of(world, victim);
    uint32_t weapon = world_class_of(world, shooter)->mounts[0].weapon;
    assert_int_equal(world->catalogue->weapons[weapon].kind, WEAPON_BOLT);
    double points = (victim->systems[SYSTEM_HULL] - hull) * ship_class->hull_points /
                    world->catalogue->weapons[weapon].part_factor;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        victim->shields[side] = 0;
    }
    Blow blow = {.victim = world_index_of(world, victim),
                 .by = world_handle_of(world, shooter),
                 .team = shooter->team,
                 .weapon = (uint16_t)weapon,
                 .points = hull > 0 ? points : 100 * points,
                 .position = victim->body.position,
                 .direction = DVEC3_FORWARD};
    blows_add(&world->blows, &blow);
    crew_fixture_fly(match, (ShipInput){0}, 1);
}
