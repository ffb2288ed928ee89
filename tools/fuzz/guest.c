// A guest, given anything by its host. An input is a tape.
#include "tools/fuzz/harness.h"
#include "tools/fuzz/tape.h"

void fuzz_prepare(void)
{
    tape_add_seed(false);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    JoinOptions options = {.address = "the tape", .transport = tape_open(data, size, 1)};
    Error error;
    Session *session = session_join(&options, &error);
    fuzz_require(session != NULL, &error);
    tape_play(options.transport, session);
}
