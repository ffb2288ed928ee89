#include "view/capture.h"

#include <string.h>

#include "core/memory.h"
#include "match/crew/crew.h"
#include "sim/weapons/mines.h"
#include "view/capture_steps.h"

#define SUN_COLOUR ((vec3s){{1.0F, 0.93F, 0.82F}})

static void capture_definitions(View *view, const Definitions *definitions)
{
    const Catalogue *catalogue = &definitions->catalogue;
    if (view->storage.holds_definitions && view->storage.definitions == definitions->number &&
        view->model_count == catalogue->class_count) {
        return;
    }
    view_free_models(view);
    view->model_count = catalogue->class_count;
    view->models = MEMORY_NEW(MEMORY_VIEW, ViewModel, view->model_count);
    for (uint32_t i = 0; i < view->model_count; i++) {
        view_model_make(&view->models[i], &catalogue->classes[i]);
    }
    view->weapon_count = catalogue->weapon_count;
    view->weapons = MEMORY_NEW(MEMORY_VIEW, ViewWeapon, view->weapon_count);
    for (uint32_t i = 0; i < view->weapon_count; i++) {
        view->weapons[i] = view_weapon_make(&catalogue->weapons[i]);
    }
    view->storage.holds_definitions = true;
    view->storage.definitions = definitions->number;
    view->revision++;
    view_clear_events(view); // their indices are those of the old set
}

static ViewSky sky_of(const ScenarioSky *sky)
{
    return (ViewSky){
        .seed = sky->seed,
        .nebula_colours = {view_colour(sky->nebula[0]), view_colour(sky->nebula[1])},
        .sun_direction = dvec3_to_float(dvec3_direction(sky->sun, DVEC3_UP)),
        .sun_colour = SUN_COLOUR,
        .planet_direction = dvec3_to_float(dvec3_direction(sky->planet.direction, DVEC3_FORWARD)),
        .planet_size = (float)radians_from_degrees(sky->planet.size / 2),
        .planet_colour = view_colour(sky->planet.colour),
        .planet_atmosphere = view_colour(sky->planet.atmosphere),
        .planet_rings = sky->planet.rings,
    };
}

ViewBolt view_bolt_of(const World *world, const Shot *shot)
{
    const WeaponDef *weapon = &world->catalogue->weapons[shot->weapon];
    return (ViewBolt){
        .position = shot->position,
        .velocity = shot->velocity,
        .age = (float)scalar_max(weapon->range / weapon->speed - shot->life, 0),
        .life = (float)shot->life,
        .charge = (float)shot->charge / SHOT_FULL_CHARGE,
        .owner = shot->owner,
        .team = shot->team,
        .weapon = shot->weapon,
    };
}

ViewMissile view_missile_of(const World *world, const Missile *missile)
{
    ViewMissile shown = {view_bolt_of(world, &missile->shot), missile->serial, missile->target,
                         VIEW_NOT_A_MINE};
    if (missile->dormant) {
        shown.mine = mine_is_armed(world, missile) ? VIEW_MINE_ARMED : VIEW_MINE_ARMING;
    } else if (weapon_is_mine(&world->catalogue->weapons[missile->shot.weapon])) {
        shown.mine = VIEW_MINE_AWAKE;
    }
    return shown;
}

static void capture_emitters(View *view, const World *world)
{
    view->emitter_count = 0;
    for (const Ship *ship = world->ships; ship < world->ships + world->ship_count; ship++) {
        for (uint32_t i = 0; i < world_class_of(world, ship)->mount_count; i++) {
            ViewEmitter emitter;
            if (view_emitter_of(world, ship, i, &emitter)) {
                *MEMORY_APPEND(MEMORY_VIEW, view->emitters, view->emitter_count) = emitter;
            }
        }
    }
}

static void capture_projectiles(View *view, const World *world)
{
    view->bolt_count = world->bolt_count;
    MEMORY_RESERVE(MEMORY_VIEW, view->bolts, view->bolt_count);
    for (uint32_t i = 0; i < view->bolt_count; i++) {
        view->bolts[i] = view_bolt_of(world, &world->bolts[i]);
    }
    view->missile_count = world->missile_count;
    MEMORY_RESERVE(MEMORY_VIEW, view->missiles, view->missile_count);
    for (uint32_t i = 0; i < view->missile_count; i++) {
        view->missiles[i] = view_missile_of(world, &world->missiles[i]);
    }
    view->decoy_count = world->decoy_count;
    MEMORY_RESERVE(MEMORY_VIEW, view->decoys, view->decoy_count);
    for (uint32_t i = 0; i < view->decoy_count; i++) {
        const Decoy *decoy = &world->decoys[i];
        view->decoys[i] =
            (ViewDecoy){decoy->position, decoy->velocity, (float)decoy->life, decoy->serial};
    }
}

void view_capture_seat(View *view, const ViewSource *source)
{
    capture_cockpit(view, source);
    capture_warship(view, source);
    ViewOutcome last_outcome = view->report.outcome;
    capture_report(view, source);
    capture_verdict(view, source, last_outcome);
}

void view_capture(View *view, const ViewSource *source)
{
    const World *world = match_world(source->match);
    int64_t elapsed = (int64_t)world->clock.tick - view->tick;
    view->tick = world->clock.tick;
    view->sky = sky_of(&match_scenario(source->match)->sky);
    view->sweep = space_counts(world->space);
    capture_definitions(view, match_definitions(source->match));
    capture_projectiles(view, world);
    capture_emitters(view, world);
    capture_teams(view, source);
    capture_ships(view, source, elapsed);
    capture_wrecks(view, source, elapsed);
    view_capture_seat(view, source);
    capture_arcs(view, source);
}

// Players go by the names that they had when the view was last captured.
static void add_radio_call(ViewEvent *seen, const View *view, const Match *match)
{
    char names[RADIO_NAME_COUNT][VIEW_NAME_SIZE] = {""};
    for (RadioName name = 0; name < RADIO_NAME_COUNT; name++) {
        uint32_t slot = handle_index(pilots_radio_subject(&seen->event, name));
        if (slot < view->ship_count && view->ships[slot].is_player) {
            text_copy(names[name], VIEW_NAME_SIZE, view->ships[slot].name);
        } else if (slot < match_world(match)->ship_count) {
            capture_name(names[name], match, slot);
        }
    }
    char text[VIEW_LINE_SIZE];
    pilots_radio_fill(pilots_radio_text(&match_definitions(match)->ai, &seen->event),
                      (const char *[]){names[0], names[1], names[2]}, text, sizeof text);
    text_copy_printable(seen->text, sizeof seen->text, text);
    if (seen->has_ship) {
        seen->event.amount = crew_pitch(match, handle_index(seen->event.ship), seen->event.amount);
    }
}

static void add_words(ViewEvent *seen, const Match *match)
{
    const Event *event = &seen->event;
    const Scenario *scenario = match_scenario(match);
    const char *text = "";
    if (event->type == EVENT_OBJECTIVE && event->part < scenario->objective_count) {
        text = scenario->objectives[event->part].text;
        seen->goal_state = capture_goal_state(event->code);
    } else if (event->type == EVENT_MESSAGE && event->part < scenario->trigger_count) {
        text = scenario->triggers[event->part].say;
        text_copy_printable(seen->speaker, sizeof seen->speaker,
                            scenario->triggers[event->part].from);
    }
    text_copy_printable(seen->text, sizeof seen->text, text);
}

void view_add_events(View *view, const Match *match, const Event *events, uint32_t count)
{
    const World *world = match_world(match);
    capture_definitions(view, match_definitions(match));
    MEMORY_RESERVE(MEMORY_VIEW, view->events, (size_t)view->event_count + count);
    for (uint32_t i = 0; i < count; i++) {
        const Ship *ship = world_find_ship(world, events[i].ship);
        if (!view_event_fits(view, &events[i], ship ? &view->models[ship->class_index] : NULL)) {
            continue;
        }
        ViewEvent *added = &view->events[view->event_count++];
        *added = (ViewEvent){.event = events[i], .has_ship = ship != NULL};
        if (ship) {
            added->model = ship->class_index;
            Body origin = body_recentred(&ship->body, DVEC3_ZERO);
            added->pose = (Pose){origin.position, origin.orientation};
            added->velocity = origin.velocity;
            added->spin = ship->body.spin;
            added->team = ship->team;
        }
        if (events[i].type == EVENT_RADIO) {
            add_radio_call(added, view, match);
        } else {
            add_words(added, match);
        }
    }
}

void view_restart(View *view)
{
    if (view->ship_count > 0) {
        memset(view->ships, 0, view->ship_count * sizeof(ViewShip));
    }
    view->ship_count = 0;
    view->wreck_count = 0;
    view->emitter_count = 0;
    view->cockpit = (ViewCockpit){0};
    view->report = (ViewReport){0};
    view->storage.holds_definitions = false;
    view->epoch++;
    view_clear_events(view);
}
