#include "ui/hud/shield_square.h"

#include "ui/hud/pen_symbols.h"

#define FLASH_SECONDS 0.35
#define LOW_FILL 0.25F
#define NUMBER_GAP 4.0F

// The ends of each side's edge, clockwise, as shares of the square.
static const vec2s EDGES[SIDE_COUNT][2] = {
    [SIDE_FRONT] = {{{0, 0}}, {{1, 0}}},
    [SIDE_REAR] = {{{1, 1}}, {{0, 1}}},
    [SIDE_LEFT] = {{{0, 1}}, {{0, 0}}},
    [SIDE_RIGHT] = {{{1, 0}}, {{1, 1}}},
};

static vec2s point_in(Rect square, vec2s shares)
{
    return vec2_at(square.x + square.width * shares.x, square.y + square.height * shares.y);
}

vec2s shield_square_point(Rect square, const float centre[2])
{
    return point_in(square, vec2_at((1 + centre[0]) / 2, (1 - centre[1]) / 2));
}

// Any charge at all reads as more than nothing.
static void format_points(char label[HUD_NUMBER_SIZE], double points)
{
    if (points <= 0) {
        text_copy(label, HUD_NUMBER_SIZE, "0");
    } else if (points < 9.95) {
        text_format(label, HUD_NUMBER_SIZE, "%.1f", scalar_max(points, 0.1));
    } else if (points < 999.5) {
        text_format(label, HUD_NUMBER_SIZE, "%.0f", points);
    } else if (points < 999500) {
        text_format(label, HUD_NUMBER_SIZE, "%.*fk", points < 9950 ? 1 : 0, points / 1e3);
    } else {
        text_format(label, HUD_NUMBER_SIZE, "%.0fM", points / 1e6);
    }
}

ShieldTriangle shield_square_triangle(Rect square, const ViewShip *ship, Side side)
{
    float capacity = ship->shield_capacity[side];
    vec2s centre = shield_square_point(square, ship->shield_centre);
    ShieldTriangle triangle = {
        .corners = {centre, point_in(square, EDGES[side][0]), point_in(square, EDGES[side][1])},
        .fill = capacity > 0 ? float_clamp(ship->shields[side] / capacity, 0, 1) : 0,
    };
    for (int i = 0; i < 3; i++) {
        triangle.charged[i] = glms_vec2_lerp(centre, triangle.corners[i], sqrtf(triangle.fill));
    }
    format_points(triangle.label, (double)ship->shields[side]);
    return triangle;
}

// Going out from the centre, a point belongs to the edge towards which it has come furthest.
Side shield_square_side_at(Rect square, vec2s centre_point, vec2s point)
{
    const float room[SIDE_COUNT] = {
        [SIDE_FRONT] = centre_point.y - square.y,
        [SIDE_REAR] = square.y + square.height - centre_point.y,
        [SIDE_LEFT] = centre_point.x - square.x,
        [SIDE_RIGHT] = square.x + square.width - centre_point.x,
    };
    vec2s out = glms_vec2_sub(point, centre_point);
    Side upright = out.y <= 0 ? SIDE_FRONT : SIDE_REAR;
    Side across = out.x <= 0 ? SIDE_LEFT : SIDE_RIGHT;
    return fabsf(out.y) * room[across] >= fabsf(out.x) * room[upright] ? upright : across;
}

void shield_square_move_centre(Rect square, vec2s point, ShipInput *input)
{
    input->shield_x = axis_from_number((double)((point.x - square.x) / square.width * 2 - 1));
    input->shield_y = axis_from_number((double)(1 - (point.y - square.y) / square.height * 2));
}

static void draw_number(const Pen *pen, Rect square, Side side, const char *label, Colour colour)
{
    const vec2s gaps[SIDE_COUNT] = {
        [SIDE_FRONT] = {{0, -2 * NUMBER_GAP}},
        [SIDE_REAR] = {{0, 2 * NUMBER_GAP}},
        [SIDE_LEFT] = {{-NUMBER_GAP, 0}},
        [SIDE_RIGHT] = {{NUMBER_GAP, 0}},
    };
    TextAlign align = side == SIDE_LEFT    ? ALIGN_RIGHT
                      : side == SIDE_RIGHT ? ALIGN_LEFT
                                           : ALIGN_CENTRE;
    TextStyle style = pen_text(SMALL_TEXT, colour, align);
    vec2s middle = point_in(square, glms_vec2_lerp(EDGES[side][0], EDGES[side][1], 0.5F));
    canvas_text(pen->canvas, glms_vec2_add(middle, gaps[side]), &style, label);
}

static void draw_side(const Pen *pen, Rect square, const ViewShip *ship, Side side,
                      ShieldSquareLook look)
{
    const Theme *theme = pen->theme;
    ShieldTriangle triangle = shield_square_triangle(square, ship, side);
    float flash = pen_flash(pen, look.times_hit[side], FLASH_SECONDS);
    Colour charge = triangle.fill < LOW_FILL ? theme->caution : theme->shield;
    Colour hit = triangle.fill > 0.01F ? theme->ink : theme->hostile;
    float lightness = side == SIDE_FRONT || side == SIDE_REAR ? 0.46F : 0.34F;
    canvas_fill_facet(pen->canvas, triangle.charged, 3, colour_faded(charge, lightness));
    if (flash > 0) {
        canvas_fill_facet(pen->canvas, triangle.corners, 3, colour_faded(hit, 0.75F * flash));
    }
    if (triangle.fill > 0) {
        canvas_line(pen->canvas, triangle.charged[1], triangle.charged[2], 2 * THIN_LINE, charge);
    }
    if (look.numbers) {
        Colour ink = ship->shields[side] > 0 ? theme->dim : theme->hostile;
        draw_number(pen, square, side, triangle.label, ink);
    }
}

void shield_square_draw(const Pen *pen, Rect square, const ViewShip *ship, ShieldSquareLook look)
{
    const Theme *theme = pen->theme;
    vec2s centre = shield_square_point(square, ship->shield_centre);
    canvas_fill_rect(pen->canvas, square, colour_faded(theme->plate, 0.7F));
    canvas_stroke_rect(pen->canvas, square, THIN_LINE, look.held ? theme->ink : theme->faint);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        draw_side(pen, square, ship, side, look);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        canvas_line(pen->canvas, centre, point_in(square, EDGES[side][0]), THIN_LINE,
                    colour_faded(theme->ink, 0.6F));
    }
    if (look.handle) {
        float radius = look.held ? 7.5F : 6;
        canvas_fill_circle(pen->canvas, centre, radius, theme->cover);
        canvas_stroke_circle(pen->canvas, centre, radius, look.held ? FIRM_LINE : THIN_LINE,
                             theme->ink);
        pen_arrowhead(pen, vec2_moved(centre, 0, -4), 0, 7, true, theme->ink);
    }
}
