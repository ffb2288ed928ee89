#include "ui/hud/escort_list.h"

#include "ui/hud/pen_symbols.h"

#define HEADING_HEIGHT 24.0F
#define ROW_HEIGHT 17.0F
#define BAR_WIDTH 96.0F
#define PERCENT_WIDTH 38.0F
#define GAP_BELOW 6.0F

// `count` if it is not there.
static uint32_t place_of(const ShipHandle *handles, uint32_t count, ShipHandle handle)
{
    uint32_t place = 0;
    while (place < count && handles[place] != handle) {
        place++;
    }
    return place;
}

static bool was_added(const EscortList *list, const ViewShip *ship)
{
    return place_of(list->added, ESCORT_MOST_ROWS, ship->handle) < ESCORT_MOST_ROWS;
}

static bool is_from_mission(const EscortList *list, const View *view, const ViewShip *ship)
{
    bool friendly_goal = ship->mark != VIEW_MARK_NONE && ship->team == view->report.own_team &&
                         view_model_of(view, ship)->role != ROLE_SCENERY;
    return (ship->is_ward || friendly_goal) && ship->handle != view->cockpit.ship &&
           place_of(list->removed, ESCORT_MOST_REMOVED, ship->handle) == ESCORT_MOST_REMOVED;
}

bool escort_list_has(const EscortList *list, const View *view, const ViewShip *ship)
{
    return view_ship_is_present(ship) &&
           (was_added(list, ship) || is_from_mission(list, view, ship));
}

void escort_list_toggle(EscortList *list, const View *view, const ViewShip *ship,
                        char reply[VIEW_LINE_SIZE])
{
    if (!ship) {
        text_copy(reply, VIEW_LINE_SIZE, "Target a ship to put it on the escort list");
        return;
    }
    if (escort_list_has(list, view, ship)) {
        if (was_added(list, ship)) {
            list->added[place_of(list->added, ESCORT_MOST_ROWS, ship->handle)] = NO_SHIP;
        }
        if (is_from_mission(list, view, ship)) {
            list->removed[list->removals++ % ESCORT_MOST_REMOVED] = ship->handle;
        }
        text_format(reply, VIEW_LINE_SIZE, "%s is off the escort list", ship->name);
        return;
    }
    for (uint32_t i = 0; i < ESCORT_MOST_ROWS; i++) {
        if (!view_find_present(view, list->added[i])) {
            list->added[i] = ship->handle;
            text_format(reply, VIEW_LINE_SIZE, "%s is on the escort list", ship->name);
            return;
        }
    }
    text_copy(reply, VIEW_LINE_SIZE, "The escort list is full");
}

// The rows stay in the order of the slots, so that they do not swap places as the ships are hit.
static void replace_soundest(const ViewShip **rows, uint32_t count, const ViewShip *ship)
{
    uint32_t soundest = 0;
    for (uint32_t i = 1; i < count; i++) {
        soundest = rows[i]->hull >= rows[soundest]->hull ? i : soundest;
    }
    if (count > 0 && ship->hull < rows[soundest]->hull) {
        for (uint32_t i = soundest; i + 1 < count; i++) {
            rows[i] = rows[i + 1];
        }
        rows[count - 1] = ship;
    }
}

uint32_t escort_list_rows(const EscortList *list, const View *view,
                          const ViewShip *rows[ESCORT_MOST_ROWS])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < ESCORT_MOST_ROWS; i++) {
        const ViewShip *ship = view_find_present(view, list->added[i]);
        if (ship) {
            rows[count++] = ship;
        }
    }
    uint32_t added = count;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (!escort_list_has(list, view, ship) || was_added(list, ship)) {
            continue;
        }
        if (count < ESCORT_MOST_ROWS) {
            rows[count] = ship;
        } else {
            replace_soundest(rows + added, ESCORT_MOST_ROWS - added, ship);
        }
        count++;
    }
    return count;
}

static void draw_row(const Pen *pen, vec2s at, float width, const ViewShip *ship)
{
    Allegiance allegiance = hud_allegiance(pen->view, ship);
    pen_symbol(pen, vec2_moved(at, 4, 0), 3.4F, allegiance, ship == pen->target,
               pen_allegiance_colour(pen, allegiance));
    TextStyle style = pen_text(BODY_TEXT, pen->theme->ink, ALIGN_LEFT);
    style.max_width = width - BAR_WIDTH - PERCENT_WIDTH - 22;
    canvas_text(pen->canvas, vec2_moved(at, 16, 0), &style, ship->name);
    vec2s right = vec2_moved(at, width, 0);
    if (!ship->sensed && !ship->is_ward && allegiance != ALLEGIANCE_FRIEND) {
        pen_label(pen, right, pen->theme->dim, ALIGN_RIGHT, "Out of range");
        return;
    }
    pen_condition(pen, (Rect){right.x - PERCENT_WIDTH - BAR_WIDTH, at.y - 4, BAR_WIDTH, 8}, ship);
    style = pen_text(BODY_TEXT, pen_health_colour(pen, ship->hull), ALIGN_RIGHT);
    canvas_textf(pen->canvas, right, &style, "%d%%", hud_percent(ship->hull));
}

float escort_list_draw(const EscortList *list, const Pen *pen, float room_taken)
{
    const ViewShip *rows[ESCORT_MOST_ROWS];
    uint32_t listed = escort_list_rows(list, pen->view, rows);
    Rect box = pen->layout.feed;
    float room = box.height - room_taken - HEADING_HEIGHT - GAP_BELOW;
    uint32_t count =
        u32_min(u32_min(listed, ESCORT_MOST_ROWS), (uint32_t)float_max(room / ROW_HEIGHT, 0));
    if (count == 0) {
        return 0;
    }
    box.y += room_taken;
    box.height = HEADING_HEIGHT + ROW_HEIGHT * (float)count + 4;
    pen_plate(pen, box, pen->theme->friendly);
    char title[VIEW_NAME_SIZE] = "Escort";
    if (listed > count) {
        text_format(title, sizeof title, "Escort (%u of %u)", count, listed);
    }
    vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + HEADING_HEIGHT / 2 + 2);
    float width = box.width - 2 * PLATE_PADDING;
    pen_label(pen, at, pen->theme->dim, ALIGN_LEFT, title);
    for (uint32_t i = 0; i < count; i++) {
        at.y = box.y + HEADING_HEIGHT + ROW_HEIGHT * ((float)i + 0.5F);
        draw_row(pen, at, width, rows[i]);
    }
    return box.height + GAP_BELOW;
}
