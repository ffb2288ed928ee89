#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

#include "core/file.h"
#include "core/memory.h"

void test_check_near(double actual, double expected, double tolerance, const char *expression,
                     const char *file, int line)
{
    test_check_between(actual, expected - tolerance, expected + tolerance, expression, file, line);
}

void test_check_between(double actual, double low, double high, const char *expression,
                        const char *file, int line)
{
    if (!(actual >= low && actual <= high)) {
        print_error("%s is %.12g, outside %.12g to %.12g\n", expression, actual, low, high);
        _fail(file, line);
    }
}

void test_check_dvec3(DVec3 actual, DVec3 expected, double tolerance, const char *expression,
                      const char *file, int line)
{
    if (!(dvec3_distance(actual, expected) <= tolerance)) {
        print_error("%s is (%.12g, %.12g, %.12g), not (%.12g, %.12g, %.12g)\n", expression,
                    actual.x, actual.y, actual.z, expected.x, expected.y, expected.z);
        _fail(file, line);
    }
}

void test_check_success(bool succeeded, const Error *error, const char *file, int line)
{
    if (!succeeded) {
        print_error("%s\n", error->message);
        _fail(file, line);
    }
}

void test_check_contains(const char *text, const char *wanted, const char *file, int line)
{
    if (!strstr(text, wanted)) {
        print_error("\"%s\" is not in:\n%s\n", wanted, text);
        _fail(file, line);
    }
}

static void remove_tree(const char *path)
{
    FolderListing listing;
    Error error;
    if (system_remove(path) || !folder_list(path, &listing, &error)) {
        return;
    }
    for (size_t i = 0; i < listing.count; i++) {
        char inner[PATH_SIZE];
        path_join(inner, path, listing.names[i]);
        remove_tree(inner);
    }
    folder_listing_free(&listing);
    system_remove(path);
}

void test_enter_empty_folder(const char *path)
{
    Error error;
    remove_tree(path);
    assert_succeeds(folder_create(path, &error), &error);
    assert_int_equal(chdir(path), 0);
}

void test_copy_folder(const char *from, const char *to)
{
    FolderListing listing = {0};
    Bytes contents = {0};
    Error error;
    assert_succeeds(folder_create(to, &error) && folder_list(from, &listing, &error), &error);
    for (size_t i = 0; i < listing.count; i++) {
        char source[PATH_SIZE];
        char copy[PATH_SIZE];
        path_join(source, from, listing.names[i]);
        path_join(copy, to, listing.names[i]);
        if (folder_exists(source)) {
            test_copy_folder(source, copy);
        } else {
            assert_succeeds(file_read(source, SIZE_MAX, &contents, &error) &&
                                file_write(copy, contents.data, contents.size, &error),
                            &error);
        }
    }
    bytes_free(&contents);
    folder_listing_free(&listing);
}

int test_run(const char *name, const struct CMUnitTest *tests, size_t count)
{
    system_start();
    memory_start_checking();
    if (_cmocka_run_group_tests(name, tests, count, NULL, NULL) != 0) {
        return 1;
    }
    Error error;
    if (!memory_validate_all_freed(&error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
