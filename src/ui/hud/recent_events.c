#include "ui/hud/recent_events.h"

#include <string.h>

#include "sim/tick.h"
#include "ui/hud/formatting.h"
#include "view/targeting.h"

#define CLOCK_START_SECONDS 1000.0
#define IDLE_CONVERGENCE_METRES 600.0
#define NEAREST_CONVERGENCE_METRES 60.0
#define CONVERGENCE_SECONDS 0.12
#define SHORTEST_RADAR_METRES 1000.0
#define LONGEST_RADAR_METRES 16000.0
#define RADAR_ZOOM_IN_SHARE 0.35 // of the range; under a half, so that it does not hunt
#define RADAR_ZOOM_SECONDS 0.3
#define EARSHOT_METRES 2500.0

Allegiance hud_allegiance(const View *view, const ViewShip *ship)
{
    uint16_t own_team = view->report.own_team;
    if (ship->handle == view->cockpit.ship) {
        return ALLEGIANCE_SELF;
    }
    if (ship->team == TEAM_NEUTRAL || ship->status == SHIP_SURRENDERED) {
        return ALLEGIANCE_NEUTRAL;
    }
    bool is_friend = ship->team == (own_team == TEAM_NEUTRAL ? TEAM_NEUTRAL + 1 : own_team);
    return is_friend ? ALLEGIANCE_FRIEND : ALLEGIANCE_HOSTILE;
}

Line *hud_memory_add_line(RecentEvents *memory, Log *log)
{
    memmove(&log->lines[1], &log->lines[0], (HUD_LINES - 1) * sizeof(Line));
    log->lines[0] = (Line){.time = memory->now};
    return &log->lines[0];
}

static Name name_of(const View *view, const ViewShip *ship)
{
    Name name = {.allegiance = hud_allegiance(view, ship)};
    text_copy(name.text, sizeof name.text, name.allegiance == ALLEGIANCE_SELF ? "You" : ship->name);
    return name;
}

static void flash_sides(double sides[SIDE_COUNT], uint32_t struck, double time)
{
    for (uint32_t side = 0; side < SIDE_COUNT; side++) {
        if (side == struck || struck == SIDE_ALL) {
            sides[side] = time;
        }
    }
}

// A hit on a rock is a miss, and one on a friend is worse.
static void note_strike(RecentEvents *memory, const View *view, const Event *event, double time)
{
    const ViewShip *struck = view_find_ship(view, event->ship);
    if (hud_allegiance(view, struck) == ALLEGIANCE_FRIEND) {
        memory->feat = (Line){
            .time = time, .subject = name_of(view, struck), .text = "is friendly: hold your fire"};
    } else if (view_model_of(view, struck)->role != ROLE_SCENERY) {
        bool stopped = advice_hit_was_stopped(event);
        *(stopped                  ? &memory->struck_armour
          : event->part_damage > 0 ? &memory->struck_hull
                                   : &memory->struck_shield) = time;
        if (event->ship == memory->target) {
            memory->target_armour_struck = stopped ? time : 0;
        }
        advice_note_hit(&memory->advice, view, struck, event, time);
    }
}

static void note_hit(RecentEvents *memory, const View *view, const Event *event, double time)
{
    if (event->ship == view->cockpit.ship) {
        flash_sides(memory->own_sides_hit, event->side, time);
        incoming_fire_note(&memory->incoming, view, event, time);
        memory->hull_hit = event->part_damage > 0 ? time : memory->hull_hit;
        memory->blows[memory->blow_count++ % HUD_BLOWS] =
            (DamageIndicator){time, dvec3_negate(event->direction), event->part_damage > 0};
    } else if (event->other == view->cockpit.ship && event->other != NO_SHIP) {
        note_strike(memory, view, event, time);
    }
    if (event->ship == memory->target) {
        flash_sides(memory->target_sides_hit, event->side, time);
    }
}

static void note_collision(RecentEvents *memory, const View *view, const Event *event, double time)
{
    memory->contacts[memory->contact_count++ % HUD_CONTACT_POINTS] =
        (ContactPoint){time, event->position, event->direction, event->amount};
    bool is_first = event->ship == view->cockpit.ship;
    if (view_is_collision_of(event, view->cockpit.ship)) {
        DVec3 source = is_first ? event->direction : dvec3_negate(event->direction);
        memory->blows[memory->blow_count++ % HUD_BLOWS] = (DamageIndicator){time, source, false};
        incoming_fire_note(&memory->incoming, view, event, time);
    }
}

static void report_part(RecentEvents *memory, const View *view, const ViewShip *ship, uint32_t part,
                        const char *news, double time)
{
    char name[VIEW_NAME_SIZE];
    hud_part_name(name, &view_model_of(view, ship)->parts[part]);
    memory->feat = (Line){.time = time, .subject.text = "Your"};
    if (ship->handle != view->cockpit.ship) {
        text_format(memory->feat.subject.text, sizeof memory->feat.subject.text, "%s's",
                    ship->name);
    }
    text_format(memory->feat.text, sizeof memory->feat.text, "%s %s", name, news);
}

// The viewer's own parts, those that they have shot, and those that come off their target.
static void note_part(RecentEvents *memory, const View *view, const ViewShip *ship,
                      const Event *event, double time)
{
    const ViewModel *model = view_model_of(view, ship);
    ShipHandle own = view->cockpit.ship;
    if (own == NO_SHIP || !view_ship_is_present(ship) || event->part >= model->part_count) {
        return;
    }
    bool involved = event->ship == own || event->other == own;
    if (event->type == EVENT_PART_LOST && (involved || event->ship == memory->target)) {
        uint32_t count = part_mask_count(event->parts);
        char news[VIEW_NAME_SIZE] = "came off";
        if (count > 1) {
            text_format(news, sizeof news, "and %u more part%s came off", count - 1,
                        count > 2 ? "s" : "");
        }
        report_part(memory, view, ship, event->part, news, time);
        if (event->ship == own) {
            advice_offer(&memory->advice, ADVICE_LOST_PART, time);
        }
    } else if (event->type == EVENT_PART_RESTORED && event->ship == own) {
        report_part(memory, view, ship, event->part, "has been replaced", time);
    } else if (event->type == EVENT_PART_DESTROYED && involved &&
               model->parts[event->part].system > SYSTEM_STRUCTURE) {
        report_part(memory, view, ship, event->part, "knocked out", time);
    }
}

static void note_departure(RecentEvents *memory, const View *view, const ViewShip *ship,
                           const Event *event, double time)
{
    if (view_model_of(view, ship)->role == ROLE_SCENERY) {
        return;
    }
    const ViewShip *killer = event->type == EVENT_DESTROYED && event->other != event->ship
                                 ? view_find_ship(view, event->other)
                                 : NULL;
    const char *verb = event->type == EVENT_ESCAPED         ? "jumped out"
                       : event->type == EVENT_SURRENDERED   ? "surrendered"
                       : killer                             ? "destroyed"
                       : ship->handle == view->cockpit.ship ? "were destroyed"
                                                            : "was destroyed";
    Line *line = hud_memory_add_line(memory, &memory->feed);
    line->time = time;
    line->subject = name_of(view, killer ? killer : ship);
    text_copy(line->text, sizeof line->text, verb);
    if (killer) {
        line->object = name_of(view, ship);
    }
    if (killer && killer->handle == view->cockpit.ship) {
        memory->killed = time;
        memory->feat = (Line){.time = time, .subject = line->object, .text = "destroyed"};
    }
}

static void note_ejection(RecentEvents *memory, const View *view, const ViewShip *ship, double time)
{
    Line *line = hud_memory_add_line(memory, &memory->feed);
    line->time = time;
    line->subject = name_of(view, ship);
    text_copy(line->text, sizeof line->text, "ejected");
}

bool hud_is_worth_hearing(const View *view, const ViewShip *ship)
{
    for (uint32_t i = 0; i < view->report.wingman_count; i++) {
        if (view->report.wingmen[i] == handle_index(ship->handle)) {
            return true;
        }
    }
    const ViewShip *own = view_find_ship(view, view->cockpit.ship);
    return !own || ship->has_callsign || ship->handle == view->cockpit.target.ship ||
           (ship->sensed &&
            dvec3_distance(own->current.position, ship->current.position) < EARSHOT_METRES);
}

static void note_radio(RecentEvents *memory, const View *view, const ViewShip *ship,
                       const ViewEvent *event, double time)
{
    bool echo =
        view_ship_is_enemy(view, ship) && (text_equal(event->text, memory->radio.lines[0].text) ||
                                           text_equal(event->text, memory->radio.lines[1].text));
    if (event->text[0] && hud_is_worth_hearing(view, ship) && !echo &&
        ship->handle != view->cockpit.ship) {
        Line *line = hud_memory_add_line(memory, &memory->radio);
        line->time = time;
        line->subject = name_of(view, ship);
        text_copy(line->text, sizeof line->text, event->text);
    }
}

// Of the objectives that open together, the first is announced.
static void note_objective(RecentEvents *memory, const ViewEvent *seen, double time)
{
    bool met = seen->goal_state == VIEW_GOAL_MET;
    if (seen->goal_state != VIEW_GOAL_OPEN) {
        memory->notice = (Line){.time = time,
                                .subject.allegiance = met ? ALLEGIANCE_FRIEND : ALLEGIANCE_HOSTILE};
        text_copy(memory->notice.text, VIEW_LINE_SIZE,
                  met ? "Objective complete" : "Objective failed");
        memory->goal_settled = time;
        if (text_equal(memory->new_goal.text, seen->text)) {
            memory->new_goal = (Line){0};
        }
    } else if (memory->new_goal.time != time) {
        memory->new_goal.time = time;
        text_copy(memory->new_goal.text, VIEW_LINE_SIZE, seen->text);
    }
}

static void note_message(RecentEvents *memory, const ViewEvent *seen, double time)
{
    Line *line = hud_memory_add_line(memory, &memory->story);
    line->time = time;
    text_copy(line->subject.text, sizeof line->subject.text, seen->speaker);
    text_copy(line->text, sizeof line->text, seen->text);
}

// An event is as old as its tick, however late the frame that brings it.
static void note_event(RecentEvents *memory, const View *view, const ViewEvent *seen)
{
    const Event *event = &seen->event;
    const ViewShip *ship = view_find_ship(view, event->ship);
    double time = memory->now - scalar_max((double)view->tick - event->tick - 1, 0) * TICK_SECONDS;
    if (event->type == EVENT_OBJECTIVE) {
        note_objective(memory, seen, time);
    } else if (event->type == EVENT_MESSAGE) {
        note_message(memory, seen, time);
    } else if (event->type == EVENT_COLLISION) {
        note_collision(memory, view, event, time);
    }
    if (!ship) {
        return;
    }
    switch (event->type) {
    case EVENT_HIT:
        note_hit(memory, view, event, time);
        break;
    case EVENT_PART_DESTROYED:
    case EVENT_PART_LOST:
    case EVENT_PART_RESTORED:
        note_part(memory, view, ship, event, time);
        break;
    case EVENT_DESTROYED:
    case EVENT_ESCAPED:
    case EVENT_SURRENDERED:
        note_departure(memory, view, ship, event, time);
        break;
    case EVENT_EJECTED:
        note_ejection(memory, view, ship, time);
        break;
    case EVENT_RADIO:
        note_radio(memory, view, ship, seen, time);
        break;
    case EVENT_TAKEN_OVER:
        if (event->ship == view->cockpit.ship) {
            memory->incoming = (IncomingFire){0};
            memory->notice = (Line){.time = time};
            text_format(memory->notice.text, VIEW_LINE_SIZE, "You are now flying the %s",
                        view_model_of(view, ship)->title);
        }
        break;
    case EVENT_REARMED:
        if (event->ship == view->cockpit.ship) {
            memory->notice = (Line){.time = time, .text = "Rearming"};
        }
        break;
    default:
        break;
    }
}

static double wanted_convergence(const View *view)
{
    const ViewTarget *target = &view->cockpit.target;
    const ViewShip *own = view_own_ship(view);
    const ViewShip *other = view_find_present(view, target->ship);
    if (!own || !other || !target->lead.shown) {
        return IDLE_CONVERGENCE_METRES;
    }
    DVec3 lead = dvec3_add(other->current.position, target->lead.offset);
    return scalar_max(dvec3_distance(own->current.position, lead), NEAREST_CONVERGENCE_METRES);
}

// Wide enough for the target and the nearest enemy, in steps that double.
static void zoom_radar(RecentEvents *memory, const View *view, double seconds)
{
    const ViewShip *own = view_own_ship(view);
    const ViewShip *enemy = view_find_present(view, targeting_nearest_hostile(view, NO_SHIP));
    double needed = own && enemy ? dvec3_distance(own->current.position, enemy->current.position)
                                 : view->cockpit.sensor_range / 2;
    needed = scalar_max(needed, view->cockpit.target.range);
    while (needed > memory->radar_step && memory->radar_step < LONGEST_RADAR_METRES) {
        memory->radar_step *= 2;
    }
    while (needed < memory->radar_step * RADAR_ZOOM_IN_SHARE &&
           memory->radar_step > SHORTEST_RADAR_METRES) {
        memory->radar_step /= 2;
    }
    double kept = memory->radar_range > 0 ? exp(-seconds / RADAR_ZOOM_SECONDS) : 0;
    memory->radar_range = scalar_lerp(memory->radar_step, memory->radar_range, kept);
}

void hud_memory_start(RecentEvents *memory)
{
    *memory = (RecentEvents){.now = CLOCK_START_SECONDS,
                             .convergence = IDLE_CONVERGENCE_METRES,
                             .radar_step = SHORTEST_RADAR_METRES};
}

static void forget_match(RecentEvents *memory)
{
    Log chat = memory->chat;
    double now = memory->now;
    hud_memory_start(memory);
    memory->chat = chat;
    memory->now = now;
}

void hud_memory_update(RecentEvents *memory, const View *view, double seconds)
{
    if (memory->epoch != view->epoch) {
        forget_match(memory);
        memory->epoch = view->epoch;
    }
    memory->now += seconds;
    if (memory->target != view->cockpit.target.ship) {
        memory->target = view->cockpit.target.ship;
        memory->target_chosen = memory->now;
        memory->target_armour_struck = 0;
        memset(memory->target_sides_hit, 0, sizeof memory->target_sides_hit);
    }
    if (memory->ship != view->cockpit.ship || memory->battery != view->cockpit.input.battery) {
        memory->ship = view->cockpit.ship;
        memory->battery = view->cockpit.input.battery;
        memory->battery_chosen = memory->now;
    }
    memory->convergence = scalar_lerp(wanted_convergence(view), memory->convergence,
                                      exp(-seconds / CONVERGENCE_SECONDS));
    zoom_radar(memory, view, seconds);
    for (uint32_t i = 0; i < view->event_count; i++) {
        note_event(memory, view, &view->events[i]);
    }
}
