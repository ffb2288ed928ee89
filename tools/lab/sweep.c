#include <stdlib.h>

#include "content/workshop.h"
#include "core/memory.h"
#include "tools/lab/charts.h"
#include "tools/lab/command.h"
#include "tools/lab/duel_options.h"

// No file can have this name, so the variant hides none.
#define VARIANT_NAME "sweep/variant"

enum {
    BAR_WIDTH = 20
};

typedef struct Sweep {
    DuelOptions duel;
    const char *key_path;
    double from;
    double to;
    int64_t steps;
    const char *chart_path;
    Force forces[2];
    Pairing *pairings;
    SweepPoint *points;
} Sweep;

// Each step has definitions of its own, which are retained for its pairing.
static bool prepare_step(const Content *content, Sweep *sweep, size_t step, Error *error)
{
    // Twelve digits drop the dust that interpolation leaves: 0.3, not 0.30000000000000004.
    char digits[JSON_NUMBER_SIZE];
    double share = (double)step / (double)(sweep->steps - 1);
    text_format(digits, sizeof digits, "%.12g", scalar_lerp(sweep->from, sweep->to, share));
    Variant variant = {sweep->forces[0].class_name, VARIANT_NAME, sweep->key_path,
                       strtod(digits, NULL)};
    Bundle bundle = bundle_copy(&content->bundle);
    if (!workshop_add_variant(content, &variant, &bundle, error)) {
        bundle_free(&bundle);
        error_add_context(error, "--key %s", sweep->key_path);
        return false;
    }
    Content *varied = content_load(&bundle, LOAD_AS_GIVEN);
    Diagnostics diagnostics = {0};
    bool sound = content_check(varied, SOURCE_SHIP, VARIANT_NAME, &diagnostics);
    if (sound) {
        sweep->points[step].value = variant.value;
        sweep->pairings[step] = (Pairing){
            .definitions = definitions_retain(varied->definitions),
            .forces = {{VARIANT_NAME, sweep->forces[0].count}, sweep->forces[1]},
        };
    } else {
        // The variant's own file and position would mean nothing to the user.
        const Diagnostic *cause = diagnostics.items;
        while (cause->severity != SEVERITY_ERROR) {
            cause++;
        }
        error_set(error, "%s cannot be %s: %s", sweep->key_path, digits,
                  cause->text + cause->message_offset);
    }
    diagnostics_free(&diagnostics);
    content_destroy(varied);
    return sound;
}

// Where the score crosses one half. If chance makes it cross several times, their mean.
static double find_even_point(const Sweep *sweep)
{
    double sum = 0;
    int crossings = 0;
    for (int64_t i = 1; i < sweep->steps; i++) {
        const SweepPoint *before = &sweep->points[i - 1];
        const SweepPoint *after = &sweep->points[i];
        if ((before->score.share < 0.5) != (after->score.share < 0.5)) {
            double share = (0.5 - before->score.share) / (after->score.share - before->score.share);
            sum += scalar_lerp(before->value, after->value, share);
            crossings++;
        }
    }
    return crossings > 0 ? sum / crossings : (double)NAN;
}

static void print_json(const Sweep *sweep)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    duel_options_write_settings(&writer, &sweep->duel);
    json_write_text(&writer, "key", sweep->key_path);
    json_write_number(&writer, "even_at", find_even_point(sweep));
    json_begin_array(&writer, "steps", LAYOUT_LINES);
    for (int64_t i = 0; i < sweep->steps; i++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        json_write_number(&writer, "value", sweep->points[i].value);
        duel_options_write_result(&writer, &sweep->pairings[i]);
        json_end(&writer);
    }
    json_end(&writer);
    json_end(&writer);
    lab_print_json(&writer);
}

static void print_csv(const Sweep *sweep)
{
    Table table = {.column_count = 1 + DUEL_CSV_COLUMNS};
    table_add_text(&table, "value");
    duel_options_add_csv_headings(&table);
    for (int64_t i = 0; i < sweep->steps; i++) {
        table_add_number(&table, "%.12g", sweep->points[i].value);
        duel_options_add_csv_result(&table, &sweep->pairings[i]);
    }
    table_print_csv(&table);
}

static void print_table(const Sweep *sweep)
{
    const char *const headings[] = {sweep->key_path, "Wins",         "Losses",  "Draws",
                                    "Score",         "95% interval", "Seconds", ""};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (int64_t i = 0; i < sweep->steps; i++) {
        const Tally *tally = &sweep->pairings[i].tally;
        Estimate score = sweep->points[i].score;
        char bar[BAR_WIDTH + 1] = "";
        memset(bar, '#', (size_t)scalar_round(score.share * BAR_WIDTH, 0, BAR_WIDTH));
        table_add_number(&table, "%.6g", sweep->points[i].value);
        table_add_number(&table, "%u", tally->wins[0]);
        table_add_number(&table, "%u", tally->wins[1]);
        table_add_number(&table, "%u", tally->draws);
        table_add_number(&table, "%.0f%%", 100 * score.share);
        table_add_number(&table, "%.0f%% to %.0f%%", 100 * score.low, 100 * score.high);
        table_add_number(&table, "%.0f", fights_mean_seconds(tally));
        table_add_text(&table, bar);
    }
    table_print(&table);
    double even_at = find_even_point(sweep);
    if (isnan(even_at)) {
        puts("\nThe fight does not tip within this range.");
    } else {
        printf("\nThe fight is even at about %.3g.\n", even_at);
    }
}

static bool save_chart(const Sweep *sweep, Error *error)
{
    char labels[2][FORCE_LABEL_SIZE];
    char title[4 * NAME_SIZE];
    duel_options_label(&sweep->forces[0], labels[0]);
    duel_options_label(&sweep->forces[1], labels[1]);
    text_format(title, sizeof title, "Score of %s against %s, with its 95%% interval", labels[0],
                labels[1]);
    SweepChart chart = {title, sweep->key_path, sweep->points, (size_t)sweep->steps,
                        find_even_point(sweep)};
    return charts_save_sweep(sweep->chart_path, &chart, error);
}

static bool run_sweep(const Content *content, Sweep *sweep, bool json, Error *error)
{
    size_t steps = (size_t)sweep->steps;
    for (size_t i = 0; i < steps; i++) {
        if (!prepare_step(content, sweep, i, error)) {
            return false;
        }
    }
    if (!duel_options_fly(&sweep->duel, sweep->pairings, steps, error)) {
        return false;
    }
    for (size_t i = 0; i < steps; i++) {
        sweep->pairings[i].forces[0] = sweep->forces[0];
        sweep->points[i].score = fights_score(&sweep->pairings[i].tally);
    }
    if (json) {
        print_json(sweep);
    } else if (sweep->duel.csv) {
        print_csv(sweep);
    } else {
        print_table(sweep);
    }
    return !sweep->chart_path || save_chart(sweep, error);
}

static ExitStatus sweep_main(Invocation *invocation)
{
    Sweep sweep = {.duel = DUEL_DEFAULTS, .from = NAN, .to = NAN, .steps = 7};
    const Option options[] = {
        {"--key", "PATH", "the key to vary, such as parts.hull.mass or weapons.NAME.damage",
         .text = &sweep.key_path},
        {"--from", "VALUE", "the first value", .number = &sweep.from, .minimum = -1e15,
         .maximum = 1e15},
        {"--to", "VALUE", "the last value", .number = &sweep.to, .minimum = -1e15, .maximum = 1e15},
        {"--steps", "N", "try this many values (7)", .integer = &sweep.steps, .minimum = 2,
         .maximum = 200},
        {"--svg", "FILE", "also draw a chart", .text = &sweep.chart_path, .is_output = true},
        DUEL_OPTIONS(sweep.duel),
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    if (!sweep.key_path || isnan(sweep.from) || isnan(sweep.to)) {
        return command_misuse(invocation, "--key, --from and --to are all needed");
    }
    Content *content = duel_options_load(&sweep.duel, invocation, sweep.forces);
    if (!content) {
        return invocation->status;
    }
    sweep.pairings = MEMORY_NEW(MEMORY_TOOLS, Pairing, (size_t)sweep.steps);
    sweep.points = MEMORY_NEW(MEMORY_TOOLS, SweepPoint, (size_t)sweep.steps);
    Error error;
    bool done = run_sweep(content, &sweep, invocation->json, &error);
    for (int64_t i = 0; i < sweep.steps; i++) {
        definitions_release(sweep.pairings[i].definitions);
    }
    memory_free(sweep.points);
    memory_free(sweep.pairings);
    content_destroy(content);
    return done ? EXIT_DONE : lab_fail(&error);
}

const LabCommand SWEEP_COMMAND = {
    .name = "sweep",
    .brief = "vary one of a ship's values and find where a duel is even",
    .synopsis = "SHIP[:COUNT] SHIP[:COUNT] --key PATH --from VALUE --to VALUE [OPTIONS]",
    .summary = "Steps one key of the first ship through a range, and flies a duel at each value.\n"
               "The second ship stays as it is, even if it is of the same class.",
    .fewest_operands = 2,
    .most_operands = 2,
    .offers_json = true,
    .run = sweep_main,
};
