#include "collision/contacts/penetration.h"

#include "collision/contacts/separation.h"

// Contacts can leave an overlap of up to the lesser of these. More comes only from placing bodies.
#define SHALLOW_SLOPS 100
#define SHALLOW_SHARE 0.02 // of the smaller body's radius

#define PINCH_SLOPS 3     // resting contacts are seldom deeper
#define TANGLED_SHIFT 0.5 // at least, as a share of the smaller body's radius

// Overlapping bodies are moved apart at this share of the way a second, or the least speed if that
// is more.
#define EASING_RATE 2.0
#define LEAST_EASING_SPEED 2.0

#define MOST_TRIALS 4
#define RELAXATIONS 24

enum {
    MOST_DEMANDS = 48
};

// The shift must go at least `distance` along `normal`.
typedef struct Demand {
    DVec3 normal;
    double distance;
} Demand;

typedef struct Survey {
    BodyPair body_pair; // with the second body moved by `shift`
    DVec3 shift;
    Demand demands[MOST_DEMANDS];
    uint32_t count;
    double seconds; // 0, or negative once there is no room for more
    double deepest;
    uint32_t deepest_parts[2];
} Survey;

static void note_overlap(void *context, const uint32_t parts[2], double apart_for)
{
    (void)apart_for;
    Survey *survey = context;
    PlacedSolid placed[2];
    separation_place(placed, &survey->body_pair, parts);
    Axis axis = separation_find(placed, -survey->body_pair.slop).widest;
    if (axis.gap >= -survey->body_pair.slop) {
        return;
    }
    if (-axis.gap > survey->deepest) {
        survey->deepest = -axis.gap;
        survey->deepest_parts[0] = parts[0];
        survey->deepest_parts[1] = parts[1];
    }
    survey->demands[survey->count++] =
        (Demand){axis.normal, dvec3_dot(survey->shift, axis.normal) - axis.gap};
    if (survey->count == MOST_DEMANDS) {
        survey->seconds = -1;
    }
}

// Adds the demands of the parts that would overlap after `shift`. False if there are none.
static bool survey_at(Survey *survey, const BodyPair *body_pair, DVec3 shift)
{
    uint32_t before = survey->count;
    survey->shift = shift;
    survey->body_pair = *body_pair;
    survey->body_pair.bodies[1].position = dvec3_add(body_pair->bodies[1].position, shift);
    body_pair_visit_parts(&survey->body_pair, 0, &survey->seconds, note_overlap, survey);
    return survey->count > before;
}

// Tends to the shortest shift that meets every demand (Hildreth's method), if there is one.
static DVec3 meet_demands(const Survey *survey)
{
    double pushes[MOST_DEMANDS] = {0};
    DVec3 shift = DVEC3_ZERO;
    for (int round = 0; round < RELAXATIONS; round++) {
        for (uint32_t i = 0; i < survey->count; i++) {
            const Demand *demand = &survey->demands[i];
            double more =
                scalar_max(demand->distance - dvec3_dot(shift, demand->normal), -pushes[i]);
            pushes[i] += more;
            shift = dvec3_add_scaled(shift, demand->normal, more);
        }
    }
    return shift;
}

// Looks for a shift that frees every part. A roundabout one that leads inwards is refused, since it
// could undo what a tangle's outward shift did in the step before.
static bool find_free_place(Survey *survey, const BodyPair *body_pair, DVec3 *shift)
{
    for (int trial = 0; trial < MOST_TRIALS && survey->count < MOST_DEMANDS; trial++) {
        if (!survey_at(survey, body_pair, *shift)) {
            return trial == 0 || dvec3_dot(*shift, body_pair->bodies[1].position) >= 0;
        }
        *shift = meet_demands(survey);
    }
    return false;
}

static double smaller_radius(const BodyPair *body_pair)
{
    return scalar_min(body_pair->compounds[0]->radius, body_pair->compounds[1]->radius);
}

double penetration_shallow_depth(const BodyPair *body_pair)
{
    return scalar_min(SHALLOW_SLOPS * body_pair->slop, SHALLOW_SHARE * smaller_radius(body_pair));
}

DVec3 penetration_outward_shift(const BodyPair *body_pair, DVec3 tie_break, double depth)
{
    DVec3 away = dvec3_direction(body_pair->bodies[1].position, tie_break);
    return dvec3_scale(away, scalar_max(depth, TANGLED_SHIFT * smaller_radius(body_pair)));
}

double penetration_easing_speed(double distance, double seconds)
{
    return scalar_min(scalar_max(EASING_RATE * distance, LEAST_EASING_SPEED), distance / seconds);
}

// A part that is pinched between two others only goes to and fro, unless it also slides out.
static DVec3 slide_outwards(const BodyPair *body_pair, DVec3 shift, DVec3 tie_break, double depth)
{
    DVec3 across = dvec3_reject(body_pair->bodies[1].position, dvec3_direction(shift, DVEC3_ZERO));
    return dvec3_scale(dvec3_direction(across, tie_break), depth);
}

Penetration penetration_find(const BodyPair *body_pair, DVec3 tie_break)
{
    Survey survey = {0};
    if (!survey_at(&survey, body_pair, DVEC3_ZERO)) {
        return (Penetration){0};
    }
    double depth = survey.deepest;
    Penetration way = {
        .shift = meet_demands(&survey),
        .parts = {survey.deepest_parts[0], survey.deepest_parts[1]},
        .deep = depth >= penetration_shallow_depth(body_pair),
    };
    if (!way.deep) {
        way.shift = dvec3_limit(way.shift, 2 * depth);
        if (depth > PINCH_SLOPS * body_pair->slop && survey.count < MOST_DEMANDS &&
            survey_at(&survey, body_pair, way.shift)) {
            way.shift =
                dvec3_add(way.shift, slide_outwards(body_pair, way.shift, tie_break, depth));
        }
    } else if (!find_free_place(&survey, body_pair, &way.shift)) {
        way.shift = penetration_outward_shift(body_pair, tie_break, depth);
        way.tangled = true;
    }
    return way;
}
