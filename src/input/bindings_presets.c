// The bindings that the game comes with, in the spelling of the settings file.
#include "input/bindings.h"

#include "core/assert.h"

#define SHIFT "key:Left Shift"
#define ALT "key:Left Alt"
#define BUMPER "pad:leftshoulder"
#define BACK "pad:back"

// A control, and then its modifier if it has one.
typedef const char *PresetEntry[2];

typedef PresetEntry KeyTable[ACTION_COUNT][2];

// What both keyboard presets agree on.
static const KeyTable COMMON_KEYS = {
    [ACTION_MATCH_SPEED] = {{"key:M"}},
    [ACTION_THROTTLE_ZERO] = {{"key:Backspace"}},
    [ACTION_THROTTLE_THIRD] = {{"key:["}},
    [ACTION_THROTTLE_TWO_THIRDS] = {{"key:]"}},
    [ACTION_THROTTLE_FULL] = {{"key:\\"}},
    [ACTION_GUN_MODE] = {{"key:."}},
    [ACTION_MISSILE_KIND] = {{"key:/"}},
    [ACTION_DECOY] = {{"key:X"}},
    [ACTION_TARGET_NEXT] = {{"key:T"}},
    [ACTION_TARGET_HOSTILE] = {{"key:H"}},
    [ACTION_TARGET_RETICLE] = {{"key:Y"}},
    [ACTION_SHIELD_FRONT] = {{"key:Up"}},
    [ACTION_SHIELD_REAR] = {{"key:Down"}},
    [ACTION_SHIELD_LEFT] = {{"key:Left"}},
    [ACTION_SHIELD_RIGHT] = {{"key:Right"}},
    [ACTION_REPAIR_NEXT] = {{"key:5"}},
    [ACTION_HOLD_TURRETS] = {{"key:6"}},
    [ACTION_TAKE_OVER] = {{"key:7"}},
    [ACTION_PANEL] = {{"key:P"}},
    [ACTION_PAUSE] = {{"key:Escape"}, {"key:Pause"}},
    [ACTION_CONTROLS_CARD] = {{"key:F1"}},
    [ACTION_FREE_CAMERA] = {{"key:F2"}},
    [ACTION_DEBUG_OVERLAY] = {{"key:F3"}},
    [ACTION_SCORES] = {{"key:F4"}},
    [ACTION_CHAT] = {{"key:Return"}},
    [ACTION_FULLSCREEN] = {{"key:F11"}},
    [ACTION_SCREENSHOT] = {{"key:F12"}, {"key:PrintScreen"}},
    [ACTION_GUN_GROUP] = {{"key:'"}, {"mouse:wheel_down"}},
    [ACTION_ORDER_ATTACK] = {{"key:8"}, {"mouse:forward"}},
    [ACTION_ORDER_COVER] = {{"key:9"}, {"mouse:back"}},
    [ACTION_ESCORT] = {{"key:0"}},
    [ACTION_TACTICAL_MAP] = {{"key:F5"}},
    [ACTION_MESSAGE_LOG] = {{"key:F6"}},
    [ACTION_TIME_COMPRESSION] = {{"key:F7"}},
    [ACTION_QUICK_MENU] = {{"key:F8"}},
    [ACTION_EJECT] = {{"key:Backspace", ALT}},
    [ACTION_ZOOM] = {{"mouse:middle"}, {"key:CapsLock"}},
    [ACTION_LOOK_UP] = {{"key:Up", ALT}},
    [ACTION_LOOK_DOWN] = {{"key:Down", ALT}},
    [ACTION_LOOK_LEFT] = {{"key:Left", ALT}},
    [ACTION_LOOK_RIGHT] = {{"key:Right", ALT}},
    [ACTION_BATTERY_NEXT] = {{"mouse:wheel_down"}, {"key:'"}},
    [ACTION_BATTERY_MODE] = {{"key:/"}},
    [ACTION_WING_NEXT] = {{"key:F9"}},
    [ACTION_WING_LAUNCH] = {{"key:X"}},
    [ACTION_WING_RECALL] = {{"key:F10"}},
};

// The left hand stays on WASD. The right hand holds the mouse, or rests on IJKL.
static const KeyTable STANDARD_KEYS = {
    [ACTION_PITCH_UP] = {{"key:I"}},
    [ACTION_PITCH_DOWN] = {{"key:K"}},
    [ACTION_YAW_LEFT] = {{"key:J"}},
    [ACTION_YAW_RIGHT] = {{"key:L"}},
    [ACTION_ROLL_LEFT] = {{"key:Q"}},
    [ACTION_ROLL_RIGHT] = {{"key:E"}},
    [ACTION_STRAFE_LEFT] = {{"key:A"}},
    [ACTION_STRAFE_RIGHT] = {{"key:D"}},
    [ACTION_STRAFE_UP] = {{"key:R"}},
    [ACTION_STRAFE_DOWN] = {{"key:F"}},
    [ACTION_ASSIST] = {{"key:Z"}},
    [ACTION_FASTER] = {{"key:W"}},
    [ACTION_SLOWER] = {{"key:S"}},
    [ACTION_BOOST] = {{SHIFT}},
    [ACTION_JUMP] = {{"key:="}},
    [ACTION_FIRE] = {{"mouse:left"}, {"key:Space"}},
    [ACTION_MISSILE] = {{"mouse:right"}, {"key:;"}},
    [ACTION_PULSE] = {{"key:Left Ctrl"}},
    [ACTION_TARGET_PREVIOUS] = {{"key:,"}},
    [ACTION_TARGET_ATTACKER] = {{"key:G"}},
    [ACTION_PART_NEXT] = {{"key:N"}},
    [ACTION_PART_RETICLE] = {{"key:U"}},
    [ACTION_SHIELD_DRAG] = {{"key:Tab"}},
    [ACTION_SHIELD_LAST_HIT] = {{"key:V"}},
    [ACTION_SHIELD_CENTRE] = {{"key:B"}},
    [ACTION_POWER_ENGINES] = {{"key:1"}},
    [ACTION_POWER_WEAPONS] = {{"key:2"}},
    [ACTION_POWER_SHIELDS] = {{"key:3"}},
    [ACTION_POWER_RESET] = {{"key:4"}},
    [ACTION_ORDERS] = {{"key:O"}},
    [ACTION_CAMERA] = {{"key:C"}},
    [ACTION_LOOK_BACK] = {{"key:`"}},
    [ACTION_FREE_LOOK] = {{ALT}},
    [ACTION_TARGET_TORPEDO] = {{"key:T", ALT}, {"mouse:wheel_up"}},
    [ACTION_TARGET_BOMBER] = {{"key:B", ALT}},
    [ACTION_TARGET_TURRET] = {{"key:N", ALT}},
    [ACTION_TARGET_FRIEND] = {{"key:G", ALT}},
    [ACTION_TARGET_OBJECTIVE] = {{"key:H", ALT}},
    [ACTION_TOW] = {{"key:-"}},
    [ACTION_BATTERY_TARGET] = {{"mouse:right"}, {"key:;"}},
    [ACTION_AIM_BEAM] = {{SHIFT}},
    [ACTION_BROADSIDE] = {{"key:Left Ctrl"}},
};

static const KeyTable FREESPACE_KEYS = {
    [ACTION_PITCH_UP] = {{"key:Keypad 2"}},
    [ACTION_PITCH_DOWN] = {{"key:Keypad 8"}},
    [ACTION_YAW_LEFT] = {{"key:Keypad 4"}},
    [ACTION_YAW_RIGHT] = {{"key:Keypad 6"}},
    [ACTION_ROLL_LEFT] = {{"key:Keypad 7"}},
    [ACTION_ROLL_RIGHT] = {{"key:Keypad 9"}},
    [ACTION_STRAFE_LEFT] = {{"key:Keypad 1"}},
    [ACTION_STRAFE_RIGHT] = {{"key:Keypad 3"}},
    [ACTION_STRAFE_UP] = {{"key:Keypad +"}},
    [ACTION_STRAFE_DOWN] = {{"key:Keypad Enter"}},
    [ACTION_ASSIST] = {{"key:G", ALT}},
    [ACTION_FASTER] = {{"key:A"}, {"key:="}},
    [ACTION_SLOWER] = {{"key:Z"}, {"key:-"}},
    [ACTION_BOOST] = {{"key:Tab"}},
    [ACTION_JUMP] = {{"key:J", ALT}},
    [ACTION_FIRE] = {{"key:Left Ctrl"}, {"mouse:left"}},
    [ACTION_MISSILE] = {{"key:Space"}, {"mouse:right"}},
    [ACTION_PULSE] = {{"key:D"}},
    [ACTION_TARGET_PREVIOUS] = {{"key:T", SHIFT}},
    [ACTION_TARGET_ATTACKER] = {{"key:R"}},
    [ACTION_PART_NEXT] = {{"key:S"}},
    [ACTION_PART_RETICLE] = {{"key:V"}},
    [ACTION_SHIELD_DRAG] = {{"key:E"}},
    [ACTION_SHIELD_LAST_HIT] = {{"key:W"}},
    [ACTION_SHIELD_CENTRE] = {{"key:Q"}},
    [ACTION_POWER_ENGINES] = {{"key:PageUp"}},
    [ACTION_POWER_WEAPONS] = {{"key:Insert"}},
    [ACTION_POWER_SHIELDS] = {{"key:Home"}},
    [ACTION_POWER_RESET] = {{"key:D", ALT}},
    [ACTION_ORDERS] = {{"key:C"}},
    [ACTION_CAMERA] = {{"key:Keypad *"}},
    [ACTION_LOOK_BACK] = {{"key:Keypad 0"}},
    [ACTION_FREE_LOOK] = {{"key:Keypad ."}},
    [ACTION_TARGET_TORPEDO] = {{"key:B"}, {"mouse:wheel_up"}},
    [ACTION_TARGET_BOMBER] = {{"key:N"}},
    [ACTION_TARGET_TURRET] = {{"key:K"}},
    [ACTION_TARGET_FRIEND] = {{"key:F"}},
    [ACTION_TARGET_OBJECTIVE] = {{"key:O"}},
    [ACTION_TOW] = {{"key:L"}},
    [ACTION_BATTERY_TARGET] = {{"key:Space"}, {"mouse:right"}},
    [ACTION_AIM_BEAM] = {{"key:Tab"}},
    [ACTION_BROADSIDE] = {{"key:D"}},
};

// Holding the left bumper gives nearly every control a second use, and holding Back gives some a
// third. The quick menu has the rest.
static const PresetEntry PAD[ACTION_COUNT] = {
    [ACTION_PITCH_AXIS] = {"pad:righty"},
    [ACTION_YAW_AXIS] = {"pad:rightx"},
    [ACTION_ROLL_AXIS] = {"pad:leftx"},
    [ACTION_THROTTLE_AXIS] = {"pad:lefty"},
    [ACTION_STRAFE_X_AXIS] = {"pad:leftx", BUMPER},
    [ACTION_STRAFE_Y_AXIS] = {"pad:lefty", BUMPER},
    [ACTION_SHIELD_X_AXIS] = {"pad:rightx", BUMPER},
    [ACTION_SHIELD_Y_AXIS] = {"pad:righty", BUMPER},
    [ACTION_FIRE] = {"pad:+righttrigger"},
    [ACTION_BOOST] = {"pad:+lefttrigger"},
    [ACTION_TAKE_OVER] = {"pad:+lefttrigger", BUMPER},
    [ACTION_MISSILE] = {"pad:rightshoulder"},
    [ACTION_MISSILE_KIND] = {"pad:rightshoulder", BUMPER},
    [ACTION_TARGET_RETICLE] = {"pad:a"},
    [ACTION_PART_NEXT] = {"pad:a", BUMPER},
    [ACTION_DECOY] = {"pad:b"},
    [ACTION_SHIELD_CENTRE] = {"pad:b", BUMPER},
    [ACTION_TARGET_HOSTILE] = {"pad:x"},
    [ACTION_TARGET_ATTACKER] = {"pad:x", BUMPER},
    [ACTION_PULSE] = {"pad:y"},
    [ACTION_ORDERS] = {"pad:y", BUMPER},
    [ACTION_SHIELD_FRONT] = {"pad:dpup"},
    [ACTION_SHIELD_REAR] = {"pad:dpdown"},
    [ACTION_SHIELD_LEFT] = {"pad:dpleft"},
    [ACTION_SHIELD_RIGHT] = {"pad:dpright"},
    [ACTION_POWER_ENGINES] = {"pad:dpleft", BUMPER},
    [ACTION_POWER_WEAPONS] = {"pad:dpup", BUMPER},
    [ACTION_POWER_SHIELDS] = {"pad:dpright", BUMPER},
    [ACTION_POWER_RESET] = {"pad:dpdown", BUMPER},
    [ACTION_MATCH_SPEED] = {"pad:leftstick"},
    [ACTION_ASSIST] = {"pad:leftstick", BUMPER},
    [ACTION_LOOK_BACK] = {"pad:rightstick"},
    [ACTION_CAMERA] = {"pad:rightstick", BUMPER},
    [ACTION_PANEL] = {"pad:back"},
    [ACTION_REPAIR_NEXT] = {"pad:back", BUMPER},
    [ACTION_PAUSE] = {"pad:start"},
    [ACTION_JUMP] = {"pad:start", BUMPER},
    [ACTION_ORDER_ATTACK] = {"pad:a", BACK},
    [ACTION_ORDER_COVER] = {"pad:b", BACK},
    [ACTION_TARGET_TORPEDO] = {"pad:x", BACK},
    [ACTION_QUICK_MENU] = {"pad:y", BACK},
    [ACTION_TACTICAL_MAP] = {"pad:start", BACK},
    [ACTION_ZOOM] = {"pad:+lefttrigger", BACK},
    [ACTION_GUN_GROUP] = {"pad:rightshoulder", BACK},
    [ACTION_EJECT] = {"pad:rightstick", BACK},
    [ACTION_LOOK_X_AXIS] = {"pad:rightx", BACK},
    [ACTION_LOOK_Y_AXIS] = {"pad:righty", BACK},
    [ACTION_BATTERY_TARGET] = {"pad:rightshoulder"},
    [ACTION_BATTERY_NEXT] = {"pad:rightshoulder", BUMPER},
    [ACTION_BATTERY_MODE] = {"pad:rightshoulder", BACK},
    [ACTION_AIM_BEAM] = {"pad:+lefttrigger"},
    [ACTION_BROADSIDE] = {"pad:y"},
    [ACTION_WING_LAUNCH] = {"pad:b"},
};

#define STICK_BUTTON(number)                              \
    {                                                     \
        .kind = CONTROL_JOYSTICK_BUTTON, .code = (number) \
    }
#define STICK_HAT(direction)                              \
    {                                                     \
        .kind = CONTROL_JOYSTICK_HAT, .code = (direction) \
    }

// A control, and then its modifier if it has one.
static const Control FLIGHT_STICK[ACTION_COUNT][2] = {
    [ACTION_FIRE] = {STICK_BUTTON(0)},
    [ACTION_MISSILE] = {STICK_BUTTON(1)},
    [ACTION_TARGET_RETICLE] = {STICK_BUTTON(2)},
    [ACTION_DECOY] = {STICK_BUTTON(3)},
    [ACTION_TARGET_HOSTILE] = {STICK_BUTTON(4)},
    [ACTION_BOOST] = {STICK_BUTTON(5)},
    [ACTION_QUICK_MENU] = {STICK_BUTTON(7)},
    [ACTION_EJECT] = {STICK_BUTTON(7), STICK_BUTTON(6)},
    [ACTION_ZOOM] = {STICK_BUTTON(8)},
    [ACTION_SHIELD_FRONT] = {STICK_HAT(0)},
    [ACTION_SHIELD_RIGHT] = {STICK_HAT(1)},
    [ACTION_SHIELD_REAR] = {STICK_HAT(2)},
    [ACTION_SHIELD_LEFT] = {STICK_HAT(3)},
    [ACTION_LOOK_UP] = {STICK_HAT(0), STICK_BUTTON(6)},
    [ACTION_LOOK_RIGHT] = {STICK_HAT(1), STICK_BUTTON(6)},
    [ACTION_LOOK_DOWN] = {STICK_HAT(2), STICK_BUTTON(6)},
    [ACTION_LOOK_LEFT] = {STICK_HAT(3), STICK_BUTTON(6)},
    [ACTION_BATTERY_TARGET] = {STICK_BUTTON(1)},
    [ACTION_BATTERY_NEXT] = {STICK_BUTTON(3)},
    [ACTION_AIM_BEAM] = {STICK_BUTTON(5)},
};

static Binding binding_on_flight_stick(Action action, JoystickId joystick)
{
    Binding binding = {.control = FLIGHT_STICK[action][0], .modifier = FLIGHT_STICK[action][1]};
    if (binding.control.kind != CONTROL_NONE) {
        binding.control.joystick = joystick;
    }
    if (binding.modifier.kind != CONTROL_NONE) {
        binding.modifier.joystick = joystick;
    }
    return binding;
}

static void bind_entry(Bindings *bindings, Action action, BindingColumn column,
                       const PresetEntry entry)
{
    if (!entry[0]) {
        return;
    }
    Binding *binding = &bindings->of[action][column];
    bool parsed = control_parse(entry[0], &binding->control) &&
                  control_parse(entry[1] ? entry[1] : "", &binding->modifier);
    ASSERT(parsed);
    binding->tuning = axis_default_tuning(action, binding->control);
}

void bindings_from_preset(Bindings *bindings, Preset preset)
{
    const KeyTable *keys = preset == PRESET_FREESPACE ? &FREESPACE_KEYS : &STANDARD_KEYS;
    *bindings = (Bindings){.preset = preset};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (BindingColumn column = COLUMN_PRIMARY; column <= COLUMN_SECONDARY; column++) {
            bind_entry(bindings, action, column, COMMON_KEYS[action][column]);
            bind_entry(bindings, action, column, (*keys)[action][column]);
        }
        bind_entry(bindings, action, COLUMN_PAD, PAD[action]);
    }
}

void bindings_switch_preset(Bindings *bindings, Preset preset)
{
    Bindings before = *bindings;
    bindings_from_preset(bindings, preset);
    bindings->joysticks = before.joysticks;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bindings->of[action][COLUMN_JOYSTICK] = before.of[action][COLUMN_JOYSTICK];
    }
}

bool bindings_adopt_joystick(Bindings *bindings, JoystickId joystick)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Control control = bindings->of[action][COLUMN_JOYSTICK].control;
        if (!control_is_axis(control) && joystick_id_equal(control.joystick, joystick)) {
            return false;
        }
    }
    JoystickId former = bindings->of[ACTION_FIRE][COLUMN_JOYSTICK].control.joystick;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Binding *own = &bindings->of[action][COLUMN_JOYSTICK];
        Binding usual = binding_on_flight_stick(action, joystick);
        if (usual.control.kind != CONTROL_NONE &&
            (own->control.kind == CONTROL_NONE ||
             joystick_id_equal(own->control.joystick, former))) {
            *own = usual;
        }
    }
    return true;
}
