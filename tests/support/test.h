// What every test includes: cmocka, assertions on real numbers, and a runner that fails a test
// program which leaks or corrupts memory.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/dvec3.h"
#include "core/error.h"
#include "tests/support/system.h"

#define assert_near(actual, expected, tolerance) \
    test_check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)

#define assert_between(actual, low, high) \
    test_check_between((actual), (low), (high), #actual, __FILE__, __LINE__)

#define assert_dvec3_near(actual, expected, tolerance) \
    test_check_dvec3((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)

// Fails with the error's own message, for calls of the form `bool call(..., Error *)`.
#define assert_succeeds(call, error) test_check_success((call), (error), __FILE__, __LINE__)

#define assert_contains(text, wanted) test_check_contains((text), (wanted), __FILE__, __LINE__)

// The exit status of a test program, given its array of cmocka_unit_test entries.
#define RUN_TESTS(tests) test_run(__FILE__, (tests), sizeof(tests) / sizeof((tests)[0]))

// Makes the folder, or empties it, and makes it the working folder.
void test_enter_empty_folder(const char *path);

// Copies a folder with all that is in it.
void test_copy_folder(const char *from, const char *to);

void test_check_near(double actual, double expected, double tolerance, const char *expression,
                     const char *file, int line);
void test_check_between(double actual, double low, double high, const char *expression,
                        const char *file, int line);
void test_check_dvec3(DVec3 actual, DVec3 expected, double tolerance, const char *expression,
                      const char *file, int line);
void test_check_success(bool succeeded, const Error *error, const char *file, int line);
void test_check_contains(const char *text, const char *wanted, const char *file, int line);
int test_run(const char *name, const struct CMUnitTest *tests, size_t count);
