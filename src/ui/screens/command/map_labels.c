// The names on the tactical map. Each goes where it covers no ship and no other name, with a line
// back to its ship, or else it is left out. So a crowd stays visible, and zooming in names more of
// it.
#include "ui/screens/command/map_state.h"

#define LABEL_HEIGHT 16.0F
#define LABEL_WIDTH 170.0F
#define FIRST_REACH 10.0F // units from the ship
#define REACH_STEP 20.0F

enum {
    COLUMNS = 160,
    ROWS = 90,
    REACHES = 4
};

// Which cells of the screen have something in them.
typedef struct Occupancy {
    Rect screen;
    bool taken[ROWS][COLUMNS];
} Occupancy;

// Labels are placed in this order, for as long as there is room.
typedef enum LabelRank {
    RANK_OWN,
    RANK_SELECTED,
    RANK_OBJECTIVE,
    RANK_BIG,
    RANK_WING,
    RANK_BIG_FOLLOWER, // one name stands for a wing of big ships until there is room for more
    RANK_NONE
} LabelRank;

static int cell_of(float offset, float size, int cells)
{
    return (int)float_clamp(offset / size * (float)cells, 0, (float)cells - 1);
}

// Returns whether all the rectangle's cells were free. With `take`, they no longer are.
static bool visit(Occupancy *grid, Rect rect, bool take)
{
    int last_row = cell_of(rect.y + rect.height, grid->screen.height, ROWS);
    int last_column = cell_of(rect.x + rect.width, grid->screen.width, COLUMNS);
    bool free = true;
    for (int row = cell_of(rect.y, grid->screen.height, ROWS); row <= last_row; row++) {
        for (int column = cell_of(rect.x, grid->screen.width, COLUMNS); column <= last_column;
             column++) {
            free &= !grid->taken[row][column];
            grid->taken[row][column] |= take;
        }
    }
    return free;
}

static LabelRank rank_of(const MapPass *pass, uint32_t slot)
{
    const TacticalMap *map = &pass->state->map;
    const ViewShip *ship = &pass->view->ships[slot];
    uint32_t wing = map->picture.ships[slot].wing;
    if (!map->picture.ships[slot].seen) {
        return RANK_NONE;
    }
    if (ship->is_player && ship->team == pass->view->report.own_team) {
        return RANK_OWN;
    }
    Role role = view_model_of(pass->view, ship)->role;
    bool in_middle = wing != NO_PICTURE_WING && map->picture.wings[wing].middle == slot;
    bool named =
        role > ROLE_BOMBER ? role != ROLE_SCENERY || ship->mark != VIEW_MARK_NONE : in_middle;
    return !named                                ? RANK_NONE
           : tactical_map_is_selected(map, slot) ? RANK_SELECTED
           : ship->mark != VIEW_MARK_NONE        ? RANK_OBJECTIVE
           : !in_middle                          ? RANK_BIG_FOLLOWER
           : role > ROLE_BOMBER                  ? RANK_BIG
                                                 : RANK_WING;
}

static void name_label(const MapPass *pass, uint32_t slot, char text[VIEW_LINE_SIZE])
{
    const SensorPicture *picture = &pass->state->map.picture;
    const ViewShip *ship = &pass->view->ships[slot];
    uint32_t wing = picture->ships[slot].wing;
    if (ship->handle == pass->view->cockpit.ship) {
        text_copy(text, VIEW_LINE_SIZE, "You");
    } else if (ship->is_player || wing == NO_PICTURE_WING || picture->wings[wing].count == 1 ||
               view_model_of(pass->view, ship)->role > ROLE_BOMBER) {
        text_copy(text, VIEW_LINE_SIZE, ship->name);
    } else {
        text_format(text, VIEW_LINE_SIZE, "%s \xC3\x97%u", ship->wing_name,
                    picture->wings[wing].count);
    }
}

static bool is_clear(const MapPass *pass, Occupancy *grid, Rect rect)
{
    vec2s far_corner = vec2_at(rect.x + rect.width, rect.y + rect.height);
    return rect.x > 0 && far_corner.x < grid->screen.width &&
           !map_panels_cover(pass, vec2_at(rect.x, rect.y)) &&
           !map_panels_cover(pass, far_corner) && visit(grid, rect, false);
}

static void draw_label(const MapPass *pass, Occupancy *grid, uint32_t slot)
{
    static const vec2s WAYS[] = {{{1, 0}},       {{-1, 0}},       {{0.7F, -0.7F}}, {{-0.7F, -0.7F}},
                                 {{0.7F, 0.7F}}, {{-0.7F, 0.7F}}, {{0, -1}},       {{0, 1}}};
    MapState *state = pass->state;
    Canvas *canvas = pass->ui->canvas;
    const ViewShip *ship = &pass->view->ships[slot];
    vec2s at;
    float radius = 0.6F * map_place_ship(pass, slot, &at);
    char text[VIEW_LINE_SIZE];
    name_label(pass, slot, text);
    Allegiance allegiance = hud_allegiance(pass->view, ship);
    TextStyle style = {.size = 12,
                       .colour = pen_allegiance_colour(pass->pen, allegiance),
                       .max_width = LABEL_WIDTH};
    float width = float_min(canvas_text_width(canvas, &style, text), LABEL_WIDTH) + 20;
    for (size_t attempt = 0; attempt < REACHES * COUNT_OF(WAYS) && radius > 0; attempt++) {
        vec2s way = WAYS[attempt % COUNT_OF(WAYS)];
        size_t steps = attempt / COUNT_OF(WAYS);
        float reach = radius + FIRST_REACH + REACH_STEP * (float)steps;
        vec2s near = vec2_moved(at, way.x * reach, way.y * reach);
        Rect rect = {near.x + width * (roundf(way.x) - 1) / 2,
                     near.y + LABEL_HEIGHT * (roundf(way.y) - 1) / 2, width, LABEL_HEIGHT};
        if (is_clear(pass, grid, rect)) {
            visit(grid, rect, true);
            state->labels[state->label_count++] = (MapLabel){rect, ship->handle};
            canvas_line(canvas, vec2_moved(at, way.x * radius / 2, way.y * radius / 2), near,
                        THIN_LINE, colour_faded(style.colour, 0.45F));
            canvas_fill_rect(canvas, rect, colour_faded(UI_NIGHT, 0.6F));
            pen_symbol(pass->pen, vec2_at(rect.x + 8, rect_centre(rect).y), 3, allegiance, true,
                       style.colour);
            canvas_text(canvas, vec2_at(rect.x + 16, rect_centre(rect).y), &style, text);
            return;
        }
    }
}

void map_draw_labels(const MapPass *pass)
{
    MapState *state = pass->state;
    const SensorPicture *picture = &state->map.picture;
    Occupancy grid = {.screen = pass->ui->bounds};
    for (uint32_t slot = 0; slot < picture->ship_count; slot++) {
        vec2s at = vec2_at(0, 0);
        float radius = picture->ships[slot].wing != NO_PICTURE_WING
                           ? 0.5F * map_place_ship(pass, slot, &at)
                           : 0;
        if (radius > 0) {
            visit(&grid, (Rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, true);
        }
    }
    state->label_count = 0;
    for (LabelRank rank = 0; rank < RANK_NONE; rank++) {
        for (uint32_t slot = 0; slot < picture->ship_count && state->label_count < MAP_MOST_LABELS;
             slot++) {
            if (rank_of(pass, slot) == rank) {
                draw_label(pass, &grid, slot);
            }
        }
    }
}
