#include "ui/hud/incoming_fire.h"

#include "sim/shields.h"

#define MEMORY_SECONDS 0.6     // in which the weight of past hits falls to 1/e
#define HARMLESS_SPEED 3.0     // metres a second
#define REINFORCED_SHARE 0.42  // of the shields, from which a side has had all that is worth giving
#define SHIELDS_TO_SPARE 0.15F // of their capacity
#define EMPTY_SHIELD 10.0F     // points, which is less than one bolt

static HitCause kind_of_hit(const View *view, const Event *hit, const ViewShip *attacker)
{
    if (attacker && attacker->team == view->report.own_team) {
        return HIT_BY_FRIEND;
    }
    if (hit->weapon >= view->weapon_count) {
        return HIT_BY_PULSE;
    }
    if (weapon_kind_is_launched(view->weapons[hit->weapon].kind)) {
        return HIT_BY_MISSILE;
    }
    return attacker && view_model_of(view, attacker)->role > ROLE_BOMBER ? HIT_BY_TURRET
                                                                         : HIT_BY_GUN;
}

static IncomingFire from_hit(const View *view, const Event *hit)
{
    const ViewShip *attacker = view_find_ship(view, hit->other);
    IncomingFire fire = {.points = hit->shield_damage + hit->part_damage,
                         .kind = kind_of_hit(view, hit, attacker),
                         .attacker = hit->other,
                         .side = (Side)hit->side};
    text_format(fire.source, sizeof fire.source, "%s%s%s", attacker ? attacker->name : "",
                attacker ? ": " : "",
                hit->weapon < view->weapon_count ? view->weapons[hit->weapon].title : "Pulse");
    return fire;
}

// The event does not give the damage, for which the speed stands in.
static IncomingFire from_collision(const View *view, const Event *collision)
{
    ShipHandle other = collision->ship == view->cockpit.ship ? collision->other : collision->ship;
    const ViewShip *struck = view_find_ship(view, other);
    IncomingFire fire = {.points = collision->amount > HARMLESS_SPEED ? collision->amount : 0,
                         .kind = HIT_BY_COLLISION,
                         .attacker = other};
    text_copy(fire.source, sizeof fire.source, struck ? struck->name : "Wreckage");
    return fire;
}

void incoming_fire_note(IncomingFire *fire, const View *view, const Event *event, double time)
{
    IncomingFire next =
        event->type == EVENT_HIT ? from_hit(view, event) : from_collision(view, event);
    double lately = fire->points * exp(-scalar_max(time - fire->time, 0) / MEMORY_SECONDS);
    bool same = next.attacker == fire->attacker && next.kind == fire->kind;
    const ViewShip *own = view_find_ship(view, view->cockpit.ship);
    if (!own || next.points == 0 || (!same && next.points < lately)) {
        return;
    }
    next.time = time;
    next.points += same ? lately : 0;
    next.from_below = quat_unrotate(own->current.orientation, event->direction).y > 0;
    *fire = next;
}

static bool shield_is_down(const IncomingFire *fire, const ViewShip *own)
{
    return own && fire->side < SIDE_COUNT && own->shields[fire->side] < EMPTY_SHIELD;
}

const char *incoming_fire_headline(const IncomingFire *fire, const ViewShip *own)
{
    static const char *const hits[SIDE_COUNT + 1] = {"HIT FROM AHEAD", "HIT FROM BEHIND",
                                                     "HIT FROM THE LEFT", "HIT FROM THE RIGHT",
                                                     "HIT FROM ABOVE"};
    static const char *const breaches[SIDE_COUNT] = {"FRONT SHIELD DOWN", "REAR SHIELD DOWN",
                                                     "LEFT SHIELD DOWN", "RIGHT SHIELD DOWN"};
    if (fire->kind == HIT_BY_COLLISION) {
        return "COLLISION";
    }
    if (shield_is_down(fire, own)) {
        return breaches[fire->side];
    }
    return fire->side == SIDE_ALL && fire->from_below ? "HIT FROM BELOW" : hits[fire->side];
}

static Remedy remedy_for_fire(const IncomingFire *fire, const View *view, const ViewShip *own)
{
    const ViewCockpit *cockpit = &view->cockpit;
    if (fire->side < SIDE_COUNT && view_ship_shield_fraction(own) > SHIELDS_TO_SPARE &&
        input_shield_share(&cockpit->input, fire->side) < REINFORCED_SHARE) {
        return (Remedy){fire->side == cockpit->hit_side
                            ? ACTION_SHIELD_LAST_HIT
                            : (Action)(ACTION_SHIELD_FRONT + fire->side),
                        "reinforce that shield"};
    }
    bool is_small = view_model_of(view, own)->role <= ROLE_BOMBER;
    Action boost = cockpit->boost_charge > 0 && !cockpit->boost_spent ? ACTION_BOOST : ACTION_COUNT;
    if (is_small && fire->kind == HIT_BY_TURRET) {
        return (Remedy){boost, "weave and get out of range"};
    }
    if (!shield_is_down(fire, own) && fire->attacker == cockpit->attacker &&
        fire->attacker != cockpit->target.ship) {
        return (Remedy){ACTION_TARGET_ATTACKER, "target your attacker"};
    }
    if (is_small && fire->side == SIDE_FRONT && !shield_is_down(fire, own)) {
        return (Remedy){ACTION_FIRE, "fire back, or break away"};
    }
    return is_small ? (Remedy){boost, boost == ACTION_BOOST ? "boost and turn hard" : "turn hard"}
                    : (Remedy){ACTION_COUNT, "turn another side to them"};
}

Remedy incoming_fire_remedy(const IncomingFire *fire, const View *view, const ViewShip *own)
{
    switch (fire->kind) {
    case HIT_BY_COLLISION:
        return (Remedy){ACTION_SLOWER, "slow down and steer clear"};
    case HIT_BY_FRIEND:
        return (Remedy){ACTION_COUNT, "get out of their line of fire"};
    case HIT_BY_PULSE:
        return (Remedy){ACTION_COUNT, "keep clear of a swelling shell"};
    case HIT_BY_MISSILE:
        return view->cockpit.decoys > 0
                   ? (Remedy){ACTION_DECOY, "drop a decoy when the alarm sounds"}
                   : remedy_for_fire(fire, view, own);
    default:
        return remedy_for_fire(fire, view, own);
    }
}
