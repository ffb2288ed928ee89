#include "tests/content/fixture.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static char *with_double_quotes(const char *text)
{
    char *copy = memory_duplicate_text(MEMORY_TOOLS, text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

void data_fixture_add(Bundle *bundle, SourceKind kind, const char *name, const char *text)
{
    char *json = with_double_quotes(text);
    bundle_add_text(bundle, kind, name, json);
    memory_free(json);
}

Content *data_fixture_load(SourceKind kind, const char *text)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, RELEASED_MOD);
    data_fixture_add(&bundle, kind, "test", text);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

void data_fixture_check_message(SourceKind kind, const char *text, const char *wanted,
                                const char *file, int line)
{
    Content *content = data_fixture_load(kind, text);
    const Diagnostics *messages = &content->diagnostics;
    if (messages->count != 1) {
        diagnostics_print(messages, SEVERITY_WARNING, stderr);
        print_error("%d messages, not one\n", (int)messages->count);
        _fail(file, line);
    }
    char *expected = with_double_quotes(wanted);
    test_check_contains(messages->items[0].text, expected, file, line);
    memory_free(expected);
    assert_int_equal(content_source(content, kind, "test") != NULL, messages->error_count == 0);
    content_destroy(content);
}

void data_fixture_expect_silence(const Content *content)
{
    if (content->diagnostics.count > 0) {
        fail_msg("%s", content->diagnostics.items[0].text);
    }
}

const ShipClass *data_fixture_class(const Content *content, const char *name)
{
    Error error;
    uint32_t index = content_find_class(content, name, &error);
    assert_succeeds(index != NO_CLASS, &error);
    return &content->definitions->catalogue.classes[index];
}

const PartDef *data_fixture_part(const ShipClass *ship_class, const char *id)
{
    uint32_t index = ship_class_find_part(ship_class, id);
    assert_int_not_equal(index, NO_PART);
    return &ship_class->parts[index];
}

void data_fixture_enter(const char *name)
{
    char path[PATH_SIZE];
    char home[PATH_SIZE];
    text_format(path, sizeof path, BUILD_FOLDER "/test-homes/%s", name);
    text_format(home, sizeof home, "%s/home", path);
    test_enter_empty_folder(path);
    setenv("XDG_DATA_HOME", home, 1);
}

void data_fixture_save(const char *path, const char *text)
{
    char *json = with_double_quotes(text);
    Error error;
    assert_succeeds(folder_create_for(path, &error) && file_write(path, json, strlen(json), &error),
                    &error);
    memory_free(json);
}

Bytes data_fixture_read(const char *path)
{
    Bytes contents = {0};
    Error error;
    assert_succeeds(file_read(path, JSON_MAX_BYTES, &contents, &error), &error);
    return contents;
}
