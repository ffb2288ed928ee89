// Assertions for bugs, kept in every build. Bad input is never an assertion: it returns an Error.
#pragma once

#define ASSERT(condition) ((condition) ? (void)0 : assert_failed(#condition, __FILE__, __LINE__))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void assert_failed(const char *condition, const char *file, int line);
