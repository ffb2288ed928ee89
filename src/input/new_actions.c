#include "input/new_actions.h"

#include "core/text.h"

enum {
    MOST_ACTIONS_NAMED = 6
};

static bool is_new(const Bindings *bindings, Action action)
{
    return ACTIONS[action].added && !bindings->in_file[action];
}

static bool is_same(const Binding *a, const Binding *b)
{
    return control_equal(a->control, b->control) && control_equal(a->modifier, b->modifier);
}

// Holding a modifier changes what other controls do, so it cannot also be an action's own control.
static bool one_modifies_with_other(const Binding *a, const Binding *b)
{
    return (a->modifier.kind != CONTROL_NONE && control_same_hardware(a->modifier, b->control)) ||
           (b->modifier.kind != CONTROL_NONE && control_same_hardware(b->modifier, a->control));
}

// Only the player's own choices count, as the defaults are made to go together. Those choices share
// with nothing, even across kinds of ship.
static bool is_taken(const Bindings *bindings, const Bindings *defaults, const Binding *wanted)
{
    for (Action other = 0; other < ACTION_COUNT; other++) {
        for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
            const Binding *own = &bindings->of[other][column];
            bool chosen = !is_new(bindings, other) && own->control.kind != CONTROL_NONE &&
                          !is_same(own, &defaults->of[other][column]);
            if (chosen && (bindings_clash(other, wanted, other, own) ||
                           one_modifies_with_other(wanted, own))) {
                return true;
            }
        }
    }
    return false;
}

// True if the action has all its defaults.
static bool fit_action(Bindings *bindings, const Bindings *defaults, Action action)
{
    bool whole = true;
    for (BindingColumn column = 0; column < COLUMN_COUNT; column++) {
        const Binding *wanted = &defaults->of[action][column];
        bool taken = wanted->control.kind != CONTROL_NONE && is_taken(bindings, defaults, wanted);
        bindings->of[action][column] = taken ? (Binding){0} : *wanted;
        whole &= !taken;
    }
    return whole;
}

bool new_actions_fit(Bindings *bindings, Error *news)
{
    Bindings defaults;
    bindings_from_preset(&defaults, bindings->preset);
    Control stick = bindings->of[ACTION_PITCH_AXIS][COLUMN_JOYSTICK].control;
    if (stick.kind != CONTROL_NONE) {
        bindings_adopt_joystick(&defaults, stick.joystick);
    }
    char names[ERROR_MESSAGE_SIZE] = "";
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (is_new(bindings, action) && !fit_action(bindings, &defaults, action) &&
            count++ < MOST_ACTIONS_NAMED) {
            text_append(names, sizeof names, "%s\"%s\"", count > 1 ? ", " : "",
                        ACTIONS[action].label);
        }
    }
    if (count > MOST_ACTIONS_NAMED) {
        text_append(names, sizeof names, " and %d more", count - MOST_ACTIONS_NAMED);
    }
    return count == 0 ||
           FAIL(news,
                "Your own controls are unchanged, so these new actions did not get their usual "
                "key or button: %s. You can bind them under Controls.",
                names);
}
