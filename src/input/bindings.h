// Which controls work which actions. Each action has one binding in each of four columns, and a
// control with a given modifier works at most one action in any one ship.
#pragma once

#include "content/action.h"
#include "game/saved_file.h"
#include "input/known_joysticks.h"

typedef enum BindingColumn {
    COLUMN_PRIMARY, // the first two hold keys and mouse buttons
    COLUMN_SECONDARY,
    COLUMN_PAD,
    COLUMN_JOYSTICK,
    COLUMN_COUNT
} BindingColumn;

typedef enum Preset {
    PRESET_STANDARD,
    PRESET_FREESPACE,
    PRESET_COUNT
} Preset;

#define DEAD_ZONE_LIMIT 0.5

// How the travel of an axis becomes the value of its action. Full travel always gives a full value.
typedef struct AxisTuning {
    double dead_zone; // the share of the travel about the centre that counts for nothing
    double curve;     // 0 is a straight line, 1 a cubic, which is gentler near the centre
    bool inverted;
} AxisTuning;

typedef struct Binding {
    Control control;
    Control modifier; // a button that must be held first, or none
    AxisTuning tuning;
} Binding;

typedef struct BindingPlace {
    Action action;
    BindingColumn column;
} BindingPlace;

typedef struct Bindings {
    Preset preset; // that they started from
    Binding of[ACTION_COUNT][COLUMN_COUNT];
    bool in_file[ACTION_COUNT]; // the settings file had the action
    KnownJoysticks joysticks;
} Bindings;

enum {
    BINDING_LABEL_SIZE = 2 * CONTROL_TEXT_SIZE
};

// Both run from -1 to 1.
double axis_tuned(AxisTuning tuning, double travel);

// What that travel of the binding's axis asks of the action. Uninverted, forwards is more.
double binding_axis_value(const Binding *binding, Action action, double travel);

// What an axis starts with when it is bound to the action.
AxisTuning axis_default_tuning(Action action, Control control);

// Such as "Left Shift + T", or empty.
void binding_label(const Binding *binding, char text[BINDING_LABEL_SIZE]);

// Whether the control is of the column's device, and is an axis or a button as the action needs.
bool binding_fits(Action action, BindingColumn column, Control control);

// Whether one press would work both bindings, in a ship that has a use for both actions.
bool bindings_clash(Action action, const Binding *binding, Action other, const Binding *others);

// Binds, and takes the control away from any other action that had it. Returns that action, or
// ACTION_COUNT.
Action bindings_assign(Bindings *bindings, Action action, BindingColumn column, Binding binding);

// The label of the action's first binding for a gamepad, or else for the keyboard and mouse.
void bindings_label(const Bindings *bindings, Action action, bool for_pad,
                    char text[BINDING_LABEL_SIZE]);

// A preset binds no joystick.
void bindings_from_preset(Bindings *bindings, Preset preset);

// Replaces the keys and gamepad buttons. Joysticks keep their bindings, which no preset could know.
void bindings_switch_preset(Bindings *bindings, Preset preset);

// Sets the standard bindings, and returns what a profile needs to load and save them.
SavedSection bindings_section(Bindings *bindings);

// Whether anything is bound to that device.
bool bindings_use_joystick(const Bindings *bindings, JoystickId joystick);

// Gives this stick the usual buttons and hat, in place of those of the stick that fired the guns
// before. It binds no axis, and is false, changing nothing, if the stick has a button bound
// already.
bool bindings_adopt_joystick(Bindings *bindings, JoystickId joystick);
