#include "collision/contacts/body_pair.h"

#define SLOP_A_METRE 3e-7
#define WILD_TURN 1.0 // radians; past this a straight line says little about where a node goes

// One body, as the search sees it.
typedef struct Side {
    const PartNode *nodes;
    const Body *body;
    const DMat3 *rotation;
    double turn;   // bounds the angle turned during the search
    double swerve; // bounds how far a point leaves its tangent, for each metre of its arm
} Side;

// A node's box, moving in a straight line and grown to cover its turning.
typedef struct MovingBox {
    const PartNode *node;
    DVec3 position;
    DVec3 velocity;
    double margin;
} MovingBox;

typedef struct Search {
    Side sides[2];
    DMat3 projections[2]; // how much each axis of the other body reaches along each of this one's
    double range;
    const double *seconds;
    PartVisitor visitor;
    void *context;
} Search;

typedef struct Interval {
    double start;
    double end;
} Interval;

BodyPair body_pair_of(const Body *first, const Compound *first_compound, const Body *second,
                      const Compound *second_compound)
{
    double slop = LEAST_SLOP + SLOP_A_METRE * (first_compound->radius + second_compound->radius);
    return (BodyPair){
        .bodies = {{.orientation = first->orientation, .spin = first->spin},
                   {dvec3_sub(second->position, first->position),
                    dvec3_sub(second->velocity, first->velocity), second->orientation,
                    second->spin}},
        .compounds = {first_compound, second_compound},
        .rotations = {quat_to_matrix(first->orientation), quat_to_matrix(second->orientation)},
        .slop = scalar_min(slop, GREATEST_SLOP),
    };
}

double body_pair_closing_speed(const BodyPair *body_pair, DVec3 point, DVec3 normal)
{
    DVec3 first = body_velocity_at(&body_pair->bodies[0], point);
    DVec3 second = body_velocity_at(&body_pair->bodies[1], point);
    return dvec3_dot(dvec3_sub(first, second), normal);
}

static MovingBox moving_box(const Side *side, uint32_t index)
{
    const PartNode *node = &side->nodes[index];
    DVec3 arm = dmat3_apply(side->rotation, node->centre);
    MovingBox box = {node, dvec3_add(side->body->position, arm), side->body->velocity, 0};
    if (side->turn > WILD_TURN) {
        box.margin = 2 * node->reach;
    } else if (side->turn > 0) {
        box.velocity = dvec3_add(box.velocity, dvec3_cross(side->body->spin, arm));
        box.margin = side->turn * dvec3_length(node->half_size) + side->swerve * dvec3_length(arm);
    }
    return box;
}

// Keeps the times at which `offset + speed * time` is within `reach` of zero.
static bool narrow(Interval *interval, double offset, double speed, double reach)
{
    if (speed < 0) {
        offset = -offset;
        speed = -speed;
    }
    if (offset + speed * interval->start > reach || offset + speed * interval->end < -reach) {
        return false;
    }
    if (offset + speed * interval->start < -reach) {
        interval->start = (-reach - offset) / speed;
    }
    if (offset + speed * interval->end > reach) {
        interval->end = (reach - offset) / speed;
    }
    return true;
}

// Tests the boxes along the three axes of each.
static bool boxes_meet(const Search *search, const MovingBox boxes[2], Interval *interval)
{
    DVec3 offset = dvec3_sub(boxes[1].position, boxes[0].position);
    DVec3 velocity = dvec3_sub(boxes[1].velocity, boxes[0].velocity);
    double margin = boxes[0].margin + boxes[1].margin + search->range;
    for (int side = 0; side < 2; side++) {
        DVec3 from = dmat3_apply_transposed(search->sides[side].rotation, offset);
        DVec3 speed = dmat3_apply_transposed(search->sides[side].rotation, velocity);
        DVec3 other = dmat3_apply(&search->projections[side], boxes[1 - side].node->half_size);
        DVec3 reach = dvec3_add(boxes[side].node->half_size, other);
        if (!narrow(interval, from.x, speed.x, reach.x + margin) ||
            !narrow(interval, from.y, speed.y, reach.y + margin) ||
            !narrow(interval, from.z, speed.z, reach.z + margin)) {
            return false;
        }
    }
    return true;
}

static double node_size(const PartNode *node)
{
    return node->part == NO_PART ? dvec3_length_squared(node->half_size) : -1;
}

static void descend(const Search *search, const MovingBox boxes[2])
{
    Interval interval = {0, *search->seconds};
    if (interval.end < 0 || !boxes_meet(search, boxes, &interval)) {
        return;
    }
    int split = node_size(boxes[1].node) > node_size(boxes[0].node);
    if (boxes[split].node->part != NO_PART) {
        const uint32_t parts[2] = {boxes[0].node->part, boxes[1].node->part};
        search->visitor(search->context, parts, interval.start);
        return;
    }
    const Side *side = &search->sides[split];
    uint32_t first_child = (uint32_t)(boxes[split].node - side->nodes) + 1;
    MovingBox children[2] = {boxes[0], boxes[1]};
    children[split] = moving_box(side, first_child);
    descend(search, children);
    children[split] = moving_box(side, side->nodes[first_child].end);
    descend(search, children);
}

void body_pair_visit_parts(const BodyPair *body_pair, double range, const double *seconds,
                           PartVisitor visitor, void *context)
{
    Search search = {.range = range + body_pair->slop,
                     .seconds = seconds,
                     .visitor = visitor,
                     .context = context};
    MovingBox roots[2];
    for (int i = 0; i < 2; i++) {
        SpinBounds bounds = body_spin_bounds(&body_pair->bodies[i], *seconds);
        search.sides[i] = (Side){
            .nodes = body_pair->compounds[i]->nodes,
            .body = &body_pair->bodies[i],
            .rotation = &body_pair->rotations[i],
            .turn = bounds.rate * *seconds,
            .swerve = bounds.acceleration * scalar_square(*seconds) / 2,
        };
        roots[i] = moving_box(&search.sides[i], 0);
    }
    DMat3 back = dmat3_transpose(&body_pair->rotations[0]);
    DMat3 between = dmat3_multiply(&back, &body_pair->rotations[1]);
    for (int row = 0; row < 3; row++) {
        search.projections[0].rows[row] = dvec3_abs(between.rows[row]);
    }
    search.projections[1] = dmat3_transpose(&search.projections[0]);
    descend(&search, roots);
}
