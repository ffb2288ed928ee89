#include "ai/orders.h"

#include "ai/firepower.h"
#include "ai/morale.h"
#include "ai/radio.h"
#include "ai/resupply.h"
#include "core/trig.h"
#include "sim/weapons/engagement.h"

enum {
    MOST_REFUSALS_HEARD = 3 // to one order
};

static const double OBEDIENT_MORALE = 0.4;    // from which nobody refuses
static const double DEFIANT_MORALE = 0.2;     // below which everybody does
static const double COMFORT_OF_COMPANY = 0.1; // the morale gained by being called in
static const double HOLD_METRES = 1000;       // from a post, within which its holder fights
static const double POST_GAP_METRES = 30; // between the hulls of ships that are sent to one point
static const double GOLDEN_ANGLE = 2.39996;

// What an order gives each pilot who hears it.
typedef struct Assignment {
    Order order;
    ShipHandle subject;
    DVec3 post;
} Assignment;

// Places ships round a point like the seeds of a sunflower, the first on the point itself.
typedef struct Posts {
    DVec3 centre;
    uint32_t count;
    double taken; // the squares of their widths, added up
} Posts;

static DVec3 next_post(Posts *posts, double radius)
{
    double width = 2 * radius + POST_GAP_METRES;
    double angle = posts->count * GOLDEN_ANGLE;
    double distance = posts->count > 0 ? sqrt(posts->taken) + width / 2 : 0;
    posts->count++;
    posts->taken += width * width;
    return dvec3_add_scaled(posts->centre, dvec3(trig_cos(angle), 0, trig_sin(angle)), distance);
}

static bool is_attack(Order order)
{
    return order == ORDER_ATTACK_TARGET || order == ORDER_DISABLE_TARGET ||
           order == ORDER_DISARM_TARGET;
}

static bool is_guard(Order order)
{
    return order == ORDER_COVER_ME || order == ORDER_PROTECT_TARGET;
}

// Whether the subject was built with anything that the order singles out.
static bool order_applies(const Pilot *pilot, const Ship *subject)
{
    SystemSet systems = engagement_systems_for(pilot->mind->order);
    const ShipClass *ship_class = world_class_of(pilot->world, subject);
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        if (systems & system_set_of(system) && ship_class->system_parts[system] > 0) {
            return true;
        }
    }
    return systems == 0;
}

static const Ship *quarry(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    const Ship *subject = is_attack(mind->order) ? pilot_find(pilot, mind->order_subject) : NULL;
    return subject && ship_is_enemy(pilot->ship, subject) ? subject : NULL;
}

const Ship *orders_ship_to_attack(const Pilot *pilot)
{
    const Ship *subject = quarry(pilot);
    SystemSet systems = engagement_systems_for(pilot->mind->order);
    bool done =
        subject && systems != 0 && !engagement_any_is_working(pilot->world, subject, systems);
    return done ? NULL : subject;
}

static const Ship *companion(const Pilot *pilot)
{
    const Ship *subject = pilot_find(pilot, pilot->mind->order_subject);
    return subject && subject != pilot->ship && !ship_is_enemy(pilot->ship, subject) ? subject
                                                                                     : NULL;
}

const Ship *orders_ship_to_guard(const Pilot *pilot)
{
    return is_guard(pilot->mind->order) ? companion(pilot) : NULL;
}

const Ship *orders_ship_to_follow(const Pilot *pilot)
{
    return pilot->mind->order == ORDER_FORM_UP ? companion(pilot) : NULL;
}

bool orders_allow_attack_on(const Pilot *pilot, const Ship *enemy)
{
    const Mind *mind = pilot->mind;
    if (mind->order != ORDER_HOLD) {
        return mind->order != ORDER_GO_TO;
    }
    double range = HOLD_METRES + pilot->airframe->radius + pilot_airframe_of(pilot, enemy)->radius;
    return dvec3_distance(enemy->body.position, mind->post) < range &&
           dvec3_distance(pilot->ship->body.position, mind->post) < range;
}

static bool can_be_done(const Pilot *pilot)
{
    Order order = pilot->mind->order;
    if (is_attack(order)) {
        const Ship *subject = quarry(pilot);
        return subject && pilot->airframe->reach > 0 && order_applies(pilot, subject);
    }
    if (order == ORDER_ENGAGE_AT_WILL) {
        return true;
    }
    if (order_has_point(order)) {
        // A pilot who has gone to a point waits there until there is somebody to fight.
        bool done = order == ORDER_GO_TO && mind_has_arrived(pilot->mind) &&
                    pilot->mind->menace != NO_SHIP && pilot->airframe->reach > 0;
        return pilot->airframe->mobile && !done;
    }
    if (order == ORDER_RETREAT) {
        // A ship that the scenario withdraws gives up if it cannot leave.
        return pilot->airframe->mobile || mind_has(pilot->mind, MIND_BRIEFED);
    }
    return pilot->airframe->mobile && companion(pilot);
}

static bool takes_courage(Order order)
{
    return order != ORDER_FORM_UP && order != ORDER_RETREAT && order != ORDER_GO_TO;
}

static bool refuses(const Pilot *pilot, Order order)
{
    Mind *mind = pilot->mind;
    if (mind->resolve == RESOLVE_SURRENDER || mind->resolve == RESOLVE_LAST_STAND) {
        return true;
    }
    if (!takes_courage(order)) {
        return false;
    }
    double fear = (OBEDIENT_MORALE - mind->morale) / (OBEDIENT_MORALE - DEFIANT_MORALE);
    return mind->band == BAND_BROKEN || random_chance(&mind->random, fear);
}

static RadioCue acceptance(Order order)
{
    if (order == ORDER_RETREAT) {
        return CUE_RETREATING;
    }
    if (order_has_point(order)) {
        return CUE_MOVING;
    }
    if (order == ORDER_FORM_UP) {
        return CUE_FORMING_UP;
    }
    return is_guard(order) ? CUE_COVERING : CUE_ATTACKING;
}

void orders_replace(Mind *mind, Order order, ShipHandle subject)
{
    bool jumping = mind->resolve == RESOLVE_JUMP;
    if (order == ORDER_RETREAT || mind->order == ORDER_RETREAT) {
        mind_set(mind, MIND_HAS_DESTINATION, false);
    }
    if (jumping || !mind_has(mind, MIND_HAS_DESTINATION)) {
        mind_set(mind, MIND_JUMPS_THERE, false);
    }
    if (jumping || order == ORDER_RETREAT) {
        mind->resolve = RESOLVE_NONE;
        mind->rout = 0;
        mind->choice_tick = 0;
    }
    if (order_has_point(order) || order_has_point(mind->order)) {
        mind->journey.stage = JOURNEY_NOT_BEGUN;
    }
    mind->order = (uint8_t)order;
    mind->order_subject = subject;
}

void orders_drop(Mind *mind)
{
    if (order_has_point(mind->order)) {
        mind->journey.stage = JOURNEY_NOT_BEGUN;
    }
    mind->order = ORDER_ENGAGE_AT_WILL;
    mind->order_subject = NO_SHIP;
}

void orders_jump_if_due(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    bool travels = pilot->airframe->mobile && mind_has(mind, MIND_HAS_DESTINATION);
    bool due = mind->order == ORDER_RETREAT
                   ? !travels || mind_has_arrived(mind)
                   : mind_has(mind, MIND_JUMPS_THERE) && mind_has_arrived(mind) &&
                         !order_has_point(mind->order);
    if (due && mind->resolve != RESOLVE_SURRENDER) {
        mind->resolve = RESOLVE_JUMP;
    }
}

static bool can_harm_quarry(const Pilot *pilot)
{
    const Ship *subject = orders_ship_to_attack(pilot);
    Firepower firepower = firepower_of(pilot);
    return !subject || firepower_harm(pilot, &firepower, subject, false) != HARM_NONE;
}

static RadioCue receive(const Pilot *pilot, Assignment assignment)
{
    Mind *mind = pilot->mind;
    Order order = assignment.order;
    if (refuses(pilot, order)) {
        return CUE_REFUSE;
    }
    Mind before = *mind;
    orders_replace(mind, order, assignment.subject);
    mind->post = assignment.post;
    mind_set(mind, MIND_BRIEFED, false);
    if (!can_be_done(pilot) || !can_harm_quarry(pilot) ||
        (is_guard(order) && pilot_has_errand(pilot))) {
        *mind = before;
        return CUE_UNABLE;
    }
    if (order == ORDER_FORM_UP && mind->band <= BAND_SHAKEN && before.order != ORDER_FORM_UP) {
        morale_hearten(pilot, COMFORT_OF_COMPANY);
    }
    mind->rout = 0;
    mind->manoeuvre = MANOEUVRE_NONE;
    resupply_put_off(pilot);
    mind->choice_tick = 0;
    mind->target_part = 0;
    return acceptance(order);
}

static bool is_addressed(const Pilots *pilots, const World *world, const Ship *speaker,
                         uint32_t slot)
{
    const Ship *ship = &world->ships[slot];
    if (!pilot_is_flying(pilots, world, slot) || ship == speaker || ship->team != speaker->team) {
        return false;
    }
    if (speaker->input.order_scope == ORDER_TO_EVERYONE) {
        return ship_class_is_small(world_class_of(world, ship));
    }
    if (speaker->input.order_scope == ORDER_TO_GROUP) {
        uint32_t bit = slot - handle_index(speaker->input.order_recipient);
        return speaker->input.order_recipient != NO_SHIP && bit < ORDER_GROUP_SLOTS &&
               (speaker->input.order_group >> bit & 1U) != 0;
    }
    const Ship *recipient = world_find_ship(world, speaker->input.order_recipient);
    uint32_t wing = pilots->minds[slot].wing;
    return recipient == ship ||
           (recipient && speaker->input.order_scope == ORDER_TO_WING && wing != NO_WING &&
            wing == pilots->minds[world_index_of(world, recipient)].wing);
}

void orders_hear(Pilots *pilots, World *world, const Event *event)
{
    const Ship *speaker = world_find_ship(world, event->ship);
    if (!speaker || event->code >= ORDER_COUNT) {
        return;
    }
    Order order = (Order)event->code;
    bool about_speaker = order == ORDER_COVER_ME || order == ORDER_FORM_UP;
    Assignment assignment = {.order = order, .subject = about_speaker ? event->ship : event->other};
    Posts posts = {.centre = input_order_point(&speaker->input)};
    uint32_t heard[CUE_COUNT] = {0};
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        if (is_addressed(pilots, world, speaker, slot)) {
            Pilot pilot = pilot_in(pilots, world, slot);
            if (order_has_point(order)) {
                assignment.subject = NO_SHIP;
                assignment.post = next_post(&posts, pilot.airframe->radius);
            }
            RadioCue answer = receive(&pilot, assignment);
            if (heard[answer]++ < (answer == CUE_REFUSE ? MOST_REFUSALS_HEARD : 1)) {
                radio_say(&pilot, answer, event->ship);
            }
        }
    }
}

void orders_review(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    if (mind->order == ORDER_ENGAGE_AT_WILL) {
        return;
    }
    bool lost_nerve =
        mind->band == BAND_BROKEN && takes_courage(mind->order) && !mind_has(mind, MIND_BRIEFED);
    if (lost_nerve) {
        radio_say(pilot, CUE_REFUSE, mind->order_subject);
    }
    if (lost_nerve || !can_be_done(pilot)) {
        orders_drop(mind);
        mind->choice_tick = 0;
    }
}
