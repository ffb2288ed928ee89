#include "ui/warnings_panel.h"

#include "content/warnings.h"
#include "ui/toolkit/widgets.h"

// The panel keeps to the right, clear of the menus and the reticle, and above the HUD's weapons.
#define PANEL_WIDTH 372.0F
#define PANEL_BOTTOM 0.59F // of the screen's height
#define HEADING_HEIGHT 20.0F
#define LINE_GAP 6.0F
#define FADE_SECONDS 0.5

enum {
    MOST_WARNINGS = 3
};

static void draw_panel(Ui *ui, const char *const *lines, size_t count)
{
    TextStyle style = {.size = 13, .colour = UI_INK};
    Rect text = {ui->bounds.width - PANEL_WIDTH - 2 * UI_PADDING, 0, PANEL_WIDTH, HEADING_HEIGHT};
    for (size_t i = 0; i < count; i++) {
        text.height +=
            LINE_GAP + canvas_paragraph_height(ui->canvas, PANEL_WIDTH, &style, lines[i]);
    }
    text.y = float_max(ui->bounds.height * PANEL_BOTTOM - text.height, UI_PADDING);
    Rect box = rect_inset(text, -UI_PADDING * 0.75F);
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.94F));
    canvas_stroke_rect(ui->canvas, box, 1, UI_WARNING);
    ui_text(ui, rect_cut_top(&text, HEADING_HEIGHT, LINE_GAP),
            style_coloured(UI_CAPTION, UI_WARNING), "WARNINGS ABOUT YOUR MODS");
    for (size_t i = 0; i < count; i++) {
        rect_cut_top(&text, canvas_paragraph(ui->canvas, text, &style, lines[i]), LINE_GAP);
    }
}

void warnings_panel_draw(Ui *ui, const GameData *data)
{
    const Diagnostics *showing = &data->warnings.showing;
    if (showing->count == 0) {
        return;
    }
    const char *lines[MOST_WARNINGS + 1];
    size_t count = 0;
    for (; count < showing->count && count < MOST_WARNINGS; count++) {
        lines[count] = warnings_shorten(data->content, showing->items[count].text);
    }
    char rest[NAME_SIZE];
    if (showing->count > MOST_WARNINGS) {
        text_format(rest, sizeof rest, "And %zu more, which \"cobaltwake-lab check\" lists.",
                    showing->count - MOST_WARNINGS);
        lines[count++] = rest;
    }
    canvas_set_opacity(ui->canvas,
                       (float)scalar_min(data->warnings.seconds_left / FADE_SECONDS, 1));
    draw_panel(ui, lines, count);
    canvas_set_opacity(ui->canvas, 1);
}
