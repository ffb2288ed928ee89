// A mission's objectives: their list, the news of each change, and marks on their places and ships.
#include "ui/hud/elements/elements.h"

enum {
    MOST_ROWS = 5 // the oldest settled objectives give way beyond this
};

#define HEADING_HEIGHT 24.0F
#define ROW_GAP 3.0F
#define TEXT_INDENT 17.0F
#define NEW_GOAL_SECONDS 6.0
#define PART_RING 7.0F
#define LEAST_RADIUS_FOR_PARTS 25.0F // units, of a ship whose parts can be told apart
#define WAY_ARROW_REACH 34.0F
#define LARGEST_PLACE_RING 170.0F // units

// An empty box or star, a tick or a cross.
static void draw_state(const Pen *pen, vec2s at, const ViewGoal *goal)
{
    const Theme *theme = pen->theme;
    if (goal->state == VIEW_GOAL_MET) {
        const vec2s tick[] = {vec2_moved(at, -4, 0), vec2_moved(at, -1, 3.5F),
                              vec2_moved(at, 4.5F, -4)};
        canvas_polyline(pen->canvas, tick, COUNT_OF(tick), FIRM_LINE, theme->friendly);
    } else if (goal->state == VIEW_GOAL_FAILED) {
        canvas_line(pen->canvas, vec2_moved(at, -4, -4), vec2_moved(at, 4, 4), FIRM_LINE,
                    theme->hostile);
        canvas_line(pen->canvas, vec2_moved(at, -4, 4), vec2_moved(at, 4, -4), FIRM_LINE,
                    theme->hostile);
    } else if (goal->bonus) {
        pen_goal_mark(pen, vec2_moved(at, 0, 5), 11, VIEW_MARK_BONUS);
    } else {
        canvas_stroke_rect(pen->canvas, (Rect){at.x - 4, at.y - 4, 8, 8}, THIN_LINE, theme->ink);
    }
}

// Returns its height.
static float lay_out_goal(const Pen *pen, Rect row, const ViewGoal *goal, bool draw)
{
    const KeyNames *names = &pen->frame->key_names;
    Colour colour = goal->state != VIEW_GOAL_OPEN ? colour_faded(pen->theme->dim, 0.7F)
                    : goal->bonus                 ? pen->theme->dim
                                                  : pen->theme->ink;
    TextStyle style = pen_text(BODY_TEXT, colour, ALIGN_LEFT);
    TextStyle progress = pen_text(SMALL_TEXT, pen->theme->shield, ALIGN_RIGHT);
    float progress_room =
        goal->progress[0] ? canvas_text_width(pen->canvas, &progress, goal->progress) : 0;
    progress_room =
        ceilf(progress_room / 24) * 24 + 4; // in steps, so that counting does not rewrap it
    Rect box = {row.x + TEXT_INDENT, row.y, row.width - TEXT_INDENT - progress_room, 0};
    char text[VIEW_LINE_SIZE];
    text_format(text, sizeof text, "%s%s", goal->bonus ? "Bonus: " : "", goal->text);
    if (draw) {
        vec2s first_line = vec2_at(row.x, row.y + 0.7F * BODY_TEXT);
        draw_state(pen, vec2_moved(first_line, 5, 0), goal);
        canvas_text(pen->canvas, vec2_moved(first_line, row.width, 0), &progress, goal->progress);
        key_text_draw(pen->canvas, box, &style, names, text);
    }
    return key_text_size(pen->canvas, box.width, &style, names, text).y + ROW_GAP;
}

// As many as fit the room. Returns the height taken.
static float lay_out_goals(const Pen *pen, Rect room, bool draw)
{
    const ViewReport *report = &pen->view->report;
    uint32_t surplus = report->goal_count - u32_min(report->goal_count, MOST_ROWS);
    Rect row = room;
    for (uint32_t i = 0; i < report->goal_count; i++) {
        const ViewGoal *goal = &report->goals[i];
        if (goal->state != VIEW_GOAL_OPEN && surplus > 0) {
            surplus--;
        } else if (row.y + lay_out_goal(pen, row, goal, false) <= room.y + room.height) {
            row.y += lay_out_goal(pen, row, goal, draw);
        }
    }
    return row.y - room.y;
}

float hud_draw_goal_list(const Pen *pen)
{
    const ViewReport *report = &pen->view->report;
    if (!report->has_mission || report->goal_count == 0) {
        return 0;
    }
    Rect box = pen->layout.feed;
    Rect room = {box.x + PLATE_PADDING, box.y + HEADING_HEIGHT, box.width - 2 * PLATE_PADDING,
                 box.height - HEADING_HEIGHT - PLATE_PADDING};
    box.height = HEADING_HEIGHT + lay_out_goals(pen, room, false) + ROW_GAP;
    pen_plate(pen, box, pen->theme->shield);
    pen_label(pen, vec2_at(room.x, box.y + HEADING_HEIGHT / 2 + 2), pen->theme->dim, ALIGN_LEFT,
              "Objectives");
    lay_out_goals(pen, room, true);
    return box.height + 2 * ROW_GAP;
}

float hud_draw_new_goal(const Pen *pen)
{
    const Line *news = &pen->memory->new_goal;
    float opacity = pen_line_opacity(pen, news, NEW_GOAL_SECONDS);
    if (opacity > 0) {
        Rect box = pen->layout.notice;
        box.y += box.height;
        // Under the news of the last objective, it must not read as the one that is done.
        char text[VIEW_LINE_SIZE];
        text_format(text, sizeof text, "%s%s", pen->memory->goal_settled > 0 ? "Next: " : "",
                    news->text);
        return pen_key_caption(pen, box, LARGE_TEXT, colour_faded(pen->theme->ink, opacity), text);
    }
    return 0;
}

static void draw_range(const Pen *pen, vec2s at, DVec3 position, ViewMark mark)
{
    char range[HUD_NUMBER_SIZE];
    hud_format_range(range, dvec3_distance(pen->eye.position, position));
    TextStyle style = pen_text(SMALL_TEXT, pen_goal_colour(pen, mark), ALIGN_CENTRE);
    canvas_text(pen->canvas, at, &style, range);
    if (mark == VIEW_MARK_BONUS) {
        pen_label(pen, vec2_moved(at, 0, 12), style.colour, ALIGN_CENTRE, "Bonus");
    }
}

// Off the ring of the fight's arrows, so that both can point the same way: outside it at the sides,
// where the gauges are, and inside it where the radar is.
static void draw_way_to(const Pen *pen, Spot spot, DVec3 position, ViewMark mark)
{
    float angle = vec2_bearing(pen->layout.centre, spot.at);
    vec2s at = pen_arrow_ring(pen, angle, float_lerp(-32, 90, sinf(angle) * sinf(angle)));
    if (pen->frame->panel_open) {
        at.x = float_min(at.x, pen->layout.panel.x - WAY_ARROW_REACH - PLATE_PADDING);
    }
    pen_dart(pen, vec2_polar(at, angle, WAY_ARROW_REACH), angle, 12, true,
             pen_goal_colour(pen, mark));
    pen_goal_mark(pen, vec2_moved(at, -3, 2), 12, mark);
    draw_range(pen, vec2_moved(at, 0, 10), position, mark);
}

static void draw_place(const Pen *pen, const ViewGoal *goal)
{
    ViewMark mark = view_goal_mark(goal);
    Spot spot = pen_project(pen, goal->place);
    if (!spot.on_screen) {
        draw_way_to(pen, spot, goal->place, mark);
        return;
    }
    Colour colour = pen_goal_colour(pen, mark);
    float radius = (float)goal->place_radius * spot.units_a_metre;
    float opacity = float_clamp(2 - 2 * radius / LARGEST_PLACE_RING, 0, 0.6F);
    canvas_stroke_circle(pen->canvas, spot.at, float_clamp(radius, 26, LARGEST_PLACE_RING),
                         THIN_LINE, colour_faded(colour, opacity));
    pen_goal_mark(pen, spot.at, 17, mark);
    draw_range(pen, vec2_moved(spot.at, 0, 11), goal->place, mark);
}

static void draw_goal_parts(const Pen *pen, const ViewShip *ship, ViewMark mark)
{
    FOR_EACH_PART (part, &ship->marked_parts) {
        Spot spot = pen_project(pen, view_part_position(pen->view, ship, part));
        if (spot.on_screen) {
            canvas_stroke_circle(pen->canvas, spot.at, PART_RING, FIRM_LINE,
                                 pen_goal_colour(pen, mark));
        }
    }
}

// Each has its mark while it is in sight. If none is, the way to the nearest is shown.
static void draw_goal_ships(const Pen *pen, ViewMark mark)
{
    const ViewShip *nearest = NULL;
    double least = (double)INFINITY;
    bool any_in_sight = false;
    for (uint32_t i = 0; i < pen->view->ship_count; i++) {
        const ViewShip *ship = &pen->view->ships[i];
        if (ship->mark != mark) {
            continue;
        }
        DVec3 position = view_ship_pose(pen->view, ship).position;
        Spot spot = pen_project(pen, position);
        if (spot.on_screen && ship != pen->target) {
            pen_goal_mark(pen, vec2_moved(hud_mark_place(pen, ship, spot), 0, -6), 12, mark);
        }
        if (spot.units_a_metre * view_model_of(pen->view, ship)->radius > LEAST_RADIUS_FOR_PARTS ||
            !spot.on_screen) {
            draw_goal_parts(pen, ship, mark);
        }
        any_in_sight |= spot.on_screen || ship == pen->target;
        double range = dvec3_distance(position, pen->eye.position);
        if (range < least) {
            least = range;
            nearest = ship;
        }
    }
    if (nearest && !any_in_sight) {
        DVec3 position = view_ship_pose(pen->view, nearest).position;
        draw_way_to(pen, pen_project(pen, position), position, mark);
    }
}

void hud_draw_goal_marks(const Pen *pen)
{
    const ViewReport *report = &pen->view->report;
    for (uint32_t i = 0; i < report->goal_count; i++) {
        if (report->goals[i].place_radius > 0) {
            draw_place(pen, &report->goals[i]);
        }
    }
    draw_goal_ships(pen, VIEW_MARK_BONUS);
    draw_goal_ships(pen, VIEW_MARK_MAIN);
    if (hud_arena_room(pen) < 0) {
        Spot middle = pen_project(pen, DVEC3_ZERO);
        float angle = vec2_bearing(pen->layout.centre, middle.at);
        if (!middle.on_screen) {
            pen_dart(pen, pen_arrow_ring(pen, angle, 18), angle, 21, false, pen->theme->caution);
        }
    }
}

double hud_arena_room(const Pen *pen)
{
    double radius = pen->view->report.arena_radius;
    return radius > 0 ? radius - dvec3_length(pen->eye.position) : (double)INFINITY;
}
