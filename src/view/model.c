#include "view/model.h"

#include "core/memory.h"

vec3s view_colour(const double channels[3])
{
    return dvec3_to_float(dvec3(channels[0], channels[1], channels[2]));
}

static Solid copy_solid(const Solid *solid)
{
    uint32_t corner_count = 0;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        corner_count = u32_max(corner_count, (uint32_t)face->first_corner + face->corner_count);
    }
    return (Solid){
        .vertices =
            memory_duplicate(MEMORY_VIEW, solid->vertices, solid->vertex_count, sizeof(vec3s)),
        .faces = memory_duplicate(MEMORY_VIEW, solid->faces, solid->face_count, sizeof(Face)),
        .corners = memory_duplicate(MEMORY_VIEW, solid->corners, corner_count, sizeof(uint16_t)),
        .vertex_count = solid->vertex_count,
        .face_count = solid->face_count,
        .centre = solid->centre,
        .radius = solid->radius,
        .box = solid->box,
    };
}

void view_model_make(ViewModel *model, const ShipClass *ship_class)
{
    *model = (ViewModel){
        .role = ship_class->role,
        .parts = MEMORY_NEW(MEMORY_VIEW, ViewPart, ship_class->part_count),
        .part_count = ship_class->part_count,
        .radius = (float)ship_class->compound.radius,
        .box = ship_class->compound.box,
        .mass = (float)ship_class->compound.mass,
        .top_speed = (float)ship_class->flight.top_speed,
        .paint = view_colour(ship_class->paint),
        .glow = view_colour(ship_class->glow),
    };
    text_copy(model->name, sizeof model->name, ship_class->name);
    text_copy_printable(model->title, sizeof model->title, ship_class->title);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *part = &ship_class->parts[i];
        model->parts[i] = (ViewPart){
            .solid = copy_solid(&ship_class->compound.solids[i]),
            .system = part->system,
            .material = part->material,
            .orientation = shape_orientation(&part->shape),
            .turret = NO_TURRET,
            .weapon = part->weapon,
            .hit_points = (float)part->hit_points,
            .neighbours = ship_class->joints.neighbours[i],
        };
        text_copy_printable(model->parts[i].id, sizeof model->parts[i].id, part->id);
        model->system_parts[part->system]++;
    }
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (ship_class->mounts[i].system == SYSTEM_TURRET) {
            model->parts[ship_class->mounts[i].part].turret = model->turret_count++;
        }
    }
}

void view_model_find_joints(ViewModel *model)
{
    Compound shape = {.solids = MEMORY_NEW(MEMORY_VIEW, Solid, model->part_count),
                      .solid_count = model->part_count,
                      .radius = (double)model->radius,
                      .parts = part_mask_of_first(model->part_count)};
    for (uint32_t i = 0; i < model->part_count; i++) {
        shape.solids[i] = model->parts[i].solid;
    }
    Joints joints = joints_find(&shape, 0);
    for (uint32_t i = 0; i < model->part_count; i++) {
        model->parts[i].neighbours = joints.neighbours[i];
    }
    joints_free(&joints);
    memory_free(shape.solids);
}

double view_model_reach(const ViewModel *model, const PartMask *parts, DVec3 point)
{
    double squared = 0;
    FOR_EACH_PART (part, parts) {
        const Solid *solid = &model->parts[part].solid;
        for (uint32_t i = 0; i < solid->vertex_count; i++) {
            squared = scalar_max(
                squared, dvec3_distance_squared(dvec3_from_float(solid->vertices[i]), point));
        }
    }
    return sqrt(squared);
}

void view_model_free(ViewModel *model)
{
    for (uint32_t i = 0; i < model->part_count; i++) {
        memory_free(model->parts[i].solid.vertices);
        memory_free(model->parts[i].solid.faces);
        memory_free(model->parts[i].solid.corners);
    }
    memory_free(model->parts);
    *model = (ViewModel){0};
}

ViewWeapon view_weapon_make(const WeaponDef *weapon)
{
    ViewWeapon look = {
        .kind = weapon->kind,
        .colour = view_colour(weapon->colour),
        .size = (float)weapon->size,
        .speed = (float)weapon->speed,
        .range = (float)weapon->range,
        .damage = (float)weapon->damage,
        .shots_per_second = (float)weapon->shots_per_second,
        .burst_radius = (float)weapon->burst_radius,
        .can_be_shot_down = weapon->kind != WEAPON_BOLT && weapon->hit_points > 0,
    };
    text_copy(look.name, sizeof look.name, weapon->name);
    text_copy_printable(look.title, sizeof look.title, weapon->title);
    return look;
}
