#include "core/system/windows_text.h"
#include "tests/support/test.h"

int setenv(const char *name, const char *value, int overwrite)
{
    return overwrite || !getenv(name) ? _putenv_s(name, value) : 0;
}

int unsetenv(const char *name)
{
    return _putenv_s(name, "");
}

int link(const char *target, const char *name)
{
    return CreateHardLinkW(windows_widen(name).text, windows_widen(target).text, NULL) ? 0 : -1;
}

// Making one takes a privilege that users do not have.
int symlink(const char *target, const char *name)
{
    (void)target;
    (void)name;
    test_needs_posix();
    return -1;
}

int mkfifo(const char *name, unsigned mode)
{
    (void)name;
    (void)mode;
    test_needs_posix();
    return -1;
}

void test_needs_posix(void)
{
    skip();
}

void test_limit_file_size(uint64_t bytes)
{
    (void)bytes;
    test_needs_posix();
}

void test_check_permissions(const char *path, unsigned bits)
{
    (void)bits;
    assert_int_not_equal(system_status(path).kind, FILE_KIND_NONE);
}
