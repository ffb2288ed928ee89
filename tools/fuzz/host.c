// A host in the middle of a round, given anything by its guests. An input is a packet log.
#include "net/wire/authentication.h"
#include "tools/fuzz/harness.h"
#include "tools/fuzz/packet_log.h"

static Content *content;

// The linker sends every call for a token here, since no mutation could guess a real one.
// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, readability-identifier-naming)
Token __wrap_token_random(void);

Token __wrap_token_random(void)
{
    return (Token){{1}};
}
// NOLINTEND(*-reserved-identifier, cert-dcl*, readability-identifier-naming)

void fuzz_prepare(void)
{
    content = packet_log_load_content();
    packet_log_add_seeds(true);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    HostOptions options = {
        .round = {content, PACKET_LOG_SCENARIO, packet_log_rules()},
        .transport = packet_log_open(data, size, TRANSPORT_MAX_LINKS),
    };
    Error error;
    Session *session = session_host(&options, &error);
    fuzz_require(session && session_start_round(session, 1, &error), &error);
    packet_log_play(options.transport, session);
}
