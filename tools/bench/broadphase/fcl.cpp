// FCL's dynamic tree. Each tick it is refitted, and now and then it is built anew.
#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>
#include <fcl/geometry/shape/box.h>

#include <iterator>
#include <memory>
#include <vector>

#include "tools/bench/broadphase/contender.h"

namespace
{

// Takes its box as given, where FCL would spend time on working it out from a pose.
struct Object : fcl::CollisionObjectd {
    uint32_t id = 0;
    bool present = false;

    Object() : fcl::CollisionObjectd(std::make_shared<fcl::Boxd>(1, 1, 1))
    {
    }

    void place(const Aabb &box)
    {
        aabb.min_ = {box.min[0], box.min[1], box.min[2]};
        aabb.max_ = {box.max[0], box.max[1], box.max[2]};
    }
};

struct Fcl {
    fcl::DynamicAABBTreeCollisionManagerd manager;
    std::vector<Object> bodies;
    Object bolt;
    int ticks_a_rebuild = 1;
    int tick = 0;
};

void *create(const Snapshot *first, const Setting *setting)
{
    auto *self = new Fcl;
    self->bodies.resize(first->body_count);
    for (uint32_t id = 0; id < first->body_count; id++) {
        self->bodies[id].id = id;
    }
    self->ticks_a_rebuild = setting->values[0];
    self->manager.tree_init_level = setting->values[1];
    return self;
}

void rebuild(Fcl &self)
{
    std::vector<fcl::CollisionObjectd *> present;
    for (Object &body : self.bodies) {
        if (body.present) {
            present.push_back(&body);
        }
    }
    self.manager.clear();
    self.manager.registerObjects(present);
}

void apply_changes(Fcl &self, const Snapshot &snapshot)
{
    bool rebuilding = self.tick++ % self.ticks_a_rebuild == 0;
    for (Object &body : self.bodies) {
        uint8_t change = snapshot.changes[body.id];
        if (change == CHANGE_NONE) {
            continue;
        }
        body.present = change != CHANGE_REMOVED;
        body.place(snapshot.boxes[body.id]);
        if (!rebuilding && change == CHANGE_ADDED) {
            self.manager.registerObject(&body);
        } else if (!rebuilding && change == CHANGE_REMOVED) {
            self.manager.unregisterObject(&body);
        }
    }
    if (rebuilding) {
        rebuild(self);
    } else {
        self.manager.update();
    }
}

bool report(fcl::CollisionObjectd *a, fcl::CollisionObjectd *b, void *overlaps)
{
    overlaps_add(static_cast<Overlaps *>(overlaps), static_cast<Object *>(a)->id,
                 static_cast<Object *>(b)->id);
    return false;
}

void step(void *pointer, const Snapshot *snapshot, Overlaps *overlaps)
{
    Fcl &self = *static_cast<Fcl *>(pointer);
    apply_changes(self, *snapshot);
    self.manager.collide(overlaps, report);
    for (uint32_t i = 0; i < snapshot->bolt_count; i++) {
        self.bolt.id = snapshot->body_count + i;
        self.bolt.place(snapshot->boxes[self.bolt.id]);
        self.manager.collide(&self.bolt, overlaps, report);
    }
}

void destroy(void *self)
{
    delete static_cast<Fcl *>(self);
}

// Ticks between rebuilds, and FCL's way of building: 0 is top-down and 2 is by Morton code.
const Setting SETTINGS[] = {
    {"top-down every 15 ticks", {15, 0}},
    {"top-down every 40 ticks", {40, 0}},
    {"Morton every 15 ticks", {15, 2}},
    {"Morton every 40 ticks", {40, 2}},
};

} // namespace

const Contender FCL_TREE = {"FCL tree", SETTINGS, std::size(SETTINGS), create, step, destroy};
