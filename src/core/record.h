// Tables that describe the fields of plain state structs. One table a struct drives its snapshots,
// its hash, its checks and the report that names the first field in which two copies differ.
//
// A described struct holds no pointer and no padding, so its bytes are exactly its fields, and an
// array of them is copied or hashed in one call. The tests hold each table to that.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/assert.h"
#include "core/error.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "records are stored little-endian");

typedef enum FieldKind {
    FIELD_U8,
    FIELD_U16,
    FIELD_I16,
    FIELD_U32,
    FIELD_U64,
    FIELD_F64,
    FIELD_RECORD
} FieldKind;

// A member larger than its kind is a row of them: an array, a vector or a quaternion.
typedef struct Field {
    const char *name;
    size_t offset;
    size_t size;
    FieldKind kind;
    const struct RecordType *record; // for FIELD_RECORD
} Field;

typedef struct RecordType {
    const char *name;
    size_t size;
    const Field *fields; // in the order of the struct
    size_t field_count;
} RecordType;

// clang-format off
#define FIELD(Type, member, kind) \
    {#member, offsetof(Type, member), sizeof(((Type *)0)->member), (kind), NULL}
#define FIELD_NESTED(Type, member, record) \
    {#member, offsetof(Type, member), sizeof(((Type *)0)->member), FIELD_RECORD, &(record)}
#define RECORD_TYPE(Type, fields) {#Type, sizeof(Type), (fields), COUNT_OF(fields)}
// clang-format on

// One array of a simulation's state. Its live part is the first *count records.
typedef struct StateArray {
    const char *name;
    const RecordType *type;
    void *records;
    uint32_t *count; // NULL for an array that is always full
    uint32_t capacity;
} StateArray;

// The size of one of the values in its row.
size_t field_item_size(const Field *field);

uint32_t state_array_count(const StateArray *array);

// Fails if one holds more than it has room for, or an infinity or a NaN, which it names.
bool state_arrays_validate(const StateArray *arrays, size_t count, Error *error);

// Fails with the first field that differs and both values, such as "body.velocity[1]: 2 and 3".
bool record_validate_equal(const RecordType *type, const void *a, const void *b, Error *error);
