#include "core/record.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "core/text.h"

enum {
    VALUE_TEXT_SIZE = 32,
    RECORD_MAX_WORDS = 128 // of eight bytes
};

static const uint64_t EXPONENT_ONE = UINT64_C(1) << 52U;
static const uint64_t EXPONENT_BITS = UINT64_C(0x7FF) << 52U;

typedef union Value {
    uint64_t bits;
    int16_t i16;
    double f64;
} Value;

// Looks at one number in each of two records, and fails with what is wrong with it.
typedef bool (*ValueCheck)(FieldKind kind, Value a, Value b, Error *error);

size_t field_item_size(const Field *field)
{
    static const size_t sizes[] = {[FIELD_U8] = 1,  [FIELD_U16] = 2, [FIELD_I16] = 2,
                                   [FIELD_U32] = 4, [FIELD_U64] = 8, [FIELD_F64] = 8};
    return field->kind == FIELD_RECORD ? field->record->size : sizes[field->kind];
}

uint32_t state_array_count(const StateArray *array)
{
    return array->count ? *array->count : array->capacity;
}

static Value value_at(const uint8_t *place, size_t size)
{
    Value value = {0};
    memcpy(&value, place, size);
    return value;
}

static void add_field_path(const Field *field, size_t index, Error *error)
{
    Error cause = *error;
    const char *joint = field->kind == FIELD_RECORD ? "." : ": ";
    if (field->size > field_item_size(field)) {
        error_set(error, "%s[%zu]%s%s", field->name, index, joint, cause.message);
    } else {
        error_set(error, "%s%s%s", field->name, joint, cause.message);
    }
}

static bool check_values(const RecordType *type, const uint8_t *a, const uint8_t *b,
                         ValueCheck check, Error *error)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        size_t size = field_item_size(field);
        for (size_t index = 0; index * size < field->size; index++) {
            size_t at = field->offset + index * size;
            bool passed =
                field->kind == FIELD_RECORD
                    ? check_values(field->record, a + at, b + at, check, error)
                    : check(field->kind, value_at(a + at, size), value_at(b + at, size), error);
            if (!passed) {
                add_field_path(field, index, error);
                return false;
            }
        }
    }
    return true;
}

static bool check_finite(FieldKind kind, Value value, Value same_value, Error *error)
{
    (void)same_value;
    return kind != FIELD_F64 || isfinite(value.f64) || FAIL(error, "not a finite number");
}

// Puts the bits of a double's exponent in the word of each one in a record.
static void mark_exponents(const RecordType *type, size_t start, uint64_t *masks)
{
    for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
        for (size_t at = 0; at < field->size; at += field_item_size(field)) {
            size_t place = start + field->offset + at;
            if (field->kind == FIELD_RECORD) {
                mark_exponents(field->record, place, masks);
            } else if (field->kind == FIELD_F64) {
                masks[place / sizeof(double)] = EXPONENT_BITS;
            }
        }
    }
}

// Much quicker than check_values, but cannot say what is wrong.
static bool records_are_finite(const RecordType *type, const uint8_t *records, uint32_t count)
{
    size_t words = type->size / sizeof(double);
    uint64_t masks[RECORD_MAX_WORDS] = {0};
    ASSERT(words <= RECORD_MAX_WORDS);
    mark_exponents(type, 0, masks);

    uint64_t carries = 0; // only an exponent of all ones carries into the top bit
    for (uint32_t i = 0; i < count; i++) {
#pragma GCC unroll 4
        for (size_t word = 0; word < words; word++) {
            Value value =
                value_at(records + i * type->size + word * sizeof(double), sizeof(double));
            carries |= (value.bits & masks[word]) + EXPONENT_ONE;
        }
    }
    return carries >> 63U == 0;
}

static bool validate_array(const StateArray *array, Error *error)
{
    uint32_t count = state_array_count(array);
    if (count > array->capacity) {
        return FAIL(error, "%" PRIu32 " %s, with room for %" PRIu32, count, array->name,
                    array->capacity);
    }
    const uint8_t *records = array->records;
    size_t size = array->type->size;
    if (records_are_finite(array->type, records, count)) {
        return true;
    }
    const uint8_t *record = records;
    while (check_values(array->type, record, record, check_finite, error)) {
        record += size;
    }
    error_add_context(error, "%s[%zu]", array->name, (size_t)(record - records) / size);
    return false;
}

bool state_arrays_validate(const StateArray *arrays, size_t count, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (!validate_array(&arrays[i], error)) {
            return false;
        }
    }
    return true;
}

static void describe(FieldKind kind, Value value, char text[VALUE_TEXT_SIZE])
{
    if (kind == FIELD_F64) {
        text_format(text, VALUE_TEXT_SIZE, "%.17g", value.f64);
    } else if (kind == FIELD_I16) {
        text_format(text, VALUE_TEXT_SIZE, "%d", value.i16);
    } else {
        text_format(text, VALUE_TEXT_SIZE, "%" PRIu64, value.bits);
    }
}

static bool check_equal(FieldKind kind, Value a, Value b, Error *error)
{
    if (a.bits == b.bits) {
        return true;
    }
    char first[VALUE_TEXT_SIZE];
    char second[VALUE_TEXT_SIZE];
    describe(kind, a, first);
    describe(kind, b, second);
    return FAIL(error, "%s and %s", first, second);
}

bool record_validate_equal(const RecordType *type, const void *a, const void *b, Error *error)
{
    return memcmp(a, b, type->size) == 0 || check_values(type, a, b, check_equal, error);
}
