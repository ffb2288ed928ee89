// Holds a record's table to the promise that core/record.h makes for it.
#pragma once

#include "core/record.h"

// Fails if the table leaves out a byte of the struct: a forgotten field, or padding.
bool record_type_validate(const RecordType *type, Error *error);
