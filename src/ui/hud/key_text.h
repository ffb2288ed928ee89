// Text that names controls, such as "Hold {fire} to shoot", drawn with a keycap for each name that
// shows what the control is bound to. Braces round anything else are left as they are.
#pragma once

#include "render/canvas/canvas.h"

enum {
    KEY_LABEL_SIZE = 64
};

// All zeros knows no names. ui/key_names.h makes one from the player's bindings.
typedef struct KeyNames {
    // False if no control has that name.
    bool (*find)(const struct KeyNames *names, const char *control, char label[KEY_LABEL_SIZE]);
    const void *context;
    bool for_pad;
} KeyNames;

// As canvas_paragraph, but that a word too long for a line is cut short.
float key_text_draw(Canvas *canvas, Rect box, const TextStyle *style, const KeyNames *names,
                    const char *text);

// The width of the longest line, and the height.
vec2s key_text_size(Canvas *canvas, float width, const TextStyle *style, const KeyNames *names,
                    const char *text);
