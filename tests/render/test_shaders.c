#include <stdlib.h>
#include <string.h>

#include "core/assert.h"
#include "core/file.h"
#include "render/gl/shader_source.h"
#include "tests/support/test.h"

#define SCRATCH BUILD_FOLDER "/test-shaders"

static const char *const VARIANTS[] = {"", "#define HIGH\n", "#define CLIP_CONTROL\n",
                                       "#define HIGH\n#define CLIP_CONTROL\n"};

static void write_file(const char *name, const char *text)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, SCRATCH "/%s", name);
    Error error;
    assert_succeeds(folder_create(SCRATCH, &error) && file_write(path, text, strlen(text), &error),
                    &error);
}

// One run for all the files, since the validator is slow to start.
static bool validator_accepts(const char *files)
{
    Bytes command = {0};
    const char *const pieces[] = {"cd '" SCRATCH "' && '" GLSLANG_VALIDATOR "' --quiet ", files};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        bytes_write(&command, pieces[i], strlen(pieces[i]));
    }
    bytes_write_u8(&command, 0);
    int status = system((const char *)command.data);
    bytes_free(&command);
    return status == 0;
}

static void every_shipped_shader_is_valid_glsl_330_in_every_variant(void **state)
{
    (void)state;
    Error error;
    FolderListing listing;
    assert_succeeds(folder_list(SOURCE_FOLDER "/shaders", &listing, &error), &error);
    Bytes names = {0};
    for (size_t i = 0; i < listing.count * COUNT_OF(VARIANTS); i++) {
        const char *name = listing.names[i / COUNT_OF(VARIANTS)];
        if (!strstr(name, ".glsl")) {
            Bytes text = {0};
            ShaderFiles files;
            assert_succeeds(shader_source_assemble(SOURCE_FOLDER "/shaders", name,
                                                   VARIANTS[i % COUNT_OF(VARIANTS)], &text, &files,
                                                   &error),
                            &error);
            char variant[NAME_SIZE];
            text_format(variant, sizeof variant, "%zu_%s", i % COUNT_OF(VARIANTS), name);
            write_file(variant, (const char *)text.data);
            bytes_write(&names, variant, strlen(variant));
            bytes_write_u8(&names, ' ');
            bytes_free(&text);
        }
    }
    assert_true(names.size > 0);
    bytes_write_u8(&names, 0);
    assert_true(validator_accepts((const char *)names.data));
    bytes_free(&names);
    folder_listing_free(&listing);
}

static void validator_refuses_what_glsl_330_lacks(void **state)
{
    (void)state;
    write_file("too_new.frag",
               "#version 330 core\nout vec4 r;\nvoid main() { r = vec4(bitCount(3)); }\n");
    assert_false(validator_accepts("too_new.frag > /dev/null"));
}

static void file_is_included_once_and_lines_keep_their_numbers(void **state)
{
    (void)state;
    write_file("top.frag", "#include \"a.glsl\"\n#include \"b.glsl\"\ntop");
    write_file("a.glsl", "#include \"b.glsl\"\na\n");
    write_file("b.glsl", "#include \"a.glsl\"\nb\n");
    Bytes text = {0};
    ShaderFiles files;
    Error error;
    assert_succeeds(
        shader_source_assemble(SCRATCH, "top.frag", "#define X\n", &text, &files, &error), &error);
    assert_string_equal((const char *)text.data,
                        "#version 330 core\n#define X\n#line 1 0\n#line 1 1\n#line 1 2\n"
                        "#line 2 2\nb\n#line 2 1\na\n#line 2 0\n#line 3 0\ntop\n");
    bytes_free(&text);
}

static void bad_include_is_reported_with_its_place(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"\n#include \"absent.glsl\"\n", "absent.glsl"},
                                    {"\n#include \"open\n", "expected #include"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("bad.frag", cases[i][0]);
        Bytes text = {0};
        ShaderFiles files;
        Error error;
        assert_false(shader_source_assemble(SCRATCH, "bad.frag", "", &text, &files, &error));
        assert_contains(error.message, "bad.frag:2");
        assert_contains(error.message, cases[i][1]);
        bytes_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_shader_is_valid_glsl_330_in_every_variant),
        cmocka_unit_test(validator_refuses_what_glsl_330_lacks),
        cmocka_unit_test(file_is_included_once_and_lines_keep_their_numbers),
        cmocka_unit_test(bad_include_is_reported_with_its_place),
    };
    return RUN_TESTS(tests);
}
