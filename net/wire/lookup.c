#include "net/wire/lookup.h"

#include "core/job.h"

enum {
    MOST_LOOKUPS = 64,
    LOOKUP_TEXT_SIZE = 256
};

struct Lookup {
    Job job;
    bool is_open;
    char text[LOOKUP_TEXT_SIZE];
    Address address;
    bool found;
    Error error;
};

// The system cannot be asked to give up, so a look-up may outlive its owner. They are static so
// that it still has somewhere to write, and so that the program can exit without it.
static Lookup lookups[MOST_LOOKUPS];
static Mutex lookups_lock = MUTEX_UNLOCKED;

bool lookup_is_needed(const char *text)
{
    if (*text == '\0' || *text == ':') {
        return false;
    }
    for (int part = 0; part < 4; part++) {
        if (part > 0 && *text++ != '.') {
            return true;
        }
        const char *start = text;
        int value = 0;
        for (; *text >= '0' && *text <= '9' && value <= UINT8_MAX; text++) {
            value = 10 * value + (*text - '0');
        }
        if (text == start || value > UINT8_MAX) {
            return true;
        }
    }
    return *text != '\0' && *text != ':';
}

static void ask(void *context)
{
    Lookup *lookup = context;
    lookup->found =
        address_parse(lookup->text, lookup->address.port, &lookup->address, &lookup->error);
}

Lookup *lookup_start(const char *text, uint16_t default_port, Error *error)
{
    address_start();
    Lookup *lookup = NULL;
    mutex_lock(&lookups_lock);
    for (int i = 0; !lookup && i < MOST_LOOKUPS; i++) {
        if (!lookups[i].is_open && !job_is_running(&lookups[i].job)) {
            lookup = &lookups[i];
            lookup->is_open = true;
        }
    }
    mutex_unlock(&lookups_lock);
    if (!lookup) {
        error_set(error, "nobody there: the name server is not answering");
        return NULL;
    }
    job_finish(&lookup->job);
    text_copy(lookup->text, sizeof lookup->text, text);
    lookup->address.port = default_port;
    job_start(&lookup->job, ask, lookup);
    return lookup;
}

bool lookup_is_done(const Lookup *lookup)
{
    return !job_is_running(&lookup->job);
}

bool lookup_result(const Lookup *lookup, Address *address, Error *error)
{
    *address = lookup->address;
    return lookup->found || FAIL(error, "%s", lookup->error.message);
}

void lookup_close(Lookup *lookup)
{
    if (!lookup) {
        return;
    }
    if (lookup_is_done(lookup)) {
        job_finish(&lookup->job);
    }
    mutex_lock(&lookups_lock);
    lookup->is_open = false;
    mutex_unlock(&lookups_lock);
}
