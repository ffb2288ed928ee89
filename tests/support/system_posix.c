#include <signal.h>
#include <sys/resource.h>

#include "tests/support/test.h"

void test_needs_posix(void)
{
}

void test_limit_file_size(uint64_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes == NO_FILE_SIZE_LIMIT ? limit.rlim_max : bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void test_check_permissions(const char *path, unsigned bits)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777U, bits);
}
