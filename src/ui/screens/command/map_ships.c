// The things on the tactical map. A small ship is the HUD's symbol with a line for its heading,
// until the camera is near. A big one is always its own hull, enlarged until it can be made out.
#include <stdlib.h>

#include "ui/screens/command/map_state.h"

#define LEAST_HULL_RADIUS 9.0F // units; a smaller fighter is a symbol
#define SMALLEST_SYMBOLS 0.42F
#define FULL_SIZE_METRES 3.0F // to a unit
#define MOST_ENLARGEMENT 5.0F
#define SMALLEST_PART 0.8F
#define ROCK_COLOUR ((Colour){0.2F, 0.3F, 0.56F, 1})
#define STREAK_SECONDS 0.06

enum {
    CROWD = 40, // ships, beyond which symbols shrink and only some have stalks
    MOST_FACE_CORNERS = 64
};

typedef struct PartDepth {
    double height; // towards the camera
    uint32_t part;
} PartDepth;

static int compare_depths(const void *a, const void *b)
{
    const PartDepth *first = a;
    const PartDepth *second = b;
    return (first->height > second->height) - (first->height < second->height);
}

static void draw_solid(Canvas *canvas, const Solid *solid, const DMat3 *turn, MapSpot spot,
                       Colour colour)
{
    const DVec3 light = {-0.42, 0.67, 0.61};
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        DVec3 normal = dmat3_apply(turn, dvec3_from_float(face->normal));
        if (normal.z <= 0 || face->corner_count > MOST_FACE_CORNERS) {
            continue;
        }
        vec2s corners[MOST_FACE_CORNERS];
        for (uint32_t i = 0; i < face->corner_count; i++) {
            DVec3 corner = dvec3_scale(dmat3_apply(turn, solid_corner(solid, face, i)),
                                       (double)spot.units_a_metre);
            corners[i] = vec2_moved(spot.at, (float)corner.x, -(float)corner.y);
        }
        float lit = 0.3F + 0.7F * (float)scalar_square(scalar_max(dvec3_dot(normal, light), 0));
        canvas_fill_polygon(canvas, corners, face->corner_count, colour_mix(UI_NIGHT, colour, lit));
    }
}

static void draw_hull(const MapPass *pass, const ViewModel *model, PartMask parts, Quat orientation,
                      MapSpot spot, Colour colour)
{
    DMat3 turn = quat_to_matrix(
        quat_multiply(quat_inverse(pass->state->camera.lens.orientation), orientation));
    PartDepth order[COMPOUND_MAX_PARTS];
    size_t count = 0;
    FOR_EACH_PART (part, &parts) {
        const Solid *solid = &model->parts[part].solid;
        if (solid->radius * spot.units_a_metre > SMALLEST_PART) {
            order[count++] =
                (PartDepth){dvec3_dot(turn.rows[2], dvec3_from_float(solid->centre)), part};
        }
    }
    qsort(order, count, sizeof *order, compare_depths);
    colour.alpha = 1;
    for (size_t i = 0; i < count; i++) {
        draw_solid(pass->ui->canvas, &model->parts[order[i].part].solid, &turn, spot, colour);
    }
}

static float symbol_size(const SensorPicture *picture)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < picture->wing_count; i++) {
        count += picture->wings[i].count;
    }
    return float_clamp(powf(CROWD / ((float)count + 1), 0.3F), SMALLEST_SYMBOLS, 1);
}

float map_place_ship(const MapPass *pass, uint32_t slot, vec2s *at)
{
    const ViewShip *ship = &pass->view->ships[slot];
    if (!pass->state->map.picture.ships[slot].seen) {
        return 0;
    }
    const ViewModel *model = view_model_of(pass->view, ship);
    MapSpot spot =
        map_camera_project(&pass->state->camera, view_ship_pose(pass->view, ship).position);
    // Zooming in spreads a crowd out, so its symbols can grow again.
    float size = float_clamp(spot.units_a_metre * FULL_SIZE_METRES, pass->state->symbol_size, 1);
    float least = model->role == ROLE_SCENERY  ? 1.5F
                  : model->role > ROLE_BOMBER  ? sqrtf(size) * (12 + 2.1F * sqrtf(model->radius))
                  : model->role == ROLE_BOMBER ? size * 6
                                               : size * 4.2F;
    // From far off, enlarged hulls would pile up.
    float true_radius = model->radius * spot.units_a_metre;
    float radius =
        float_max(true_radius,
                  float_min(least, float_max(MOST_ENLARGEMENT * true_radius, LEAST_HULL_RADIUS)));
    *at = spot.at;
    return spot.units_a_metre > 0 && rect_contains(rect_inset(pass->ui->bounds, -radius), spot.at)
               ? radius
               : 0;
}

static void draw_symbol(const MapPass *pass, const ViewShip *ship, vec2s at, float radius,
                        Colour colour)
{
    const MapCamera *camera = &pass->state->camera;
    Allegiance allegiance = hud_allegiance(pass->view, ship);
    allegiance = allegiance == ALLEGIANCE_SELF ? ALLEGIANCE_FRIEND : allegiance;
    DVec3 nose = quat_unrotate(camera->lens.orientation,
                               quat_rotate(ship->current.orientation, DVEC3_FORWARD));
    float length = 3 * radius;
    canvas_line(pass->ui->canvas, at,
                vec2_moved(at, (float)nose.x * length, -(float)nose.y * length), THIN_LINE,
                colour_faded(colour, 0.8F * pass->state->symbol_size));
    bool bomber = view_model_of(pass->view, ship)->role == ROLE_BOMBER;
    pen_symbol(pass->pen, at, bomber ? radius / 2 : radius, allegiance, true, colour);
    if (bomber) {
        pen_symbol(pass->pen, at, radius, allegiance, false, colour);
    }
}

static void draw_ship(const MapPass *pass, const ViewShip *ship, vec2s at, float radius)
{
    const ViewModel *model = view_model_of(pass->view, ship);
    bool scenery = model->role == ROLE_SCENERY && ship->mark == VIEW_MARK_NONE;
    Colour colour =
        scenery ? ROCK_COLOUR : pen_allegiance_colour(pass->pen, hud_allegiance(pass->view, ship));
    if (model->role == ROLE_SCENERY && radius < LEAST_HULL_RADIUS / 2) {
        canvas_fill_circle(pass->ui->canvas, at, radius, colour_faded(colour, 0.7F));
    } else if (model->role <= ROLE_BOMBER && radius < LEAST_HULL_RADIUS) {
        draw_symbol(pass, ship, at, radius, colour);
    } else {
        draw_hull(pass, model, part_mask_without(part_mask_of_first(model->part_count), ship->lost),
                  view_ship_pose(pass->view, ship).orientation,
                  (MapSpot){at, radius / model->radius}, colour);
    }
}

static void draw_selection(const MapPass *pass, const ViewShip *ship, vec2s at, float radius)
{
    Canvas *canvas = pass->ui->canvas;
    float half = radius + 2.5F;
    if (pass->state->symbol_size < 1 && radius < LEAST_HULL_RADIUS) {
        pen_symbol(pass->pen, at, radius + 1.5F, ALLEGIANCE_NEUTRAL, false, UI_INK);
        return;
    }
    for (unsigned corner = 0; corner < 4; corner++) {
        float x = corner & 1U ? half : -half;
        float y = corner & 2U ? half : -half;
        const vec2s points[] = {vec2_moved(at, x * 0.55F, y), vec2_moved(at, x, y),
                                vec2_moved(at, x, y * 0.55F)};
        canvas_polyline(canvas, points, COUNT_OF(points), 1.2F, UI_INK);
    }
    pen_bar(pass->pen, (Rect){at.x - half, at.y - half - 4, 2 * half, 2}, ship->hull,
            pen_health_colour(pass->pen, ship->hull));
}

static void draw_hulks(const MapPass *pass)
{
    const View *view = pass->view;
    for (const ViewWreck *wreck = view->wrecks; wreck < view->wrecks + view->wreck_count; wreck++) {
        Pose pose = view_wreck_pose(view, wreck);
        MapSpot spot = map_camera_project(&pass->state->camera, pose.position);
        if (wreck->is_hulk && spot.units_a_metre > 0 &&
            sensor_picture_covers(&pass->state->map.picture, view_wreck_position(view, wreck), 0)) {
            draw_hull(pass, &view->models[wreck->model], wreck->parts, pose.orientation, spot,
                      ROCK_COLOUR);
        }
    }
}

static Colour colour_of_shot(const MapPass *pass, const ViewBolt *shot)
{
    const Theme *theme = pass->pen->theme;
    return teams_are_hostile(shot->team, pass->view->report.own_team) ? theme->hostile
                                                                      : theme->friendly;
}

// Gunfire shows where the fighting is.
static void draw_shots(const MapPass *pass)
{
    const View *view = pass->view;
    const SensorPicture *picture = &pass->state->map.picture;
    for (const ViewBolt *bolt = view->bolts; bolt < view->bolts + view->bolt_count; bolt++) {
        if (sensor_picture_covers(picture, bolt->position, 0)) {
            map_draw_line(
                pass, bolt->position,
                dvec3_add_scaled(bolt->position, bolt->velocity,
                                 -scalar_min(STREAK_SECONDS, (double)bolt->age)),
                THIN_LINE,
                colour_faded(colour_of_shot(pass, bolt), 0.5F * pass->state->symbol_size));
        }
    }
    for (const ViewMissile *missile = view->missiles;
         missile < view->missiles + view->missile_count; missile++) {
        const ViewBolt *shot = &missile->shot;
        MapSpot spot = map_camera_project(&pass->state->camera, shot->position);
        if (view->weapons[shot->weapon].can_be_shot_down && spot.units_a_metre > 0 &&
            sensor_picture_covers(picture, shot->position, 0)) {
            vec2s ahead =
                map_camera_project(&pass->state->camera, dvec3_add(shot->position, shot->velocity))
                    .at;
            bool hostile = teams_are_hostile(shot->team, view->report.own_team);
            pen_arrowhead(pass->pen, spot.at, vec2_bearing(spot.at, ahead), 7, hostile,
                          hostile ? pass->pen->theme->caution : pass->pen->theme->friendly);
        }
    }
}

static void draw_stalks(const MapPass *pass)
{
    const SensorPicture *picture = &pass->state->map.picture;
    for (uint32_t slot = 0; slot < picture->ship_count; slot++) {
        const ViewShip *ship = &pass->view->ships[slot];
        uint32_t wing = picture->ships[slot].wing;
        if (wing != NO_PICTURE_WING &&
            (pass->state->symbol_size == 1 || picture->wings[wing].middle == slot ||
             view_model_of(pass->view, ship)->role > ROLE_BOMBER)) {
            Colour colour = pen_allegiance_colour(pass->pen, hud_allegiance(pass->view, ship));
            map_draw_stalk(pass, view_ship_pose(pass->view, ship).position,
                           colour_faded(colour, 0.36F));
        }
    }
}

// Rocks lie under big ships and those under fighters, whatever their depths, so that none is
// hidden.
static int layer_of(const MapPass *pass, const ViewShip *ship)
{
    Role role = view_model_of(pass->view, ship)->role;
    return ship->handle == pass->view->cockpit.ship ? 3
           : role == ROLE_SCENERY                   ? 0
           : role > ROLE_BOMBER                     ? 1
                                                    : 2;
}

void map_draw_ships(const MapPass *pass)
{
    const TacticalMap *map = &pass->state->map;
    pass->state->symbol_size = symbol_size(&map->picture);
    draw_hulks(pass);
    draw_stalks(pass);
    draw_shots(pass);
    for (int layer = 0; layer < 4; layer++) {
        for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
            const ViewShip *ship = &pass->view->ships[slot];
            vec2s at;
            float radius = map->picture.ships[slot].seen && layer_of(pass, ship) == layer
                               ? map_place_ship(pass, slot, &at)
                               : 0;
            if (radius == 0) {
                continue;
            }
            draw_ship(pass, ship, at, radius);
            if (tactical_map_is_selected(map, slot)) {
                draw_selection(pass, ship, at, radius);
            } else if (ship->handle == pass->view->cockpit.ship) {
                canvas_stroke_circle(pass->ui->canvas, at, radius + 5, FIRM_LINE, UI_INK);
            }
        }
    }
}
