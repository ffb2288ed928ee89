// Bullet's axis sweep and its dynamic tree (Dbvt).
#include <BulletCollision/BroadphaseCollision/btAxisSweep3.h>
#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>

#include <cmath>
#include <iterator>
#include <memory>
#include <vector>

#include "tools/bench/broadphase/contender.h"

namespace
{

constexpr int BODY_BIT = 1;
constexpr int BOLT_BIT = 2;
constexpr uint32_t MOST_FOR_16_BITS = 32000;
constexpr float MARGIN_METRES_PER_TICK = 0.25f; // all round a leaf, as room to turn

struct Bullet {
    std::unique_ptr<btBroadphaseInterface> broadphase;
    std::vector<btBroadphaseProxy *> proxies; // by id
    btDbvtBroadphase *tree = nullptr;         // the same broadphase, if it is a tree
    float ticks_ahead = 0;
    btNodeStack stack;
};

btVector3 vector_of(const float (&v)[3])
{
    return {v[0], v[1], v[2]};
}

uint32_t id_of(const btBroadphaseProxy *proxy)
{
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(proxy->m_clientObject));
}

// It answers queries only by way of a Dbvt of its own, so here bolts are members.
void *create_axis_sweep(const Snapshot *first, const Setting *setting)
{
    auto *bullet = new Bullet;
    uint32_t count = first->body_count + first->bolt_count;
    btVector3 low = vector_of(first->world.min);
    btVector3 high = vector_of(first->world.max);
    bool no_ray_tree = true;
    if (setting->values[0] == 16 && count < MOST_FOR_16_BITS) {
        auto handles = static_cast<unsigned short>(count + 1);
        bullet->broadphase =
            std::make_unique<btAxisSweep3>(low, high, handles, nullptr, no_ray_tree);
    } else {
        bullet->broadphase =
            std::make_unique<bt32BitAxisSweep3>(low, high, count + 1, nullptr, no_ray_tree);
    }
    bullet->proxies.resize(count);
    return bullet;
}

void *create_tree(const Snapshot *first, const Setting *setting)
{
    auto *bullet = new Bullet;
    bullet->tree = new btDbvtBroadphase;
    bullet->broadphase.reset(bullet->tree);
    bullet->proxies.resize(first->body_count);
    bullet->ticks_ahead = static_cast<float>(setting->values[0]);
    bullet->tree->m_deferedcollide = setting->values[1] != 0;
    return bullet;
}

// The tree stretches a leaf by a share of its size. Choosing the share for each object makes that
// some ticks of its motion, as with our fat boxes.
void set_prediction(Bullet &bullet, const Aabb &box, const float (&motion)[3])
{
    btVector3 half_size = (vector_of(box.max) - vector_of(box.min)) / 2;
    float share = std::sqrt(vector_of(motion).length2() / half_size.length2());
    bullet.tree->setVelocityPrediction(bullet.ticks_ahead * share);
}

void apply_changes(Bullet &bullet, const Snapshot &snapshot)
{
    for (uint32_t id = 0; id < bullet.proxies.size(); id++) {
        btBroadphaseProxy *&proxy = bullet.proxies[id];
        const Aabb &box = snapshot.boxes[id];
        if (snapshot.changes[id] == CHANGE_NONE) {
            continue;
        }
        if (snapshot.changes[id] == CHANGE_REMOVED) {
            bullet.broadphase->destroyProxy(proxy, nullptr);
            proxy = nullptr;
        } else if (proxy == nullptr) {
            bool is_bolt = id >= snapshot.body_count;
            proxy = bullet.broadphase->createProxy(
                vector_of(box.min), vector_of(box.max), 0, reinterpret_cast<void *>(uintptr_t{id}),
                is_bolt ? BOLT_BIT : BODY_BIT, is_bolt ? BODY_BIT : BODY_BIT | BOLT_BIT, nullptr);
        } else {
            if (bullet.tree != nullptr) {
                set_prediction(bullet, box, snapshot.motions[id]);
            }
            bullet.broadphase->setAabb(proxy, vector_of(box.min), vector_of(box.max), nullptr);
        }
    }
}

struct BoltQuery final : btDbvt::ICollide {
    const Snapshot *snapshot;
    Overlaps *overlaps;
    uint32_t bolt;

    void Process(const btDbvtNode *leaf) override
    {
        overlaps_add_if_true(overlaps, snapshot, id_of(static_cast<btDbvtProxy *>(leaf->data)),
                             bolt);
    }
};

void query_bolts(Bullet &bullet, const Snapshot *snapshot, Overlaps *overlaps)
{
    BoltQuery query;
    query.snapshot = snapshot;
    query.overlaps = overlaps;
    for (uint32_t i = 0; i < snapshot->bolt_count; i++) {
        query.bolt = snapshot->body_count + i;
        const Aabb &box = snapshot->boxes[query.bolt];
        btDbvtVolume volume = btDbvtVolume::FromMM(vector_of(box.min), vector_of(box.max));
        for (const btDbvt &set : bullet.tree->m_sets) {
            set.collideTVNoStackAlloc(set.m_root, volume, bullet.stack, query);
        }
    }
}

void step(void *self, const Snapshot *snapshot, Overlaps *overlaps)
{
    Bullet &bullet = *static_cast<Bullet *>(self);
    gDbvtMargin = bullet.ticks_ahead * MARGIN_METRES_PER_TICK;
    apply_changes(bullet, *snapshot);
    bullet.broadphase->calculateOverlappingPairs(nullptr);
    btBroadphasePairArray &pairs =
        bullet.broadphase->getOverlappingPairCache()->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); i++) {
        overlaps_add_if_true(overlaps, snapshot, id_of(pairs[i].m_pProxy0),
                             id_of(pairs[i].m_pProxy1));
    }
    if (bullet.tree != nullptr) {
        query_bolts(bullet, snapshot, overlaps);
    }
}

void destroy(void *self)
{
    std::unique_ptr<Bullet> bullet(static_cast<Bullet *>(self));
    for (btBroadphaseProxy *proxy : bullet->proxies) {
        // A tree does not own its proxies.
        if (proxy != nullptr && bullet->tree != nullptr) {
            bullet->tree->destroyProxy(proxy, nullptr);
        }
    }
}

const Setting SWEEP_SETTINGS[] = {{"16 bits", {16}}, {"32 bits", {32}}};

// Ticks of motion in a leaf, and whether pairs are found tree against tree.
const Setting TREE_SETTINGS[] = {
    {"8 ticks ahead", {8, 0}},
    {"16 ticks ahead", {16, 0}},
    {"24 ticks ahead", {24, 0}},
    {"32 ticks ahead", {32, 0}},
    {"48 ticks ahead", {48, 0}},
    {"64 ticks ahead", {64, 0}},
    {"128 ticks ahead", {128, 0}},
    {"256 ticks ahead", {256, 0}},
    {"16 ticks ahead, deferred", {16, 1}},
};

} // namespace

const Contender BULLET_AXIS_SWEEP = {"Bullet axis sweep", SWEEP_SETTINGS, std::size(SWEEP_SETTINGS),
                                     create_axis_sweep,   step,           destroy};
const Contender BULLET_DBVT = {"Bullet Dbvt", TREE_SETTINGS, std::size(TREE_SETTINGS),
                               create_tree,   step,          destroy};
