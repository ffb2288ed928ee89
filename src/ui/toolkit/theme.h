// The colours, type and measures that all screens share. Measures are in the units of
// ui/toolkit/ui.h.
#pragma once

#include "render/canvas/canvas.h"

#define UI_INK ((Colour){0.91F, 0.95F, 1, 1})
#define UI_MUTED ((Colour){0.60F, 0.69F, 0.82F, 1})
#define UI_ACCENT ((Colour){0.33F, 0.70F, 1, 1})
#define UI_WARNING ((Colour){1, 0.72F, 0.30F, 1})
#define UI_DANGER ((Colour){1, 0.45F, 0.38F, 1})
#define UI_NIGHT ((Colour){0.012F, 0.024F, 0.06F, 1})
#define UI_RULE ((Colour){0.45F, 0.62F, 0.90F, 0.28F})
#define UI_WELL ((Colour){0.35F, 0.52F, 0.85F, 0.10F}) // behind a widget at rest

#define UI_BODY ((TextStyle){.size = 17, .colour = UI_INK})
#define UI_NOTE ((TextStyle){.size = 15, .colour = UI_MUTED})
#define UI_CAPTION \
    ((TextStyle){.size = 13, .colour = UI_ACCENT, .typeface = TYPEFACE_BOLD, .tracking = 2})
#define UI_HEADING ((TextStyle){.size = 32, .colour = UI_INK, .tracking = 6})

#define UI_ROW_HEIGHT 40.0F
#define UI_GAP 6.0F      // between rows
#define UI_PADDING 16.0F // inside a widget
#define UI_MARGIN 88.0F  // at the sides of the stage

static inline TextStyle style_aligned(TextStyle style, TextAlign align)
{
    style.align = align;
    return style;
}

static inline TextStyle style_coloured(TextStyle style, Colour colour)
{
    style.colour = colour;
    return style;
}
