// A host in the middle of a round, given anything by its guests. An input is a tape.
#include "tools/fuzz/harness.h"
#include "tools/fuzz/tape.h"

static Content *content;

void fuzz_prepare(void)
{
    content = tape_load_content();
    tape_add_seed(true);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    HostOptions options = {
        .round = {content, TAPE_SCENARIO, rules_for_hosting(MODE_CO_OP)},
        .transport = tape_open(data, size, TRANSPORT_MAX_LINKS),
    };
    Error error;
    Session *session = session_host(&options, &error);
    fuzz_require(session && session_start_round(session, 1, &error), &error);
    tape_play(options.transport, session);
}
