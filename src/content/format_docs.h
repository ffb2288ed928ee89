// The JSON Schemas and the reference page, written from the tables that the reader uses.
#pragma once

#include "content/source.h"

#define MANUAL_SCHEMA_PATH "data/schemas/%s.schema.json" // takes one of SOURCE_NOUNS
#define MANUAL_REFERENCE_PATH "docs/data-reference.md"

// The caller frees the text.
Bytes format_docs_schema(SourceKind kind);
Bytes format_docs_reference(void);
