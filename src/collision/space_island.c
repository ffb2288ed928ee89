// Groups the bodies that meet in a step into islands. Each island has its own limits and each body
// its own room for links, so what happens in one place takes nothing from another.
#include "collision/space_state.h"

PairContact *space_link(Space *space, Pair pair, bool due)
{
    PairContact *link = contact_queue_find(&space->queue, pair);
    if (link) {
        return link;
    }
    Deflection *first = &space->deflections[pair.first];
    Deflection *second = &space->deflections[pair.second];
    Deflection *payer = first->paid <= second->paid ? first : second;
    if (payer->paid >= (due ? space->links_a_body : space->links_a_body / 2)) {
        return NULL;
    }
    payer->paid++;
    return contact_queue_add(&space->queue, pair);
}

static IslandNode *node_of(Space *space, uint32_t id)
{
    return &space->deflections[id].island;
}

static IslandNode *root_of(Space *space, uint32_t id)
{
    IslandNode *node = node_of(space, id);
    if (node->size == 0) {
        *node = (IslandNode){.root = id, .next = id, .size = 1};
    }
    return node_of(space, node->root);
}

void space_jam_island(Space *space, uint32_t id)
{
    uint32_t root = root_of(space, id)->root;
    uint32_t member = root;
    do {
        space_add_to_jam(space, member);
        member = node_of(space, member)->next;
    } while (member != root);
}

void space_charge_island(Space *space, uint32_t id, uint64_t work)
{
    IslandNode *root = root_of(space, id);
    root->work += work;
    if (root->size > space->limits.bodies || root->work > space->limits.work) {
        space_jam_island(space, id);
    }
}

void space_join_islands(Space *space, Pair pair)
{
    IslandNode *kept = root_of(space, pair.first);
    IslandNode *joined = root_of(space, pair.second);
    if (kept == joined) {
        return;
    }
    for (IslandNode *node = joined; node->root != kept->root; node = node_of(space, node->next)) {
        node->root = kept->root;
    }
    uint32_t next = kept->next;
    kept->next = joined->next;
    joined->next = next;
    kept->size += joined->size;
    space_charge_island(space, pair.first, joined->work);
}

double space_easing_mass(Space *space, uint32_t id)
{
    double greatest = 0;
    double second = 0;
    uint32_t member = id;
    do {
        double mass = space->slots[member].member.compound->mass;
        second = scalar_max(second, scalar_min(greatest, mass));
        greatest = scalar_max(greatest, mass);
        member = node_of(space, member)->next;
    } while (member != id);
    return scalar_max(space->slots[id].member.compound->mass, second);
}
