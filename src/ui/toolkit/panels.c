// The parts of ui/toolkit/widgets.h that only frame and label.
#include "ui/toolkit/widgets.h"

#include <ctype.h>

#include "core/scalar.h"
#include "ui/hud/formatting.h"

#define KEYCAP_STYLE ((TextStyle){.size = 13, .colour = UI_INK, .align = ALIGN_CENTRE})
#define KEYCAP_HEIGHT 22.0F
#define KEYCAP_PADDING 7.0F
#define SIDE_PANEL_WIDTH 380.0F

void ui_text(Ui *ui, Rect rect, TextStyle style, const char *text)
{
    const float along[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1};
    style.max_width = rect.width;
    canvas_text(ui->canvas, vec2_at(rect.x + rect.width * along[style.align], rect_centre(rect).y),
                &style, text);
}

void ui_textf(Ui *ui, Rect rect, TextStyle style, const char *format, ...)
{
    char text[4 * NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_text(ui, rect, style, text);
}

void ui_capitals(Ui *ui, Rect rect, TextStyle style, const char *text)
{
    char capitals[NAME_SIZE];
    hud_capitals(capitals, sizeof capitals, text);
    ui_text(ui, rect, style, capitals);
}

void ui_caption(Ui *ui, Rect *rect, const char *caption, Colour colour)
{
    ui_capitals(ui, rect_cut_top(rect, 24, 0), style_coloured(UI_CAPTION, colour), caption);
    canvas_fill_rect(ui->canvas, rect_cut_top(rect, 1, UI_GAP), UI_RULE);
}

float ui_keycap_width(Ui *ui, const char *label)
{
    return float_max(canvas_text_width(ui->canvas, &KEYCAP_STYLE, label) + 2 * KEYCAP_PADDING,
                     KEYCAP_HEIGHT);
}

float ui_keycap(Ui *ui, vec2s at, const char *label)
{
    Rect cap = {at.x, at.y - KEYCAP_HEIGHT / 2, ui_keycap_width(ui, label), KEYCAP_HEIGHT};
    canvas_fill_rect(ui->canvas, cap, colour_faded(UI_ACCENT, 0.14F));
    canvas_stroke_rect(ui->canvas, cap, 1, colour_faded(UI_ACCENT, 0.5F));
    TextStyle style = KEYCAP_STYLE;
    if (*label && !label[1] && ispunct((unsigned char)*label)) {
        // A comma and a full stop are hard to tell apart at the size of the letters.
        style.size = 17;
        style.typeface = TYPEFACE_BOLD;
    }
    canvas_text(ui->canvas, rect_centre(cap), &style, label);
    return cap.width;
}

void ui_plate(Ui *ui, Rect rect, bool focused)
{
    canvas_fill_rect(ui->canvas, rect, UI_WELL);
    if (focused) {
        canvas_gradient_across(ui->canvas, rect, colour_faded(UI_ACCENT, 0.34F),
                               colour_faded(UI_ACCENT, 0.10F));
        canvas_fill_rect(ui->canvas, rect_cut_left(&rect, 3, 0), UI_ACCENT);
    }
}

Rect ui_dialog(Ui *ui, float width, float height)
{
    vec2s centre = rect_centre(ui->stage);
    Rect box = {centre.x - width / 2, centre.y - height / 2, width, height};
    canvas_fill_rect(ui->canvas, ui->bounds, colour_faded(UI_NIGHT, 0.5F));
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.9F));
    canvas_stroke_rect(ui->canvas, box, 1, UI_RULE);
    canvas_fill_rect(ui->canvas, (Rect){box.x, box.y, 96, 3}, UI_ACCENT);
    return rect_inset(box, 2 * UI_PADDING);
}

// It keeps to the window's edge, however wide that is, and leaves the middle to the scene.
Rect ui_side_panel(Ui *ui)
{
    Rect shade = ui->bounds;
    Colour dark = colour_faded(UI_NIGHT, 0.86F);
    Colour dusk = colour_faded(UI_NIGHT, 0.62F);
    canvas_gradient_across(ui->canvas, rect_cut_left(&shade, SIDE_PANEL_WIDTH, 0), dark, dusk);
    canvas_gradient_across(ui->canvas, rect_cut_left(&shade, SIDE_PANEL_WIDTH, 0), dusk,
                           colour_faded(UI_NIGHT, 0));
    return (Rect){UI_MARGIN, ui->stage.y + 96, SIDE_PANEL_WIDTH, ui->stage.height - 136};
}
