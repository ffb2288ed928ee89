// What the tactical map draws over its ships: their orders, objectives and the cursor.
#include "ui/screens/command/map_state.h"

#define FLAG_SPACING 60.0  // units
#define POST_SPREAD 1200.0 // metres, within which ships were sent to one point
#define DASH 6.0F
#define LONGEST_DASHED 3000.0F // units

static void draw_dashes(const MapPass *pass, DVec3 from, DVec3 to, Colour colour)
{
    vec2s ends[2];
    if (!map_camera_project_line(&pass->state->camera, from, to, ends)) {
        return;
    }
    float length = glms_vec2_distance(ends[0], ends[1]);
    int dashes = (int)(float_min(length, LONGEST_DASHED) / (2 * DASH)) + 1;
    for (int i = 0; i < dashes; i++) {
        canvas_line(pass->ui->canvas, glms_vec2_lerp(ends[0], ends[1], (float)i / (float)dashes),
                    glms_vec2_lerp(ends[0], ends[1], ((float)i + 0.55F) / (float)dashes), 1.3F,
                    colour);
    }
}

static Colour colour_of_order(const MapPass *pass, Order order)
{
    const Theme *theme = pass->pen->theme;
    OrderObject object = MAP_ORDERS[order].object;
    return object == ORDER_NEEDS_ENEMY   ? theme->hostile
           : object == ORDER_NEEDS_POINT ? theme->caution
                                         : theme->friendly;
}

// False for an order that leads nowhere that can be seen.
static bool find_end(const MapPass *pass, Directive directive, DVec3 *end)
{
    const ViewShip *subject =
        sensor_picture_find(&pass->state->map.picture, pass->view, directive.subject);
    bool has_subject =
        subject && directive.order != ORDER_ENGAGE_AT_WILL && directive.order != ORDER_RETREAT;
    *end = has_subject ? view_ship_pose(pass->view, subject).position : directive.point;
    return has_subject || order_has_point(directive.order);
}

// One ring for a point to go to, and two for one to hold.
static void draw_point(const MapPass *pass, Directive directive, Colour colour)
{
    const MapCamera *camera = &pass->state->camera;
    MapSpot spot = map_camera_project(camera, directive.point);
    for (int ring = 1; spot.units_a_metre > 0 && ring <= 1 + (directive.order == ORDER_HOLD);
         ring++) {
        float radius = 2 + 6 * (float)ring;
        canvas_stroke_ellipse(pass->ui->canvas, spot.at,
                              vec2_at(radius, radius * (float)sin(camera->now.tilt)), FIRM_LINE,
                              colour);
    }
    map_draw_line(pass, directive.point, map_camera_foot_of(camera, directive.point), THIN_LINE,
                  colour_faded(colour, 0.5F));
}

// A wing has one line for as long as its ships have one order. One that has yet to go out is
// dashed.
void map_draw_orders(const MapPass *pass)
{
    const TacticalMap *map = &pass->state->map;
    Directive last = {0};
    uint32_t last_wing = NO_PICTURE_WING;
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        const ViewShip *ship = &pass->view->ships[slot];
        Directive directive = tactical_map_order_of(ship, pass->queue);
        DVec3 end;
        if (!sensor_picture_commands(pass->view, ship) || !find_end(pass, directive, &end) ||
            (map->picture.ships[slot].wing == last_wing && directive.order == last.order &&
             directive.subject == last.subject &&
             dvec3_distance(directive.point, last.point) < POST_SPREAD)) {
            continue;
        }
        last = directive;
        last_wing = map->picture.ships[slot].wing;
        bool selected = tactical_map_is_selected(map, slot);
        Colour colour =
            colour_faded(colour_of_order(pass, directive.order), selected ? 0.95F : 0.45F);
        DVec3 start = view_ship_pose(pass->view, ship).position;
        if (order_queue_find(pass->queue, ship->handle)) {
            draw_dashes(pass, start, end, colour);
        } else {
            map_draw_line(pass, start, end, selected ? FIRM_LINE : THIN_LINE, colour);
        }
        if (order_has_point(directive.order)) {
            draw_point(pass, directive, colour);
        }
    }
}

// Small ships that are close together share one.
static bool has_flag(const MapPass *pass, uint32_t slot)
{
    const View *view = pass->view;
    const ViewShip *ship = &view->ships[slot];
    double near = FLAG_SPACING * map_camera_metres_a_unit(&pass->state->camera);
    bool shares = slot > 0 && ship[-1].mark == ship->mark &&
                  view_model_of(view, ship)->role <= ROLE_BOMBER &&
                  dvec3_distance(ship[-1].current.position, ship->current.position) < near;
    return ship->mark != VIEW_MARK_NONE && !shares;
}

// The mission says where its objectives are, even beyond the sensors, as it does on the HUD.
void map_draw_objectives(const MapPass *pass)
{
    const View *view = pass->view;
    const MapCamera *camera = &pass->state->camera;
    for (const ViewGoal *goal = view->report.goals;
         goal < view->report.goals + view->report.goal_count; goal++) {
        MapSpot spot = map_camera_project(camera, goal->place);
        if (goal->place_radius > 0 && spot.units_a_metre > 0) {
            Colour colour = pen_goal_colour(pass->pen, view_goal_mark(goal));
            map_draw_ring(pass, goal->place, goal->place_radius, FIRM_LINE,
                          colour_faded(colour, 0.7F));
            map_draw_stalk(pass, goal->place, colour_faded(colour, 0.4F));
            pen_goal_mark(pass->pen, spot.at, 14, view_goal_mark(goal));
        }
    }
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        MapSpot spot = map_camera_project(camera, view_ship_pose(view, ship).position);
        if (has_flag(pass, slot) && spot.units_a_metre > 0) {
            float radius = map_place_ship(pass, slot, &spot.at);
            pen_goal_mark(pass->pen, vec2_moved(spot.at, 0, -0.6F * radius - 8), 12, ship->mark);
        }
    }
}

// The order that a click would give: a line from the middle of the selection.
static void draw_intent(const MapPass *pass)
{
    const MapState *state = pass->state;
    Directive directive;
    DVec3 end;
    if (state->tool == MAP_TOOL_TAKE_OVER ||
        tactical_map_resolve(&state->map, pass->view, map_tool_order(state->tool), state->pointing,
                             &directive) ||
        !find_end(pass, directive, &end)) {
        return;
    }
    DVec3 centre = DVEC3_ZERO;
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < state->map.picture.ship_count; slot++) {
        if (tactical_map_is_selected(&state->map, slot)) {
            centre = dvec3_lerp(centre, pass->view->ships[slot].current.position, 1.0 / ++count);
        }
    }
    Colour colour = colour_faded(colour_of_order(pass, directive.order),
                                 state->tool == MAP_TOOL_TO_SUIT ? 0.3F : 0.8F);
    draw_dashes(pass, centre, end, colour);
    if (order_has_point(directive.order)) {
        draw_point(pass, directive, colour);
    }
}

void map_draw_cursor(const MapPass *pass)
{
    const MapState *state = pass->state;
    Canvas *canvas = pass->ui->canvas;
    vec2s at = state->cursor;
    if (state->drag == MAP_DRAG_BOX && state->dragged) {
        canvas_fill_rect(canvas, map_drag_box(state), colour_faded(UI_ACCENT, 0.14F));
        canvas_stroke_rect(canvas, map_drag_box(state), 1, UI_ACCENT);
    }
    if (state->dragged || map_panels_cover(pass, at)) {
        return;
    }
    draw_intent(pass);
    for (int arm = 0; arm < 4 && !state->with_mouse; arm++) {
        float angle = (float)(arm * PI / 2);
        canvas_line(canvas, vec2_polar(at, angle, 6), vec2_polar(at, angle, 15), FIRM_LINE, UI_INK);
    }
    if (sensor_picture_find(&state->map.picture, pass->view, state->pointing.ship)) {
        float radius = map_place_ship(pass, handle_index(state->pointing.ship), &at);
        canvas_stroke_circle(canvas, at, radius + 8, FIRM_LINE, pass->pen->theme->caution);
    }
}
