// What a class of ship looks like and is made of. A model owns copies of the class's solids, so it
// outlives the definitions that it was made from. Vectors are in the ship's axes, about its centre
// of mass, and colours are linear red, green and blue.
#pragma once

#include <stdint.h>

#include "collision/shapes/solid.h"
#include "core/quat.h"
#include "sim/ship_class.h"

#define NO_TURRET UINT32_MAX

typedef struct ViewPart {
    char id[NAME_SIZE];
    Solid solid;
    System system;
    Material material;
    Quat orientation; // of the part's own axes: an engine exhausts along +Z, a gun fires along -Z
    uint32_t turret;  // its place in a ship's `turrets`, or NO_TURRET; at rest it faces its -Z
    uint32_t weapon;  // an index into the view's weapons, or NO_WEAPON
    float hit_points;
    PartMask neighbours; // the parts that it is joined to
} ViewPart;

typedef struct ViewModel {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    Role role;
    ViewPart *parts;
    uint32_t part_count;
    uint32_t turret_count;
    uint32_t system_parts[SYSTEM_COUNT]; // how many parts house each system
    float radius;
    Aabb box;
    float mass;
    float top_speed; // undamaged, without boost
    vec3s paint;
    vec3s glow;
} ViewModel;

// How the shots of one weapon look and sound.
typedef struct ViewWeapon {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    WeaponKind kind;
    vec3s colour;
    float size; // metres thick
    float speed;
    float range;
    float damage;
    float shots_per_second;
    float burst_radius;
    bool can_be_shot_down;
} ViewWeapon;

// The class must be derived.
void view_model_make(ViewModel *model, const ShipClass *ship_class);

// Works out each part's neighbours from the solids, for a model that was not made from a class.
void view_model_find_joints(ViewModel *model);

// How far the farthest corner of some of its parts is from a point.
double view_model_reach(const ViewModel *model, const PartMask *parts, DVec3 point);

void view_model_free(ViewModel *model);

ViewWeapon view_weapon_make(const WeaponDef *weapon);

vec3s view_colour(const double channels[3]);
