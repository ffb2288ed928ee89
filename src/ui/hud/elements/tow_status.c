// A line under the reticle about the tow line, or about being hidden.
#include "sim/tow.h"
#include "ui/hud/elements/elements.h"

#define PROMPT_METRES 400.0 // from a load that an objective wants
#define BELOW_GAUGES 14.0F

static double gap_to(const Pen *pen, const ViewShip *ship)
{
    return dvec3_distance(ship->current.position, pen->own->current.position) -
           (double)(view_model_of(pen->view, ship)->radius +
                    view_model_of(pen->view, pen->own)->radius);
}

// The one that the line would go for: the target, or else the nearest.
static const ViewShip *likely_load(const Pen *pen, bool any_will_do)
{
    if (pen->target && pen->target->can_be_towed && (any_will_do || pen->target->is_cargo)) {
        return pen->target;
    }
    const ViewShip *nearest = NULL;
    for (uint32_t i = 0; i < pen->view->ship_count; i++) {
        const ViewShip *ship = &pen->view->ships[i];
        if (ship != pen->own && ship->can_be_towed && (any_will_do || ship->is_cargo) &&
            (!nearest || gap_to(pen, ship) < gap_to(pen, nearest))) {
            nearest = ship;
        }
    }
    return nearest;
}

static void describe(const Pen *pen, char text[VIEW_LINE_SIZE])
{
    const ViewShip *load = view_towed_by(pen->view, pen->own);
    bool is_out = input_holds(&pen->view->cockpit.input, BUTTON_TOW);
    if (load) {
        text_format(text, VIEW_LINE_SIZE, "Towing %s, %.0f t. {tow} lets go",
                    view_model_of(pen->view, load)->title,
                    (double)view_model_of(pen->view, load)->mass / 1000);
        return;
    }
    load = likely_load(pen, is_out);
    if (is_out && !load) {
        text_copy(text, VIEW_LINE_SIZE, "Nothing to tow. {tow} stows the line");
    } else if (is_out && gap_to(pen, load) > TOW_REACH) {
        char range[HUD_NUMBER_SIZE];
        hud_format_range(range, ceil((gap_to(pen, load) - TOW_REACH) / 10) * 10);
        text_format(text, VIEW_LINE_SIZE, "Tow line out: %s closer", range);
    } else if (is_out) {
        text_copy(text, VIEW_LINE_SIZE, "Tow line out: slow down");
    } else if (load && gap_to(pen, load) < PROMPT_METRES) {
        text_copy(text, VIEW_LINE_SIZE, "{tow} puts out the tow line");
    } else {
        text_copy(text, VIEW_LINE_SIZE, pen->own->hidden ? "Hidden. Lie still and hold fire" : "");
    }
}

void hud_draw_tow_status(const Pen *pen)
{
    char text[VIEW_LINE_SIZE];
    describe(pen, text);
    if (text[0] != '\0') {
        Rect box = pen->layout.notice;
        box.y = pen->layout.centre.y + pen->layout.hit_radius + BELOW_GAUGES;
        pen_key_caption(pen, box, BODY_TEXT, pen->theme->caution, text);
    }
}
