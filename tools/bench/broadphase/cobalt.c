// Our broadphase, used as the game uses it.
#include <string.h>

#include "collision/broadphase/broadphase.h"
#include "tools/bench/broadphase/contender.h"

enum {
    PAIRS_A_BODY = 8
};

// NULL if the processor lacks the setting's instructions.
static void *create(const Snapshot *first, const Setting *setting)
{
    Broadphase *broadphase = broadphase_create(first->body_count, PAIRS_A_BODY * first->body_count);
    if (!broadphase_use(broadphase, (BroadphaseInstructions)setting->values[0])) {
        broadphase_destroy(broadphase);
        return NULL;
    }
    return broadphase;
}

static void step(void *self, const Snapshot *shared, Overlaps *overlaps)
{
    Broadphase *broadphase = self;
    const Snapshot snapshot = *shared;
    for (uint32_t id = 0; id < snapshot.body_count; id++) {
        if (snapshot.changes[id] == CHANGE_REMOVED) {
            broadphase_remove(broadphase, id);
        } else if (snapshot.changes[id] != CHANGE_NONE) {
            vec3s motion;
            memcpy(&motion, snapshot.motions[id], sizeof motion);
            broadphase_set(broadphase, id, &snapshot.boxes[id], motion);
        }
    }
    broadphase_update(broadphase);
    PairList list = broadphase_pairs(broadphase);
    for (uint32_t i = 0; i < list.count; i++) {
        overlaps_add(overlaps, list.pairs[i].first, list.pairs[i].second);
    }
    for (uint32_t id = snapshot.body_count; id < snapshot.body_count + snapshot.bolt_count; id++) {
        IdList hits = broadphase_query_box(broadphase, &snapshot.boxes[id]);
        for (uint32_t i = 0; i < hits.count; i++) {
            overlaps_add(overlaps, hits.ids[i], id);
        }
    }
}

static void destroy(void *self)
{
    broadphase_destroy(self);
}

static const Setting AVX2 = {"", {BROADPHASE_AVX2}};
static const Setting SSE2 = {"", {BROADPHASE_SSE2}};
static const Setting PORTABLE = {"", {BROADPHASE_PORTABLE}};

const Contender COBALT_AVX2 = {"Cobalt AVX2", &AVX2, 1, create, step, destroy};
const Contender COBALT_SSE2 = {"Cobalt SSE2", &SSE2, 1, create, step, destroy};
const Contender COBALT_PORTABLE = {"Cobalt portable", &PORTABLE, 1, create, step, destroy};
