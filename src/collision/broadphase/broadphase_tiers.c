// Decides when each tier is built, and builds it. Nothing here can change an answer, only its cost.
#include "collision/broadphase/broadphase_state.h"

#include <string.h>

#include "collision/broadphase/sort.h"

enum {
    STRAY_SHARE = 16, // the moving tier is swept again once one in this many has strayed
    // A still tier costs every query a search, so it needs this many objects and this share of all.
    FEWEST_STILL = 64,
    STILL_SHARE = 4,
    SMALL_QUERIES_PER_OBJECT = 2 // between sweeps, at which the bolt masks save what they cost
};

static const float STILL_TICKS = 128;

// Margins all round a fat box. One is for turning on the spot, as a share of the box's longest
// side. The other is for changing sweep, as a share of the travel for each tick ahead.
static const float TURNING_MARGIN = 0.1f;
static const float STEERING_MARGIN = 0.008f;

// Larger fat boxes mean fewer sweeps and more near misses. The sum is least where the near misses
// between two sweeps come to about this many an object.
static const float NEAR_MISSES_PER_SWEEP = 12;
static const float TICKS_AHEAD_GROWTH = 1.25f;

// Keeps the arithmetic finite whatever the boxes and motions are.
static const float LONGEST_METRES = 1e6f;

static Float4 longest_side(Box4 box)
{
    return float4_clamp(float4_largest(box.max - box.min), 0, LONGEST_METRES);
}

static Float4 longest_component(Float4 v)
{
    return float4_largest(float4_max(v, -v));
}

static Float4 motion_of(const Record *record)
{
    return (Float4){record->motion.x, record->motion.y, record->motion.z, 0};
}

static Box4 fatten(const Record *record, float ticks, float steering_margin)
{
    Box4 box = box4_load(&record->box);
    Float4 travel = float4_clamp(motion_of(record) * ticks, -LONGEST_METRES, LONGEST_METRES);
    Float4 margin =
        TURNING_MARGIN * longest_side(box) + steering_margin * longest_component(travel);
    return (Box4){box.min - margin + float4_min(travel, float4_all(0)),
                  box.max + margin + float4_max(travel, float4_all(0))};
}

static bool is_still(const Record *record)
{
    return longest_component(motion_of(record))[0] * STILL_TICKS <=
           longest_side(box4_load(&record->box))[0];
}

static uint32_t list_members(Broadphase *broadphase, TierName name)
{
    return id_set_list(broadphase->tiers[name].members, broadphase->id_words, broadphase->ids);
}

static Box4 renew_fat_box(Broadphase *broadphase, uint32_t id)
{
    Record *record = &broadphase->records[id];
    float ticks = record->tier == TIER_STILL ? STILL_TICKS : broadphase->ticks_ahead;
    Box4 fat = fatten(record, ticks, STEERING_MARGIN * broadphase->ticks_ahead);
    record->fat = box4_to_aabb(fat);
    if (record->tier == TIER_STRAY) {
        bolt_masks_add(&broadphase->bolt_masks, id, fat);
    }
    return fat;
}

// Adds the candidates between an object and the members of a tier.
static void meet_tier(Broadphase *broadphase, uint32_t id, Box4 fat, TierName name,
                      Candidates *candidates)
{
    const Tier *tier = &broadphase->tiers[name];
    if (tier->count == 0 || candidates->overflowed) {
        return;
    }
    uint32_t found = layer_query(&tier->layer, broadphase->kernels, fat, broadphase->found);
    for (uint32_t i = 0; i < found; i++) {
        uint32_t other = broadphase->found[i];
        const Record *record = &broadphase->records[other];
        // Two new strays each find the other.
        bool repeated =
            name == TIER_STRAY && other <= id && id_set_has(broadphase->new_strays, other);
        if (box4_overlaps(fat, box4_load(&record->fat)) && record->tier == name && !repeated) {
            candidates_add(candidates, id, other);
        }
    }
}

static void sort_candidates(Broadphase *broadphase, Candidates *candidates)
{
    uint32_t id_mask = UINT32_MAX >> __builtin_clz(broadphase->capacity);
    sort_keys(candidates->keys, broadphase->scratch, candidates->count, sort_key(id_mask, id_mask));
}

// Gives every member a new fat box, and finds all of the tier's candidates anew.
static void build_tier(Broadphase *broadphase, TierName name)
{
    Tier *tier = &broadphase->tiers[name];
    uint32_t count = list_members(broadphase, name);
    for (uint32_t i = 0; i < count; i++) {
        broadphase->fat_boxes[i] = renew_fat_box(broadphase, broadphase->ids[i]);
    }
    layer_build(&tier->layer, broadphase->kernels, broadphase->fat_boxes, broadphase->ids, count,
                broadphase->scratch);

    Candidates *candidates = &tier->candidates;
    candidates->count = 0;
    candidates->overflowed = false;
    layer_sweep(&tier->layer, broadphase->kernels, candidates);
    for (TierName earlier = 0; earlier < name; earlier++) {
        for (uint32_t i = 0; i < count && broadphase->tiers[earlier].count > 0; i++) {
            meet_tier(broadphase, broadphase->ids[i], broadphase->fat_boxes[i], earlier,
                      candidates);
        }
    }
    sort_candidates(broadphase, candidates);
}

static void forget_candidates_of_new_strays(Broadphase *broadphase, Candidates *candidates)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        uint64_t key = candidates->keys[i];
        if (!id_set_has(broadphase->new_strays, sort_key_high(key)) &&
            !id_set_has(broadphase->new_strays, sort_key_low(key))) {
            candidates->keys[kept++] = key;
        }
    }
    candidates->count = kept;
}

// Gives only the new strays new fat boxes, and queries each of them singly. If the candidates have
// overflowed, they stay so until the next sweep.
static void admit_new_strays(Broadphase *broadphase)
{
    Tier *tier = &broadphase->tiers[TIER_STRAY];
    uint32_t count = list_members(broadphase, TIER_STRAY);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = broadphase->ids[i];
        broadphase->fat_boxes[i] = id_set_has(broadphase->new_strays, id)
                                       ? renew_fat_box(broadphase, id)
                                       : box4_load(&broadphase->records[id].fat);
    }
    layer_build(&tier->layer, broadphase->kernels, broadphase->fat_boxes, broadphase->ids, count,
                broadphase->scratch);

    forget_candidates_of_new_strays(broadphase, &tier->candidates);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = broadphase->ids[i];
        for (TierName name = 0; name < TIER_COUNT && id_set_has(broadphase->new_strays, id);
             name++) {
            meet_tier(broadphase, id, broadphase->fat_boxes[i], name, &tier->candidates);
        }
    }
    sort_candidates(broadphase, &tier->candidates);
}

static void merge_into_moving(Broadphase *broadphase, TierName name)
{
    uint32_t count = list_members(broadphase, name);
    for (uint32_t i = 0; i < count; i++) {
        broadphase_move_to_tier(broadphase, broadphase->ids[i], TIER_MOVING);
    }
}

// Lists the objects in the moving tier that are still.
static uint32_t list_settled(Broadphase *broadphase)
{
    uint32_t count = list_members(broadphase, TIER_MOVING);
    uint32_t settled = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = broadphase->ids[i];
        broadphase->ids[settled] = id;
        settled += is_still(&broadphase->records[id]);
    }
    return settled;
}

static bool deserves_still_tier(const Broadphase *broadphase, uint32_t still)
{
    uint32_t all = broadphase->tiers[TIER_STILL].count + broadphase->tiers[TIER_MOVING].count;
    return still >= FEWEST_STILL && still >= all / STILL_SHARE;
}

// The still tier is built again once sweeping still objects with the moving ones has cost as much
// as building it would, or once half of its members have left.
static bool still_tier_is_stale(Broadphase *broadphase)
{
    const Tier *tier = &broadphase->tiers[TIER_STILL];
    uint32_t settled = list_settled(broadphase);
    if (!deserves_still_tier(broadphase, tier->count + settled)) {
        return tier->layer.axes.count > 0;
    }
    broadphase->needless_sweeps += settled;
    return broadphase->needless_sweeps >= tier->count + settled ||
           tier->count < tier->layer.axes.count / 2;
}

static void rebuild_still_tier(Broadphase *broadphase)
{
    merge_into_moving(broadphase, TIER_STILL);
    uint32_t settled = list_settled(broadphase);
    if (deserves_still_tier(broadphase, settled)) {
        for (uint32_t i = 0; i < settled; i++) {
            broadphase_move_to_tier(broadphase, broadphase->ids[i], TIER_STILL);
        }
    }
    build_tier(broadphase, TIER_STILL);
    broadphase->needless_sweeps = 0;
}

static void adapt_ticks_ahead(Broadphase *broadphase)
{
    float balance = NEAR_MISSES_PER_SWEEP * (float)broadphase->tiers[TIER_MOVING].count;
    float factor =
        (float)broadphase->near_misses < balance ? TICKS_AHEAD_GROWTH : 1 / TICKS_AHEAD_GROWTH;
    broadphase->ticks_ahead =
        float_clamp(broadphase->ticks_ahead * factor, FEWEST_TICKS_AHEAD, MOST_TICKS_AHEAD);
    broadphase->near_misses = 0;
}

uint32_t broadphase_list_objects(Broadphase *broadphase)
{
    uint32_t count = 0;
    for (uint32_t id = 0; id < broadphase->capacity; id++) {
        if (broadphase->records[id].tier != TIER_ABSENT) {
            broadphase->ids[count++] = id;
        }
    }
    return count;
}

// They are filled only while there are enough small queries to pay for that.
static void refill_bolt_masks(Broadphase *broadphase)
{
    BoltMasks *masks = &broadphase->bolt_masks;
    const Tier *moving = &broadphase->tiers[TIER_MOVING];
    uint32_t objects = moving->count + broadphase->tiers[TIER_STILL].count;
    bool pays = objects <= BOLT_MASK_ID_LIMIT &&
                broadphase->small_queries >= SMALL_QUERIES_PER_OBJECT * objects;
    broadphase->small_queries = 0;
    masks->ready = false;
    if (!pays) {
        return;
    }
    uint32_t count = broadphase_list_objects(broadphase);
    bolt_masks_reset(masks, &moving->layer, broadphase->ids[count - 1]);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = broadphase->ids[i];
        bolt_masks_add(masks, id, box4_load(&broadphase->records[id].fat));
    }
}

static void rebuild_stale_tiers(Broadphase *broadphase)
{
    if (broadphase->tiers[TIER_STRAY].count <= broadphase->tiers[TIER_MOVING].count / STRAY_SHARE) {
        admit_new_strays(broadphase);
        return;
    }
    adapt_ticks_ahead(broadphase);
    merge_into_moving(broadphase, TIER_STRAY);
    if (still_tier_is_stale(broadphase)) {
        rebuild_still_tier(broadphase);
    }
    build_tier(broadphase, TIER_MOVING);
    build_tier(broadphase, TIER_STRAY);
    refill_bolt_masks(broadphase);
}

void broadphase_update(Broadphase *broadphase)
{
    if (broadphase->strays_changed) {
        rebuild_stale_tiers(broadphase);
        memset(broadphase->new_strays, 0, broadphase->id_words * sizeof(uint64_t));
        broadphase->strays_changed = false;
    }
}
