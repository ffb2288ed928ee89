#include "app/flight.h"

#include "app/ship_commands.h"
#include "app/warship_commands.h"
#include "game/scenario_info.h"
#include "match/mission/mission.h"
#include "ui/screens/screen_list.h"
#include "view/capture.h"

#define ENDING_DELAY_SECONDS 2.0 // to see the last explosion, and to let go of the trigger
#define FREE_CAMERA_SPEED 120.0  // metres a second
#define FREE_CAMERA_BOOST 8.0
#define FREE_CAMERA_TURN_RATE 1.4 // radians a second
#define COCKPIT_AIM_SHARE 0.48    // of the field of view, so that the aim point stays on screen

void flight_open(Flight *flight, Shell *shell)
{
    *flight = (Flight){.shell = shell, .actions.bindings = &shell->bindings, .hud = hud_create()};
    flight->director.mode = shell->profile.settings.cockpit_camera ? CAMERA_COCKPIT : CAMERA_CHASE;
    shell->view = &flight->view;
}

void flight_close(Flight *flight)
{
    hud_destroy(flight->hud);
    view_free(&flight->view);
}

static bool hands_are_on_ship(const Flight *flight)
{
    return !screens_top(&flight->shell->screens) && !flight->director.free;
}

// Forgets the last match when another has begun.
static void notice_new_match(Flight *flight)
{
    const Shell *shell = flight->shell;
    uint32_t match_serial = shell->battle.session ? session_match_serial(shell->battle.session) : 0;
    if (flight->session_serial == shell->battle.serial && flight->match_serial == match_serial) {
        return;
    }
    flight->session_serial = shell->battle.serial;
    flight->match_serial = match_serial;
    flight->has_match = false;
    flight->panel_open = false;
    flight->seconds_decided = 0;
    flight->seconds_down = 0;
    flight->seconds_quiet = 0;
    flight->speed = 1;
    flight->controls = (ShipControls){0};
    flight->director = (CameraDirector){.mode = flight->director.mode};
    order_queue_free(&flight->shell->orders);
    view_restart(&flight->view);
}

// Nothing is sent between a take-over and the host's word of it.
static void send_map_orders(Flight *flight, const Match *match, const Ship *ship)
{
    const Session *session = flight->shell->battle.session;
    const Match *confirmed = session_confirmed_match(session);
    const Ship *heard =
        world_find_ship(match_world(confirmed), world_handle_of(match_world(match), ship));
    ShipControls *controls = &flight->controls;
    ship_controls_take_ship(controls, match_world(match), ship);
    if (heard && controls->asking_ticks == 0) {
        ShipHandle wanted = order_queue_send(&flight->shell->orders, &controls->input, heard);
        if (wanted != NO_SHIP) {
            ship_controls_ask_for_ship(controls, wanted);
        }
    }
}

static ShipInput read_controls(void *context, const Match *match, const Ship *ship)
{
    Flight *flight = context;
    // Picking a target or turning the shields would do a lesson's step for the player.
    Settings settings = flight->shell->profile.settings;
    settings.auto_target &= !mission_awaits_deed(match, DEED_TARGET);
    settings.auto_shields &= !mission_awaits_deed(match, DEED_SHIELD_FRONT) &&
                             !mission_awaits_deed(match, DEED_SHIELD_REAR) &&
                             !mission_awaits_deed(match, DEED_SHIELD_EVEN);
    ActionState idle = {.bindings = &flight->shell->bindings};
    if (!hands_are_on_ship(flight) && settings.mouse == MOUSE_IS_STICK) {
        flight->controls.mouse = (MouseAim){0};
    }
    send_map_orders(flight, match, ship);
    return ship_controls_read(&flight->controls,
                              hands_are_on_ship(flight) ? &flight->actions : &idle, &settings,
                              match_world(match), ship);
}

// In flight it is the target that is taken over; after a loss, the ship that the camera is on.
static void take_over(Flight *flight)
{
    const Session *session = flight->shell->battle.session;
    if (!flight->has_match || !session_ship(session)) {
        return;
    }
    const View *view = &flight->view;
    ShipHandle wanted =
        view_own_ship(view) ? flight->controls.input.target : flight->director.watched;
    if (view_find_present(view, wanted) &&
        match_can_take_over(session_match(session), session_seat(session), handle_index(wanted))) {
        ship_controls_ask_for_ship(&flight->controls, wanted);
    } else if (!view->report.can_take_over) {
        hud_notify(flight->hud, "There is no ship to take over");
    } else if (view_own_ship(view)) {
        hud_notify(flight->hud, "Target a friendly ship to take it over");
    } else {
        ship_controls_ask_for_ship(&flight->controls, NO_SHIP);
    }
}

Controls flight_controls(Flight *flight)
{
    notice_new_match(flight);
    if (flight->shell->requests.take_over) {
        flight->shell->requests.take_over = false;
        take_over(flight);
    }
    return (Controls){read_controls, flight};
}

static void capture(Flight *flight, const Session *session)
{
    const Match *match = session_match(session);
    ViewSource source = {.match = match,
                         .confirmed = session_confirmed_match(session),
                         .seat = flight->shell->battle.is_players ? session_seat(session) : NO_SEAT,
                         .predicted = session_role(session) == SESSION_GUEST};
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        source.player_names[seat] = lobby_name_of_seat(session_lobby(session), seat);
    }
    view_capture(&flight->view, &source);
    uint32_t count = 0;
    const Event *events = session_events(session, &count);
    view_add_events(&flight->view, match, events, count);
    flight->view.blend = session_tick_fraction(session);
    if (session_ship(session)) {
        ship_controls_take_ship(&flight->controls, match_world(match), session_ship(session));
    }
}

static void fly_free_camera(Flight *flight, CameraRequest *direction, double seconds)
{
    const ActionState *held = &flight->actions;
    DVec3 move = dvec3(
        ship_controls_axis(held, ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT, ACTION_STRAFE_X_AXIS),
        ship_controls_axis(held, ACTION_STRAFE_DOWN, ACTION_STRAFE_UP, ACTION_STRAFE_Y_AXIS),
        -ship_controls_axis(held, ACTION_SLOWER, ACTION_FASTER, ACTION_THROTTLE_AXIS));
    DVec3 turn =
        dvec3(ship_controls_axis(held, ACTION_PITCH_DOWN, ACTION_PITCH_UP, ACTION_PITCH_AXIS),
              -ship_controls_axis(held, ACTION_YAW_LEFT, ACTION_YAW_RIGHT, ACTION_YAW_AXIS),
              -ship_controls_axis(held, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, ACTION_ROLL_AXIS));
    double speed =
        FREE_CAMERA_SPEED * (action_state_held(held, ACTION_BOOST) ? FREE_CAMERA_BOOST : 1);
    direction->move = dvec3_scale(move, speed * seconds);
    direction->turn = dvec3_add_scaled(flight->free_turn, turn, FREE_CAMERA_TURN_RATE * seconds);
    flight->free_turn = DVEC3_ZERO;
}

// Zoom and free look, which work in a recording too.
static CameraRequest read_gaze(Flight *flight)
{
    const ActionState *held = &flight->actions;
    if (!action_state_held(held, ACTION_FREE_LOOK)) {
        flight->director.mouse_look = (CameraLook){0};
    }
    return (CameraRequest){
        .zoom = action_state_held(held, ACTION_ZOOM),
        .look_right =
            ship_controls_axis(held, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT, ACTION_LOOK_X_AXIS),
        .look_up = ship_controls_axis(held, ACTION_LOOK_DOWN, ACTION_LOOK_UP, ACTION_LOOK_Y_AXIS)};
}

static void direct_camera(Flight *flight, double seconds)
{
    const Settings *settings = &flight->shell->profile.settings;
    bool aiming = flight->controls.mouse.engaged && settings->mouse == MOUSE_AIMS &&
                  view_own_ship(&flight->view);
    CameraRequest direction = read_gaze(flight);
    direction.cinematic = !flight->shell->battle.is_players;
    direction.looking_back = action_state_held(&flight->actions, ACTION_LOOK_BACK);
    direction.aim = aiming ? flight->controls.mouse.direction : DVEC3_ZERO;
    const Gunsight *sight = &flight->controls.sight;
    direction.aim = sight->active ? sight->direction : direction.aim;
    direction.outside = sight->active && input_holds(&flight->controls.input, BUTTON_AIM_BEAM);
    if (flight->director.free && !screens_top(&flight->shell->screens)) {
        fly_free_camera(flight, &direction, seconds);
    }
    camera_director_update(&flight->director, &flight->view, settings, direction, seconds);
    double magnification = camera_rig_magnification(&flight->director.rig);
    flight->controls.aim_slowing = 1 - 1 / magnification;
    flight->controls.aim_reach =
        flight->director.mode == CAMERA_COCKPIT
            ? (radians_from_degrees(settings->field_of_view) * COCKPIT_AIM_SHARE -
               flight->director.subject.seat.tilt) /
                  magnification
            : 0;
}

double flight_follow(Flight *flight, double seconds)
{
    notice_new_match(flight);
    if (flight->shell->battle.viewer.playback) {
        CameraRequest direction = read_gaze(flight);
        fly_free_camera(flight, &direction, seconds);
        return flight_follow_recording(flight, direction, seconds);
    }
    const Session *session = flight->shell->battle.session;
    if (!session || !session_match(session)) {
        flight->has_match = false;
        return 0;
    }
    double before = view_time(&flight->view);
    capture(flight, session);
    double played = flight->has_match ? scalar_max(view_time(&flight->view) - before, 0) : 0;
    flight->has_match = true;
    if (flight->view.report.outcome == VIEW_UNDECIDED) {
        flight->decided_tick = flight->view.tick + 1;
    }

    ActionState idle = {.bindings = &flight->shell->bindings};
    warship_commands_aim(&flight->controls, hands_are_on_ship(flight) ? &flight->actions : &idle,
                         &flight->view, &flight->director, played);
    direct_camera(flight, flight->director.free ? seconds : played);
    // A line must stay on the HUD for as long as it takes to read, however fast time runs.
    hud_update(flight->hud, &flight->view, played / u32_max(flight->speed, 1));
    flight_follow_pacing(flight, played);
    message_log_update(&flight->shell->messages, &flight->view);
    return played;
}

static bool is_down_for_good(const View *view)
{
    // While a mission waits for the player to take over a ship, the HUD says so, and Enter must
    // not throw the mission away.
    return view->cockpit.ship != NO_SHIP && !view_own_ship(view) && view->report.respawn_in == 0 &&
           view->report.take_over_in == 0;
}

bool flight_is_over(const Flight *flight)
{
    return flight->has_match && flight->shell->battle.is_players &&
           (flight->view.report.outcome != VIEW_UNDECIDED || is_down_for_good(&flight->view));
}

// True once, when the timer passes the delay.
static bool timer_rings(double *timer, double seconds)
{
    bool waiting = *timer < ENDING_DELAY_SECONDS;
    *timer += seconds;
    return waiting && *timer >= ENDING_DELAY_SECONDS;
}

void flight_announce_ending(Flight *flight, double seconds)
{
    Screens *screens = &flight->shell->screens;
    const ScreenType *top = screens_top(screens);
    if (view_own_ship(&flight->view)) {
        flight->seconds_down = 0;
    }
    if (!flight_is_over(flight) || (top && top != &SHOT_DOWN_SCREEN)) {
        return;
    }
    if (flight->view.report.outcome == VIEW_UNDECIDED) {
        if (timer_rings(&flight->seconds_down, seconds)) {
            screens_push(screens, &SHOT_DOWN_SCREEN);
        }
    } else if (timer_rings(&flight->seconds_decided, seconds)) {
        screens_clear(screens);
        result_screen_open(screens, &flight->shell->battle, flight->decided_tick);
    }
}

void flight_go_on(Flight *flight)
{
    if (flight->view.report.outcome == VIEW_VICTORY &&
        scenario_info_has_chapter(match_scenario(session_match(flight->shell->battle.session)))) {
        flight->seconds_decided = ENDING_DELAY_SECONDS;
        result_screen_open(&flight->shell->screens, &flight->shell->battle, flight->decided_tick);
    } else {
        battle_try_again(&flight->shell->battle);
        shell_follow_battle(flight->shell);
    }
}

static void choose_camera(Flight *flight)
{
    CameraDirector *director = &flight->director;
    if (action_state_take(&flight->actions, ACTION_CAMERA)) {
        director->mode =
            director->free ? director->mode : (director->mode + 1) % COUNT_OF(CAMERA_TITLES);
        director->free = false;
        hud_notify(flight->hud, CAMERA_TITLES[director->mode]);
        flight->shell->profile.settings.cockpit_camera = director->mode == CAMERA_COCKPIT;
    }
    if (action_state_take(&flight->actions, ACTION_FREE_CAMERA)) {
        director->free = !director->free;
        hud_notify(flight->hud, CAMERA_TITLES[director->mode]);
    }
}

void flight_take_presses(Flight *flight)
{
    ActionState *actions = &flight->actions;
    choose_camera(flight);
    flight->shell->requests.take_over |= action_state_take(actions, ACTION_TAKE_OVER);
    flight->debug = flight->debug != action_state_take(actions, ACTION_DEBUG_OVERLAY);
    if (view_own_ship(&flight->view) && !flight->director.free) {
        flight->panel_open = flight->panel_open != action_state_take(actions, ACTION_PANEL);
        warship_commands_run(&flight->controls, actions, &flight->view, flight->hud);
        if (action_state_take(actions, ACTION_TIME_COMPRESSION)) {
            flight_toggle_time_compression(flight);
        }
        ship_commands_run(&flight->controls, actions, &flight->view, flight->hud);
    } else {
        int step = action_state_take(actions, ACTION_TARGET_NEXT) ||
                   action_state_take(actions, ACTION_TARGET_HOSTILE);
        step -= action_state_take(actions, ACTION_TARGET_PREVIOUS);
        if (step != 0 && !flight->director.free) {
            camera_director_watch_next(&flight->director, &flight->view, step);
        }
        action_state_forget_presses(actions);
    }
}

void flight_move_mouse(Flight *flight, double right, double down)
{
    const Settings *settings = &flight->shell->profile.settings;
    const ViewShip *ship = view_own_ship(&flight->view);
    const CameraRig *rig = &flight->director.rig;
    double gain = 1 / camera_rig_magnification(rig);
    double rate =
        radians_from_degrees(MOUSE_DEGREES_PER_COUNT) * settings->mouse_sensitivity * gain;
    double up = settings->invert_mouse ? down : -down;
    if (flight->director.free) {
        flight->free_turn = dvec3_add_scaled(flight->free_turn, dvec3(up, -right, 0), rate);
    } else if (action_state_held(&flight->actions, ACTION_FREE_LOOK)) {
        camera_director_look(&flight->director, rate * right, rate * up);
    } else if (ship && action_state_held(&flight->actions, ACTION_SHIELD_DRAG)) {
        hud_slide_shields(flight->hud, vec2_at((float)right, (float)down), &flight->controls.input);
    } else if (ship && flight->controls.sight.active) {
        gunsight_turn(&flight->controls.sight, rig->steady, rate * right, rate * up);
    } else if (ship && !flight->shell->battle.autopilot) {
        Quat own = ship->current.orientation;
        mouse_aim_move(&flight->controls.mouse, settings, own,
                       rig->mode == CAMERA_CHASE ? rig->steady : own, gain * right, gain * down);
    }
}

bool flight_wants_mouse(const Flight *flight)
{
    if (screens_top(&flight->shell->screens) == &VIEWER_SCREEN) {
        return flight->director.free && flight->shell->battle.viewer.looking;
    }
    bool has_use = flight->director.free || (view_own_ship(&flight->view) && !flight->panel_open &&
                                             !flight->shell->battle.autopilot);
    return flight->has_match && !screens_top(&flight->shell->screens) && has_use;
}
