#include "tests/support/record_check.h"

bool record_type_validate(const RecordType *type, Error *error)
{
    size_t end = 0;
    for (size_t i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        if (field->offset != end) {
            return FAIL(error, "%s has undescribed bytes before %s", type->name, field->name);
        }
        if (field->size % field_item_size(field) != 0) {
            return FAIL(error, "%s.%s is not of its stated kind", type->name, field->name);
        }
        if (field->kind == FIELD_RECORD && !record_type_validate(field->record, error)) {
            return false;
        }
        end += field->size;
    }
    return end == type->size || FAIL(error, "%s has undescribed bytes at its end", type->name);
}
