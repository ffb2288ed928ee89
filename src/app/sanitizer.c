// Linked into sanitized builds only, so that LeakSanitizer reports our leaks and not the system's.
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-*)

// SDL unloads the graphics and sound drivers when it stops, after which all that their globals held
// looks leaked. Here no library is ever unloaded.
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

// D-Bus, which SDL starts for a real window, keeps one block to the end.
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1.so\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}

// NOLINTEND(bugprone-reserved-identifier, readability-*)
