#include <float.h>

#include "core/record.h"
#include "tests/support/record_check.h"
#include "tests/support/test.h"

typedef struct Gun {
    double heat;
    int16_t aim[4];
} Gun;

typedef struct Craft {
    DVec3 velocity;
    uint64_t serial;
    Gun guns[2];
    uint32_t score;
    uint16_t team;
    uint8_t trim;
    uint8_t flags;
} Craft;

static const Field GUN_FIELDS[] = {FIELD(Gun, heat, FIELD_F64), FIELD(Gun, aim, FIELD_I16)};
static const RecordType GUN = RECORD_TYPE(Gun, GUN_FIELDS);

static const Field CRAFT_FIELDS[] = {
    FIELD(Craft, velocity, FIELD_F64), FIELD(Craft, serial, FIELD_U64),
    FIELD_NESTED(Craft, guns, GUN),    FIELD(Craft, score, FIELD_U32),
    FIELD(Craft, team, FIELD_U16),     FIELD(Craft, trim, FIELD_U8),
    FIELD(Craft, flags, FIELD_U8),
};
static const RecordType CRAFT = RECORD_TYPE(Craft, CRAFT_FIELDS);

static void check_table_refused(RecordType type, const char *reason)
{
    Error error;
    assert_false(record_type_validate(&type, &error));
    assert_contains(error.message, reason);
}

static void complete_table_is_accepted(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(record_type_validate(&CRAFT, &error), &error);
}

static void forgotten_fields_padding_and_wrong_kinds_are_refused(void **state)
{
    (void)state;
    const Field no_heat[] = {FIELD(Gun, aim, FIELD_I16)};
    check_table_refused((RecordType)RECORD_TYPE(Gun, no_heat),
                        "Gun has undescribed bytes before aim");
    const Field no_aim[] = {FIELD(Gun, heat, FIELD_F64)};
    check_table_refused((RecordType)RECORD_TYPE(Gun, no_aim), "at its end");
    const Field too_wide[] = {FIELD(Craft, velocity, FIELD_F64), FIELD(Craft, serial, FIELD_U64),
                              FIELD_NESTED(Craft, guns, GUN), FIELD(Craft, score, FIELD_F64)};
    check_table_refused((RecordType)RECORD_TYPE(Craft, too_wide),
                        "Craft.score is not of its stated kind");

    typedef struct Padded {
        uint8_t small;
        double large;
    } Padded;
    const Field padded[] = {FIELD(Padded, small, FIELD_U8), FIELD(Padded, large, FIELD_F64)};
    check_table_refused((RecordType)RECORD_TYPE(Padded, padded), "before large");
}

static void check_difference(Craft craft, const char *expected)
{
    Error error;
    assert_succeeds(record_validate_equal(&CRAFT, &craft, &craft, &error), &error);
    assert_false(record_validate_equal(&CRAFT, &(Craft){0}, &craft, &error));
    assert_string_equal(error.message, expected);
}

static void first_difference_is_named_with_both_values(void **state)
{
    (void)state;
    check_difference((Craft){.velocity.y = 2.5, .team = 3}, "velocity[1]: 0 and 2.5");
    check_difference((Craft){.velocity.x = -0.0}, "velocity[0]: 0 and -0");
    check_difference((Craft){.serial = UINT64_MAX}, "serial: 0 and 18446744073709551615");
    check_difference((Craft){.guns[0].heat = 0.25}, "guns[0].heat: 0 and 0.25");
    check_difference((Craft){.guns[1].aim[1] = -300}, "guns[1].aim[1]: 0 and -300");
    check_difference((Craft){.score = 70000}, "score: 0 and 70000");
    check_difference((Craft){.flags = 255}, "flags: 0 and 255");
}

static void numbers_that_are_not_finite_are_named(void **state)
{
    (void)state;
    Craft crafts[3] = {{.serial = UINT64_MAX, .velocity = {DBL_MAX, -DBL_MAX, DBL_TRUE_MIN}}};
    uint32_t live = 3;
    const StateArray array = {"crafts", &CRAFT, crafts, &live, COUNT_OF(crafts)};
    Error error;
    assert_succeeds(state_arrays_validate(&array, 1, &error), &error);

    crafts[2].guns[1].heat = -HUGE_VAL;
    assert_false(state_arrays_validate(&array, 1, &error));
    assert_string_equal(error.message, "crafts[2]: guns[1].heat: not a finite number");
    live = 2;
    assert_succeeds(state_arrays_validate(&array, 1, &error), &error);

    crafts[1].velocity.z = (double)NAN;
    assert_false(state_arrays_validate(&array, 1, &error));
    assert_contains(error.message, "crafts[1]: velocity[2]");
    live = 4;
    assert_false(state_arrays_validate(&array, 1, &error));
    assert_string_equal(error.message, "4 crafts, with room for 3");
}

static void array_without_a_count_is_full(void **state)
{
    (void)state;
    uint32_t live = 3;
    assert_int_equal(state_array_count(&(StateArray){.count = &live, .capacity = 8}), 3);
    assert_int_equal(state_array_count(&(StateArray){.capacity = 8}), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(complete_table_is_accepted),
        cmocka_unit_test(forgotten_fields_padding_and_wrong_kinds_are_refused),
        cmocka_unit_test(first_difference_is_named_with_both_values),
        cmocka_unit_test(numbers_that_are_not_finite_are_named),
        cmocka_unit_test(array_without_a_count_is_full),
    };
    return RUN_TESTS(tests);
}
