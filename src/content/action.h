// Everything that a player can bind a control to. One table gives each action its name, its label
// and its place on the controls screens. Missions' texts use the names, as the settings file does,
// which is why the table lies below src/input.
#pragma once

#include <stdbool.h>

typedef enum ActionGroup {
    GROUP_STEERING,
    GROUP_SPEED,
    GROUP_WEAPONS,
    GROUP_TARGETING,
    GROUP_SHIELDS,
    GROUP_SHIP,
    GROUP_COMMAND,
    GROUP_WARSHIP,
    GROUP_VIEW,
    GROUP_GAME,
    GROUP_AXES, // these take a whole analogue axis and run from -1 to 1; the others are buttons
    GROUP_COUNT
} ActionGroup;

typedef enum Action {
    ACTION_PITCH_UP,
    ACTION_PITCH_DOWN,
    ACTION_YAW_LEFT,
    ACTION_YAW_RIGHT,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_STRAFE_UP,
    ACTION_STRAFE_DOWN,
    ACTION_ASSIST,

    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_BOOST,
    ACTION_MATCH_SPEED,
    ACTION_THROTTLE_ZERO, // these four are even steps
    ACTION_THROTTLE_THIRD,
    ACTION_THROTTLE_TWO_THIRDS,
    ACTION_THROTTLE_FULL,
    ACTION_JUMP,

    ACTION_FIRE,
    ACTION_GUN_MODE,
    ACTION_GUN_GROUP,
    ACTION_MISSILE,
    ACTION_MISSILE_KIND,
    ACTION_DECOY,
    ACTION_PULSE,
    ACTION_HOLD_TURRETS,

    ACTION_TARGET_NEXT,
    ACTION_TARGET_PREVIOUS,
    ACTION_TARGET_HOSTILE,
    ACTION_TARGET_ATTACKER,
    ACTION_TARGET_RETICLE,
    ACTION_TARGET_TORPEDO,
    ACTION_TARGET_BOMBER,
    ACTION_TARGET_TURRET,
    ACTION_TARGET_FRIEND,
    ACTION_TARGET_OBJECTIVE,
    ACTION_PART_NEXT,
    ACTION_PART_RETICLE,

    ACTION_SHIELD_DRAG,
    ACTION_SHIELD_FRONT, // these four are in the order of Side
    ACTION_SHIELD_REAR,
    ACTION_SHIELD_LEFT,
    ACTION_SHIELD_RIGHT,
    ACTION_SHIELD_LAST_HIT,
    ACTION_SHIELD_CENTRE,

    ACTION_POWER_ENGINES, // these three are in the order of PowerUse
    ACTION_POWER_WEAPONS,
    ACTION_POWER_SHIELDS,
    ACTION_POWER_RESET,
    ACTION_REPAIR_NEXT,
    ACTION_PANEL,
    ACTION_TOW,
    ACTION_EJECT,

    ACTION_ORDERS,
    ACTION_ORDER_ATTACK,
    ACTION_ORDER_COVER,
    ACTION_ESCORT,
    ACTION_TACTICAL_MAP,
    ACTION_MESSAGE_LOG,
    ACTION_TAKE_OVER,
    ACTION_TIME_COMPRESSION,
    ACTION_QUICK_MENU,

    ACTION_BATTERY_NEXT,
    ACTION_BATTERY_TARGET,
    ACTION_BATTERY_MODE,
    ACTION_AIM_BEAM,
    ACTION_BROADSIDE,
    ACTION_WING_NEXT,
    ACTION_WING_LAUNCH,
    ACTION_WING_RECALL,

    ACTION_CAMERA,
    ACTION_FREE_CAMERA,
    ACTION_ZOOM,
    ACTION_LOOK_BACK,
    ACTION_FREE_LOOK,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,

    ACTION_CHAT,
    ACTION_SCORES,
    ACTION_PAUSE,
    ACTION_CONTROLS_CARD,
    ACTION_DEBUG_OVERLAY,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,

    ACTION_PITCH_AXIS,
    ACTION_YAW_AXIS,
    ACTION_ROLL_AXIS,
    ACTION_THROTTLE_AXIS,  // a sprung stick, which moves the throttle while it is pushed
    ACTION_THROTTLE_LEVER, // a lever, whose position is the throttle
    ACTION_STRAFE_X_AXIS,
    ACTION_STRAFE_Y_AXIS,
    ACTION_SHIELD_X_AXIS,
    ACTION_SHIELD_Y_AXIS,
    ACTION_LOOK_X_AXIS,
    ACTION_LOOK_Y_AXIS,

    ACTION_COUNT
} Action;

// An action for small ships and one for warships may share a control, which then presses both.
typedef enum ActionShips {
    FOR_ANY_SHIP,
    FOR_SMALL_SHIPS,
    FOR_WARSHIPS
} ActionShips;

typedef struct ActionInfo {
    const char *name; // in the settings file, and between braces in a mission's text
    const char *label;
    ActionGroup group;
    ActionShips ships;
    bool added; // since the first release, so a settings file may already use its default control
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];
extern const char *const ACTION_GROUP_LABELS[GROUP_COUNT];

static inline bool action_is_axis(Action action)
{
    return ACTIONS[action].group == GROUP_AXES;
}

// ACTION_COUNT if none has that name.
Action action_named(const char *name);
