#include "content/formats/part.h"

#include "content/formats/formats.h"
#include "match/definitions.h"

#define SMALLEST_PART 0.05 // metres
#define LARGEST_PART 5000.0
#define FARTHEST_PART 10000.0
#define BOX_TAPER 0.5 // of a tapered box that gives none

static const Property TURRET[] = {
    {NUMBER("arc", TurretDef, arc), .range = {0, 180}, .preset = {180}, .unit = "degrees",
     .help = "The turret turns this far to either side of the part's -Z."},
    {NUMBERS("elevation", TurretDef, elevation), .range = {-90, 90}, .preset = {-5, 90},
     .unit = "degrees",
     .help = "The turret aims between these two angles, measured towards the part's +Y."},
    {NUMBER("traverse", TurretDef, traverse), .range = {0, 3600}, .above = true, .preset = {60},
     .unit = "degrees/s", .help = "The turret turns at this rate."},
    {CHOICE("prefers", TurretDef, prefers, QUARRY_NAMES),
     .help = "The turret shoots at this kind of target when it has the choice. Small means "
             "torpedoes, fighters and bombers."},
};

static void finish_turret(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    if (sound) {
        format_check_order(reading, object, "elevation", ((TurretDef *)record)->elevation);
    }
}

static const PropertyTable TURRET_TABLE = {TABLE(TurretDef, TURRET), .finish = finish_turret};

static const Property REPEAT[] = {
    {INTEGER("count", Repeat, count), .range = {1, COMPOUND_MAX_PARTS}, .preset = {2},
     .help = "There are this many copies, counting the first."},
    {NUMBERS("step", Repeat, step), .range = {-LARGEST_PART, LARGEST_PART}, .unit = "m",
     .help = "Each copy is moved this far from the one before."},
    {NUMBER("revolve", Repeat, revolve), .range = {-360, 360}, .unit = "degrees",
     .help = "Each copy is rolled this far about the ship's Z axis from the one before."},
};

static const PropertyTable REPEAT_TABLE = {TABLE(Repeat, REPEAT)};

static const Property POINT = {ITEM(PROPERTY_NUMBERS, DVec3),
                               .range = {-LARGEST_PART, LARGEST_PART}, .unit = "m"};

static const Property PART[] = {
    {TEXT("id", PartDraft, part.id), .required = true,
     .help = "Scenarios, results and ships that extend this one know the part by this name."},
    {CHOICE("system", PartDraft, part.system, SYSTEM_NAMES),
     .help = "The part houses this system. A ship needs at least one hull part, and dies with the "
             "last."},
    {CHOICE("material", PartDraft, part.material, MATERIAL_NAMES),
     .help = "The part is drawn in this material."},
    {CHOICE("shape", PartDraft, part.shape.kind, SHAPE_KIND_NAMES),
     .help = "The part has this shape. A wedge slopes down to its front edge. Prisms and cones lie "
             "along Z, a cone with its point forwards. A hull is the convex hull of its points."},
    {NUMBERS("size", PartDraft, part.shape.size), .range = {SMALLEST_PART, LARGEST_PART},
     .unit = "m", .preset_note = "required, but for a hull",
     .help = "These are the part's full width, height and length."},
    {NUMBERS("position", PartDraft, part.shape.position), .range = {-FARTHEST_PART, FARTHEST_PART},
     .unit = "m", .help = "The part's middle is this far right, up and back."},
    {NUMBERS("rotation", PartDraft, part.shape.rotation), .range = {-360, 360}, .unit = "degrees",
     .help = "The part is turned by this pitch (nose up), yaw (nose right) and roll (right side "
             "down)."},
    {NUMBERS("taper", PartDraft, part.shape.taper), .range = {0, 1}, .preset = {1, 1},
     .preset_note = "[0.5, 0.5] for a tapered box, [1, 1] for a prism",
     .help = "The front has these shares of the back's width and height."},
    {NUMBERS("offset", PartDraft, part.shape.offset), .range = {-LARGEST_PART, LARGEST_PART},
     .unit = "m", .help = "The front of a tapered box or a prism is moved this far right and up."},
    {INTEGER("sides", PartDraft, part.shape.sides), .range = {3, SHAPE_MAX_SIDES}, .preset = {8},
     .help = "A prism or a cone has this many sides."},
    {INTEGER("seed", PartDraft, part.shape.seed), .range = {0, UINT32_MAX},
     .help = "Each seed gives a rock another shape."},
    {LIST("points", PartDraft, part.shape.points, part.shape.point_count, POINT),
     .range = {4, SHAPE_MAX_POINTS}, .preset_note = "required for a hull",
     .help = "These are the corners of a hull, measured from the part's position."},
    {NUMBER("mass", PartDraft, part.mass), .range = {0, 1e13}, .above = true, .preset = {100},
     .unit = "kg",
     .help = "This mass is spread evenly through the part. Parts that overlap each count in full."},
    {NUMBER("hit_points", PartDraft, part.hit_points), .range = {0, MOST_POINTS}, .above = true,
     .preset = {50}, .unit = "points", .help = "This much damage destroys the part."},
    {NUMBER("armour", PartDraft, part.armour), .range = {0, MOST_POINTS}, .unit = "points",
     .help = "This much is taken off each blow that reaches the part, after shields and the "
             "weapon's part_factor. A twentieth of the blow always gets through."},
    {NUMBER("breaks_at", PartDraft, part.breaks_at), .range = {0, MOST_POINTS}, .unit = "points",
     .preset_note = "never",
     .help = "The part comes off when it has taken this much more damage after it is destroyed, "
             "and takes with it every part that then has nothing to hold on to. With 0 it comes "
             "off at once."},
    {REFERENCE("weapon", PartDraft, part.weapon, SOURCE_WEAPON),
     .help = "The part fires this weapon: a bolt from a gun or a turret, and a missile or a "
             "torpedo from a launcher. A gun fires from the part's centre along its -Z."},
    {INTEGER("ammo", PartDraft, part.ammo), .range = {0, PART_MAX_AMMO}, .preset = {4},
     .help = "A full launcher holds this many rounds."},
    {CHOICE("hardpoint", PartDraft, hardpoint, HARDPOINT_SIZE_NAMES),
     .preset_note = "for a fighter's or a bomber's gun or launcher, its weapon's size, or medium "
                    "if that has none; otherwise none",
     .help = "A loadout may give the part any weapon of up to this size. With \"none\" it keeps "
             "its own. Only a ship's first 8 hardpoints count."},
    {OBJECT("turret", PartDraft, part.turret, TURRET_TABLE),
     .help = "These keys set how a turret moves. It stands on the part's +Y."},
    {FLAG("mirror", PartDraft, mirror),
     .help = "If true, the part's mirror image is added across the centre line. The two are "
             "ID_right and ID_left."},
    {OBJECT("repeat", PartDraft, repeat, REPEAT_TABLE), .optional = true,
     .help = "These keys make a row or a ring of copies: ID.1, ID.2 and so on, or ID_right.1 when "
             "mirrored."},
    {FLAG("remove", PartDraft, remove),
     .help = "If true, the part with this id is dropped from the ship that this one extends."},
};

static void warn_of_unused_keys(ReadContext *reading, const PartDraft *draft)
{
    static const struct {
        const char *key;
        unsigned shapes;
    } uses[] = {
        {"size", ~(1U << SHAPE_HULL)},
        {"taper", 1U << SHAPE_TAPERED_BOX | 1U << SHAPE_PRISM},
        {"offset", 1U << SHAPE_TAPERED_BOX | 1U << SHAPE_PRISM},
        {"sides", 1U << SHAPE_PRISM | 1U << SHAPE_CONE},
        {"seed", 1U << SHAPE_ROCK},
        {"points", 1U << SHAPE_HULL},
    };
    ShapeKind kind = draft->part.shape.kind;
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        if (!(uses[i].shapes & 1U << kind)) {
            char reason[NAME_SIZE];
            text_format(reason, sizeof reason, "on the shape \"%s\"", SHAPE_KIND_NAMES[kind]);
            format_warn_unused(reading, draft->json, uses[i].key, reason);
        }
    }
    if (draft->part.system != SYSTEM_TURRET) {
        format_warn_unused(reading, draft->json, "turret", "unless the system is \"turret\"");
    }
    if (draft->part.system != SYSTEM_LAUNCHER) {
        format_warn_unused(reading, draft->json, "ammo", "unless the system is \"launcher\"");
    }
    if (!json_member(draft->json, "weapon")) {
        format_warn_unused(reading, draft->json, "hardpoint", "without a \"weapon\"");
    }
    const Repeat *repeat = &draft->repeat;
    const JsonValue *written = json_member(draft->json, "repeat");
    if (repeat->count > 1 && repeat->revolve == 0 && dvec3_length_squared(repeat->step) == 0) {
        read_context_warning(reading, written,
                             "with no \"step\" or \"revolve\", the copies all lie in one place");
    }
}

static void check_weapon(ReadContext *reading, const PartDraft *draft)
{
    System system = draft->part.system;
    const char *system_name = json_member_text(draft->json, "system");
    if (json_member(draft->json, "system") &&
        !(system_name && text_equal(system_name, SYSTEM_NAMES[system]))) {
        return; // the system is in error, so nothing can be said against the weapon
    }
    bool can_be_armed =
        system == SYSTEM_GUN || system == SYSTEM_TURRET || system == SYSTEM_LAUNCHER;
    const JsonValue *at = json_member(draft->json, "weapon");
    if (!at && can_be_armed) {
        read_context_warning(reading, draft->json, "this %s has no \"weapon\", so it never fires",
                             SYSTEM_NAMES[system]);
    }
    if (draft->part.weapon == NO_WEAPON) {
        return;
    }
    const WeaponDef *weapon = &reading->definitions->catalogue.weapons[draft->part.weapon];
    if (!can_be_armed) {
        read_context_error(reading, at,
                           "a part of the system \"%s\" cannot carry a weapon; set \"system\" to "
                           "\"gun\", \"turret\" or \"launcher\"",
                           SYSTEM_NAMES[system]);
    } else if (weapon_kind_is_launched(weapon->kind) != (system == SYSTEM_LAUNCHER)) {
        read_context_error(reading, at, "a %s takes %s, but \"%s\" is a %s", SYSTEM_NAMES[system],
                           system == SYSTEM_LAUNCHER ? "a missile or a torpedo"
                                                     : "a bolt or a beam",
                           weapon->name, WEAPON_KIND_NAMES[weapon->kind]);
    }
}

// Points can describe a sliver that `size` could not.
static void check_extent(ReadContext *reading, const JsonValue *points, const ShapeDef *shape)
{
    DVec3 low = shape->points[0];
    DVec3 high = low;
    for (uint32_t i = 1; i < shape->point_count; i++) {
        low = dvec3_min(low, shape->points[i]);
        high = dvec3_max(high, shape->points[i]);
    }
    DVec3 extent = dvec3_sub(high, low);
    if (scalar_min(extent.x, scalar_min(extent.y, extent.z)) < SMALLEST_PART - PART_ROUNDING) {
        read_context_error(reading, points,
                           "the points must span the limit of 0.05 m on every axis");
    }
}

static void check_shape(ReadContext *reading, const PartDraft *draft)
{
    const ShapeDef *shape = &draft->part.shape;
    const char *key = shape->kind == SHAPE_HULL ? "points" : "size";
    const JsonValue *measures = json_member(draft->json, key);
    Error error;
    if (!measures) {
        bool extends = json_member(json_root(reading->document), "extends") != NULL;
        read_context_error(
            reading, draft->json, "the key \"%s\" is missing%s", key,
            extends ? "; to change an inherited part, give its id as it is written there" : "");
    } else if (!shape_validate(shape, &error)) {
        read_context_error(reading, measures, "%s", error.message);
    } else if (shape->kind == SHAPE_HULL) {
        check_extent(reading, measures, shape);
    }
}

double part_default_taper(const JsonValue *part)
{
    const char *shape = json_member_text(part, "shape");
    return shape && text_equal(shape, SHAPE_KIND_NAMES[SHAPE_TAPERED_BOX]) ? BOX_TAPER : 1;
}

static void finish_part(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    PartDraft *draft = record;
    ShapeDef *shape = &draft->part.shape;
    size_t errors_before = reading->error_count;
    draft->json = object;
    draft->part.breaks = json_member(object, "breaks_at") != NULL;
    if (!json_member(object, "taper")) {
        shape->taper[0] = part_default_taper(object);
        shape->taper[1] = shape->taper[0];
    }
    if (draft->part.system != SYSTEM_LAUNCHER) {
        draft->part.ammo = 0;
    }
    if (draft->remove) {
        read_context_error(
            reading, json_member(object, "remove"),
            "there is nothing to remove: the part must come from a ship that this one "
            "extends");
    } else if (sound) {
        check_shape(reading, draft);
        warn_of_unused_keys(reading, draft);
    }
    check_weapon(reading, draft);
    draft->sound = sound && reading->error_count == errors_before;
}

static const PropertyTable PART_TABLE = {TABLE(PartDraft, PART), .finish = finish_part};

const Property PART_ITEM = {ITEM(PROPERTY_OBJECT, PartDraft), .table = &PART_TABLE};
