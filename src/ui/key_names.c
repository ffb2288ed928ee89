#include "ui/key_names.h"

#include "core/text.h"

static bool find_label(const KeyNames *names, const char *control, char label[KEY_LABEL_SIZE])
{
    Action action = action_named(control);
    if (action == ACTION_COUNT) {
        return false;
    }
    char bound[BINDING_LABEL_SIZE];
    bindings_label(names->context, action, names->for_pad, bound);
    if (!*bound) {
        bindings_label(names->context, action, !names->for_pad, bound);
    }
    if (*bound) {
        text_copy(label, KEY_LABEL_SIZE, bound);
    } else {
        text_format(label, KEY_LABEL_SIZE, "%s: unbound", ACTIONS[action].label);
    }
    return true;
}

KeyNames key_names_of(const Bindings *bindings, bool for_pad)
{
    return (KeyNames){find_label, bindings, for_pad};
}
