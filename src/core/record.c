#include "core/record.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "core/text.h"

enum {
    VALUE_TEXT_SIZE = 32
};

typedef union Value {
    uint64_t bits;
    int8_t i8;
    int16_t i16;
    int32_t i32;
    float f32;
    double f64;
} Value;

// Looks at one number in each of two records, and fails with what is wrong with it.
typedef bool (*ValueCheck)(FieldKind kind, Value a, Value b, Error *error);

static size_t item_size(const Field *field)
{
    static const size_t sizes[] = {
        [FIELD_U8] = 1,  [FIELD_I8] = 1,  [FIELD_U16] = 2, [FIELD_I16] = 2, [FIELD_U32] = 4,
        [FIELD_I32] = 4, [FIELD_U64] = 8, [FIELD_F32] = 4, [FIELD_F64] = 8,
    };
    return field->kind == FIELD_RECORD ? field->record->size : sizes[field->kind];
}

uint32_t state_array_count(const StateArray *array)
{
    return array->count ? *array->count : array->capacity;
}

bool record_type_validate(const RecordType *type, Error *error)
{
    size_t end = 0;
    for (size_t i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        if (field->offset != end) {
            return FAIL(error, "%s has undescribed bytes before %s", type->name, field->name);
        }
        if (field->size % item_size(field) != 0) {
            return FAIL(error, "%s.%s is not of its stated kind", type->name, field->name);
        }
        if (field->kind == FIELD_RECORD && !record_type_validate(field->record, error)) {
            return false;
        }
        end += field->size;
    }
    return end == type->size || FAIL(error, "%s has undescribed bytes at its end", type->name);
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
    if (field->size > item_size(field)) {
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
        size_t size = item_size(field);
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
    bool finite =
        kind == FIELD_F32 ? isfinite(value.f32) : kind != FIELD_F64 || isfinite(value.f64);
    return finite || FAIL(error, "not a finite number");
}

bool record_validate_finite(const RecordType *type, const void *record, Error *error)
{
    return check_values(type, record, record, check_finite, error);
}

static void describe(FieldKind kind, Value value, char text[VALUE_TEXT_SIZE])
{
    if (kind == FIELD_F32 || kind == FIELD_F64) {
        double number = kind == FIELD_F32 ? (double)value.f32 : value.f64;
        text_format(text, VALUE_TEXT_SIZE, "%.17g", number);
    } else if (kind == FIELD_I8 || kind == FIELD_I16 || kind == FIELD_I32) {
        int32_t number = kind == FIELD_I32 ? value.i32 : kind == FIELD_I16 ? value.i16 : value.i8;
        text_format(text, VALUE_TEXT_SIZE, "%" PRId32, number);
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
