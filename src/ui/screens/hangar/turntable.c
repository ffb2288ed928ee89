#include "ui/screens/hangar/turntable.h"

#include "sim/breakup/breakup.h"

#define FIELD_OF_VIEW 30.0 // degrees
#define FILLED_SHARE 0.7   // of the stage's height, by the sphere about the ship
#define LEFT_SHIFT 0.12    // of half the stage's height, to stand between the unequal side panels
#define FIRST_YAW 2.45     // radians: the nose towards the viewer's left
#define FIRST_PITCH 0.42
#define IDLE_TURN_RATE 0.2  // radians a second
#define SPREAD_RATE 3.0     // a second
#define OFFSET_SECONDS 0.12 // in which a part goes most of the way to a new offset
#define ARC_REACH 0.24      // of the ship's radius
#define TRIM_COLOUR ((vec3s){{0.05F, 0.3F, 1}})

enum {
    ARC_STEPS = 24
};

static const ViewSky SKY = {
    .seed = 3,
    .nebula_colours = {{{0.02F, 0.07F, 0.26F}}, {{0.02F, 0.14F, 0.22F}}},
    .sun_direction = {{-0.48F, 0.6F, 0.64F}},
    .sun_colour = {{1, 0.95F, 0.88F}},
    .planet_direction = {{0, -1, 0}},
};

static const Colour SYSTEM_COLOURS[SYSTEM_COUNT] = {
    [SYSTEM_HULL] = {0.86F, 0.88F, 0.92F, 1},  [SYSTEM_STRUCTURE] = {0.38F, 0.42F, 0.5F, 1},
    [SYSTEM_ENGINE] = {1, 0.55F, 0.15F, 1},    [SYSTEM_THRUSTER] = {0.72F, 0.55F, 0.38F, 1},
    [SYSTEM_REACTOR] = {1, 0.9F, 0.2F, 1},     [SYSTEM_SHIELD] = {0.25F, 0.55F, 1, 1},
    [SYSTEM_SENSOR] = {0.2F, 0.9F, 0.75F, 1},  [SYSTEM_GUN] = {1, 0.25F, 0.25F, 1},
    [SYSTEM_TURRET] = {1, 0.45F, 0.72F, 1},    [SYSTEM_LAUNCHER] = {0.62F, 0.4F, 1, 1},
    [SYSTEM_HANGAR] = {0.45F, 0.95F, 0.3F, 1},
};

static const Colour PIECE_COLOURS[BREAKUP_MAX_PIECES] = {
    {0.86F, 0.88F, 0.92F, 1}, {0.2F, 0.9F, 0.75F, 1},  {0.62F, 0.4F, 1, 1},  {1, 0.9F, 0.2F, 1},
    {1, 0.45F, 0.72F, 1},     {0.45F, 0.85F, 0.3F, 1}, {1, 0.25F, 0.25F, 1},
};

// Where the marks for one frame go.
typedef struct Sketch {
    Ui *ui;
    ShipPreview preview;
    Camera camera;
} Sketch;

void turntable_set_ship(Turntable *table, const ShipClass *ship_class)
{
    if (!text_equal(table->model.name, ship_class->name)) {
        table->spread = 0; // the offsets are those of another ship
    }
    view_model_free(&table->model);
    view_model_make(&table->model, ship_class);
    table->part = NO_PART;
}

void turntable_free(Turntable *table)
{
    view_model_free(&table->model);
}

void turntable_move(Turntable *table, double yaw, double pitch, double zoom)
{
    table->touched |= yaw != 0 || pitch != 0;
    table->yaw += yaw;
    table->pitch = scalar_clamp(table->pitch + pitch, -PI / 2 - FIRST_PITCH, PI / 2 - FIRST_PITCH);
    table->zoom = scalar_clamp(table->zoom + zoom, -1, 1.5);
}

// Squaring is near enough to the display's curve for a tint.
static PartTint tint_of(Colour colour, float share)
{
    return (PartTint){
        {{colour.red * colour.red, colour.green * colour.green, colour.blue * colour.blue}}, share};
}

PartMask turntable_loss(const ShipClass *ship_class, uint32_t part)
{
    if (part == NO_PART || !ship_class->parts[part].breaks) {
        return (PartMask){{0}};
    }
    PartMask all = ship_class->compound.parts;
    PartMask kept = breakup_remainder(ship_class, NULL, all, part);
    return part_mask_count(kept) > 0 ? part_mask_without(all, kept) : kept;
}

// Each piece moves as one, away from the ship's centre of mass, and has a colour of its own.
static void show_pieces(Turntable *table, const ShipClass *ship_class, DVec3 *offsets)
{
    PartMask pieces[BREAKUP_MAX_PIECES];
    uint32_t count = breakup_pieces(ship_class, ship_class->compound.parts, pieces);
    for (uint32_t i = 0; i < count; i++) {
        Compound piece = compound_fragment(&ship_class->compound, pieces[i]);
        FOR_EACH_PART (part, &pieces[i]) {
            offsets[part] = compound_shift(&ship_class->compound, &piece);
            if (table->overlay == OVERLAY_NONE) {
                table->tints[part] = tint_of(PIECE_COLOURS[i], 0.35F * (float)table->spread);
            }
        }
    }
}

static bool is_picked(const Turntable *table, uint32_t part)
{
    return part == table->part || part_mask_has(&table->marked, part);
}

void turntable_advance(Turntable *table, const ShipClass *ship_class, double seconds)
{
    table->yaw += table->touched ? 0 : IDLE_TURN_RATE * seconds;
    double kept = table->spread > 0 ? exp(-seconds / OFFSET_SECONDS) : 0;
    table->spread =
        scalar_approach(table->spread, table->assembly != ASSEMBLY_WHOLE, SPREAD_RATE * seconds);
    DVec3 offsets[COMPOUND_MAX_PARTS];
    for (uint32_t i = 0; i < table->model.part_count; i++) {
        const ViewPart *part = &table->model.parts[i];
        bool is_coloured = table->overlay == OVERLAY_SYSTEMS ||
                           (table->overlay == OVERLAY_ARCS && part->weapon != NO_WEAPON);
        table->tints[i] = tint_of(SYSTEM_COLOURS[part->system], is_coloured ? 0.85F : 0);
        offsets[i] = table->assembly == ASSEMBLY_WHOLE ? table->offsets[i]
                                                       : dvec3_from_float(part->solid.centre);
    }
    if (table->assembly == ASSEMBLY_BROKEN) {
        show_pieces(table, ship_class, offsets);
    }
    PartMask loss = turntable_loss(ship_class, table->part);
    for (uint32_t i = 0; i < table->model.part_count; i++) {
        table->offsets[i] = dvec3_lerp(offsets[i], table->offsets[i], kept);
        if (is_picked(table, i) || part_mask_has(&loss, i)) {
            table->tints[i] = tint_of(is_picked(table, i) ? UI_ACCENT : UI_WARNING, 0.8F);
        }
    }
}

ShipPreview turntable_preview(const Turntable *table)
{
    Quat yaw = quat_from_rotation_vector(dvec3(0, FIRST_YAW + table->yaw, 0));
    Quat pitch = quat_from_rotation_vector(dvec3(FIRST_PITCH + table->pitch, 0, 0));
    return (ShipPreview){.model = &table->model,
                         .pose = {DVEC3_ZERO, quat_multiply(pitch, yaw)},
                         .team_colour = TRIM_COLOUR,
                         .spread = table->spread,
                         .offsets = table->offsets,
                         .tints = table->tints,
                         .sky = &SKY};
}

Camera turntable_camera(const Turntable *table, const Ui *ui)
{
    // A window taller than the stage shows more sky, and the ship keeps its size on the stage.
    double stage_share =
        scalar_min((double)ui->width / ui->height * UI_STAGE_HEIGHT / UI_STAGE_WIDTH, 1);
    double radius = (double)table->model.radius * (1 + 0.6 * table->spread);
    double half_view = tan(radians_from_degrees(FIELD_OF_VIEW / 2)) * FILLED_SHARE * stage_share;
    double distance = radius / half_view / exp2(table->zoom);
    DVec3 position = {distance * half_view / FILLED_SHARE * (LEFT_SHIFT - table->shift), 0,
                      distance};
    return (Camera){position, QUAT_IDENTITY, FIELD_OF_VIEW, FIELD_OF_VIEW};
}

uint32_t turntable_pick(const Turntable *table, const Ui *ui)
{
    ShipPreview preview = turntable_preview(table);
    Camera camera = turntable_camera(table, ui);
    DVec3 ray = camera_ray(&camera, (double)ui->bounds.width, (double)ui->bounds.height,
                           (double)ui->pointer.x, (double)ui->pointer.y);
    return ship_preview_pick(&preview, camera.position, ray);
}

static vec2s project(const Sketch *sketch, DVec3 point)
{
    Rect bounds = sketch->ui->bounds;
    ScreenPoint shown =
        camera_project(&sketch->camera, (double)bounds.width, (double)bounds.height, point);
    return vec2_at(shown.x, shown.y);
}

// Where a mount's line of fire ends, at a bearing and an elevation in degrees.
static vec2s aim_point(const Sketch *sketch, const MountDef *mount, double bearing,
                       double elevation)
{
    double across = radians_from_degrees(bearing);
    double up = radians_from_degrees(elevation);
    DVec3 local = {sin(across) * cos(up), sin(up), -cos(across) * cos(up)};
    DVec3 direction =
        quat_rotate(quat_multiply(sketch->preview.pose.orientation, mount->orientation), local);
    double reach = ARC_REACH * (double)sketch->preview.model->radius;
    return project(sketch,
                   dvec3_add_scaled(ship_preview_part_position(&sketch->preview, mount->part),
                                    direction, reach));
}

// From one bearing and elevation to another.
static void draw_sweep(const Sketch *sketch, const MountDef *mount, const double ends[2][2],
                       Colour colour)
{
    vec2s points[ARC_STEPS + 1];
    for (int i = 0; i <= ARC_STEPS; i++) {
        double share = (double)i / ARC_STEPS;
        points[i] = aim_point(sketch, mount, scalar_lerp(ends[0][0], ends[1][0], share),
                              scalar_lerp(ends[0][1], ends[1][1], share));
    }
    canvas_polyline(sketch->ui->canvas, points, ARC_STEPS + 1, 1.2F, colour);
}

// The rim of the patch of sky that a turret covers, and a rib over its rest.
static void draw_arc(const Sketch *sketch, const MountDef *mount, const TurretDef *turret,
                     Colour colour)
{
    vec2s pivot = project(sketch, ship_preview_part_position(&sketch->preview, mount->part));
    double low = turret->elevation[0];
    double high = turret->elevation[1];
    draw_sweep(sketch, mount, (const double[2][2]){{-turret->arc, low}, {turret->arc, low}},
               colour);
    draw_sweep(sketch, mount, (const double[2][2]){{-turret->arc, high}, {turret->arc, high}},
               colour);
    for (int side = -1; side <= 1; side++) {
        double bearing = side * turret->arc;
        draw_sweep(sketch, mount, (const double[2][2]){{bearing, low}, {bearing, high}}, colour);
        if (side != 0 && turret->arc < 180) {
            canvas_line(sketch->ui->canvas, pivot, aim_point(sketch, mount, bearing, low), 1.2F,
                        colour);
        }
    }
}

static void draw_arcs(const Sketch *sketch, const Turntable *table, const ShipClass *ship_class)
{
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        bool picked = is_picked(table, mount->part);
        if (!picked && table->overlay != OVERLAY_ARCS) {
            continue;
        }
        DVec3 up = quat_rotate(quat_multiply(sketch->preview.pose.orientation, mount->orientation),
                               DVEC3_UP);
        bool faces_away = mount->system == SYSTEM_TURRET && up.z < 0;
        Colour colour =
            picked ? UI_INK
                   : colour_faded(SYSTEM_COLOURS[mount->system], faces_away ? 0.2F : 0.85F);
        if (mount->system == SYSTEM_TURRET) {
            draw_arc(sketch, mount, &ship_class->parts[mount->part].turret, colour);
        } else {
            vec2s from = project(sketch, ship_preview_part_position(&sketch->preview, mount->part));
            vec2s towards = aim_point(sketch, mount, 0, 0);
            vec2s to = vec2_at(float_lerp(from.x, towards.x, 4), float_lerp(from.y, towards.y, 4));
            canvas_line(sketch->ui->canvas, from, to, 1.5F, colour);
        }
    }
}

// The engineers' quartered circle.
static void draw_mass_mark(Canvas *canvas, vec2s at, float radius)
{
    canvas_fill_circle(canvas, at, radius, UI_NIGHT);
    for (int quarter = 0; quarter < 4; quarter += 2) {
        float from = (float)(quarter * PI / 2);
        canvas_arc(canvas, at, radius / 2, from, from + (float)(PI / 2), radius, UI_INK);
    }
    canvas_stroke_circle(canvas, at, radius, 1.5F, UI_INK);
}

static void draw_legend(Ui *ui, const ShipClass *ship_class, Rect room)
{
    TextStyle style = {.size = 13, .colour = UI_INK, .shadow = true};
    vec2s at = vec2_at(room.x, room.y + 8);
    for (System system = 0; system <= SYSTEM_COUNT; system++) {
        if (system < SYSTEM_COUNT && ship_class->system_parts[system] == 0) {
            continue;
        }
        const char *label = system < SYSTEM_COUNT ? SYSTEM_NAMES[system] : "centre of mass";
        float width = 16 + canvas_text_width(ui->canvas, &style, label);
        if (at.x + width > room.x + room.width) {
            at = vec2_at(room.x, at.y + 18);
        }
        if (system < SYSTEM_COUNT) {
            canvas_fill_rect(ui->canvas, (Rect){at.x, at.y - 5, 10, 10}, SYSTEM_COLOURS[system]);
        } else {
            draw_mass_mark(ui->canvas, vec2_at(at.x + 5, at.y), 5);
        }
        canvas_text(ui->canvas, vec2_at(at.x + 16, at.y), &style, label);
        at.x += width + UI_PADDING;
    }
}

void turntable_draw_overlay(const Turntable *table, Ui *ui, const ShipClass *ship_class,
                            Rect legend)
{
    Sketch sketch = {ui, turntable_preview(table), turntable_camera(table, ui)};
    draw_arcs(&sketch, table, ship_class);
    if (table->overlay == OVERLAY_SYSTEMS) {
        draw_mass_mark(ui->canvas, project(&sketch, DVEC3_ZERO), 8);
        draw_legend(ui, ship_class, legend);
    }
    for (uint32_t i = 0; i < table->model.part_count; i++) {
        if (is_picked(table, i)) {
            vec2s centre = project(&sketch, ship_preview_part_position(&sketch.preview, i));
            canvas_stroke_circle(ui->canvas, centre, 6, 1.5F, UI_INK);
        }
    }
}

void turntable_shade_sides(Ui *ui, Rect middle)
{
    Colour shade = colour_faded(UI_NIGHT, 0.8F);
    float right = middle.x + middle.width;
    canvas_fill_rect(ui->canvas, (Rect){0, 0, middle.x, ui->bounds.height}, shade);
    canvas_fill_rect(ui->canvas, (Rect){right, 0, ui->bounds.width - right, ui->bounds.height},
                     shade);
}
