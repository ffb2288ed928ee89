// The ship control panel: the shield square, the power split, and every part with the repair
// priority. Parts are cells in a row for each system, and the cells shrink until any ship fits.
#include "ui/hud/elements/elements.h"
#include "ui/hud/schematic.h"

#define HEADING_HEIGHT 24.0F
#define SQUARE_SIDE 116.0F
#define SHIELDS_HEIGHT 150.0F
#define ROW_HEIGHT 18.0F
#define CELLS_INDENT 122.0F
#define LARGEST_CELL 13.0F
#define SMALLEST_CELL 3.0F
#define CELL_MARGIN 5.0F // between the cells of two systems
#define FOOTER_HEIGHT 16.0F

// Cuts a strip off the top of what is left of the panel.
static Rect take_strip(Rect *rest, float height)
{
    Rect strip = {rest->x, rest->y, rest->width, height};
    rest->y += height;
    rest->height -= height;
    return strip;
}

// Returns where the key and its caption are.
static Rect draw_heading(const Pen *pen, Rect *rest, const char *title, Action key,
                         const char *caption)
{
    Rect strip = take_strip(rest, HEADING_HEIGHT);
    vec2s left = vec2_at(strip.x, strip.y + strip.height / 2);
    vec2s right = vec2_moved(left, strip.width, 0);
    left.x += pen_label(pen, left, pen->theme->ink, ALIGN_LEFT, title) + 8;
    right.x -= pen_key(pen, right, ALIGN_RIGHT, key);
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_RIGHT);
    right.x -= canvas_text(pen->canvas, right, &style, caption) + 8;
    canvas_fill_rect(pen->canvas, (Rect){left.x, left.y, right.x - left.x, THIN_LINE},
                     pen->theme->faint);
    return (Rect){right.x + 4, strip.y + 2, strip.x + strip.width - right.x, strip.height - 4};
}

static void draw_key_hint(const Pen *pen, vec2s *at, Action key, const char *text)
{
    float width = pen_key(pen, *at, ALIGN_LEFT, key);
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_LEFT);
    if (width > 0) {
        at->x += width + canvas_text(pen->canvas, vec2_moved(*at, width, 0), &style, text) + 9;
    }
}

static void draw_shield_keys(const Pen *pen, Rect strip)
{
    vec2s at = vec2_at(strip.x, strip.y + strip.height / 2);
    canvas_push_clip(pen->canvas, strip);
    draw_key_hint(pen, &at, ACTION_SHIELD_DRAG, "drag");
    draw_key_hint(pen, &at, ACTION_SHIELD_LAST_HIT, "last hit");
    draw_key_hint(pen, &at, ACTION_SHIELD_CENTRE, "even");
    canvas_pop_clip(pen->canvas);
}

static void draw_power(const Pen *pen, Rect *rest, HudControls *controls)
{
    Rect even = draw_heading(pen, rest, "Power", ACTION_POWER_RESET, "even");
    hud_controls_add(controls, pen, (Hotspot){even, HOTSPOT_EVEN_POWER, 0});
    for (PowerUse use = 0; use < POWER_USE_COUNT; use++) {
        Rect row = take_strip(rest, ROW_HEIGHT);
        hud_controls_add(controls, pen, (Hotspot){row, HOTSPOT_ADD_POWER, (uint8_t)use});
        float share = (float)input_power_share(&pen->view->cockpit.input, use);
        vec2s at = vec2_at(row.x, row.y + row.height / 2);
        TextStyle style = pen_text(BODY_TEXT, pen->theme->ink, ALIGN_LEFT);
        canvas_text(pen->canvas, vec2_moved(at, 10, 0), &style, POWER_TITLES[use]);
        style = pen_text(SMALL_TEXT, pen->theme->ink, ALIGN_RIGHT);
        canvas_textf(pen->canvas, vec2_moved(at, CELLS_INDENT - 8, 0), &style, "%d%%",
                     hud_percent(share));
        float key = pen_key(pen, vec2_moved(at, row.width, 0), ALIGN_RIGHT,
                            (Action)(ACTION_POWER_ENGINES + (int)use));
        Rect bar = {row.x + CELLS_INDENT, at.y - 2.5F,
                    row.width - CELLS_INDENT - float_max(key, 30), 5};
        pen_power_bar(pen, bar, use);
    }
}

// The cells of one panel.
typedef struct Grid {
    float pitch;
    uint32_t columns;
    float least_row; // the height of a system with few parts
} Grid;

static float system_height(Grid grid, uint32_t parts)
{
    ASSERT(grid.columns > 0);
    uint32_t rows = (parts + grid.columns - 1) / grid.columns;
    return parts == 0 ? 0 : float_max((float)rows * grid.pitch + CELL_MARGIN, grid.least_row);
}

static float grid_height(Grid grid, const ViewModel *model)
{
    float height = 0;
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        height += system_height(grid, model->system_parts[system]);
    }
    return height;
}

static Grid fit_grid(const ViewModel *model, Rect room)
{
    Grid grid = {0};
    for (int pitch = (int)LARGEST_CELL; pitch >= (int)SMALLEST_CELL; pitch--) {
        grid = (Grid){(float)pitch, (uint32_t)((room.width - CELLS_INDENT) / (float)pitch),
                      float_clamp((float)pitch + 8, BODY_TEXT + 1, ROW_HEIGHT)};
        if (grid_height(grid, model) <= room.height) {
            break;
        }
    }
    return grid;
}

// A cell is filled as high as its part is whole, and a dead one is an empty frame. A lost
// part has a cross instead.
static void draw_cell(const Pen *pen, Rect cell, float fraction)
{
    Colour colour = pen_health_colour(pen, fraction);
    if (fraction <= 0) {
        canvas_stroke_rect(pen->canvas, cell, THIN_LINE, colour);
        return;
    }
    canvas_fill_rect(pen->canvas, cell, pen->theme->faint);
    cell.y += cell.height * (1 - fraction);
    cell.height *= fraction;
    canvas_fill_rect(pen->canvas, cell, colour_faded(colour, fraction < 1 ? 1 : 0.55F));
}

// Returns the part under the pointer, or NO_PART.
static uint32_t draw_cells(const Pen *pen, Rect row, Grid grid, System system)
{
    const ViewModel *model = view_model_of(pen->view, pen->own);
    float gap = grid.pitch > 7 ? 2 : 1;
    float top = row.y + float_min(grid.least_row - grid.pitch + gap, CELL_MARGIN + 2) / 2;
    uint32_t pointed = NO_PART;
    uint32_t place = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].system != system) {
            continue;
        }
        uint32_t line = place / grid.columns;
        Rect cell = {row.x + CELLS_INDENT + grid.pitch * (float)(place++ % grid.columns),
                     top + grid.pitch * (float)line, grid.pitch - gap, grid.pitch - gap};
        if (view_ship_has_part(pen->own, i)) {
            draw_cell(pen, cell, pen->own->fractions[i]);
        } else {
            pen_cross(pen, rect_centre(cell), cell.width / 2, pen->theme->dim);
        }
        if (hud_controls_pointer_is_in(pen, rect_inset(cell, -gap / 2))) {
            canvas_stroke_rect(pen->canvas, rect_inset(cell, -1), THIN_LINE, pen->theme->ink);
            pointed = i;
        }
    }
    return pointed;
}

static void draw_system_name(const Pen *pen, Rect row, Grid grid, System system)
{
    const Theme *theme = pen->theme;
    float fraction = system == SYSTEM_HULL ? pen->own->hull : pen->own->systems[system];
    vec2s at = vec2_at(row.x, row.y + grid.least_row / 2);
    if (system != SYSTEM_HULL && system == pen->view->cockpit.input.repair_priority) {
        canvas_gradient_across(pen->canvas, row, colour_faded(theme->shield, 0.3F),
                               colour_faded(theme->shield, 0.05F));
        pen_arrowhead(pen, vec2_moved(at, 8, 0), (float)PI / 2, 7, true, theme->ink);
    }
    TextStyle style = pen_text(BODY_TEXT, pen_health_colour(pen, fraction), ALIGN_LEFT);
    canvas_text(pen->canvas, vec2_moved(at, 10, 0), &style, SYSTEM_TITLES[system]);
    style = pen_text(SMALL_TEXT, fraction < 1 ? style.colour : theme->dim, ALIGN_RIGHT);
    at.x += CELLS_INDENT - 8;
    if (pen_system_is_lost(pen, pen->own, system)) {
        canvas_text(pen->canvas, at, &style, "lost");
    } else {
        canvas_textf(pen->canvas, at, &style, "%d%%", hud_percent(fraction));
    }
}

static uint32_t draw_systems(const Pen *pen, Rect rest, HudControls *controls)
{
    const ViewModel *model = view_model_of(pen->view, pen->own);
    Grid grid = fit_grid(model, rest);
    uint32_t pointed = NO_PART;
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        if (model->system_parts[system] == 0) {
            continue;
        }
        Rect row = take_strip(&rest, system_height(grid, model->system_parts[system]));
        if (system != SYSTEM_HULL && !pen_system_is_lost(pen, pen->own, system)) {
            hud_controls_add(controls, pen, (Hotspot){row, HOTSPOT_REPAIR_FIRST, (uint8_t)system});
        }
        draw_system_name(pen, row, grid, system);
        pointed = u32_min(pointed, draw_cells(pen, row, grid, system));
    }
    return pointed;
}

static void draw_footer(const Pen *pen, Rect strip, uint32_t pointed)
{
    const ViewCockpit *cockpit = &pen->view->cockpit;
    vec2s at = vec2_at(strip.x, strip.y + strip.height / 2 + 2);
    TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_LEFT);
    style.max_width = strip.width;
    if (pointed != NO_PART) {
        char title[VIEW_NAME_SIZE];
        hud_part_title(title, &view_model_of(pen->view, pen->own)->parts[pointed]);
        style.colour = pen->theme->ink;
        if (view_ship_has_part(pen->own, pointed)) {
            canvas_textf(pen->canvas, at, &style, "%s %d%%", title,
                         hud_percent(pen->own->fractions[pointed]));
        } else {
            canvas_textf(pen->canvas, at, &style, "%s is lost", title);
        }
        return;
    }
    if (part_mask_count(pen->own->lost) > 0) {
        pen_cross(pen, vec2_moved(at, 5, 0), 4, style.colour);
        canvas_text(pen->canvas, vec2_moved(at, 15, 0), &style,
                    "Lost parts come back at a supply ship.");
        return;
    }
    canvas_text(pen->canvas, at, &style,
                !cockpit->can_repair ? "This ship cannot repair itself."
                : cockpit->repairing ? "Repairing. Click a system to repair it first."
                                     : "Click a system to repair it first.");
}

void hud_draw_control_panel(const Pen *pen, HudControls *controls)
{
    const ViewModel *model = view_model_of(pen->view, pen->own);
    const float fixed_height = 3 * HEADING_HEIGHT + SHIELDS_HEIGHT +
                               (POWER_USE_COUNT + 1) * ROW_HEIGHT + FOOTER_HEIGHT +
                               1.5F * PLATE_PADDING;
    Rect box = pen->layout.panel;
    Rect room = {0, 0, box.width - 2 * PLATE_PADDING, box.height - fixed_height};
    float spare = float_max(room.height - grid_height(fit_grid(model, room), model) - 1, 0);
    box.y += spare;
    box.height -= spare;
    canvas_fill_rect(pen->canvas, box, colour_faded(pen->theme->plate, 0.7F));
    pen_plate(pen, box, pen->theme->shield);

    Rect rest = {box.x + PLATE_PADDING, box.y + PLATE_PADDING / 2, room.width,
                 box.height - 1.5F * PLATE_PADDING - FOOTER_HEIGHT};
    Rect footer = {rest.x, rest.y + rest.height, rest.width, FOOTER_HEIGHT};
    draw_heading(pen, &rest, "Shields", ACTION_PANEL, "close");
    Rect shields = take_strip(&rest, SHIELDS_HEIGHT);
    Rect square = {shields.x + shields.width - SQUARE_SIDE - 26,
                   shields.y + (shields.height - SQUARE_SIDE) / 2, SQUARE_SIDE, SQUARE_SIDE};
    hud_controls_add_square(controls, pen, square);
    draw_shield_keys(pen, take_strip(&rest, ROW_HEIGHT));
    draw_power(pen, &rest, controls);
    draw_heading(pen, &rest, "Repair", ACTION_REPAIR_NEXT, "next");
    uint32_t pointed = draw_systems(pen, rest, controls);
    schematic_draw(pen,
                   (Rect){shields.x, shields.y + 6, square.x - shields.x - 32, shields.height - 12},
                   pen->own, SCHEMATIC_FROM_ABOVE, pointed);
    draw_footer(pen, footer, pointed);
}
