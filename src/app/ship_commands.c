#include "app/ship_commands.h"

#include "view/nearest.h"
#include "view/targeting.h"

#define REPEAT_SECONDS 2.0 // within which the same key goes on to the next nearest

static void set_target(ShipInput *input, ShipHandle target)
{
    if (input->target != target) {
        input->target = target;
        input->target_part = 0;
    }
    input->target_missile = target == NO_SHIP ? input->target_missile : 0;
}

// Finding nothing keeps the old target.
static void offer_target(ShipInput *input, Hud *hud, ShipHandle target, const char *if_none)
{
    if (target == NO_SHIP) {
        hud_notify(hud, if_none);
    } else {
        set_target(input, target);
    }
}

// Along the nose, or through a warship's own sight.
static Sight sight_of(const ShipControls *controls, const View *view)
{
    Pose pose = view_ship_pose(view, view_own_ship(view));
    if (controls->sight.active) {
        return (Sight){pose.position, controls->sight.direction};
    }
    return (Sight){pose.position, quat_rotate(pose.orientation, DVEC3_FORWARD)};
}

static void choose_targets(ShipControls *controls, ActionState *actions, const View *view, Hud *hud)
{
    ShipInput *input = &controls->input;
    Sight sight = sight_of(controls, view);
    if (action_state_take(actions, ACTION_TARGET_NEXT)) {
        offer_target(input, hud, targeting_next(view, input->target, 1), "Nothing on the sensors");
    }
    if (action_state_take(actions, ACTION_TARGET_PREVIOUS)) {
        offer_target(input, hud, targeting_next(view, input->target, -1), "Nothing on the sensors");
    }
    if (action_state_take(actions, ACTION_TARGET_HOSTILE)) {
        offer_target(input, hud, targeting_nearest_hostile(view, input->target),
                     "No hostile on the sensors");
    }
    if (action_state_take(actions, ACTION_TARGET_ATTACKER)) {
        offer_target(input, hud, targeting_attacker(view), "Nobody is attacking you");
    }
    if (action_state_take(actions, ACTION_TARGET_RETICLE)) {
        offer_target(input, hud, targeting_under_reticle(view, sight), "Nothing under the reticle");
    }
    if (action_state_take(actions, ACTION_PART_NEXT)) {
        input->target_part = targeting_next_part(view, input->target, input->target_part, 1);
    }
    if (action_state_take(actions, ACTION_PART_RETICLE)) {
        ShipHandle ahead = targeting_under_reticle(view, sight);
        set_target(input, ahead != NO_SHIP ? ahead : input->target);
        input->target_part = targeting_part_under_reticle(view, input->target, sight);
    }
}

// Takes a press. `again` says whether it follows one of the same key.
static bool take_search(ShipControls *controls, ActionState *actions, const View *view,
                        Action action, bool *again)
{
    if (!action_state_take(actions, action)) {
        return false;
    }
    *again = controls->last_search == action &&
             view->tick < controls->search_tick + ticks_from_seconds(REPEAT_SECONDS);
    controls->last_search = action;
    controls->search_tick = view->tick;
    return true;
}

static void find_nearest(ShipControls *controls, ActionState *actions, const View *view, Hud *hud)
{
    static const struct {
        Action action;
        ShipHandle (*find)(const View *view, ShipHandle last);
        const char *if_none;
    } searches[] = {
        {ACTION_TARGET_BOMBER, nearest_bomber, "No bomber on the sensors"},
        {ACTION_TARGET_FRIEND, nearest_friend_in_trouble, "No friend near by is in trouble"},
        {ACTION_TARGET_OBJECTIVE, nearest_objective, "No objective on the sensors"},
    };
    ShipInput *input = &controls->input;
    bool again = false;
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        if (take_search(controls, actions, view, searches[i].action, &again)) {
            offer_target(input, hud, searches[i].find(view, again ? input->target : NO_SHIP),
                         searches[i].if_none);
        }
    }
    if (take_search(controls, actions, view, ACTION_TARGET_TURRET, &again)) {
        ShipPart turret =
            nearest_turret(view, (ShipPart){input->target, again ? input->target_part : 0});
        offer_target(input, hud, turret.ship, "No hostile turret on the sensors");
        input->target_part = turret.ship != NO_SHIP ? turret.part : input->target_part;
    }
    if (take_search(controls, actions, view, ACTION_TARGET_TORPEDO, &again)) {
        uint32_t torpedo = nearest_torpedo(view, again ? input->target_missile : 0);
        if (torpedo == 0) {
            hud_notify(hud, "No torpedo on the sensors");
        } else {
            set_target(input, NO_SHIP);
            input->target_missile = torpedo;
        }
    }
}

// Each kind of fixed gun that works is a group. All the guns together come after the last.
static void next_gun_group(ShipInput *input, const View *view, Hud *hud)
{
    const ViewCockpit *cockpit = &view->cockpit;
    uint32_t kinds = 0;
    uint16_t next = 0;
    for (const ViewWeaponGroup *group = cockpit->groups;
         group < cockpit->groups + cockpit->group_count; group++) {
        uint16_t number = (uint16_t)(group->weapon + 1);
        if (group->system == SYSTEM_GUN && group->working > 0) {
            kinds++;
            next = number > input->gun_group && (next == 0 || number < next) ? number : next;
        }
    }
    input->gun_group = kinds > 1 ? next : 0;
    char news[VIEW_LINE_SIZE] = "All guns";
    if (input->gun_group > 0) {
        text_format(news, sizeof news, "%s only", view->weapons[next - 1].title);
    }
    // In a warship the same key chooses a battery, which has its own notice.
    if (kinds > 1 || view_model_of(view, view_own_ship(view))->role <= ROLE_BOMBER) {
        hud_notify(hud, kinds > 1 ? news : "This ship has no second kind of gun");
    }
}

static void command(ShipInput *input, ActionState *actions, const View *view, Hud *hud)
{
    if (action_state_take(actions, ACTION_ORDERS)) {
        hud_orders_toggle(hud);
    }
    if (action_state_take(actions, ACTION_ORDER_ATTACK)) {
        hud_order_everyone(hud, view, ORDER_ATTACK_TARGET, input);
    }
    if (action_state_take(actions, ACTION_ORDER_COVER)) {
        hud_order_everyone(hud, view, ORDER_COVER_ME, input);
    }
    if (action_state_take(actions, ACTION_ESCORT)) {
        hud_toggle_escort(hud, view, input->target);
    }
}

static void choose_speed(ShipControls *controls, ActionState *actions, Hud *hud)
{
    const int steps = ACTION_THROTTLE_FULL - ACTION_THROTTLE_ZERO;
    for (int step = 0; step <= steps; step++) {
        if (action_state_take(actions, (Action)(ACTION_THROTTLE_ZERO + step))) {
            ship_controls_set_throttle(controls, (double)step / steps);
        }
    }
    if (action_state_take(actions, ACTION_MATCH_SPEED)) {
        controls->matching_speed = !controls->matching_speed;
        hud_notify(hud, controls->matching_speed ? "Matching the target's speed" : "Holding speed");
    }
}

static void flip_switches(ShipInput *input, ActionState *actions, Hud *hud)
{
    static const struct {
        Action action;
        Button button;
        const char *when_set;
        const char *when_clear;
    } switches[] = {
        {ACTION_ASSIST, BUTTON_ASSIST_OFF, "Flight assist off", "Flight assist on"},
        {ACTION_GUN_MODE, BUTTON_GUNS_IN_TURN, "Guns alternating", "Guns linked"},
        {ACTION_TOW, BUTTON_TOW, "Tow line out", "Tow line stowed"},
        {ACTION_HOLD_TURRETS, BUTTON_HOLD_TURRETS, "Turrets hold fire", "Turrets fire at will"},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (action_state_take(actions, switches[i].action)) {
            bool set = !input_holds(input, switches[i].button);
            input_set_button(input, switches[i].button, set);
            hud_notify(hud, set ? switches[i].when_set : switches[i].when_clear);
        }
    }
}

static void use_stores(ShipInput *input, ActionState *actions, const ViewCockpit *cockpit, Hud *hud)
{
    if (action_state_take(actions, ACTION_MISSILE)) {
        input->launches++;
        if (cockpit->missile_rounds == 0 && cockpit->missile_kind_count > 0) {
            hud_notify(hud, "No missiles");
        }
    }
    if (action_state_take(actions, ACTION_MISSILE_KIND) && cockpit->missile_kind_count > 0) {
        input->missile_kind = (uint8_t)((input->missile_kind + 1U) % cockpit->missile_kind_count);
    }
    if (action_state_take(actions, ACTION_DECOY)) {
        input->decoys++;
        if (cockpit->decoys == 0 && cockpit->decoy_capacity > 0) {
            hud_notify(hud, "No decoys");
        }
    }
}

static void run_ship(ShipInput *input, ActionState *actions, const View *view)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (action_state_take(actions, (Action)(ACTION_SHIELD_FRONT + side))) {
            input_reinforce_shield(input, side);
        }
    }
    if (action_state_take(actions, ACTION_SHIELD_LAST_HIT) && view->cockpit.hit_side < SIDE_COUNT) {
        input_reinforce_shield(input, view->cockpit.hit_side);
    }
    if (action_state_take(actions, ACTION_SHIELD_CENTRE)) {
        input->shield_x = 0;
        input->shield_y = 0;
    }
    for (PowerUse use = 0; use < POWER_USE_COUNT; use++) {
        if (action_state_take(actions, (Action)(ACTION_POWER_ENGINES + use))) {
            input_add_power(input, use);
        }
    }
    if (action_state_take(actions, ACTION_POWER_RESET)) {
        input_reset_power(input);
    }
    if (action_state_take(actions, ACTION_REPAIR_NEXT)) {
        hud_cycle_repair_priority(view, input);
    }
}

void ship_commands_run(ShipControls *controls, ActionState *actions, const View *view, Hud *hud)
{
    find_nearest(controls, actions, view, hud);
    choose_targets(controls, actions, view, hud);
    choose_speed(controls, actions, hud);
    flip_switches(&controls->input, actions, hud);
    use_stores(&controls->input, actions, &view->cockpit, hud);
    run_ship(&controls->input, actions, view);
    if (action_state_take(actions, ACTION_GUN_GROUP)) {
        next_gun_group(&controls->input, view, hud);
    }
    command(&controls->input, actions, view, hud);
}
