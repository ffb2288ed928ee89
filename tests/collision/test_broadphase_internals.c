// What cannot be seen from outside: the kernels' agreement, the sort, and that validation can fail.
#include <stdlib.h>

#include "collision/broadphase/broadphase_state.h"
#include "tests/collision/broadphase_model.h"
#include "tests/support/test.h"

enum {
    OBJECTS = 1300,
    KEYS = 3000
};

static Aabb random_box(Random *random, double longest)
{
    DVec3 centre = model_point(random, dvec3(900, 900, 900));
    double side = random_range(random, 0.5, longest);
    return model_box(centre, dvec3(side, side, side));
}

static void scatter(Model *model, Random *random, uint32_t count)
{
    for (uint32_t id = 0; id < count; id++) {
        model_set(model, id, random_box(random, 40), (vec3s){{1, 0, 0}});
    }
    broadphase_update(model->broadphase);
}

// Several columns, a few strays, and bolt masks.
static Model busy_model(BroadphaseInstructions instructions)
{
    Model model = model_create(OBJECTS, 4 * OBJECTS);
    broadphase_use(model.broadphase, instructions);
    Random random = random_seeded(1, 0);
    scatter(&model, &random, OBJECTS);
    for (uint32_t i = 0; i < 4 * OBJECTS; i++) {
        Aabb bolt = random_box(&random, 10);
        broadphase_query_box(model.broadphase, &bolt);
    }
    scatter(&model, &random, OBJECTS);
    scatter(&model, &random, 40);
    assert_true(model.broadphase->bolt_masks.ready);
    assert_true(broadphase_counts(model.broadphase).columns > 1);
    assert_int_equal(model.broadphase->tiers[TIER_STRAY].count, 40);
    return model;
}

static void check_same_suspects(Broadphase *a, Broadphase *b, Box4 box)
{
    for (TierName name = TIER_MOVING; name < TIER_COUNT; name++) {
        uint32_t count = layer_query(&a->tiers[name].layer, a->kernels, box, a->found);
        assert_int_equal(layer_query(&b->tiers[name].layer, b->kernels, box, b->found), count);
        assert_memory_equal(a->found, b->found, count * sizeof *a->found);
    }
    uint32_t count = bolt_masks_query(&a->bolt_masks, a->kernels, box.min, a->found);
    assert_int_equal(bolt_masks_query(&b->bolt_masks, b->kernels, box.min, b->found), count);
    assert_memory_equal(a->found, b->found, count * sizeof *a->found);
}

// Down to the near misses, which the exact tests would hide.
static void check_twin_of_portable(BroadphaseInstructions instructions, const Kernels *kernels)
{
    if (kernels == NULL) {
        skip();
    }
    Model portable = busy_model(BROADPHASE_PORTABLE);
    Model twin = busy_model(instructions);
    assert_ptr_equal(portable.broadphase->kernels, kernels_portable());
    assert_ptr_equal(twin.broadphase->kernels, kernels);
    for (TierName name = TIER_MOVING; name < TIER_COUNT; name++) {
        const Candidates *expected = &portable.broadphase->tiers[name].candidates;
        const Candidates *actual = &twin.broadphase->tiers[name].candidates;
        assert_true(expected->count > 0);
        assert_int_equal(actual->count, expected->count);
        assert_memory_equal(actual->keys, expected->keys, actual->count * sizeof *actual->keys);
    }
    Random random = random_seeded(2, 0);
    for (uint32_t i = 0; i < 500; i++) {
        Aabb box = random_box(&random, 400);
        check_same_suspects(portable.broadphase, twin.broadphase, box4_load(&box));
    }
    assert_int_equal(model_check(&twin).count, model_check(&portable).count);
    model_destroy(&portable);
    model_destroy(&twin);
}

static void sse2_gives_what_the_portable_code_gives(void **state)
{
    (void)state;
    check_twin_of_portable(BROADPHASE_SSE2, kernels_sse2());
}

static void avx2_gives_what_the_portable_code_gives(void **state)
{
    (void)state;
    check_twin_of_portable(BROADPHASE_AVX2, kernels_avx2());
}

static void new_broadphase_takes_the_best_instructions(void **state)
{
    (void)state;
    const Kernels *best = kernels_avx2() ? kernels_avx2() : kernels_sse2();
    Broadphase *broadphase = broadphase_create(1, 1);
    assert_ptr_equal(broadphase->kernels, best ? best : kernels_portable());
    broadphase_destroy(broadphase);
}

static void id_too_high_for_the_bolt_masks_is_still_found(void **state)
{
    (void)state;
    Model model = model_create(2 * BOLT_MASK_ID_LIMIT, OBJECTS);
    Random random = random_seeded(3, 0);
    for (uint32_t sweep = 0; sweep < 2; sweep++) {
        scatter(&model, &random, 200);
        for (uint32_t i = 0; i < 500; i++) {
            Aabb bolt = random_box(&random, 10);
            broadphase_query_box(model.broadphase, &bolt);
        }
    }
    assert_true(model.broadphase->bolt_masks.ready);
    Aabb newcomer = random_box(&random, 10);
    model_set(&model, model.capacity - 1, newcomer, (vec3s){{0, 0, 0}});
    broadphase_update(model.broadphase);
    assert_true(model_check_box(&model, newcomer) > 0);
    model_destroy(&model);
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

// From keys in order, which insertion finishes, through disorder that starts late, to noise.
static void sort_is_right_and_stable_at_any_disorder(void **state)
{
    (void)state;
    static uint64_t keys[KEYS];
    static uint64_t expected[KEYS];
    static uint64_t scratch[KEYS];
    Random random = random_seeded(4, 0);
    for (uint32_t disorder = 1; disorder < 1U << 14; disorder *= 4) {
        for (uint32_t calm = 0; calm < KEYS; calm += KEYS / 2) {
            for (uint32_t i = 0; i < KEYS; i++) {
                expected[i] = keys[i] =
                    sort_key(i + (i < calm ? 0 : random_below(&random, disorder)), i);
            }
            qsort(expected, KEYS, sizeof *expected, compare_keys);
            sort_keys(keys, scratch, KEYS, sort_key(CELL_BEYOND, 0));
            assert_memory_equal(keys, expected, sizeof keys);
        }
    }
}

// Flips bits of one byte, and back again.
static void check_noticed(Broadphase *broadphase, void *byte, uint8_t bits, const char *complaint)
{
    Error error;
    *(uint8_t *)byte ^= bits;
    assert_false(broadphase_validate(broadphase, &error));
    assert_contains(error.message, complaint);
    *(uint8_t *)byte ^= bits;
    assert_succeeds(broadphase_validate(broadphase, &error), &error);
}

static void validation_notices_damage_to_each_structure(void **state)
{
    (void)state;
    Model model = busy_model(BROADPHASE_PORTABLE);
    Broadphase *broadphase = model.broadphase;
    Tier *moving = &broadphase->tiers[TIER_MOVING];
    Layer *layer = &moving->layer;
    check_noticed(broadphase, &moving->count, 1, "moving tier: it counts");
    check_noticed(broadphase, &moving->members[3], 1, "members differ");
    check_noticed(broadphase, &layer->axes.keys[1][500], 1, "axis 1 has a stale key");
    check_noticed(broadphase, &layer->columns.entries.max[2][9], 1, "wrong entry");
    check_noticed(broadphase, &layer->masks[0].started[2][30], 1, "axis 2");
    check_noticed(broadphase, &layer->masks[1].lasting[0][7], 1, "axis 0");

    uint32_t cached = moving->candidates.count;
    moving->candidates.count = cached / 2;
    Error error;
    assert_false(broadphase_validate(broadphase, &error));
    assert_contains(error.message, "the pairs go wrong");
    moving->candidates.count = cached;

    bolt_masks_reset(&broadphase->bolt_masks, layer, OBJECTS - 1);
    assert_false(broadphase_validate(broadphase, &error));
    assert_contains(error.message, "the bolt masks lack");

    broadphase->bolt_masks.ready = false;
    broadphase->records[100].box.max[0] += 500;
    assert_false(broadphase_validate(broadphase, &error));
    assert_contains(error.message, "object 100 is outside its fat box");
    model_destroy(&model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sse2_gives_what_the_portable_code_gives),
        cmocka_unit_test(avx2_gives_what_the_portable_code_gives),
        cmocka_unit_test(new_broadphase_takes_the_best_instructions),
        cmocka_unit_test(id_too_high_for_the_bolt_masks_is_still_found),
        cmocka_unit_test(sort_is_right_and_stable_at_any_disorder),
        cmocka_unit_test(validation_notices_damage_to_each_structure),
    };
    return RUN_TESTS(tests);
}
