#include "content/action.h"

#include "core/text.h"

#define ACTION(its_name, its_label, its_group) \
    .name = (its_name), .label = (its_label), .group = (its_group)
#define ADDED .added = true

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_PITCH_UP] = {ACTION("pitch_up", "Pitch up", GROUP_STEERING)},
    [ACTION_PITCH_DOWN] = {ACTION("pitch_down", "Pitch down", GROUP_STEERING)},
    [ACTION_YAW_LEFT] = {ACTION("yaw_left", "Yaw left", GROUP_STEERING)},
    [ACTION_YAW_RIGHT] = {ACTION("yaw_right", "Yaw right", GROUP_STEERING)},
    [ACTION_ROLL_LEFT] = {ACTION("roll_left", "Roll left", GROUP_STEERING)},
    [ACTION_ROLL_RIGHT] = {ACTION("roll_right", "Roll right", GROUP_STEERING)},
    [ACTION_STRAFE_LEFT] = {ACTION("strafe_left", "Strafe left", GROUP_STEERING)},
    [ACTION_STRAFE_RIGHT] = {ACTION("strafe_right", "Strafe right", GROUP_STEERING)},
    [ACTION_STRAFE_UP] = {ACTION("strafe_up", "Strafe up", GROUP_STEERING)},
    [ACTION_STRAFE_DOWN] = {ACTION("strafe_down", "Strafe down", GROUP_STEERING)},
    [ACTION_ASSIST] = {ACTION("assist", "Flight assist", GROUP_STEERING)},

    [ACTION_FASTER] = {ACTION("faster", "Throttle up", GROUP_SPEED)},
    [ACTION_SLOWER] = {ACTION("slower", "Throttle down", GROUP_SPEED)},
    [ACTION_BOOST] = {ACTION("boost", "Boost", GROUP_SPEED), .ships = FOR_SMALL_SHIPS},
    [ACTION_MATCH_SPEED] = {ACTION("match_speed", "Match target's speed", GROUP_SPEED)},
    [ACTION_THROTTLE_ZERO] = {ACTION("throttle_zero", "Zero throttle", GROUP_SPEED)},
    [ACTION_THROTTLE_THIRD] = {ACTION("throttle_third", "One-third throttle", GROUP_SPEED)},
    [ACTION_THROTTLE_TWO_THIRDS] = {ACTION("throttle_two_thirds", "Two-thirds throttle",
                                           GROUP_SPEED)},
    [ACTION_THROTTLE_FULL] = {ACTION("throttle_full", "Full throttle", GROUP_SPEED)},
    [ACTION_JUMP] = {ACTION("jump", "Jump out (hold)", GROUP_SPEED)},

    [ACTION_FIRE] = {ACTION("fire", "Fire guns", GROUP_WEAPONS)},
    [ACTION_GUN_MODE] = {ACTION("gun_mode", "Link or alternate guns", GROUP_WEAPONS)},
    [ACTION_GUN_GROUP] = {ACTION("gun_group", "Next gun group", GROUP_WEAPONS),
                          .ships = FOR_SMALL_SHIPS, ADDED},
    [ACTION_MISSILE] = {ACTION("missile", "Launch missile", GROUP_WEAPONS),
                        .ships = FOR_SMALL_SHIPS},
    [ACTION_MISSILE_KIND] = {ACTION("missile_kind", "Next missile type", GROUP_WEAPONS),
                             .ships = FOR_SMALL_SHIPS},
    [ACTION_DECOY] = {ACTION("decoy", "Drop decoy", GROUP_WEAPONS), .ships = FOR_SMALL_SHIPS},
    [ACTION_PULSE] = {ACTION("pulse", "Pulse (hold, release)", GROUP_WEAPONS),
                      .ships = FOR_SMALL_SHIPS},
    [ACTION_HOLD_TURRETS] = {ACTION("hold_turrets", "Turrets hold fire", GROUP_WEAPONS)},

    [ACTION_TARGET_NEXT] = {ACTION("target_next", "Next target", GROUP_TARGETING)},
    [ACTION_TARGET_PREVIOUS] = {ACTION("target_previous", "Previous target", GROUP_TARGETING)},
    [ACTION_TARGET_HOSTILE] = {ACTION("target_hostile", "Nearest hostile", GROUP_TARGETING)},
    [ACTION_TARGET_ATTACKER] = {ACTION("target_attacker", "Your attacker", GROUP_TARGETING)},
    [ACTION_TARGET_RETICLE] = {ACTION("target_reticle", "Ship under reticle", GROUP_TARGETING)},
    [ACTION_TARGET_TORPEDO] = {ACTION("target_torpedo", "Nearest torpedo", GROUP_TARGETING), ADDED},
    [ACTION_TARGET_BOMBER] = {ACTION("target_bomber", "Nearest bomber", GROUP_TARGETING), ADDED},
    [ACTION_TARGET_TURRET] = {ACTION("target_turret", "Nearest turret", GROUP_TARGETING), ADDED},
    [ACTION_TARGET_FRIEND] = {ACTION("target_friend", "Friend in trouble", GROUP_TARGETING), ADDED},
    [ACTION_TARGET_OBJECTIVE] = {ACTION("target_objective", "Nearest objective", GROUP_TARGETING),
                                 ADDED},
    [ACTION_PART_NEXT] = {ACTION("part_next", "Next part of target", GROUP_TARGETING)},
    [ACTION_PART_RETICLE] = {ACTION("part_reticle", "Part under reticle", GROUP_TARGETING)},

    [ACTION_SHIELD_DRAG] = {ACTION("shield_drag", "Drag shields (hold)", GROUP_SHIELDS)},
    [ACTION_SHIELD_FRONT] = {ACTION("shield_front", "Reinforce front shield", GROUP_SHIELDS)},
    [ACTION_SHIELD_REAR] = {ACTION("shield_rear", "Reinforce rear shield", GROUP_SHIELDS)},
    [ACTION_SHIELD_LEFT] = {ACTION("shield_left", "Reinforce left shield", GROUP_SHIELDS)},
    [ACTION_SHIELD_RIGHT] = {ACTION("shield_right", "Reinforce right shield", GROUP_SHIELDS)},
    [ACTION_SHIELD_LAST_HIT] = {ACTION("shield_last_hit", "Reinforce side last hit",
                                       GROUP_SHIELDS)},
    [ACTION_SHIELD_CENTRE] = {ACTION("shield_centre", "Balance shields", GROUP_SHIELDS)},

    [ACTION_POWER_ENGINES] = {ACTION("power_engines", "Power to engines", GROUP_SHIP)},
    [ACTION_POWER_WEAPONS] = {ACTION("power_weapons", "Power to weapons", GROUP_SHIP)},
    [ACTION_POWER_SHIELDS] = {ACTION("power_shields", "Power to shields", GROUP_SHIP)},
    [ACTION_POWER_RESET] = {ACTION("power_reset", "Balance power", GROUP_SHIP)},
    [ACTION_REPAIR_NEXT] = {ACTION("repair_next", "Next repair priority", GROUP_SHIP)},
    [ACTION_PANEL] = {ACTION("panel", "Control panel", GROUP_SHIP)},
    [ACTION_TOW] = {ACTION("tow", "Grab or release cargo", GROUP_SHIP), ADDED},
    [ACTION_EJECT] = {ACTION("eject", "Eject (hold)", GROUP_SHIP), ADDED},

    [ACTION_ORDERS] = {ACTION("orders", "Give orders", GROUP_COMMAND)},
    [ACTION_ORDER_ATTACK] = {ACTION("order_attack", "Attack my target", GROUP_COMMAND), ADDED},
    [ACTION_ORDER_COVER] = {ACTION("order_cover", "Cover me", GROUP_COMMAND), ADDED},
    [ACTION_ESCORT] = {ACTION("escort", "Escort list: add or remove", GROUP_COMMAND), ADDED},
    [ACTION_TACTICAL_MAP] = {ACTION("tactical_map", "Tactical map", GROUP_COMMAND), ADDED},
    [ACTION_MESSAGE_LOG] = {ACTION("message_log", "Message log", GROUP_COMMAND), ADDED},
    [ACTION_TAKE_OVER] = {ACTION("take_over", "Take over a friendly ship", GROUP_COMMAND)},
    [ACTION_TIME_COMPRESSION] = {ACTION("time_compression", "Time compression", GROUP_COMMAND),
                                 ADDED},
    [ACTION_QUICK_MENU] = {ACTION("quick_menu", "Quick menu", GROUP_COMMAND), ADDED},

    [ACTION_BATTERY_NEXT] = {ACTION("battery_next", "Next battery", GROUP_WARSHIP),
                             .ships = FOR_WARSHIPS, ADDED},
    [ACTION_BATTERY_TARGET] = {ACTION("battery_target", "Give battery my target", GROUP_WARSHIP),
                               .ships = FOR_WARSHIPS, ADDED},
    [ACTION_BATTERY_MODE] = {ACTION("battery_mode", "Battery: free or hold fire", GROUP_WARSHIP),
                             .ships = FOR_WARSHIPS, ADDED},
    [ACTION_AIM_BEAM] = {ACTION("aim_beam", "Aim the beam", GROUP_WARSHIP), .ships = FOR_WARSHIPS,
                         ADDED},
    [ACTION_BROADSIDE] = {ACTION("broadside", "Roll a broadside on", GROUP_WARSHIP),
                          .ships = FOR_WARSHIPS, ADDED},
    [ACTION_WING_NEXT] = {ACTION("wing_next", "Next wing", GROUP_WARSHIP), .ships = FOR_WARSHIPS,
                          ADDED},
    [ACTION_WING_LAUNCH] = {ACTION("wing_launch", "Launch the wing", GROUP_WARSHIP),
                            .ships = FOR_WARSHIPS, ADDED},
    [ACTION_WING_RECALL] = {ACTION("wing_recall", "Recall wings", GROUP_WARSHIP),
                            .ships = FOR_WARSHIPS, ADDED},

    [ACTION_CAMERA] = {ACTION("camera", "Next camera", GROUP_VIEW)},
    [ACTION_FREE_CAMERA] = {ACTION("free_camera", "Free camera", GROUP_VIEW)},
    [ACTION_ZOOM] = {ACTION("zoom", "Zoom (hold)", GROUP_VIEW), ADDED},
    [ACTION_LOOK_BACK] = {ACTION("look_back", "Look back (hold)", GROUP_VIEW)},
    [ACTION_FREE_LOOK] = {ACTION("free_look", "Free look (hold)", GROUP_VIEW), ADDED},
    [ACTION_LOOK_UP] = {ACTION("look_up", "Look up", GROUP_VIEW), ADDED},
    [ACTION_LOOK_DOWN] = {ACTION("look_down", "Look down", GROUP_VIEW), ADDED},
    [ACTION_LOOK_LEFT] = {ACTION("look_left", "Look left", GROUP_VIEW), ADDED},
    [ACTION_LOOK_RIGHT] = {ACTION("look_right", "Look right", GROUP_VIEW), ADDED},

    [ACTION_CHAT] = {ACTION("chat", "Chat (LAN)", GROUP_GAME)},
    [ACTION_SCORES] = {ACTION("scores", "Scoreboard (LAN)", GROUP_GAME)},
    [ACTION_PAUSE] = {ACTION("pause", "Pause", GROUP_GAME)},
    [ACTION_CONTROLS_CARD] = {ACTION("controls_card", "Controls card", GROUP_GAME)},
    [ACTION_DEBUG_OVERLAY] = {ACTION("debug_overlay", "Debug overlay", GROUP_GAME)},
    [ACTION_FULLSCREEN] = {ACTION("fullscreen", "Fullscreen", GROUP_GAME)},
    [ACTION_SCREENSHOT] = {ACTION("screenshot", "Screenshot", GROUP_GAME)},

    [ACTION_PITCH_AXIS] = {ACTION("pitch_axis", "Pitch", GROUP_AXES)},
    [ACTION_YAW_AXIS] = {ACTION("yaw_axis", "Yaw", GROUP_AXES)},
    [ACTION_ROLL_AXIS] = {ACTION("roll_axis", "Roll", GROUP_AXES)},
    [ACTION_THROTTLE_AXIS] = {ACTION("throttle_axis", "Throttle up and down", GROUP_AXES)},
    [ACTION_THROTTLE_LEVER] = {ACTION("throttle_lever", "Throttle lever", GROUP_AXES)},
    [ACTION_STRAFE_X_AXIS] = {ACTION("strafe_x_axis", "Strafe sideways", GROUP_AXES)},
    [ACTION_STRAFE_Y_AXIS] = {ACTION("strafe_y_axis", "Strafe up and down", GROUP_AXES)},
    [ACTION_SHIELD_X_AXIS] = {ACTION("shield_x_axis", "Shields sideways", GROUP_AXES)},
    [ACTION_SHIELD_Y_AXIS] = {ACTION("shield_y_axis", "Shields fore and aft", GROUP_AXES)},
    [ACTION_LOOK_X_AXIS] = {ACTION("look_x_axis", "Look sideways", GROUP_AXES), ADDED},
    [ACTION_LOOK_Y_AXIS] = {ACTION("look_y_axis", "Look up and down", GROUP_AXES), ADDED},
};

const char *const ACTION_GROUP_LABELS[GROUP_COUNT] = {
    [GROUP_STEERING] = "Steering", [GROUP_SPEED] = "Speed",     [GROUP_WEAPONS] = "Weapons",
    [GROUP_TARGETING] = "Targets", [GROUP_SHIELDS] = "Shields", [GROUP_SHIP] = "Ship",
    [GROUP_COMMAND] = "Command",   [GROUP_WARSHIP] = "Warship", [GROUP_VIEW] = "View",
    [GROUP_GAME] = "Game",         [GROUP_AXES] = "Axes",
};

Action action_named(const char *name)
{
    Action action = 0;
    while (action < ACTION_COUNT && !text_equal(ACTIONS[action].name, name)) {
        action++;
    }
    return action;
}
