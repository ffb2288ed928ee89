// Seeded histories of adding, removing, moving, teleporting and rolling back, with every answer
// checked against brute force.
#include <string.h>

#include "collision/broadphase/broadphase_state.h"
#include "core/memory.h"
#include "tests/collision/broadphase_model.h"
#include "tests/support/test.h"

typedef struct Trial {
    uint32_t objects;
    uint32_t ticks;
    DVec3 extent;       // metres
    double largest;     // metres; sizes run from 0.5 m, and most are small
    double still_share; // of the objects
    double lattice;     // metres; if set, faces touch and starts are equal
    double upsets;      // additions, removals and teleports a tick, as a share of the objects
    uint32_t pair_capacity;
    uint32_t bolts; // small queries a tick
} Trial;

// What a trial came across, so that a test can show that it tried what it meant to.
typedef struct Seen {
    uint32_t pairs;
    uint32_t query_hits;
    uint32_t most_columns;
    uint32_t sweep_axis;
    uint32_t ticks_with_strays;
    uint32_t ticks_with_still_set;
    uint32_t ticks_with_bolt_masks;
    uint32_t ticks_overflowed;
} Seen;

static DVec3 snap(const Trial *trial, DVec3 v, double multiple)
{
    double pitch = trial->lattice * multiple;
    if (pitch == 0) {
        return v;
    }
    return dvec3_scale(dvec3(round(v.x / pitch), round(v.y / pitch), round(v.z / pitch)), pitch);
}

static Aabb random_box(const Trial *trial, Random *random)
{
    double longest = random_chance(random, 0.03) ? trial->largest : fmin(trial->largest, 40);
    double sides[3];
    for (uint32_t axis = 0; axis < 3; axis++) {
        sides[axis] = 0.5 * pow(longest / 0.5, sqrt(random_unit(random)));
    }
    DVec3 centre = snap(trial, model_point(random, trial->extent), 1);
    return model_box(centre, snap(trial, dvec3(sides[0], sides[1], sides[2]), 2));
}

static void place(Model *model, const Trial *trial, Random *random, uint32_t id)
{
    Aabb box = random_box(trial, random);
    double speed = random_chance(random, trial->still_share) ? 0 : 8;
    DVec3 motion = snap(trial, model_point(random, dvec3(speed, speed, speed)), 1);
    model_set(model, id, box, dvec3_to_float(motion));
}

static void upset(Model *model, const Trial *trial, Random *random)
{
    uint32_t id = random_below(random, trial->objects);
    switch (random_below(random, 4)) {
    case 0:
        model_remove(model, id);
        break;
    case 1:
        model_remove(model, id);
        model_set(model, id, model->objects[id].box, model->objects[id].motion);
        break;
    default:
        place(model, trial, random, id);
    }
}

static void roll_back(Model *model, const ModelObject *saved)
{
    for (uint32_t id = 0; id < model->capacity; id++) {
        if (saved[id].present) {
            model_set(model, id, saved[id].box, saved[id].motion);
        } else {
            model_remove(model, id);
        }
    }
}

static uint32_t check_queries(Model *model, const Trial *trial, Random *random)
{
    uint32_t hits = 0;
    for (uint32_t i = 0; i < 4; i++) {
        hits += model_check_box(model, random_box(trial, random));
        hits += model_check_box(model, model->objects[random_below(random, trial->objects)].box);
        DVec3 start = model_point(random, trial->extent);
        double scale = i % 2 == 0 ? 20 : 3000;
        hits += model_check_sphere(model, start, random_range(random, 0, scale));
        DVec3 travel = dvec3_scale(random_direction(random), scale);
        hits += model_check_ray(model, start, travel, i < 2 ? 0 : 15);
    }
    return hits;
}

// Bolts are placed against a corner of some object, to try the edges of the masks.
static uint32_t check_bolts(Model *model, const Trial *trial, Random *random)
{
    uint32_t hits = 0;
    for (uint32_t i = 0; i < trial->bolts; i++) {
        const Aabb *target = &model->objects[random_below(random, trial->objects)].box;
        Aabb bolt;
        for (uint32_t axis = 0; axis < 3; axis++) {
            float length = (float)random_range(random, 0, 25);
            float gap = random_chance(random, 0.8) ? 0 : (float)random_range(random, -5, 5);
            bool before = random_chance(random, 0.5);
            bolt.min[axis] = before ? target->min[axis] - gap - length : target->max[axis] + gap;
            bolt.max[axis] = before ? target->min[axis] - gap : target->max[axis] + gap + length;
        }
        hits += model_check_box(model, bolt);
    }
    return hits;
}

static void observe(const Broadphase *broadphase, Seen *seen)
{
    BroadphaseCounts counts = broadphase_counts(broadphase);
    seen->most_columns = u32_max(seen->most_columns, counts.columns);
    seen->sweep_axis = counts.sweep_axis;
    seen->ticks_with_strays += broadphase->tiers[TIER_STRAY].count > 0;
    seen->ticks_with_still_set += broadphase->tiers[TIER_STILL].count > 0;
    seen->ticks_with_bolt_masks += broadphase->bolt_masks.ready;
    seen->ticks_overflowed += broadphase->tiers[TIER_MOVING].candidates.overflowed;
}

static Seen run_trial(const Trial *trial, uint64_t seed, BroadphaseInstructions instructions)
{
    Random random = random_seeded(seed, trial->objects);
    uint32_t pair_capacity = trial->pair_capacity > 0 ? trial->pair_capacity : 64 * trial->objects;
    Model model = model_create(trial->objects, pair_capacity);
    broadphase_use(model.broadphase, instructions);
    ModelObject *saved = MEMORY_NEW(MEMORY_TOOLS, ModelObject, trial->objects);
    for (uint32_t id = 0; id < trial->objects; id++) {
        place(&model, trial, &random, id);
    }
    uint64_t allocations = memory_allocation_count();
    Seen seen = {0};
    for (uint32_t tick = 0; tick < trial->ticks; tick++) {
        if (tick == 0 || random_chance(&random, 0.2)) {
            memcpy(saved, model.objects, trial->objects * sizeof *saved);
        }
        model_advance(&model);
        double upsets = trial->upsets * trial->objects + random_unit(&random);
        for (uint32_t i = 0; i < (uint32_t)upsets; i++) {
            upset(&model, trial, &random);
        }
        if (random_chance(&random, 0.1)) {
            roll_back(&model, saved);
        }
        seen.pairs += model_check(&model).count;
        seen.query_hits += check_queries(&model, trial, &random);
        seen.query_hits += check_bolts(&model, trial, &random);
        observe(model.broadphase, &seen);
    }
    assert_int_equal(memory_allocation_count(), allocations);
    memory_free(saved);
    model_destroy(&model);
    return seen;
}

// Once with each instruction set, each time on another history.
static Seen run(Trial trial)
{
    Seen seen = {0};
    for (BroadphaseInstructions set = 0; set < BROADPHASE_INSTRUCTIONS_COUNT; set++) {
        seen = run_trial(&trial, set + 1, set);
        assert_true(seen.pairs > 0);
        assert_true(seen.query_hits > 0);
    }
    return seen;
}

static void tiny_sets_match_brute_force(void **state)
{
    (void)state;
    for (uint32_t objects = 2; objects < 140; objects += 1 + objects / 4) {
        double side = 4 * cbrt(objects);
        run((Trial){objects, 100, {side, side, side}, .largest = 60, .upsets = 0.2});
    }
}

static void sizes_from_a_bolt_to_a_station_match_brute_force(void **state)
{
    (void)state;
    Seen seen = run((Trial){400, 80, {1500, 1500, 1500}, .largest = 2000, .upsets = 0.005});
    assert_true(seen.ticks_with_strays > 0);
}

static void touching_faces_and_equal_starts_match_brute_force(void **state)
{
    (void)state;
    run((Trial){
        300, 60, {120, 120, 120}, .largest = 20, .still_share = 0.5, .lattice = 4, .upsets = 0.01});
}

static void still_objects_among_moving_ones_match_brute_force(void **state)
{
    (void)state;
    Seen seen = run(
        (Trial){400, 120, {500, 500, 500}, .largest = 300, .still_share = 0.85, .upsets = 0.005});
    assert_true(seen.ticks_with_still_set > 0 && seen.ticks_with_strays > 0);
}

static void stream_of_bolts_matches_brute_force(void **state)
{
    (void)state;
    Seen seen = run((Trial){600,
                            30,
                            {1200, 1200, 1200},
                            .largest = 500,
                            .still_share = 0.5,
                            .upsets = 0.005,
                            .bolts = 500});
    assert_true(seen.ticks_with_bolt_masks > 0);
}

static void crowd_is_split_into_columns_and_matches_brute_force(void **state)
{
    (void)state;
    Seen seen = run((Trial){2200, 10, {1100, 1100, 1100}, .largest = 600, .upsets = 0.005});
    assert_true(seen.most_columns > 1);
}

static void line_of_ships_is_swept_along_its_length(void **state)
{
    (void)state;
    const DVec3 extents[] = {{9000, 30, 30}, {30, 9000, 30}, {30, 30, 9000}};
    for (uint32_t axis = 0; axis < 3; axis++) {
        Seen seen = run((Trial){300, 12, extents[axis], .largest = 40, .upsets = 0.01});
        assert_int_equal(seen.sweep_axis, axis);
    }
}

static void pile_too_dense_for_the_cache_matches_brute_force(void **state)
{
    (void)state;
    Seen seen =
        run((Trial){150, 40, {30, 30, 30}, .largest = 40, .still_share = 0.5, .upsets = 0.02});
    assert_true(seen.ticks_overflowed > 0);
}

static void full_pair_list_keeps_the_lowest_ids(void **state)
{
    (void)state;
    Trial trial = {200, 30, {150, 150, 150}, .largest = 40, .upsets = 0.02, .pair_capacity = 25};
    assert_int_equal(run(trial).pairs, trial.ticks * trial.pair_capacity);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiny_sets_match_brute_force),
        cmocka_unit_test(sizes_from_a_bolt_to_a_station_match_brute_force),
        cmocka_unit_test(touching_faces_and_equal_starts_match_brute_force),
        cmocka_unit_test(still_objects_among_moving_ones_match_brute_force),
        cmocka_unit_test(stream_of_bolts_matches_brute_force),
        cmocka_unit_test(crowd_is_split_into_columns_and_matches_brute_force),
        cmocka_unit_test(line_of_ships_is_swept_along_its_length),
        cmocka_unit_test(pile_too_dense_for_the_cache_matches_brute_force),
        cmocka_unit_test(full_pair_list_keeps_the_lowest_ids),
    };
    return RUN_TESTS(tests);
}
