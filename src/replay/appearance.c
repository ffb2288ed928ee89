#include "replay/appearance.h"

#include <string.h>

#include "core/memory.h"
#include "core/wire.h"
#include "sim/catalogue.h"

static const float LARGEST_NUMBER = 1e16F;

// Reading also makes the array, whose items each take at least a byte of what is left.
static void *wire_array(Wire *wire, void *items, uint32_t *count, uint32_t most, size_t size)
{
    size_t left = wire->out ? most : reader_remaining(&wire->in);
    wire_number(wire, count, left < most ? (uint32_t)left : most);
    return wire->out ? items : memory_alloc(MEMORY_VIEW, *count, size);
}

static void wire_floats(Wire *wire, float *values, size_t count)
{
    if (wire->out) {
        bytes_write(wire->out, values, count * sizeof(float));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = reader_u32(&wire->in);
        memcpy(&values[i], &bits, sizeof bits);
        wire->in.failed |= !(fabsf(values[i]) <= LARGEST_NUMBER);
    }
}

static void wire_box(Wire *wire, Aabb *box)
{
    wire_floats(wire, box->min, 3);
    wire_floats(wire, box->max, 3);
}

static void wire_solid(Wire *wire, Solid *solid)
{
    solid->vertices =
        wire_array(wire, solid->vertices, &solid->vertex_count, UINT8_MAX, sizeof(vec3s));
    for (uint32_t i = 0; i < solid->vertex_count; i++) {
        wire_floats(wire, solid->vertices[i].raw, 3);
    }
    solid->faces = wire_array(wire, solid->faces, &solid->face_count, UINT8_MAX, sizeof(Face));
    wire->in.failed |= solid->vertex_count < 4 || solid->face_count < 4;
    uint32_t corner_count = 0;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        Face *face = &solid->faces[i];
        wire_floats(wire, face->normal.raw, 3);
        wire_floats(wire, &face->distance, 1);
        face->corner_count = (uint16_t)wire_choice(wire, face->corner_count, SHAPE_MAX_POINTS + 1);
        wire->in.failed |= face->corner_count < 3;
        face->first_corner = wire->out ? face->first_corner : (uint16_t)corner_count;
        corner_count += face->corner_count;
    }
    solid->corners = wire->out ? solid->corners : MEMORY_NEW(MEMORY_VIEW, uint16_t, corner_count);
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        for (uint32_t i = 0; i < face->corner_count; i++) {
            uint16_t *corner = &solid->corners[face->first_corner + i];
            *corner = (uint16_t)wire_choice(wire, *corner, solid->vertex_count);
        }
    }
    wire_floats(wire, solid->centre.raw, 3);
    wire_floats(wire, &solid->radius, 1);
    wire_box(wire, &solid->box);
}

static void wire_part(Wire *wire, ViewPart *part, uint32_t weapon_count)
{
    wire_text(wire, part->id, sizeof part->id);
    wire_solid(wire, &part->solid);
    part->system = wire_choice(wire, part->system, SYSTEM_COUNT);
    part->material = wire_choice(wire, part->material, MATERIAL_COUNT);
    wire_index(wire, &part->weapon, weapon_count);
    wire_floats(wire, &part->hit_points, 1);

    Quat *q = &part->orientation;
    float parts[4] = {(float)q->x, (float)q->y, (float)q->z, (float)q->w};
    wire_floats(wire, parts, 4);
    if (!wire->out) {
        *q = quat_normalise(
            (Quat){(double)parts[0], (double)parts[1], (double)parts[2], (double)parts[3]});
    }
}

static void count_systems(ViewModel *model)
{
    for (uint32_t i = 0; i < model->part_count; i++) {
        ViewPart *part = &model->parts[i];
        bool is_turret = part->system == SYSTEM_TURRET && part->weapon != NO_WEAPON;
        part->turret = is_turret ? model->turret_count++ : NO_TURRET;
        model->system_parts[part->system]++;
    }
}

static void wire_model(Wire *wire, ViewModel *model, uint32_t weapon_count)
{
    wire_text(wire, model->name, sizeof model->name);
    wire_text(wire, model->title, sizeof model->title);
    model->role = wire_choice(wire, model->role, ROLE_COUNT);
    wire_floats(wire, &model->radius, 1);
    wire_box(wire, &model->box);
    wire_floats(wire, &model->mass, 1);
    wire_floats(wire, &model->top_speed, 1);
    wire_floats(wire, model->paint.raw, 3);
    wire_floats(wire, model->glow.raw, 3);
    model->parts =
        wire_array(wire, model->parts, &model->part_count, COMPOUND_MAX_PARTS, sizeof(ViewPart));
    for (uint32_t i = 0; i < model->part_count; i++) {
        wire_part(wire, &model->parts[i], weapon_count);
    }
    if (!wire->out) {
        wire->in.failed |= model->part_count == 0 || !(model->radius > 0);
        count_systems(model);
    }
    if (!wire->out && !wire->in.failed) {
        view_model_find_joints(model);
    }
}

static void wire_weapon(Wire *wire, ViewWeapon *weapon)
{
    wire_text(wire, weapon->name, sizeof weapon->name);
    wire_text(wire, weapon->title, sizeof weapon->title);
    weapon->kind = wire_choice(wire, weapon->kind, WEAPON_KIND_COUNT);
    wire_flag(wire, &weapon->can_be_shot_down);
    wire_floats(wire, weapon->colour.raw, 3);
    float *figures[] = {&weapon->size,
                        &weapon->speed,
                        &weapon->range,
                        &weapon->damage,
                        &weapon->shots_per_second,
                        &weapon->burst_radius};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        wire_floats(wire, figures[i], 1);
    }
}

static void wire_sky(Wire *wire, ViewSky *sky)
{
    wire_number(wire, &sky->seed, UINT32_MAX);
    vec3s *vectors[] = {&sky->nebula_colours[0], &sky->nebula_colours[1], &sky->sun_direction,
                        &sky->sun_colour,        &sky->planet_direction,  &sky->planet_colour,
                        &sky->planet_atmosphere};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        wire_floats(wire, vectors[i]->raw, 3);
    }
    wire_floats(wire, &sky->planet_size, 1);
    wire_flag(wire, &sky->planet_rings);
}

static void wire_appearance(Wire *wire, View *view)
{
    wire_sky(wire, &view->sky);
    view->weapons = wire_array(wire, view->weapons, &view->weapon_count, CATALOGUE_MAX_ENTRIES,
                               sizeof(ViewWeapon));
    for (uint32_t i = 0; i < view->weapon_count; i++) {
        wire_weapon(wire, &view->weapons[i]);
    }
    view->models = wire_array(wire, view->models, &view->model_count, CATALOGUE_MAX_ENTRIES,
                              sizeof(ViewModel));
    for (uint32_t i = 0; i < view->model_count; i++) {
        wire_model(wire, &view->models[i], view->weapon_count);
    }
}

void appearance_write(const View *view, Bytes *bytes)
{
    View copy = *view; // writing stores back only the values that it read
    wire_appearance(&(Wire){.out = bytes}, &copy);
}

bool appearance_read(View *view, const Bytes *bytes)
{
    ViewSky old_sky = view->sky;
    view_free_models(view);
    view->revision++;
    Wire wire = wire_reading(blob_of(bytes));
    wire_appearance(&wire, view);
    if (wire.in.failed) {
        view_free_models(view);
        view->sky = old_sky;
    }
    return !wire.in.failed;
}
