#include "content/formats/part.h"

#include <string.h>

#include "core/memory.h"
#include "match/definitions.h"

static uint32_t copies_of(const PartDraft *draft)
{
    return u32_max(draft->repeat.count, 1) * (draft->mirror ? 2 : 1);
}

static void check_written_ids(ReadContext *reading, const PartDraft *drafts, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t earlier = 0; earlier < i && drafts[i].part.id[0] != '\0'; earlier++) {
            if (text_equal(drafts[i].part.id, drafts[earlier].part.id)) {
                read_context_error(reading, json_member(drafts[i].json, "id"),
                                   "duplicate id: \"%s\" is already the part on line %u",
                                   drafts[i].part.id, drafts[earlier].json->position.line);
                break;
            }
        }
    }
}

// A system that was in error reads as hull, so this adds no second message for it.
static void check_for_hull(ReadContext *reading, const JsonValue *list, const PartDraft *drafts,
                           uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (drafts[i].part.system == SYSTEM_HULL) {
            return;
        }
    }
    read_context_error(reading, list, "a ship needs at least one part whose system is \"hull\"");
}

static bool add_copy(ReadContext *reading, const PartDraft *draft, const char *side, bool mirrored,
                     uint32_t copy, ShipClass *ship_class)
{
    PartDef part = draft->part;
    char number[16] = "";
    if (draft->repeat.count > 0) {
        text_format(number, sizeof number, ".%u", copy + 1);
    }
    const JsonValue *at = json_member(draft->json, "id");
    if (!text_format(part.id, sizeof part.id, "%s%s%s", draft->part.id, side, number)) {
        read_context_error(reading, at,
                           "with \"%s%s\" added it is longer than the limit of %d bytes", side,
                           number, NAME_SIZE - 1);
        return false;
    }
    if (ship_class_find_part(ship_class, part.id) != NO_PART) {
        read_context_error(reading, at,
                           "duplicate id: mirroring or repeating makes a second \"%s\"", part.id);
        return false;
    }
    ShapeDef *shape = &part.shape;
    shape->position = dvec3_add_scaled(shape->position, draft->repeat.step, copy);
    shape->revolve = draft->repeat.revolve * copy;
    shape->mirrored = mirrored;
    if (shape->points) {
        shape->points =
            memory_duplicate(MEMORY_DEFINITIONS, shape->points, shape->point_count, sizeof(DVec3));
    }
    ship_class->parts[ship_class->part_count++] = part;
    return true;
}

// The right side comes first, whichever was written.
static bool add_copies(ReadContext *reading, const PartDraft *draft, ShipClass *ship_class)
{
    static const char *const sides[] = {"_right", "_left"};
    bool written_on_left =
        draft->mirror && solid_measure(&draft->part.shape).centre.x < -PART_ROUNDING;
    for (uint32_t side = 0; side < (draft->mirror ? 2 : 1); side++) {
        for (uint32_t copy = 0; copy < u32_max(draft->repeat.count, 1); copy++) {
            if (!add_copy(reading, draft, draft->mirror ? sides[side] : "",
                          (side == 1) != written_on_left, copy, ship_class)) {
                return false;
            }
        }
    }
    return true;
}

static HardpointSize hardpoint_size(const ReadContext *reading, const PartDraft *draft,
                                    const ShipClass *ship_class)
{
    if (draft->part.weapon == NO_WEAPON) {
        return HARDPOINT_NONE;
    }
    if (json_member(draft->json, "hardpoint") || !ship_class_is_small(ship_class) ||
        draft->part.system == SYSTEM_TURRET) {
        return draft->hardpoint;
    }
    HardpointSize size = reading->definitions->catalogue.weapons[draft->part.weapon].hardpoint;
    return size == HARDPOINT_NONE ? HARDPOINT_MEDIUM : size;
}

// The draft's copies are the class's parts from `first` on.
static void add_hardpoint(ReadContext *reading, const PartDraft *draft, uint32_t first,
                          ShipClass *ship_class)
{
    HardpointDef hardpoint = {.size = hardpoint_size(reading, draft, ship_class),
                              .first_part = first,
                              .part_count = ship_class->part_count - first};
    text_copy(hardpoint.id, sizeof hardpoint.id, draft->part.id);
    if (hardpoint.size == HARDPOINT_NONE) {
        return;
    }
    const JsonValue *written = json_member(draft->json, "hardpoint");
    if (ship_class->hardpoint_count < SHIP_MAX_HARDPOINTS && !strpbrk(hardpoint.id, "/=")) {
        *MEMORY_APPEND(MEMORY_DEFINITIONS, ship_class->hardpoints, ship_class->hardpoint_count) =
            hardpoint;
    } else if (written) {
        read_context_warning(reading, written,
                             "this part keeps its weapon: a ship has at most %d hardpoints, and "
                             "their ids have no \"/\" or \"=\"",
                             SHIP_MAX_HARDPOINTS);
    }
}

bool parts_expand(ReadContext *reading, const JsonValue *list, const PartDraft *drafts,
                  uint32_t count, ShipClass *ship_class,
                  const JsonValue *places[COMPOUND_MAX_PARTS])
{
    size_t errors_before = reading->error_count;
    check_written_ids(reading, drafts, count);
    check_for_hull(reading, list, drafts, count);
    uint32_t total = 0;
    bool sound = true;
    for (uint32_t i = 0; i < count; i++) {
        total += copies_of(&drafts[i]);
        sound &= drafts[i].sound;
    }
    if (total > COMPOUND_MAX_PARTS) {
        read_context_error(reading, list,
                           "mirroring and repeating make %u parts, more than the limit of %d",
                           total, COMPOUND_MAX_PARTS);
    }
    if (!sound || reading->error_count > errors_before) {
        return false;
    }
    ship_class->parts = MEMORY_NEW(MEMORY_DEFINITIONS, PartDef, total);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = ship_class->part_count;
        sound &= add_copies(reading, &drafts[i], ship_class);
        add_hardpoint(reading, &drafts[i], first, ship_class);
        for (uint32_t part = first; part < ship_class->part_count; part++) {
            places[part] = drafts[i].json;
        }
    }
    return sound;
}
