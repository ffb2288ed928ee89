// Cases that a sweep-and-prune is known to get wrong, and the edges of the broadphase's promises.
#include <float.h>

#include "core/assert.h"
#include "tests/collision/broadphase_model.h"
#include "tests/support/test.h"

enum {
    BYSTANDERS = 120, // enough for the masks to be used
    CAPACITY = 2 + 2 * BYSTANDERS
};

static const vec3s AT_REST = {{0, 0, 0}};
static const DVec3 SHIP_SIZE = {10, 10, 10};

static DVec3 along(uint32_t axis, double length)
{
    return dvec3(axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
}

// A row along an axis, far from the origin. It crowds the other two axes around `level`.
static void add_bystanders(Model *model, uint32_t first_id, uint32_t axis, DVec3 level)
{
    for (uint32_t i = 0; i < BYSTANDERS; i++) {
        DVec3 centre = dvec3_add(level, along(axis, 3000 + 40.0 * i));
        model_set(model, first_id + i, model_box(centre, SHIP_SIZE), AT_REST);
    }
}

static void check_only_pair_is_0_and_1(Model *model)
{
    PairList list = model_check(model);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.pairs[0].first, 0);
    assert_int_equal(list.pairs[0].second, 1);
}

// If an overlap belongs to the box that starts first, neither box here need own it on all three
// axes, and a rule of "has overlaps on every axis" would drop the pair.
static void ownership_trap_pair_is_found_whichever_box_starts_first_on_each_axis(void **state)
{
    (void)state;
    for (uint32_t sweep_axis = 0; sweep_axis < 3; sweep_axis++) {
        for (uint32_t order = 0; order < 8; order++) {
            Model model = model_create(CAPACITY, CAPACITY);
            DVec3 offset = dvec3(order & 1 ? 6 : -6, order & 2 ? 6 : -6, order & 4 ? 6 : -6);
            model_set(&model, 0, model_box(DVEC3_ZERO, SHIP_SIZE), AT_REST);
            model_set(&model, 1, model_box(offset, SHIP_SIZE), AT_REST);
            add_bystanders(&model, 2, sweep_axis, dvec3(500, 500, 500));
            check_only_pair_is_0_and_1(&model);
            assert_int_equal(broadphase_counts(model.broadphase).sweep_axis, sweep_axis);
            model_destroy(&model);
        }
    }
}

// Two girders cross. Each has the fewest overlaps on an axis on which the other encloses it, so
// neither would meet an end of the other if each scanned its own span on its own best axis.
static void crossed_box_trap_girders_that_enclose_each_other_meet(void **state)
{
    (void)state;
    for (uint32_t first_axis = 0; first_axis < 3; first_axis++) {
        uint32_t second_axis = (first_axis + 1) % 3;
        uint32_t third_axis = (first_axis + 2) % 3;
        Model model = model_create(CAPACITY, CAPACITY);
        model_set(&model, 0, model_box(DVEC3_ZERO, dvec3_add(SHIP_SIZE, along(first_axis, 2000))),
                  AT_REST);
        model_set(&model, 1, model_box(DVEC3_ZERO, dvec3_add(SHIP_SIZE, along(second_axis, 2000))),
                  AT_REST);
        // Each row shares the third axis with both girders, and the long axis of one of them.
        add_bystanders(&model, 2, second_axis, along(first_axis, 700));
        add_bystanders(&model, 2 + BYSTANDERS, first_axis, along(second_axis, 700));
        check_only_pair_is_0_and_1(&model);
        assert_int_not_equal(broadphase_counts(model.broadphase).sweep_axis, third_axis);
        model_destroy(&model);
    }
}

static void touching_counts_and_the_smallest_gap_does_not(void **state)
{
    (void)state;
    Model model = model_create(2, 1);
    Aabb left = {{49990, 0, 0}, {50000, 1, 1}};
    Aabb right = {{50000, 1, 1}, {50010, 2, 2}};
    model_set(&model, 0, left, AT_REST);
    model_set(&model, 1, right, AT_REST);
    check_only_pair_is_0_and_1(&model);
    right.min[0] = nextafterf(right.min[0], FLT_MAX);
    model_set(&model, 1, right, AT_REST);
    assert_int_equal(model_check(&model).count, 0);
    model_destroy(&model);
}

// Points at rest get no margin, so the sweep itself has to go on past starts that equal its end.
static void points_in_one_place_all_meet(void **state)
{
    (void)state;
    const uint32_t points = 40;
    Model model = model_create(CAPACITY, points * points);
    for (uint32_t id = 0; id < points; id++) {
        model_set(&model, id, model_box(dvec3(1, 2, 3), DVEC3_ZERO), AT_REST);
    }
    assert_int_equal(model_check(&model).count, points * (points - 1) / 2);
    model_destroy(&model);
}

static void empty_broadphase_answers_with_nothing(void **state)
{
    (void)state;
    for (uint32_t capacity = 0; capacity < 2; capacity++) {
        Model model = model_create(capacity, 0);
        broadphase_remove(model.broadphase, 0);
        assert_int_equal(model_check(&model).count, 0);
        assert_int_equal(model_check_sphere(&model, DVEC3_ZERO, 1e9), 0);
        assert_int_equal(model_check_ray(&model, DVEC3_ZERO, dvec3(1e6, 0, 0), 5), 0);
        assert_int_equal(broadphase_counts(model.broadphase).objects, 0);
        model_destroy(&model);
    }
}

static void far_wrecks_and_boundless_boxes_spoil_nothing(void **state)
{
    (void)state;
    Model model = model_create(CAPACITY, 4 * CAPACITY);
    add_bystanders(&model, 0, 0, DVEC3_ZERO);
    const DVec3 far_places[] = {
        {4e7, -4e7, 4e7}, {4e7, -4e7, 4e7}, {5e7, -5e7, 5e7}, {-1e30, 0, 0}};
    for (uint32_t i = 0; i < COUNT_OF(far_places); i++) {
        model_set(&model, BYSTANDERS + i, model_box(far_places[i], SHIP_SIZE), AT_REST);
    }
    assert_int_equal(model_check(&model).count, 1);

    Aabb everywhere = {{-INFINITY, -FLT_MAX, -FLT_MAX}, {INFINITY, FLT_MAX, FLT_MAX}};
    model_set(&model, CAPACITY - 1, everywhere, AT_REST);
    assert_int_equal(model_check(&model).count, 1 + BYSTANDERS + COUNT_OF(far_places));
    assert_int_equal(model_check_box(&model, everywhere), 1 + BYSTANDERS + COUNT_OF(far_places));
    model_destroy(&model);
}

static void wrong_motions_change_no_answer(void **state)
{
    (void)state;
    const float lies[] = {0, -40, 1e30f, INFINITY, NAN};
    Model model = model_create(CAPACITY, CAPACITY);
    add_bystanders(&model, 2, 0, DVEC3_ZERO);
    uint32_t pairs = 0;
    for (uint32_t tick = 0; tick < 200; tick++) {
        float lie = lies[tick % COUNT_OF(lies)];
        model_set(&model, 0, model_box(along(0, 3000 + 7.0 * tick), SHIP_SIZE),
                  (vec3s){{lie, -lie, lie}});
        pairs += model_check(&model).count;
    }
    assert_true(pairs > 0);
    model_destroy(&model);
}

static void rays_along_an_axis_and_of_no_length_are_exact(void **state)
{
    (void)state;
    Model model = model_create(CAPACITY, CAPACITY);
    add_bystanders(&model, 0, 0, DVEC3_ZERO);
    model_check(&model);
    assert_int_equal(model_check_ray(&model, dvec3(0, 5, 0), along(0, 1e5), 0), BYSTANDERS);
    assert_int_equal(model_check_ray(&model, dvec3(0, 6, 0), along(0, 1e5), 0), 0);
    assert_int_equal(model_check_ray(&model, dvec3(1e5, 6, 0), along(0, -1e5), 1), BYSTANDERS);
    assert_int_equal(model_check_ray(&model, DVEC3_ZERO, along(0, 3036), 0), 2);
    assert_int_equal(model_check_ray(&model, along(0, 3000), DVEC3_ZERO, 0), 1);
    // The corner is 5 m away, though the sphere's box overlaps sooner.
    assert_int_equal(model_check_sphere(&model, dvec3(3000, 8, 9), 4.9), 0);
    assert_int_equal(model_check_sphere(&model, dvec3(3000, 8, 9), 5), 1);
    model_destroy(&model);
}

static void list_of_ids_outlasts_the_pairs_and_the_pairs_outlast_a_query(void **state)
{
    (void)state;
    // Everything overlaps, so that the pairs themselves have to be found by queries.
    Model model = model_create(CAPACITY, 3);
    for (uint32_t id = 0; id < CAPACITY; id++) {
        model_set(&model, id, model_box(along(0, id == 7 ? 900 : 0), SHIP_SIZE), AT_REST);
    }
    broadphase_update(model.broadphase);
    IdList lone = broadphase_query_sphere(model.broadphase, along(0, 900), 1);
    PairList list = model_check(&model);
    assert_true(lone.count == 1 && lone.ids[0] == 7);
    assert_int_equal(model_check_sphere(&model, DVEC3_ZERO, 1), CAPACITY - 1);
    assert_int_equal(list.pairs[2].second, 3);
    model_destroy(&model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ownership_trap_pair_is_found_whichever_box_starts_first_on_each_axis),
        cmocka_unit_test(crossed_box_trap_girders_that_enclose_each_other_meet),
        cmocka_unit_test(touching_counts_and_the_smallest_gap_does_not),
        cmocka_unit_test(points_in_one_place_all_meet),
        cmocka_unit_test(empty_broadphase_answers_with_nothing),
        cmocka_unit_test(far_wrecks_and_boundless_boxes_spoil_nothing),
        cmocka_unit_test(wrong_motions_change_no_answer),
        cmocka_unit_test(rays_along_an_axis_and_of_no_length_are_exact),
        cmocka_unit_test(list_of_ids_outlasts_the_pairs_and_the_pairs_outlast_a_query),
    };
    return RUN_TESTS(tests);
}
