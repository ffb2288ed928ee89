// A carrier's flight deck: each wing that it carries, and where its craft are.
#include "ui/hud/elements/elements.h"

#define ROW_PITCH 19.0F
#define LIST_MARGIN 4.0F
#define NAME_WIDTH 134.0F
#define PIPS_WIDTH 54.0F

// A dart for each craft in space, a square for each in the hangar, and a dash for each that is
// lost.
static void draw_craft_pips(const Pen *pen, vec2s left, const ViewDeckWing *wing)
{
    const Theme *theme = pen->theme;
    const uint32_t most = 24;
    uint32_t shown = u32_min(wing->size, most);
    float pitch = float_min(PIPS_WIDTH / (float)shown, 10);
    for (uint32_t pip = 0; pip < shown; pip++) {
        uint32_t i = pip * wing->size / shown;
        Rect square = {left.x + pitch * (float)pip, left.y - 3, float_max(pitch - 3, 1), 7};
        if (i < wing->flying) {
            bool returns = i >= wing->flying - wing->returning;
            vec2s tip = vec2_at(square.x + square.width / 2, left.y + (returns ? 5.0F : -5.0F));
            pen_dart(pen, tip, returns ? (float)PI : 0, 10, true, theme->friendly);
        } else if (i < wing->flying + wing->ready) {
            canvas_fill_rect(pen->canvas, square, theme->ink);
        } else if (i < wing->flying + wing->ready + wing->mending || wing->held) {
            canvas_stroke_rect(pen->canvas, square, THIN_LINE, theme->dim);
        } else {
            canvas_fill_rect(pen->canvas, (Rect){square.x, left.y + 2, square.width, 2},
                             theme->hostile);
        }
    }
}

static Colour describe(const Pen *pen, const ViewDeckWing *wing, bool is_out,
                       char text[VIEW_NAME_SIZE])
{
    const Theme *theme = pen->theme;
    bool works = pen->view->warship.hangar_works;
    const struct {
        bool holds;
        const char *text;
        Colour colour;
    } states[] = {
        {works && is_out && wing->ready > 0, "launching", theme->caution},
        {wing->flying > 0 && wing->returning == wing->flying, "returning", theme->friendly},
        {wing->flying > 0, "in flight", theme->friendly},
        {!works && wing->ready + wing->mending > 0, "trapped", theme->hostile},
        {wing->mending > 0, "mending", theme->dim},
        {wing->ready > 0, "ready", theme->ink},
        {wing->held, "not ready", theme->dim},
        {true, "lost", theme->hostile},
    };
    size_t state = 0;
    while (!states[state].holds) {
        state++;
    }
    text_copy(text, VIEW_NAME_SIZE, states[state].text);
    return states[state].colour;
}

static void draw_wing_row(const Pen *pen, Rect row, uint32_t index)
{
    const ViewDeckWing *wing = &pen->view->warship.wings[index];
    const Theme *theme = pen->theme;
    vec2s at = vec2_at(row.x, row.y + row.height / 2);
    if (index == pen->frame->chosen_wing) {
        canvas_fill_rect(pen->canvas, (Rect){row.x - 5, row.y, row.width + 10, row.height},
                         theme->faint);
    }
    TextStyle style = pen_text(BODY_TEXT, theme->ink, ALIGN_LEFT);
    style.max_width = NAME_WIDTH / 2;
    float width = canvas_text(pen->canvas, at, &style, wing->name) + 6;
    style = pen_text(SMALL_TEXT, theme->dim, ALIGN_LEFT);
    style.max_width = NAME_WIDTH - width;
    canvas_text(pen->canvas, vec2_moved(at, width, 0), &style,
                pen->view->models[wing->model].title);

    vec2s pips = vec2_moved(at, NAME_WIDTH + 6, 0);
    draw_craft_pips(pen, pips, wing);
    if (wing->mending > 0) {
        pen_bar(pen, (Rect){pips.x, at.y + 6, PIPS_WIDTH - 3, 2}, wing->mended, theme->shield);
    }
    char text[VIEW_NAME_SIZE];
    bool is_out = (pen->view->cockpit.input.wings_out >> index & 1U) != 0;
    style = pen_text(BODY_TEXT, describe(pen, wing, is_out, text), ALIGN_RIGHT);
    canvas_text(pen->canvas, vec2_moved(at, row.width, 0), &style, text);
}

void hud_draw_flight_deck(const Pen *pen)
{
    const ViewWarship *warship = &pen->view->warship;
    Rect box = pen->layout.wing;
    box.height = ROW_PITCH * (float)(warship->wing_count + 2) + 2 * LIST_MARGIN;
    pen_plate(pen, box, pen->theme->friendly);
    Rect row = {box.x + PLATE_PADDING, box.y + LIST_MARGIN + THIN_LINE,
                box.width - 2 * PLATE_PADDING, ROW_PITCH};
    vec2s at = vec2_at(row.x, row.y + row.height / 2);
    pen_label(pen, at, warship->hangar_works ? pen->theme->dim : pen->theme->hostile, ALIGN_LEFT,
              warship->hangar_works ? "Flight deck" : "Hangar knocked out");
    if (warship->wing_count > 1 && warship->hangar_works) {
        pen_key_hint(pen, vec2_moved(at, row.width, 0), ACTION_WING_NEXT, "next");
    }
    for (uint32_t i = 0; i < warship->wing_count; i++) {
        row.y += ROW_PITCH;
        draw_wing_row(pen, row, i);
    }
    vec2s right = vec2_at(row.x + row.width, row.y + 1.5F * ROW_PITCH);
    right.x -= pen_key_hint(pen, right, ACTION_WING_RECALL, "recall") + 10;
    right.x -= pen_key_hint(pen, right, ACTION_WING_LAUNCH, "launch") + 10;
    if (right.x - row.x > row.width / 4) {
        pen_key_hint(pen, right, ACTION_ORDERS, "orders");
    }
}
