#include "tests/app/pupil.h"

#define GUN_RANGE_METRES 220.0
#define PULSE_RANGE_METRES 140.0
#define MISSILE_PULSE_METRES 500.0
#define BRAKING_METRES 200.0
#define ON_TARGET_RADIANS 0.03

enum {
    REACTION_TICKS = 6
};

static const char *const KEY_OF_DEED[DEED_COUNT] = {
    [DEED_TURN] = "key:J",           [DEED_ROLL] = "key:Q",
    [DEED_THROTTLE] = "key:W",       [DEED_STRAFE] = "key:R",
    [DEED_BOOST] = "key:Left Shift", [DEED_LAUNCH] = "key:;",
    [DEED_DECOY] = "key:X",          [DEED_SHIELD_FRONT] = "key:Up",
    [DEED_SHIELD_REAR] = "key:Down", [DEED_SHIELD_EVEN] = "key:B",
    [DEED_POWER] = "key:3",          [DEED_REPAIR] = "key:5",
    [DEED_PULSE] = "key:Left Ctrl",
};

// Returns the angle that is left to turn.
static double head_for(Rig *rig, DVec3 point, double stand_off)
{
    const Pose *pose = &view_own_ship(&rig->flight.view)->current;
    DVec3 offset = dvec3_sub(point, pose->position);
    double angle = dvec3_angle(quat_rotate(pose->orientation, DVEC3_FORWARD), offset);
    rig->flight.controls.mouse.engaged = true;
    rig->flight.controls.mouse.direction = dvec3_direction(offset, DVEC3_FORWARD);
    double throttle = (dvec3_length(offset) - stand_off) / BRAKING_METRES;
    ship_controls_set_throttle(&rig->flight.controls, angle < 1 ? throttle : 0);
    return angle;
}

// The hostile target. Without one the pupil presses the key, and makes for any flag meanwhile.
static const ViewShip *seek_hostile(Rig *rig)
{
    const View *view = &rig->flight.view;
    const ViewShip *target = view_find_present(view, view->cockpit.target.ship);
    if (target && view_ship_is_enemy(view, target)) {
        return target;
    }
    tap(rig, "key:H");
    ship_controls_set_throttle(&rig->flight.controls, 0);
    for (uint32_t i = 0; i < view->ship_count; i++) {
        if (view->ships[i].mark != VIEW_MARK_NONE && !view->ships[i].sensed) {
            head_for(rig, view->ships[i].current.position, 0);
        }
    }
    return NULL;
}

static const char *shoot(Rig *rig, const ViewShip *target)
{
    const ViewLead *lead = &rig->flight.view.cockpit.target.lead;
    double angle =
        head_for(rig, dvec3_add(target->current.position, lead->offset), GUN_RANGE_METRES);
    return lead->in_range && angle < ON_TARGET_RADIANS ? "key:Space" : NULL;
}

static const char *shoot_from_behind(Rig *rig, const ViewShip *target, System system)
{
    const View *view = &rig->flight.view;
    uint32_t part = view->cockpit.target.part;
    if (part == NO_PART || view_model_of(view, target)->parts[part].system != system) {
        return "key:N";
    }
    DVec3 astern = pose_to_world(&target->current, dvec3(0, 0, 1.5 * GUN_RANGE_METRES));
    if (dvec3_distance(view_own_ship(view)->current.position, astern) > 0.7 * GUN_RANGE_METRES) {
        head_for(rig, astern, 0);
        return NULL;
    }
    return shoot(rig, target);
}

static void take_over_a_wingman(Rig *rig)
{
    const View *view = &rig->flight.view;
    const ViewShip *target = view_find_present(view, view->cockpit.target.ship);
    tap(rig,
        target && target->pilot.present && !view_ship_is_enemy(view, target) ? "key:7" : "key:T");
}

static void order_everyone_to_form_up(Rig *rig)
{
    Flight *flight = &rig->flight;
    if (!hud_orders_are_open(flight->hud)) {
        tap(rig, "key:O");
    }
    hud_orders_choose(flight->hud, &flight->view, 1, &flight->controls.input);
    hud_orders_choose(flight->hud, &flight->view, 6, &flight->controls.input);
}

// Each of these returns the key to hold, or NULL.
static const char *perform_on_a_hostile(Rig *rig, Deed deed)
{
    const ViewShip *target = seek_hostile(rig);
    if (!target || deed == DEED_TARGET_PART) {
        return target ? "key:N" : NULL;
    }
    head_for(rig, target->current.position, PULSE_RANGE_METRES);
    const ViewCockpit *cockpit = &rig->flight.view.cockpit;
    if (deed == DEED_PULSE_HIT && cockpit->target.range < 2 * PULSE_RANGE_METRES) {
        move(rig, "key:Left Ctrl",
             cockpit->pulse.readiness >= 1 && cockpit->pulse.reach < 1 &&
                 cockpit->pulse.targets_in_band == 0);
    }
    return NULL;
}

static bool is_on(const Rig *rig, Button button)
{
    return input_holds(&rig->flight.controls.input, button);
}

static const char *fight_a_warship(Rig *rig, Deed deed)
{
    const ViewCockpit *cockpit = &rig->flight.view.cockpit;
    if (!seek_hostile(rig)) {
        return NULL;
    }
    if (!is_on(rig, BUTTON_BROADSIDE)) {
        tap(rig, "key:Left Ctrl");
    }
    if (deed == DEED_BEAM_HIT) {
        if (!is_on(rig, BUTTON_AIM_BEAM)) {
            tap(rig, "key:Left Shift");
        }
        return "key:Space";
    }
    if (deed == DEED_BROADSIDE) {
        return "key:W";
    }
    tap(rig, deed == DEED_BATTERY_PART && cockpit->target.part == NO_PART ? "key:N" : "key:;");
    return NULL;
}

static void work_the_flight_deck(Rig *rig, Deed deed)
{
    bool recalls = deed == DEED_WING_RECALL && rig->flight.view.warship.wings[0].flying > 0;
    action_state_press(&rig->flight.actions, recalls ? ACTION_WING_RECALL : ACTION_WING_LAUNCH);
    flight_take_presses(&rig->flight);
}

static const char *evade_missiles(Rig *rig, Deed deed)
{
    const View *view = &rig->flight.view;
    const ViewShip *drone = seek_hostile(rig);
    double missile = dvec3_length(view->cockpit.threat);
    if (deed == DEED_OUTRUN && drone) {
        DVec3 own = view_own_ship(view)->current.position;
        head_for(rig, dvec3_lerp(drone->current.position, own, 3), 0);
        ship_controls_set_throttle(&rig->flight.controls, 1);
        return missile > 0 ? "key:Left Shift" : NULL;
    }
    ship_controls_set_throttle(&rig->flight.controls, 0);
    if (deed == DEED_PULSE_MISSILE) {
        move(rig, "key:Left Ctrl", missile > 0 && missile < MISSILE_PULSE_METRES);
    }
    return deed == DEED_LURE && missile > 0 ? "key:X" : NULL;
}

static const char *perform(Rig *rig, Deed deed)
{
    if (deed == DEED_LURE || deed == DEED_OUTRUN || deed == DEED_PULSE_MISSILE) {
        return evade_missiles(rig, deed);
    }
    if (deed == DEED_ORDER) {
        order_everyone_to_form_up(rig);
    } else if (deed == DEED_TAKE_OVER) {
        take_over_a_wingman(rig);
    } else if (deed == DEED_WING_LAUNCH || deed == DEED_WING_RECALL) {
        work_the_flight_deck(rig, deed);
    } else if (deed >= DEED_BROADSIDE && deed <= DEED_BEAM_HIT) {
        return fight_a_warship(rig, deed);
    } else if (!KEY_OF_DEED[deed]) {
        return perform_on_a_hostile(rig, deed);
    }
    return KEY_OF_DEED[deed];
}

static const char *work_on(Rig *rig, const Objective *step)
{
    if (!view_own_ship(&rig->flight.view)) {
        return "key:7";
    }
    if (step->kind == OBJECTIVE_PERFORM) {
        return perform(rig, step->deed);
    }
    if (step->kind == OBJECTIVE_REACH) {
        head_for(rig, step->place.position, 0);
        return NULL;
    }
    const ViewShip *target = seek_hostile(rig);
    if (!target) {
        return NULL;
    }
    return step->kind == OBJECTIVE_DISABLE ? shoot_from_behind(rig, target, step->system)
                                           : shoot(rig, target);
}

void pupil_follow(Rig *rig, const Objective *step)
{
    const char *key = work_on(rig, step);
    if (key) {
        move(rig, key, 1);
    }
    for (int tick = 0; tick < REACTION_TICKS; tick++) {
        run_frame(rig, TICK_SECONDS);
    }
    if (key) {
        move(rig, key, 0);
    }
    if (key == KEY_OF_DEED[DEED_PULSE]) {
        run_ticks(rig, 1);
    }
}
