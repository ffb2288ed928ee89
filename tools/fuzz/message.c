// One message of the protocol: what is read must be written as bytes that read as the same.
#include <string.h>

#include "tests/net/samples.h"
#include "tools/fuzz/harness.h"

void fuzz_prepare(void)
{
    Random random = random_seeded(1, 0);
    for (MessageType type = 0; type < MESSAGE_TYPE_COUNT; type++) {
        Message message = sample_message(type, &random);
        Bytes seed = {0};
        message_write(&message, &seed);
        fuzz_add_seed(&seed);
        bytes_free(&seed);
    }
}

void fuzz_try(const uint8_t *data, size_t size)
{
    Message message;
    if (!message_read(&message, data, size)) {
        return;
    }
    Bytes first = {0};
    Bytes second = {0};
    message_write(&message, &first);
    ASSERT(message_read(&message, first.data, first.size));
    message_write(&message, &second);
    ASSERT(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
    bytes_free(&first);
    bytes_free(&second);
}
