// Tests whose state is the shipped data, loaded as a Content with no mods over it.
#pragma once

#include "content/content.h"
#include "tests/support/test.h"

#define FLEET_TEST(test) cmocka_unit_test_setup_teardown(test, load_shipped_data, free_shipped_data)

static inline int load_shipped_data(void **state)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    *state = content_load(&bundle, LOAD_AS_GIVEN);
    return 0;
}

static inline int free_shipped_data(void **state)
{
    content_destroy(*state);
    return 0;
}
