// The long soak of random ships under random controls.
#include "tests/soak/soak.h"

static void print_design(uint64_t seed)
{
    Content *content = soak_design(seed);
    const Bundle *bundle = &content->bundle;
    for (const Source *file = bundle->sources; file < bundle->sources + bundle->count; file++) {
        if (file->kind == SOURCE_WEAPON || file->kind >= SOURCE_SHIP) {
            printf("%s/%s.json\n%.*s", SOURCE_FOLDERS[file->kind], file->name,
                   (int)file->bytes.size, (const char *)file->bytes.data);
        }
    }
    content_destroy(content);
}

int main(int count, char **words)
{
    int64_t first = 0;
    int64_t runs = 1000;
    int64_t ticks = 600;
    bool show = false;
    const Option options[] = {
        {"--seed", "N", "the first seed", .integer = &first, .maximum = UINT32_MAX},
        {"--runs", "N", "fly this many melees", .integer = &runs, .minimum = 1,
         .maximum = UINT32_MAX},
        {"--ticks", "N", "run each melee for this many ticks", .integer = &ticks, .minimum = 1,
         .maximum = UINT32_MAX},
        {"--show", NULL, "print the first seed's data files instead", .flag = &show},
    };
    CommandLine line = {.program = "ship_soak",
                        .synopsis = "[OPTION...]",
                        .summary = "Flies random ships with random controls, checking every tick.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    if (show) {
        print_design((uint64_t)first);
        return EXIT_DONE;
    }
    SoakTally tally = {0};
    uint32_t failures = 0;
    for (int64_t seed = first; seed < first + runs; seed++) {
        Error error;
        if (!soak_run((uint64_t)seed, (uint32_t)ticks, &tally, &error)) {
            fprintf(stderr, "%s\n", error.message);
            failures++;
        }
    }
    printf("%u of %.0f melees failed, in %.0f ticks with %.0f impacts\n", failures, (double)runs,
           (double)tally.ticks, (double)tally.impacts);
    return failures == 0 ? EXIT_DONE : EXIT_FAILED;
}
