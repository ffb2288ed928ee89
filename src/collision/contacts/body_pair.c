#include "collision/contacts/body_pair.h"

#include <float.h>

#include "collision/contacts/lanes.h"

#define SLOP_A_METRE 3e-7
#define WILD_TURN 1.0      // radians; past this a straight line says little about where a node goes
#define LEAST_SPEED 1e-20f // metres a second; saves dividing by zero
#define FLOAT_ROUNDING 4e-6 // as a share of the search's size; several times what its sums can lose

// Two boxes are tested along 15 axes: the three of each body, and the nine that cross one of each.
// These are the same for every two nodes, and are worked on four at a time.
enum {
    AXIS_GROUPS = 4
};

// Four axes as one body sees them. Each array is for the x, y and z of a point in its own axes.
typedef struct AxisGroup {
    Float4 along[3];  // how far along the axes the point is
    Float4 moving[3]; // how fast the spin carries it along them
    Float4 spread[3]; // how far a box's half size can reach along them during the search
} AxisGroup;

// One body, as the search sees it.
typedef struct Side {
    const Compound *compound;
    DVec3 centre; // of mass, in the compound's axes
    double shift; // how far that is from the compound's origin
    AxisGroup groups[AXIS_GROUPS];
    Float4 position[AXIS_GROUPS]; // of its centre of mass
    Float4 velocity[AXIS_GROUPS];
    double swerve; // bounds how far a point leaves its tangent, for each metre of its arm
    double margin;
} Side;

// A node's box along the axes, moving in a straight line and grown to cover its turning.
typedef struct MovingBox {
    const PartNode *node;
    Float4 position[AXIS_GROUPS];
    Float4 velocity[AXIS_GROUPS];
    Float4 reach[AXIS_GROUPS];
} MovingBox;

typedef struct Search {
    Side sides[2];
    const double *seconds;
    PartVisitor visitor;
    void *context;
} Search;

BodyPair body_pair_of(const Body *first, const Compound *first_compound, const Body *second,
                      const Compound *second_compound)
{
    double slop = LEAST_SLOP + SLOP_A_METRE * (first_compound->radius + second_compound->radius);
    return (BodyPair){
        .bodies = {{.orientation = first->orientation,
                    .spin = first->spin,
                    .centre = first->centre},
                   {dvec3_sub(second->position, first->position),
                    dvec3_sub(second->velocity, first->velocity), second->orientation, second->spin,
                    second->centre}},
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

static inline void place_box(MovingBox *box, const Side *side, const PartNode *node)
{
    double reach = scalar_min(node->reach + side->shift, side->compound->radius);
    float margin = (float)(side->margin + side->swerve * reach);
    DVec3 centre = dvec3_sub(node->centre, side->centre);
    DVec3 half_size = node->half_size;
    box->node = node;
    for (int i = 0; i < AXIS_GROUPS; i++) {
        const AxisGroup *group = &side->groups[i];
        box->position[i] = side->position[i] + float4_project(group->along, centre);
        box->velocity[i] = side->velocity[i] + float4_project(group->moving, centre);
        box->reach[i] = float4_project(group->spread, half_size) + margin;
    }
}

// Whether some axis parts the boxes for the whole time.
static inline bool stay_apart(const MovingBox *first, const MovingBox *second, double seconds)
{
    float half_time = (float)(seconds / 2);
    Int4 apart = {0};
    for (int i = 0; i < AXIS_GROUPS; i++) {
        Float4 half_way = (second->velocity[i] - first->velocity[i]) * half_time;
        Float4 middle = second->position[i] - first->position[i] + half_way;
        apart |= float4_abs(middle) > first->reach[i] + second->reach[i] + float4_abs(half_way);
    }
    return int4_bits(apart) != 0;
}

// When the last axis that parts the boxes stops doing so; or infinity, if by then another does.
static double apart_for(const MovingBox *first, const MovingBox *second)
{
    Float4 enter = float4_all(0);
    Float4 leave = float4_all(FLT_MAX);
    for (int i = 0; i < AXIS_GROUPS; i++) {
        Float4 velocity = second->velocity[i] - first->velocity[i];
        Float4 offset = second->position[i] - first->position[i];
        Float4 ahead = (Float4)((Int4)offset ^ (~(Int4)velocity & INT32_MIN));
        Float4 reach = first->reach[i] + second->reach[i];
        Float4 speed = float4_abs(velocity) + LEAST_SPEED;
        enter = float4_max((ahead - reach) / speed, enter);
        leave = float4_min((ahead + reach) / speed, leave);
    }
    double latest = scalar_max(scalar_max((double)enter[0], (double)enter[1]),
                               scalar_max((double)enter[2], (double)enter[3]));
    return int4_bits(leave < (float)latest) != 0 ? HUGE_VAL : latest;
}

static double node_size(const PartNode *node)
{
    return node->part == NO_PART ? dvec3_length_squared(node->half_size) : -1;
}

// The boxes are known to meet.
static void descend(const Search *search, const MovingBox *first, const MovingBox *second)
{
    int split = node_size(second->node) > node_size(first->node);
    const PartNode *parent = split ? second->node : first->node;
    if (parent->part != NO_PART) {
        const uint32_t parts[2] = {first->node->part, second->node->part};
        double seconds = apart_for(first, second);
        if (seconds <= *search->seconds) {
            search->visitor(search->context, parts, seconds);
        }
        return;
    }
    const Side *side = &search->sides[split];
    const PartNode *children[2] = {parent + 1, &side->compound->nodes[parent[1].end]};
    MovingBox boxes[2];
    bool apart[2];
    for (int i = 0; i < 2; i++) {
        place_box(&boxes[i], side, children[i]);
        apart[i] =
            (children[i]->part != NO_PART && !compound_has(side->compound, children[i]->part)) ||
            stay_apart(&boxes[i], split ? first : second, *search->seconds);
    }
    for (int i = 0; i < 2; i++) {
        if (!apart[i] && *search->seconds >= 0) {
            descend(search, split ? first : &boxes[i], split ? &boxes[i] : second);
        }
    }
}

// `turned` holds the second body's axes, as the first sees them.
static void choose_axes(Search *search, const DMat3 *turned)
{
    const vec3s a = dvec3_to_float(turned->rows[0]);
    const vec3s b = dvec3_to_float(turned->rows[1]);
    const vec3s c = dvec3_to_float(turned->rows[2]);
    const Float4 axes[AXIS_GROUPS][3] = {
        {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}},
        {{a.x, 0, a.z, -a.y}, {a.y, -a.z, 0, a.x}, {a.z, a.y, -a.x, 0}},
        {{b.x, 0, b.z, -b.y}, {b.y, -b.z, 0, b.x}, {b.z, b.y, -b.x, 0}},
        {{c.x, 0, c.z, -c.y}, {c.y, -c.z, 0, c.x}, {c.z, c.y, -c.x, 0}},
    };
    for (int i = 0; i < AXIS_GROUPS; i++) {
        for (int k = 0; k < 3; k++) {
            search->sides[0].groups[i].along[k] = axes[i][k];
            search->sides[1].groups[i].along[k] = float4_project(axes[i], turned->rows[k]);
        }
    }
}

static void prepare_side(Side *side, const BodyPair *body_pair, int index, double seconds)
{
    const Body *body = &body_pair->bodies[index];
    const DMat3 *rotation = &body_pair->rotations[index];
    SpinBounds bounds = body_spin_bounds(body, seconds);
    bool wild = bounds.rate * seconds > WILD_TURN;
    vec3s spin = dvec3_to_float(wild ? DVEC3_ZERO : dmat3_apply_transposed(rotation, body->spin));
    DVec3 position = dmat3_apply_transposed(rotation, body->position);
    DVec3 velocity = dmat3_apply_transposed(rotation, body->velocity);
    side->compound = body_pair->compounds[index];
    side->centre = body->centre;
    side->shift = dvec3_length(body->centre);
    side->swerve = wild ? 2 : bounds.acceleration * scalar_square(seconds) / 2;
    for (int i = 0; i < AXIS_GROUPS; i++) {
        AxisGroup *group = &side->groups[i];
        const Float4 *along = group->along;
        side->position[i] = float4_project(along, position);
        side->velocity[i] = float4_project(along, velocity);
        group->moving[0] = along[1] * spin.z - along[2] * spin.y;
        group->moving[1] = along[2] * spin.x - along[0] * spin.z;
        group->moving[2] = along[0] * spin.y - along[1] * spin.x;
        for (int k = 0; k < 3; k++) {
            group->spread[k] = float4_abs(along[k]) + float4_abs(group->moving[k]) * (float)seconds;
        }
    }
}

void body_pair_visit_parts(const BodyPair *body_pair, double range, const double *seconds,
                           PartVisitor visitor, void *context)
{
    Search search;
    search.seconds = seconds;
    search.visitor = visitor;
    search.context = context;
    DMat3 back = dmat3_transpose(&body_pair->rotations[1]);
    DMat3 turned = dmat3_multiply(&back, &body_pair->rotations[0]);
    choose_axes(&search, &turned);
    double size = body_pair->compounds[0]->radius + body_pair->compounds[1]->radius +
                  dvec3_length(body_pair->bodies[1].velocity) * *seconds;
    MovingBox roots[2];
    for (int i = 0; i < 2; i++) {
        prepare_side(&search.sides[i], body_pair, i, *seconds);
        search.sides[i].margin = (range + body_pair->slop + FLOAT_ROUNDING * size) / 2;
        place_box(&roots[i], &search.sides[i],
                  &body_pair->compounds[i]->nodes[body_pair->compounds[i]->root]);
    }
    if (*seconds >= 0 && !stay_apart(&roots[0], &roots[1], *seconds)) {
        descend(&search, &roots[0], &roots[1]);
    }
}
