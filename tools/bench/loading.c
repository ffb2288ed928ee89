// How the time to load grows with the data, and how soon a file past a limit is refused.
#include <stdio.h>
#include <string.h>

#include "content/content.h"
#include "core/assert.h"
#include "core/clock.h"
#include "core/scalar.h"

#define CUBE_SHIP "{\"parts\": [{\"id\": \"hull\", \"size\": [1, 1, 1]}]}"

enum {
    TRIES = 5 // of which the quickest counts
};

typedef struct Load {
    const char *label;
    void (*fill)(Bundle *bundle, int count);
    int count;
} Load;

static void add_and_free(Bundle *bundle, SourceKind kind, Bytes *text)
{
    bundle_add_text(bundle, kind, "big", (const char *)text->data);
    bytes_free(text);
}

static void fill_ships(Bundle *bundle, int count)
{
    Bytes text = {0};
    bytes_print(&text, "{\"ships\": [");
    for (int i = 0; i < count; i++) {
        bytes_print(&text,
                    "{\"id\": \"ship %d\", \"class\": \"cube\", \"team\": \"team %d\", "
                    "\"position\": [%d.5, 0, 0], \"damage\": {\"hull\": 0.5}},\n",
                    i, i % 7, i);
    }
    bytes_print(&text, "]}");
    add_and_free(bundle, SOURCE_SCENARIO, &text);
}

static void fill_script(Bundle *bundle, int count)
{
    Bytes text = {0};
    bytes_print(&text, "{\"ships\": [{\"class\": \"cube\", \"pilot\": \"script\", \"script\": [");
    for (int i = 0; i < count; i++) {
        bytes_print(&text, "{\"at\": %d.%d, \"yaw\": 0.5, \"fire\": true},\n", i / 10, i % 10);
    }
    bytes_print(&text, "]}]}");
    add_and_free(bundle, SOURCE_SCENARIO, &text);
}

static void fill_classes(Bundle *bundle, int count)
{
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "class %d", i);
        bundle_add_text(bundle, SOURCE_SHIP, name, "{\"extends\": \"cube\", \"cost\": 2}");
    }
}

static void fill_parts(Bundle *bundle, int count)
{
    Bytes text = {0};
    bytes_print(&text, "{\"parts\": [");
    for (int i = 0; i < count; i++) {
        bytes_print(&text, "{\"id\": \"p%d\", \"size\": [1, 1, 1], \"position\": [%d, 0, 0]},", i,
                    i);
    }
    bytes_print(&text, "]}");
    add_and_free(bundle, SOURCE_SHIP, &text);
}

static void fill_unknown_keys(Bundle *bundle, int count)
{
    Bytes text = {0};
    bytes_print(&text, "{");
    for (int i = 0; i < count; i++) {
        bytes_print(&text, "\"key %d\": 0,", i);
    }
    bytes_print(&text, "}");
    add_and_free(bundle, SOURCE_SHIP, &text);
}

static void fill_with(Bundle *bundle, const char *opening, const char *piece, int count)
{
    Bytes text = {0};
    bytes_print(&text, "%s", opening);
    for (int i = 0; i < count; i++) {
        bytes_write(&text, piece, strlen(piece));
    }
    bytes_print(&text, "]}");
    add_and_free(bundle, SOURCE_SHIP, &text);
}

static void fill_brackets(Bundle *bundle, int count)
{
    fill_with(bundle, "", "[", count);
}

static void fill_zeros(Bundle *bundle, int count)
{
    fill_with(bundle, "{\"parts\": [", "0,", count);
}

static double time_load(const Load *load, int count, bool *refused)
{
    double quickest = HUGE_VAL;
    for (int i = 0; i < TRIES; i++) {
        Bundle bundle = {0};
        bundle_add_text(&bundle, SOURCE_SHIP, "cube", CUBE_SHIP);
        load->fill(&bundle, count);
        double start = clock_thread_time();
        Content *content = content_load(&bundle, LOAD_AS_GIVEN);
        *refused = content->diagnostics.error_count > 0;
        content_destroy(content);
        quickest = scalar_min(quickest, clock_thread_time() - start);
    }
    return quickest;
}

int main(void)
{
    static const Load growing[] = {
        {"ships in a scenario", fill_ships, 5000},  {"steps in a script", fill_script, 35000},
        {"ship files", fill_classes, 500},          {"parts in a ship", fill_parts, 25},
        {"unknown keys", fill_unknown_keys, 90000},
    };
    static const Load excessive[] = {
        {"bytes", fill_brackets, JSON_MAX_BYTES},
        {"levels deep", fill_brackets, 1000000},
        {"values", fill_zeros, 8000000},
        {"parts, each a zero", fill_zeros, JSON_MAX_VALUES - 2},
        {"parts", fill_parts, 200000},
        {"ships", fill_ships, 140000},
    };
    bool refused = false;
    printf("%-22s %8s %10s %12s %6s\n", "Processor time", "Count", "ms", "ms for 10x", "Ratio");
    for (size_t i = 0; i < COUNT_OF(growing); i++) {
        double small = time_load(&growing[i], growing[i].count, &refused);
        double large = time_load(&growing[i], 10 * growing[i].count, &refused);
        printf("%-22s %8d %10.2f %12.2f %6.1f%s\n", growing[i].label, growing[i].count,
               1000 * small, 1000 * large, large / small, refused ? "  refused" : "");
    }
    printf("\nPast a limit\n");
    for (size_t i = 0; i < COUNT_OF(excessive); i++) {
        double seconds = time_load(&excessive[i], excessive[i].count, &refused);
        printf("%-22s %8d %10.2f  %s\n", excessive[i].label, excessive[i].count, 1000 * seconds,
               refused ? "refused" : "accepted");
    }
    return 0;
}
