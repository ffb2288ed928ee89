#include "app/trace.h"

#include "content/json/json_writer.h"

static const char *const OUTCOME_NAMES[] = {
    [VIEW_UNDECIDED] = "open", [VIEW_VICTORY] = "victory", [VIEW_DEFEAT] = "defeat",
    [VIEW_DRAW] = "draw",      [VIEW_DECIDED] = "decided",
};

// NULL for no ship.
static const char *id_of(const App *app, ShipHandle ship)
{
    return view_find_ship(&app->flight.view, ship)
               ? match_ship_id(session_match(app->shell.battle.session), handle_index(ship))
               : NULL;
}

static void finish_line(JsonWriter *writer, FILE *stream)
{
    json_end(writer);
    json_flush(writer, stream);
    fflush(stream);
    bytes_free(&writer->text);
}

void trace_events(FILE *stream, const App *app)
{
    const View *view = &app->flight.view;
    ShipHandle own = view->cockpit.ship;
    for (uint32_t i = 0; i < view->event_count && own != NO_SHIP; i++) {
        const Event *event = &view->events[i].event;
        if (event->ship == own || event->other == own) {
            JsonWriter writer = {0};
            json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
            json_write_text(&writer, "type", EVENT_TYPE_NAMES[event->type]);
            json_write_number(&writer, "tick", event->tick);
            json_write_text(&writer, "ship", id_of(app, event->ship));
            json_write_text(&writer, "other", id_of(app, event->other));
            finish_line(&writer, stream);
        }
    }
}

static void write_controls(JsonWriter *writer, const ShipInput *input)
{
    json_write_number(writer, "throttle", axis_to_number(input->throttle));
    json_write_boolean(writer, "firing", input_holds(input, BUTTON_FIRE));
    double shares[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        shares[side] = input_shield_share(input, side);
    }
    json_write_numbers(writer, "shield_shares", shares, SIDE_COUNT);
    for (PowerUse use = 0; use < POWER_USE_COUNT; use++) {
        shares[use] = input_power_share(input, use);
    }
    json_write_numbers(writer, "power_shares", shares, POWER_USE_COUNT);
}

static void write_target(JsonWriter *writer, const App *app, const ViewShip *own)
{
    const View *view = &app->flight.view;
    const ViewTarget *target = &view->cockpit.target;
    const ViewShip *ship = view_find_present(view, target->ship);
    json_write_text(writer, "target", id_of(app, target->ship));
    if (ship) {
        DVec3 lead =
            pose_to_local(&own->current, dvec3_add(ship->current.position, target->lead.offset));
        json_write_number(writer, "range", target->range);
        json_write_number(writer, "lead_right", degrees_from_radians(atan2(lead.x, -lead.z)));
        json_write_number(writer, "lead_up",
                          degrees_from_radians(atan2(lead.y, hypot(lead.x, lead.z))));
    }
}

static void write_battle(JsonWriter *writer, const App *app)
{
    const View *view = &app->flight.view;
    json_write_number(writer, "tick", view->tick);
    json_write_text(writer, "outcome", OUTCOME_NAMES[view->report.outcome]);
    const ViewShip *own = view_own_ship(view);
    json_write_text(writer, "ship", own ? id_of(app, own->handle) : NULL);
    if (own) {
        json_write_vector(writer, "position", own->current.position);
        json_write_vector(writer, "forward", quat_rotate(own->current.orientation, DVEC3_FORWARD));
        json_write_number(writer, "speed", dvec3_length(own->velocity));
        double shields[SIDE_COUNT];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            shields[side] = (double)own->shields[side];
        }
        json_write_numbers(writer, "shields", shields, SIDE_COUNT);
        Rect square = hud_shield_square(app->flight.hud);
        const double place[] = {(double)square.x, (double)square.y, (double)square.width,
                                (double)square.height};
        json_write_numbers(writer, "shield_square", place, COUNT_OF(place));
        write_controls(writer, &view->cockpit.input);
        write_target(writer, app, own);
    }
}

void trace_frame(FILE *stream, const App *app)
{
    const Ui *ui = &app->ui;
    const ScreenType *screen = screens_top(&app->shell.screens);
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(&writer, "type", "frame");
    json_write_numbers(&writer, "size", (double[]){ui->width, ui->height}, 2);
    json_write_text(&writer, "quality",
                    renderer_settings(app->renderer).quality == RENDER_LOW ? "low" : "high");
    json_write_text(&writer, "screen", screen ? screen->name : "flight");
    json_write_text(&writer, "focus", ui->focus_label);
    json_write_numbers(&writer, "focus_at",
                       (double[]){(double)ui->focus_pixel.x, (double)ui->focus_pixel.y}, 2);
    json_write_boolean(&writer, "mouse_held", app->window.holds_mouse);
    if (app->flight.has_match) {
        write_battle(&writer, app);
    }
    finish_line(&writer, stream);
}
