// What sound files mean, now and in later releases, and the documents that say so.
#include <string.h>

#include "content/format_docs.h"
#include "content/formats/formats.h"
#include "content/scenario_writer.h"
#include "tests/content/fixture.h"

#define assert_same(actual, Type, ...) \
    assert_memory_equal(&(actual), &((Type){__VA_ARGS__}), sizeof(Type))

static Content *load_samples(void)
{
    Content *content = data_fixture_load(SOURCE_SHIP, "{" JUST_A_HULL "}");
    data_fixture_expect_silence(content);
    return content;
}

static void a_ship_of_format_1_keeps_its_meaning(void **state)
{
    (void)state;
    Content *content = load_samples();
    const ShipClass *ship = data_fixture_class(content, "sample");
    assert_string_equal(ship->title, "Sample");
    assert_string_equal(ship->description, "One of everything.");
    assert_string_equal(ship->tactics, "sample");
    assert_int_equal(ship->role, ROLE_BOMBER);
    assert_false(ship->prop);
    assert_true(ship->cost == 2 && ship->restitution == 0.3 && ship->friction == 0.1);
    assert_true(ship->collision_damage == 0.5 && ship->limp == 0.25 && ship->jump_time == 6);
    assert_true(ship->paint[2] == 0.3 && ship->glow[0] == 0.4);
    assert_same(ship->flight, FlightDef, 80, 40, 100, 0.4, {90, 60, 120}, 0.4, 1.5, 4, 9);
    assert_same(ship->shields, StoreDef, 384, 8);
    assert_same(ship->gun_store, StoreDef, 120, 30);
    assert_same(ship->repair, RepairDef, 0.03, 4, 3, 7);
    assert_same(ship->sensors, SensorDef, 7000, 1200);
    assert_same(ship->supply, SupplyDef, 50, 3);
    assert_true(ship->decoys.count == 3 && ship->decoys.cooldown == 2);
    const PulseDef *pulse = &ship->pulse;
    assert_true(pulse->sides == 6 && pulse->speed == 110 && pulse->range == 280 &&
                pulse->width == 25);
    assert_true(pulse->turn_rate == 15 && pulse->damage == 200 && pulse->drain == 35);
    assert_true(pulse->tolerance == 4 && pulse->cooldown == 7 && pulse->shove == 150000);

    const ShapeDef *wing = &data_fixture_part(ship, "wing_right")->shape;
    assert_true(wing->kind == SHAPE_TAPERED_BOX && wing->size.y == 0.4 && wing->rotation.y == 90);
    assert_true(wing->taper[1] == 0.75 && wing->offset[0] == 0.5);
    const TurretDef *turret = &data_fixture_part(ship, "turret")->turret;
    assert_true(turret->arc == 120 && turret->elevation[1] == 80 && turret->traverse == 45);
    assert_int_equal(turret->prefers, QUARRY_SMALL);
    assert_int_equal(data_fixture_part(ship, "nose")->material, MATERIAL_GLASS);
    assert_int_equal(data_fixture_part(ship, "nose")->shape.sides, 6);
    assert_int_equal(data_fixture_part(ship, "reactor")->shape.seed, 7);
    assert_dvec3_near(data_fixture_part(ship, "dome")->shape.points[3], dvec3(0, 1, 0), 0);
    assert_int_equal(data_fixture_part(ship, "tube_left.2")->ammo, 2);
    assert_near(ship->compound.mass, 6000 + 16 * 100, 1e-9);
    content_destroy(content);
}

static void a_ship_with_only_parts_is_inert(void **state)
{
    (void)state;
    Content *content = load_samples();
    const ShipClass *ship = data_fixture_class(content, "test");
    assert_string_equal(ship->title, "test");
    assert_same(ship->flight, FlightDef, .top_speed = 0);
    assert_true(ship->shields.capacity == 0 && ship->repair.rate == 0 && ship->pulse.sides == 0);
    content_destroy(content);
}

static void mirrored_and_repeated_parts_are_named_by_where_they_lie(void **state)
{
    (void)state;
    static const struct {
        const char *id;
        DVec3 origin;
    } parts[] = {
        {"gun_right", {2.2, 0, -4}},     {"gun_left", {-2.2, 0, -4}},
        {"tube_right.1", {1, -1.2, -3}}, {"tube_left.2", {-1, -1.2, -1.5}},
        {"engine.1", {0, 0.5, 6}},       {"engine.2", {0.4330127, -0.25, 6}},
    };
    Content *content = load_samples();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const PartDef *part = data_fixture_part(data_fixture_class(content, "sample"), parts[i].id);
        assert_dvec3_near(shape_origin(&part->shape), parts[i].origin, 1e-6);
    }
    content_destroy(content);
}

static void extends_merges_objects_by_key_and_parts_by_id(void **state)
{
    (void)state;
    Content *content = load_samples();
    const ShipClass *ship = data_fixture_class(content, "sample_light");
    assert_same(ship->flight, FlightDef, 80, 40, 100, 0.4, {90, 75, 120}, 0.4, 1.5, 4, 9);
    assert_true(ship->pulse.sides == 0 && ship->paint[0] == 1 && ship->glow[0] == 0.4);
    assert_true(data_fixture_part(ship, "hull")->hit_points == 90 &&
                data_fixture_part(ship, "hull")->mass == 6000);
    assert_int_equal(ship->part_count, 17 - 4 + 1);
    assert_string_equal(ship->parts[ship->part_count - 1].id, "pod");
    assert_near(data_fixture_part(data_fixture_class(content, "sample"), "hull")->hit_points, 180,
                0);
    content_destroy(content);
}

static void weapons_and_pilots_of_format_1_keep_their_meaning(void **state)
{
    (void)state;
    Content *content = load_samples();
    const Catalogue *catalogue = &content->definitions->catalogue;
    const WeaponDef *weapon =
        &catalogue->weapons[data_fixture_part(data_fixture_class(content, "sample"), "tube_left.1")
                                ->weapon];
    assert_string_equal(weapon->name, "sample_missile");
    assert_true(weapon->kind == WEAPON_MISSILE && weapon->speed == 250 && weapon->range == 800);
    assert_true(weapon->damage == 90 && weapon->shots_per_second == 4 && weapon->energy == 0);
    assert_true(weapon->spread == 0.25 && weapon->gimbal == 2 && weapon->burst_radius == 12);
    assert_true(weapon->shield_factor == 2 && weapon->part_factor == 0.5 &&
                weapon->turn_rate == 70);
    assert_true(weapon->lock_time == 2 && weapon->lock_angle == 15 && weapon->decoy_chance == 0.7);
    assert_true(weapon->hit_points == 8 && weapon->radius == 1.5 && weapon->size == 0.4);

    const AiDefinitions *ai = &content->definitions->ai;
    const PilotProfile *pilot = ai->profiles;
    assert_string_equal(pilot->voice, "sample");
    assert_true(pilot->aim_error == 0.75 && pilot->reaction == 0.25 && pilot->flying == 0.8);
    assert_true(pilot->shields == 0.6 && pilot->nerve == 0.4 && pilot->morale == 0.9);
    assert_true(ai->tactics->weights[BAND_SHAKEN][PATTERN_KEEP_DISTANCE] == 3);
    assert_true(ai->tactics->weights[BAND_SHAKEN][PATTERN_CHASE] == 0);
    assert_true(ai->tactics->seconds[1] == 5 && ai->tactics->rout_time == 20);
    assert_int_equal(ai->voices->cues[CUE_KILL].count, 2);
    assert_string_equal(ai->voices->cues[CUE_KILL].lines[1], "Touché.");
    const DifficultyDef *hard = &ai->difficulties[DIFFICULTY_HARD];
    assert_true(hard->aim_error == 0.5 && hard->reaction == 0.75 && hard->skill == 0.2);
    assert_true(hard->nerve == -0.1 && hard->attackers == 6);
    assert_near(ai->difficulties[DIFFICULTY_EASY].aim_error, 1, 0);
    content_destroy(content);
}

static void a_scenario_of_format_1_keeps_its_meaning(void **state)
{
    (void)state;
    Content *content = load_samples();
    const Scenario *scenario = content->scenarios;
    assert_string_equal(scenario->title, "Sample Battle");
    assert_true(scenario->time_limit == 20 && scenario->sky.seed == 9 && scenario->sky.sun.z == 3);
    assert_true(scenario->sky.nebula[1][0] == 0.4 && scenario->sky.planet.rings);
    const ScenarioShip *ships = scenario->ships;
    assert_true(ships[0].count == 2 && ships[0].orientation.y == 1 && ships[0].morale == 0.8);
    assert_true(ships[1].velocity.z == 5 && ships[1].spin.z == 3 &&
                ships[1].shield_centre[1] == 0.5);
    assert_string_equal(ships[1].damage[0].part, "engine.2");
    assert_true(ships[1].damage[0].fraction == 0.5 && ships[1].morale == MORALE_OF_PROFILE);
    assert_true(ships[2].scatter == 200 && ships[2].position.x == 4000);
    const ScriptStep *steps = ships[3].script;
    const double values[SCRIPT_CONTROL_COUNT] = {1,    0.1,  0.2, 0.3, 0.4, 0.5,
                                                 -0.5, 0.25, 1,   0,   1,   0};
    assert_memory_equal(steps[1].values, values, sizeof values);
    for (int control = 0; control < SCRIPT_CONTROL_COUNT; control++) {
        assert_int_equal(steps[0].sets[control], control == SCRIPT_FIRE);
        assert_true(steps[1].sets[control]);
    }
    content_destroy(content);
}

static void check_objectives_of_format_1(const Scenario *mission)
{
    const Objective *goals = mission->objectives;
    assert_int_equal(mission->objective_count, 8);
    assert_true(goals[0].kind == OBJECTIVE_PERFORM && goals[0].deed == DEED_BOOST);
    assert_true(goals[0].seconds == 2 && text_equal(goals[0].text, "Hold {boost}"));
    assert_true(text_equal(goals[1].after, "boost") && text_equal(goals[1].place.near, "ward"));
    assert_true(goals[1].place.radius == 200 && goals[1].within == 15);
    assert_true(text_equal(goals[2].ships, "raid") && text_equal(goals[2].medal, "Mercy"));
    assert_true(goals[2].count == 2 && goals[2].system == SYSTEM_GUN);
    assert_true(goals[2].capture && goals[2].bonus);
    assert_true(goals[3].kind == OBJECTIVE_ESCORT && goals[3].place.position.z == -500);
}

static void a_mission_of_format_1_keeps_its_meaning(void **state)
{
    (void)state;
    Content *content = load_samples();
    const Scenario *mission = &content->scenarios[1];
    assert_true(mission->arena == 12000 && mission->time_limit == 20);
    const Chapter *chapter = &mission->chapter;
    assert_true(text_equal(chapter->campaign, "Samples") && chapter->number == 2);
    assert_true(text_equal(chapter->briefing, "Before.") && text_equal(chapter->lost, "Too bad."));
    assert_true(text_equal(chapter->won, "Well done.") && chapter->choice_count == 2);
    const ScenarioShip *raider = &mission->ships[mission->ship_count - 1];
    assert_true(text_equal(raider->group, "raid") && raider->waves.first == 2);
    assert_true(raider->waves.count == 1.5 && raider->waves.growth == 0.5);
    check_objectives_of_format_1(mission);

    const Trigger *waves = &mission->triggers[0];
    assert_true(waves->time == 1 && waves->left == 0 && waves->delay == 3 && waves->repeat);
    assert_true(text_equal(waves->unless, "meet") && text_equal(waves->arrive, "raid"));
    assert_true(waves->orders[0].order == ORDER_ATTACK_TARGET);
    assert_string_equal(waves->orders[0].subject, "ward");
    const Trigger *help = &mission->triggers[1];
    assert_true(text_equal(help->after, "waves") && help->hull == 0.5);
    assert_true(text_equal(help->from, "Ward") && text_equal(help->say, "Help!"));
    assert_true(help->orders[0].destination.z == 4000 && help->orders[0].jump);

    const AiDefinitions *ai = &content->definitions->ai;
    assert_true(ai->tactics[1].weights[BAND_FEARLESS][PATTERN_REGROUP] == 40);
    assert_string_equal(ai->voices[1].cues[CUE_UNABLE].lines[0], "unable");
    content_destroy(content);
}

static void a_written_scenario_has_a_line_for_each_ship_and_no_defaults(void **state)
{
    (void)state;
    Scenario scenario = scenario_default();
    scenario_add_ship(&scenario, "lead", "sample", "blue", PILOT_PLAYER)->position.z = -5;
    JsonWriter writer = {0};
    scenario_write(&writer, &scenario);
    const char *text = (const char *)writer.text.data;
    assert_contains(text, "{\n  \"format\": 1,\n  \"sky\"");
    assert_contains(text, "\n    { \"id\": \"lead\", \"class\": \"sample\", \"team\": \"blue\", "
                          "\"pilot\": \"player\", \"position\": [0, 0, -5] }\n  ]\n}");
    bytes_free(&writer.text);
    scenario_free(&scenario);
}

static const Property *find_by_path(const PropertyTable *table, const char *path)
{
    char key[NAME_SIZE];
    size_t length = strcspn(path, ".");
    text_format(key, sizeof key, "%.*s", (int)length, path);
    const Property *property = properties_find(table, key);
    assert_non_null(property);
    return path[length] == '\0'
               ? property
               : find_by_path(property->item ? property->item->table : property->table,
                              path + length + 1);
}

static void released_defaults_never_change(void **state)
{
    (void)state;
    Bytes text = data_fixture_read(SOURCE_FOLDER "/tests/content/frozen_defaults.json");
    JsonDocument *document = json_parse("", text.data, text.size, &(Diagnostics){0});
    uint32_t compared = 0;
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        const JsonValue *frozen = json_member(json_root(document), SOURCE_NOUNS[kind]);
        for (uint32_t i = 0; frozen && i < frozen->count; i++, compared++) {
            const JsonValue *value = &frozen->items[i];
            JsonWriter then = {0};
            JsonWriter now = {0};
            json_write_value(&then, NULL, value);
            property_write_preset(&now, NULL, find_by_path(&FORMATS[kind]->table, value->key));
            if (!now.text.data || !text_equal((char *)now.text.data, (char *)then.text.data)) {
                fail_msg("the default of a %s's %s has changed", SOURCE_NOUNS[kind], value->key);
            }
            bytes_free(&then.text);
            bytes_free(&now.text);
        }
    }
    assert_true(compared > 100);
    json_free(document);
    bytes_free(&text);
}

static void check_current(const char *place, Bytes expected)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, SOURCE_FOLDER "/%s", place);
    Bytes actual = data_fixture_read(path);
    if (!text_equal((char *)actual.data, (char *)expected.data)) {
        fail_msg("%s is out of date; run `build/cobaltwake-lab formats .`", place);
    }
    bytes_free(&actual);
    bytes_free(&expected);
}

static void the_schemas_and_the_reference_are_current(void **state)
{
    (void)state;
    check_current(MANUAL_REFERENCE_PATH, format_docs_reference());
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        char place[PATH_SIZE];
        text_format(place, sizeof place, MANUAL_SCHEMA_PATH, SOURCE_NOUNS[kind]);
        check_current(place, format_docs_schema(kind));
    }
}

// A block of a guide that opens with a comment such as "// ships/dart.json" is that file.
static size_t add_files_of_guide(Bundle *bundle, const char *path)
{
    size_t count_before = bundle->count;
    Bytes guide = data_fixture_read(path);
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        char opening[NAME_SIZE];
        text_format(opening, sizeof opening, "\n// %s/", SOURCE_FOLDERS[kind]);
        for (const char *block = strstr((char *)guide.data, opening); block;
             block = strstr(block + 1, opening)) {
            char name[NAME_SIZE];
            const char *file_name = block + strlen(opening);
            text_format(name, sizeof name, "%.*s", (int)strcspn(file_name, "."), file_name);
            bundle_add_source(bundle, source_make(kind, name, block, strcspn(block, "`")));
        }
    }
    bytes_free(&guide);
    return bundle->count - count_before;
}

static void the_guides_files_load_in_silence(void **state)
{
    (void)state;
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    assert_true(add_files_of_guide(&bundle, SOURCE_FOLDER "/docs/modding.md") >= 4);
    assert_true(add_files_of_guide(&bundle, SOURCE_FOLDER "/docs/missions.md") >= 1);
    assert_true(add_files_of_guide(&bundle, SOURCE_FOLDER "/docs/campaigns.md") >= 1);
    Content *content = content_load(&bundle, LOAD_HIDDEN_TOO);
    data_fixture_expect_silence(content);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_of_format_1_keeps_its_meaning),
        cmocka_unit_test(a_ship_with_only_parts_is_inert),
        cmocka_unit_test(mirrored_and_repeated_parts_are_named_by_where_they_lie),
        cmocka_unit_test(extends_merges_objects_by_key_and_parts_by_id),
        cmocka_unit_test(weapons_and_pilots_of_format_1_keep_their_meaning),
        cmocka_unit_test(a_scenario_of_format_1_keeps_its_meaning),
        cmocka_unit_test(a_mission_of_format_1_keeps_its_meaning),
        cmocka_unit_test(a_written_scenario_has_a_line_for_each_ship_and_no_defaults),
        cmocka_unit_test(released_defaults_never_change),
        cmocka_unit_test(the_schemas_and_the_reference_are_current),
        cmocka_unit_test(the_guides_files_load_in_silence),
    };
    return RUN_TESTS(tests);
}
