#include "content/action.h"

#include "core/text.h"

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_PITCH_UP] = {"pitch_up", "Pitch up", GROUP_STEERING},
    [ACTION_PITCH_DOWN] = {"pitch_down", "Pitch down", GROUP_STEERING},
    [ACTION_YAW_LEFT] = {"yaw_left", "Yaw left", GROUP_STEERING},
    [ACTION_YAW_RIGHT] = {"yaw_right", "Yaw right", GROUP_STEERING},
    [ACTION_ROLL_LEFT] = {"roll_left", "Roll left", GROUP_STEERING},
    [ACTION_ROLL_RIGHT] = {"roll_right", "Roll right", GROUP_STEERING},
    [ACTION_STRAFE_LEFT] = {"strafe_left", "Strafe left", GROUP_STEERING},
    [ACTION_STRAFE_RIGHT] = {"strafe_right", "Strafe right", GROUP_STEERING},
    [ACTION_STRAFE_UP] = {"strafe_up", "Strafe up", GROUP_STEERING},
    [ACTION_STRAFE_DOWN] = {"strafe_down", "Strafe down", GROUP_STEERING},
    [ACTION_ASSIST] = {"assist", "Flight assist", GROUP_STEERING},

    [ACTION_FASTER] = {"faster", "Throttle up", GROUP_SPEED},
    [ACTION_SLOWER] = {"slower", "Throttle down", GROUP_SPEED},
    [ACTION_BOOST] = {"boost", "Boost", GROUP_SPEED},
    [ACTION_MATCH_SPEED] = {"match_speed", "Match target's speed", GROUP_SPEED},
    [ACTION_THROTTLE_ZERO] = {"throttle_zero", "Zero throttle", GROUP_SPEED},
    [ACTION_THROTTLE_THIRD] = {"throttle_third", "One-third throttle", GROUP_SPEED},
    [ACTION_THROTTLE_TWO_THIRDS] = {"throttle_two_thirds", "Two-thirds throttle", GROUP_SPEED},
    [ACTION_THROTTLE_FULL] = {"throttle_full", "Full throttle", GROUP_SPEED},
    [ACTION_JUMP] = {"jump", "Jump out (hold)", GROUP_SPEED},

    [ACTION_FIRE] = {"fire", "Fire guns", GROUP_WEAPONS},
    [ACTION_GUN_MODE] = {"gun_mode", "Link or alternate guns", GROUP_WEAPONS},
    [ACTION_MISSILE] = {"missile", "Launch missile", GROUP_WEAPONS},
    [ACTION_MISSILE_KIND] = {"missile_kind", "Next missile type", GROUP_WEAPONS},
    [ACTION_DECOY] = {"decoy", "Drop decoy", GROUP_WEAPONS},
    [ACTION_PULSE] = {"pulse", "Pulse (hold, release)", GROUP_WEAPONS},
    [ACTION_HOLD_TURRETS] = {"hold_turrets", "Turrets hold fire", GROUP_WEAPONS},

    [ACTION_TARGET_NEXT] = {"target_next", "Next target", GROUP_TARGETING},
    [ACTION_TARGET_PREVIOUS] = {"target_previous", "Previous target", GROUP_TARGETING},
    [ACTION_TARGET_HOSTILE] = {"target_hostile", "Nearest hostile", GROUP_TARGETING},
    [ACTION_TARGET_ATTACKER] = {"target_attacker", "Your attacker", GROUP_TARGETING},
    [ACTION_TARGET_RETICLE] = {"target_reticle", "Ship under reticle", GROUP_TARGETING},
    [ACTION_PART_NEXT] = {"part_next", "Next part of target", GROUP_TARGETING},
    [ACTION_PART_RETICLE] = {"part_reticle", "Part under reticle", GROUP_TARGETING},

    [ACTION_SHIELD_DRAG] = {"shield_drag", "Drag shields (hold)", GROUP_SHIP},
    [ACTION_SHIELD_FRONT] = {"shield_front", "Reinforce front shield", GROUP_SHIP},
    [ACTION_SHIELD_REAR] = {"shield_rear", "Reinforce rear shield", GROUP_SHIP},
    [ACTION_SHIELD_LEFT] = {"shield_left", "Reinforce left shield", GROUP_SHIP},
    [ACTION_SHIELD_RIGHT] = {"shield_right", "Reinforce right shield", GROUP_SHIP},
    [ACTION_SHIELD_LAST_HIT] = {"shield_last_hit", "Reinforce side last hit", GROUP_SHIP},
    [ACTION_SHIELD_CENTRE] = {"shield_centre", "Balance shields", GROUP_SHIP},
    [ACTION_POWER_ENGINES] = {"power_engines", "Power to engines", GROUP_SHIP},
    [ACTION_POWER_WEAPONS] = {"power_weapons", "Power to weapons", GROUP_SHIP},
    [ACTION_POWER_SHIELDS] = {"power_shields", "Power to shields", GROUP_SHIP},
    [ACTION_POWER_RESET] = {"power_reset", "Balance power", GROUP_SHIP},
    [ACTION_REPAIR_NEXT] = {"repair_next", "Next repair priority", GROUP_SHIP},
    [ACTION_PANEL] = {"panel", "Control panel", GROUP_SHIP},

    [ACTION_ORDERS] = {"orders", "Give orders", GROUP_GAME},
    [ACTION_CHAT] = {"chat", "Chat (LAN)", GROUP_GAME},
    [ACTION_SCORES] = {"scores", "Scoreboard (LAN)", GROUP_GAME},
    [ACTION_TAKE_OVER] = {"take_over", "Take over a friendly ship", GROUP_GAME},
    [ACTION_CAMERA] = {"camera", "Next camera", GROUP_GAME},
    [ACTION_FREE_CAMERA] = {"free_camera", "Free camera", GROUP_GAME},
    [ACTION_LOOK_BACK] = {"look_back", "Look back (hold)", GROUP_GAME},
    [ACTION_PAUSE] = {"pause", "Pause", GROUP_GAME},
    [ACTION_CONTROLS_CARD] = {"controls_card", "Controls card", GROUP_GAME},
    [ACTION_DEBUG_OVERLAY] = {"debug_overlay", "Debug overlay", GROUP_GAME},
    [ACTION_FULLSCREEN] = {"fullscreen", "Fullscreen", GROUP_GAME},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", GROUP_GAME},

    [ACTION_PITCH_AXIS] = {"pitch_axis", "Pitch", GROUP_AXES},
    [ACTION_YAW_AXIS] = {"yaw_axis", "Yaw", GROUP_AXES},
    [ACTION_ROLL_AXIS] = {"roll_axis", "Roll", GROUP_AXES},
    [ACTION_THROTTLE_AXIS] = {"throttle_axis", "Throttle up and down", GROUP_AXES},
    [ACTION_THROTTLE_LEVER] = {"throttle_lever", "Throttle lever", GROUP_AXES},
    [ACTION_STRAFE_X_AXIS] = {"strafe_x_axis", "Strafe sideways", GROUP_AXES},
    [ACTION_STRAFE_Y_AXIS] = {"strafe_y_axis", "Strafe up and down", GROUP_AXES},
    [ACTION_SHIELD_X_AXIS] = {"shield_x_axis", "Shields sideways", GROUP_AXES},
    [ACTION_SHIELD_Y_AXIS] = {"shield_y_axis", "Shields fore and aft", GROUP_AXES},
};

const char *const ACTION_GROUP_LABELS[GROUP_COUNT] = {
    [GROUP_STEERING] = "Steering", [GROUP_SPEED] = "Speed", [GROUP_WEAPONS] = "Weapons",
    [GROUP_TARGETING] = "Targets", [GROUP_SHIP] = "Ship",   [GROUP_GAME] = "Game",
    [GROUP_AXES] = "Axes",
};

Action action_named(const char *name)
{
    Action action = 0;
    while (action < ACTION_COUNT && !text_equal(ACTIONS[action].name, name)) {
        action++;
    }
    return action;
}
