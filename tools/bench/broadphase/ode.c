// ODE's sweep-and-prune and hash spaces. ODE has no quick query for a box, so bolts are members.
#include <ode/ode.h>

#include "core/assert.h"
#include "core/memory.h"
#include "tools/bench/broadphase/contender.h"

enum {
    BODY_BIT = 1,
    BOLT_BIT = 2
};

typedef struct Ode {
    dSpaceID space;
    dGeomID *geoms; // by id; each one's data points at its own place here
    const Snapshot *snapshot;
    Overlaps *overlaps;
} Ode;

static Ode *start(const Snapshot *first)
{
    dInitODE2(0);
    Ode *ode = MEMORY_NEW(MEMORY_TOOLS, Ode, 1);
    ode->geoms = MEMORY_NEW(MEMORY_TOOLS, dGeomID, first->body_count + first->bolt_count);
    return ode;
}

static void *create_sap(const Snapshot *first, const Setting *setting)
{
    Ode *ode = start(first);
    ode->space = dSweepAndPruneSpaceCreate(NULL, setting->values[0]);
    return ode;
}

static void *create_hash(const Snapshot *first, const Setting *setting)
{
    Ode *ode = start(first);
    ode->space = dHashSpaceCreate(NULL);
    dHashSpaceSetLevels(ode->space, setting->values[0], setting->values[1]);
    return ode;
}

static void add(Ode *ode, uint32_t id, bool is_bolt)
{
    dGeomID geom = dCreateBox(ode->space, 1, 1, 1);
    dGeomSetData(geom, &ode->geoms[id]);
    dGeomSetCategoryBits(geom, is_bolt ? BOLT_BIT : BODY_BIT);
    dGeomSetCollideBits(geom, BODY_BIT);
    ode->geoms[id] = geom;
}

static void place(dGeomID geom, const Aabb *box)
{
    dReal size[3];
    dReal centre[3];
    for (int axis = 0; axis < 3; axis++) {
        size[axis] = (dReal)box->max[axis] - (dReal)box->min[axis];
        centre[axis] = (dReal)box->min[axis] + size[axis] / 2;
    }
    dGeomBoxSetLengths(geom, size[0], size[1], size[2]);
    dGeomSetPosition(geom, centre[0], centre[1], centre[2]);
}

static uint32_t id_of(const Ode *ode, dGeomID geom)
{
    return (uint32_t)((dGeomID *)dGeomGetData(geom) - ode->geoms);
}

static void report(void *self, dGeomID a, dGeomID b)
{
    Ode *ode = self;
    overlaps_add_if_true(ode->overlaps, ode->snapshot, id_of(ode, a), id_of(ode, b));
}

static void step(void *self, const Snapshot *snapshot, Overlaps *overlaps)
{
    Ode *ode = self;
    for (uint32_t id = 0; id < snapshot->body_count + snapshot->bolt_count; id++) {
        if (snapshot->changes[id] == CHANGE_REMOVED) {
            dGeomDestroy(ode->geoms[id]);
            ode->geoms[id] = NULL;
        } else if (snapshot->changes[id] != CHANGE_NONE) {
            if (ode->geoms[id] == NULL) {
                add(ode, id, id >= snapshot->body_count);
            }
            place(ode->geoms[id], &snapshot->boxes[id]);
        }
    }
    ode->snapshot = snapshot;
    ode->overlaps = overlaps;
    dSpaceCollide(ode->space, ode, report);
}

static void destroy(void *self)
{
    Ode *ode = self;
    dSpaceDestroy(ode->space);
    memory_free(ode->geoms);
    memory_free(ode);
    dCloseODE();
}

static const Setting SAP_SETTINGS[] = {
    {"along X", {dSAP_AXES_XZY}},
    {"along Y", {dSAP_AXES_YXZ}},
    {"along Z", {dSAP_AXES_ZXY}},
};

// The smallest and the largest cell, as powers of two.
static const Setting HASH_SETTINGS[] = {
    {"32 m to 4 km", {5, 12}}, {"64 m to 4 km", {6, 12}}, {"256 m to 4 km", {8, 12}},
    {"64 to 256 m", {6, 8}},   {"128 m", {7, 7}},
};

const Contender ODE_SAP = {"ODE SAP",  SAP_SETTINGS, COUNT_OF(SAP_SETTINGS),
                           create_sap, step,         destroy};
const Contender ODE_HASH = {"ODE hash",  HASH_SETTINGS, COUNT_OF(HASH_SETTINGS),
                            create_hash, step,          destroy};
