// What the tests of data files share: files in memory or in a scratch folder, and their messages.
#pragma once

#include "content/content.h"
#include "tests/support/test.h"

#define RELEASED_MOD SOURCE_FOLDER "/tests/released/0.1.0/mod"

// The least that a ship needs, to go inside its braces. Here ' stands for ".
#define HULL_PART "{'id': 'hull', 'size': [4, 2, 10]}"
#define JUST_A_HULL "'parts': [" HULL_PART "]"

// Adds a file whose text has ' for each ".
void data_fixture_add(Bundle *bundle, SourceKind kind, const char *name, const char *text);

// The mod of release 0.1.0, with one more file called "test".
Content *data_fixture_load(SourceKind kind, const char *text);

// Checks that such a file gives exactly one message, which holds `wanted`.
#define assert_message(kind, text, wanted) \
    data_fixture_check_message(kind, text, wanted, __FILE__, __LINE__)
void data_fixture_check_message(SourceKind kind, const char *text, const char *wanted,
                                const char *file, int line);

// Fails with the first message, if there is one.
void data_fixture_expect_silence(const Content *content);

const ShipClass *data_fixture_class(const Content *content, const char *name);
const PartDef *data_fixture_part(const ShipClass *ship_class, const char *id);

// Enters an empty folder of that name, whose "home" holds the user's mod folder.
void data_fixture_enter(const char *name);

// Saves a file, with " for each ', making its folders.
void data_fixture_save(const char *path, const char *text);

// The caller frees it.
Bytes data_fixture_read(const char *path);
