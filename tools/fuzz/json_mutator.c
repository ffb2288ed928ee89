// The mutator of the targets that read JSON.
#include <string.h>

#include "core/random.h"
#include "tools/fuzz/harness.h"

// Blind mutations mostly break the syntax. These get past it, to the checks of ranges and beyond.
static const char *const AWKWARD_VALUES[] = {
    "0",   "1",    "-1",  "1e-6", "1e-320", "0.05",       "255",  "256", "3600", "20000", "86400",
    "1e5", "-1e5", "1e6", "1e9",  "1e13",   "4294967295", "null", "[]",  "{}",   "\"\""};

static bool is_in_number(uint8_t byte)
{
    return (byte >= '0' && byte <= '9') || byte == '.' || byte == '-';
}

// Half of the time it replaces the first number after a random place.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Random random = random_seeded(seed, 0);
    const char *value = AWKWARD_VALUES[random_below(&random, COUNT_OF(AWKWARD_VALUES))];
    size_t length = strlen(value);
    size_t start = 1 + random_below(&random, (uint32_t)size + 1);
    while (start < size && !(is_in_number(data[start]) && strchr(" [", data[start - 1]))) {
        start++;
    }
    size_t end = start;
    while (end < size && is_in_number(data[end])) {
        end++;
    }
    if (start >= size || size + length > room || random_chance(&random, 0.5)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++) {
        data[start + i] = (uint8_t)value[i];
    }
    return size - (end - start) + length;
}
