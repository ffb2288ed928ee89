// The most pressing dangers, under the tally, each with the key that answers it.
#include "ui/hud/elements/elements.h"

enum {
    MOST_WARNINGS = 2
};

#define EDGE_WARNING_METRES 500.0
#define CRITICAL_HULL 0.3F
#define WARNING_PITCH 28.0F

typedef struct Warning {
    const char *text;
    Action remedy; // ACTION_COUNT for none
    const char *advice;
    bool shown;
    bool urgent;
} Warning;

static void draw_warning(const Pen *pen, vec2s centre, const Warning *warning)
{
    Colour colour = warning->urgent ? pen->theme->hostile : pen->theme->caution;
    TextStyle style = pen_text(BODY_TEXT + 1, colour, ALIGN_LEFT);
    style.typeface = TYPEFACE_BOLD;
    style.tracking = 1.2F;
    TextStyle advice = pen_text(SMALL_TEXT, pen->theme->ink, ALIGN_LEFT);
    char key[BINDING_LABEL_SIZE];
    bool has_key = pen_key_label(pen, warning->remedy, key);
    float width = 20 + canvas_text_width(pen->canvas, &style, warning->text);
    if (has_key) {
        width += 12 + pen_keycap_width(pen, key) +
                 canvas_text_width(pen->canvas, &advice, warning->advice);
    }
    Rect box = {centre.x - width / 2 - 10, centre.y - 11, width + 20, 22};
    style.colour = colour_faded(colour, warning->urgent ? pen_throb(pen) : 1);
    canvas_fill_rect(pen->canvas, box, pen->theme->cover);
    canvas_stroke_rect(pen->canvas, box, THIN_LINE, colour_faded(style.colour, 0.6F));
    vec2s at = vec2_moved(centre, -width / 2, 0);
    pen_arrowhead(pen, vec2_moved(at, 6, -5.5F), 0, 12, warning->urgent, style.colour);
    at.x += 20;
    at.x += canvas_text(pen->canvas, at, &style, warning->text) + 12;
    if (has_key) {
        at.x += pen_keycap(pen, at, ALIGN_LEFT, key);
        canvas_text(pen->canvas, at, &advice, warning->advice);
    }
}

static Warning system_warning(const Pen *pen, System system, const char *out, const char *lost)
{
    if (pen_system_is_lost(pen, pen->own, system)) {
        return (Warning){lost, ACTION_COUNT, NULL, true, false};
    }
    Action repair = pen->view->cockpit.can_repair ? ACTION_REPAIR_NEXT : ACTION_COUNT;
    return (Warning){out, repair, "repair", pen->own->systems[system] <= 0, false};
}

static Warning missile_warning(const ViewCockpit *cockpit, const char *text)
{
    Warning warning = {text, ACTION_DECOY, "decoy", dvec3_length(cockpit->threat) > 0, true};
    if (cockpit->decoys == 0) {
        bool can_pulse = cockpit->pulse.fitted && cockpit->pulse.readiness >= 1;
        warning.remedy = can_pulse ? ACTION_PULSE : ACTION_BOOST;
        warning.advice = can_pulse ? "hold to pulse" : "outrun it";
    }
    return warning;
}

void hud_draw_warnings(const Pen *pen)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    const ViewShip *own = pen->own;
    double threat = dvec3_length(cockpit->threat);
    char range[HUD_NUMBER_SIZE];
    char missile[VIEW_NAME_SIZE];
    hud_format_range(range, round(threat / 10) * 10);
    text_format(missile, sizeof missile, "MISSILE %s", range);
    double arena_room = hud_arena_room(pen);
    bool nearing_edge = arena_room >= 0 && arena_room < EDGE_WARNING_METRES &&
                        dvec3_dot(own->velocity, pen->eye.position) > 0;
    Action eject = cockpit->can_eject ? ACTION_EJECT : ACTION_COUNT;
    bool ejecting = cockpit->can_eject && input_holds(&cockpit->input, BUTTON_EJECT);
    const Warning warnings[] = {
        {"EJECTING: KEEP HOLDING", ACTION_COUNT, NULL, ejecting, true},
        missile_warning(cockpit, missile),
        {"OUT OF BOUNDS: TURN BACK", ACTION_COUNT, NULL, arena_room < 0, true},
        {"JUMPING OUT", ACTION_COUNT, NULL, own->jump > 0, false},
        {"HULL CRITICAL", eject, "hold to eject", own->hull < CRITICAL_HULL, true},
        {"NEARING ARENA EDGE", ACTION_COUNT, NULL, nearing_edge, false},
        {"ENEMY LOCKING ON", ACTION_COUNT, NULL, cockpit->being_locked && threat <= 0, false},
        system_warning(pen, SYSTEM_THRUSTER, "THRUSTERS OUT", "THRUSTERS LOST"),
        system_warning(pen, SYSTEM_ENGINE, "ENGINES OUT", "ENGINES LOST"),
        system_warning(pen, SYSTEM_REACTOR, "REACTOR OUT", "REACTOR LOST"),
        system_warning(pen, SYSTEM_SENSOR, "SENSORS OUT", "SENSORS LOST"),
    };
    Rect box = pen->layout.warnings;
    int drawn = 0;
    for (size_t i = 0; i < COUNT_OF(warnings) && drawn < MOST_WARNINGS; i++) {
        if (warnings[i].shown) {
            float y = box.y + WARNING_PITCH * ((float)drawn++ + 0.5F);
            draw_warning(pen, vec2_at(box.x + box.width / 2, y), &warnings[i]);
        }
    }
}
