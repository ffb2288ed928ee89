// The items of a ship's "parts" as they are written, and the parts that they stand for.
#pragma once

#include "content/json/property.h"
#include "sim/ship_class.h"

#define PART_ROUNDING 1e-9 // metres by which a sum of written lengths may be out

typedef struct Repeat {
    uint32_t count; // 0 for a part that is not repeated
    DVec3 step;
    double revolve;
} Repeat;

// It owns its shape's points.
typedef struct PartDraft {
    PartDef part;
    HardpointSize hardpoint; // as written, if it is
    Repeat repeat;
    bool mirror;
    bool remove;
    const JsonValue *json; // NULL if the item was not even an object
    bool sound;
} PartDraft;

extern const Property PART_ITEM;

// The taper of a part that gives none, which depends on its shape.
double part_default_taper(const JsonValue *part);

// Checks the drafts against each other and fills the class's parts, with mirror images and repeats.
// `places` gets each part's JSON. False after an error.
bool parts_expand(ReadContext *reading, const JsonValue *list, const PartDraft *drafts,
                  uint32_t count, ShipClass *ship_class,
                  const JsonValue *places[COMPOUND_MAX_PARTS]);

// Warns of what is allowed in a derived class but is probably a mistake.
void parts_review(ReadContext *reading, const JsonValue *ship, const ShipClass *ship_class,
                  const JsonValue *const *places);
