#include "replay/looks.h"

#include <string.h>

#include "core/memory.h"
#include "sim/catalogue.h"

static const float LARGEST_NUMBER = 1e16F;

// Each layout below is spelled out once, and run in either direction.
typedef struct Passage {
    Bytes *out; // NULL when reading
    ByteReader in;
} Passage;

// From `least` to `most`. After a failure, reading gives `least`.
static uint32_t pass_number(Passage *passage, uint32_t value, uint32_t least, uint32_t most)
{
    if (passage->out) {
        bytes_write_varint(passage->out, value);
        return value;
    }
    uint64_t number = reader_varint(&passage->in);
    passage->in.failed |= number < least || number > most;
    return passage->in.failed ? least : (uint32_t)number;
}

// Reading also makes the array, whose items each take at least a byte of what is left.
static void *pass_array(Passage *passage, void *items, uint32_t *count, uint32_t most, size_t size)
{
    size_t left = passage->out ? most : reader_remaining(&passage->in);
    *count = pass_number(passage, *count, 0, left < most ? (uint32_t)left : most);
    return passage->out ? items : memory_alloc(MEMORY_VIEW, *count, size);
}

static void pass_floats(Passage *passage, float *values, size_t count)
{
    if (passage->out) {
        bytes_write(passage->out, values, count * sizeof(float));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = reader_u32(&passage->in);
        memcpy(&values[i], &bits, sizeof bits);
        passage->in.failed |= !(fabsf(values[i]) <= LARGEST_NUMBER);
    }
}

static void pass_name(Passage *passage, char name[NAME_SIZE])
{
    if (passage->out) {
        bytes_write_text(passage->out, name);
    } else {
        reader_text(&passage->in, name, NAME_SIZE);
        text_copy_printable(name, NAME_SIZE, name);
    }
}

static void pass_box(Passage *passage, Aabb *box)
{
    pass_floats(passage, box->min, 3);
    pass_floats(passage, box->max, 3);
}

static void pass_solid(Passage *passage, Solid *solid)
{
    solid->vertices =
        pass_array(passage, solid->vertices, &solid->vertex_count, UINT8_MAX, sizeof(vec3s));
    for (uint32_t i = 0; i < solid->vertex_count; i++) {
        pass_floats(passage, solid->vertices[i].raw, 3);
    }
    solid->faces = pass_array(passage, solid->faces, &solid->face_count, UINT8_MAX, sizeof(Face));
    passage->in.failed |= solid->vertex_count < 4 || solid->face_count < 4;
    uint32_t corner_count = 0;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        Face *face = &solid->faces[i];
        pass_floats(passage, face->normal.raw, 3);
        pass_floats(passage, &face->distance, 1);
        face->corner_count =
            (uint16_t)pass_number(passage, face->corner_count, 3, SHAPE_MAX_POINTS);
        face->first_corner = passage->out ? face->first_corner : (uint16_t)corner_count;
        corner_count += face->corner_count;
    }
    solid->corners =
        passage->out ? solid->corners : MEMORY_NEW(MEMORY_VIEW, uint16_t, corner_count);
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        for (uint32_t i = 0; i < face->corner_count; i++) {
            uint16_t *corner = &solid->corners[face->first_corner + i];
            *corner = (uint16_t)pass_number(passage, *corner, 0, solid->vertex_count - 1);
        }
    }
    pass_floats(passage, solid->centre.raw, 3);
    pass_floats(passage, &solid->radius, 1);
    pass_box(passage, &solid->box);
}

static void pass_part(Passage *passage, ViewPart *part, uint32_t weapon_count)
{
    pass_name(passage, part->id);
    pass_solid(passage, &part->solid);
    part->system = pass_number(passage, part->system, 0, SYSTEM_COUNT - 1);
    part->material = pass_number(passage, part->material, 0, MATERIAL_COUNT - 1);
    part->weapon = pass_number(passage, part->weapon + 1, 0, weapon_count) - 1;
    pass_floats(passage, &part->hit_points, 1);

    Quat *q = &part->orientation;
    float parts[4] = {(float)q->x, (float)q->y, (float)q->z, (float)q->w};
    pass_floats(passage, parts, 4);
    if (!passage->out) {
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

static void pass_model(Passage *passage, ViewModel *model, uint32_t weapon_count)
{
    pass_name(passage, model->name);
    pass_name(passage, model->title);
    model->role = pass_number(passage, model->role, 0, ROLE_COUNT - 1);
    pass_floats(passage, &model->radius, 1);
    pass_box(passage, &model->box);
    pass_floats(passage, &model->mass, 1);
    pass_floats(passage, &model->top_speed, 1);
    pass_floats(passage, model->paint.raw, 3);
    pass_floats(passage, model->glow.raw, 3);
    model->parts =
        pass_array(passage, model->parts, &model->part_count, COMPOUND_MAX_PARTS, sizeof(ViewPart));
    for (uint32_t i = 0; i < model->part_count; i++) {
        pass_part(passage, &model->parts[i], weapon_count);
    }
    if (!passage->out) {
        passage->in.failed |= model->part_count == 0 || !(model->radius > 0);
        count_systems(model);
    }
}

static void pass_weapon(Passage *passage, ViewWeapon *weapon)
{
    pass_name(passage, weapon->name);
    pass_name(passage, weapon->title);
    weapon->kind = pass_number(passage, weapon->kind, 0, WEAPON_KIND_COUNT - 1);
    weapon->can_be_shot_down = pass_number(passage, weapon->can_be_shot_down, 0, 1);
    pass_floats(passage, weapon->colour.raw, 3);
    float *figures[] = {&weapon->size,
                        &weapon->speed,
                        &weapon->range,
                        &weapon->damage,
                        &weapon->shots_per_second,
                        &weapon->burst_radius};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        pass_floats(passage, figures[i], 1);
    }
}

static void pass_sky(Passage *passage, ViewSky *sky)
{
    sky->seed = pass_number(passage, (uint32_t)sky->seed, 0, UINT32_MAX);
    vec3s *vectors[] = {&sky->nebula_colours[0], &sky->nebula_colours[1], &sky->sun_direction,
                        &sky->sun_colour,        &sky->planet_direction,  &sky->planet_colour,
                        &sky->planet_atmosphere};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        pass_floats(passage, vectors[i]->raw, 3);
    }
    pass_floats(passage, &sky->planet_size, 1);
    sky->planet_rings = pass_number(passage, sky->planet_rings, 0, 1);
}

static void pass_looks(Passage *passage, View *view)
{
    pass_sky(passage, &view->sky);
    view->weapons = pass_array(passage, view->weapons, &view->weapon_count, CATALOGUE_MAX_ENTRIES,
                               sizeof(ViewWeapon));
    for (uint32_t i = 0; i < view->weapon_count; i++) {
        pass_weapon(passage, &view->weapons[i]);
    }
    view->models = pass_array(passage, view->models, &view->model_count, CATALOGUE_MAX_ENTRIES,
                              sizeof(ViewModel));
    for (uint32_t i = 0; i < view->model_count; i++) {
        pass_model(passage, &view->models[i], view->weapon_count);
    }
}

void looks_write(const View *view, Bytes *bytes)
{
    View copy = *view; // writing stores back only the values that it read
    pass_looks(&(Passage){.out = bytes}, &copy);
}

bool looks_read(View *view, const Bytes *bytes)
{
    ViewSky old_sky = view->sky;
    view_free_models(view);
    view->revision++;
    Passage passage = {.in = reader_over(bytes->data, bytes->size)};
    pass_looks(&passage, view);
    if (passage.in.failed) {
        view_free_models(view);
        view->sky = old_sky;
    }
    return !passage.in.failed;
}
