#include "tools/lab/duel_options.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

// Cuts ":COUNT" off the end, unless the colon is part of a file's path.
static bool split_count(char *argument, uint32_t *count, Error *error)
{
    char *colon = strrchr(argument, ':');
    *count = 1;
    if (!colon || path_has_folder(colon) || file_exists(argument)) {
        return true;
    }
    char *end = NULL;
    long number = strtol(colon + 1, &end, 10);
    if (end == colon + 1 || *end != '\0' || number < 1 || number > MOST_IN_A_FORCE) {
        return FAIL(error, "the count in \"%s\" must be a whole number from 1 to %d", argument,
                    MOST_IN_A_FORCE);
    }
    *colon = '\0';
    *count = (uint32_t)number;
    return true;
}

// Cuts "NAME,NAME" in two at the comma.
static bool split_pilots(char *argument, Need needs[2], Error *error)
{
    char *comma = strchr(argument, ',');
    if (!comma || comma == argument || comma[1] == '\0' || strchr(comma + 1, ',')) {
        return FAIL(error, "--pilots takes two names with a comma between them, not \"%s\"",
                    argument);
    }
    *comma = '\0';
    needs[0].argument = argument;
    needs[1].argument = comma + 1 + strspn(comma + 1, " ");
    return true;
}

Content *duel_options_load(DuelOptions *duel, Invocation *invocation, Force *forces)
{
    size_t count = invocation->operands.count;
    Need *needs = MEMORY_NEW(MEMORY_TOOLS, Need, count + 2);
    Need *pilots = &needs[count];
    pilots[0] = pilots[1] = (Need){.kind = SOURCE_PILOT, .argument = duel->pilot};
    char *pair = duel->pilots ? memory_duplicate_text(MEMORY_TOOLS, duel->pilots) : NULL;
    Error error;
    bool usable =
        !(invocation->json && duel->csv) || FAIL(&error, "choose one of --json and --csv");
    usable = usable && (!pair || split_pilots(pair, pilots, &error));
    for (size_t i = 0; i < count; i++) {
        char *argument = memory_duplicate_text(MEMORY_TOOLS, invocation->operands.items[i]);
        usable = usable && split_count(argument, &forces[i].count, &error);
        needs[i] = (Need){.kind = SOURCE_SHIP, .argument = argument};
    }
    Content *content = usable ? lab_load(invocation, needs, count + 2) : NULL;
    if (!content) {
        invocation->status = usable ? EXIT_FAILED : command_misuse(invocation, "%s", error.message);
    }
    text_copy(duel->pilot_names[0], NAME_SIZE, pilots[0].name);
    text_copy(duel->pilot_names[1], NAME_SIZE, pilots[1].name);
    memory_free(pair);
    for (size_t i = 0; i < count; i++) {
        text_copy(forces[i].class_name, NAME_SIZE, needs[i].name);
        memory_free((char *)needs[i].argument);
    }
    memory_free(needs);
    return content;
}

bool duel_options_fly(const DuelOptions *duel, Pairing *pairings, size_t count, Error *error)
{
    FightRules rules = {{duel->pilot_names[0], duel->pilot_names[1]},
                        duel->range,
                        duel->time_limit,
                        (uint64_t)duel->seed,
                        (uint32_t)duel->runs};
    return fights_fly(pairings, count, &rules, (uint32_t)duel->threads, error);
}

void duel_options_label(const Force *force, char label[FORCE_LABEL_SIZE])
{
    if (force->count > 1) {
        text_format(label, FORCE_LABEL_SIZE, "%s:%u", force->class_name, force->count);
    } else {
        text_copy(label, FORCE_LABEL_SIZE, force->class_name);
    }
}

void duel_options_write_settings(JsonWriter *writer, const DuelOptions *duel)
{
    json_write_integer(writer, "seed", duel->seed);
    json_write_number(writer, "range", duel->range);
    json_write_number(writer, "time_limit", duel->time_limit);
    json_write_text(writer, "pilot", duel->pilot_names[0]);
    json_begin_array(writer, "pilots", LAYOUT_ONE_LINE);
    json_write_text(writer, NULL, duel->pilot_names[0]);
    json_write_text(writer, NULL, duel->pilot_names[1]);
    json_end(writer);
}

static void write_estimate(JsonWriter *writer, const char *key, Estimate estimate)
{
    json_begin_object(writer, key, LAYOUT_ONE_LINE);
    json_write_number(writer, "share", estimate.share);
    json_write_number(writer, "low", estimate.low);
    json_write_number(writer, "high", estimate.high);
    json_end(writer);
}

void duel_options_write_result(JsonWriter *writer, const Pairing *pairing)
{
    const Tally *tally = &pairing->tally;
    const Force *forces = pairing->forces;
    json_begin_array(writer, "classes", LAYOUT_ONE_LINE);
    json_write_text(writer, NULL, forces[0].class_name);
    json_write_text(writer, NULL, forces[1].class_name);
    json_end(writer);
    json_write_numbers(writer, "counts", (double[]){forces[0].count, forces[1].count}, 2);
    json_write_number(writer, "runs", tally->runs);
    json_write_numbers(writer, "wins", (double[]){tally->wins[0], tally->wins[1]}, 2);
    json_write_number(writer, "draws", tally->draws);
    json_begin_array(writer, "win_rates", LAYOUT_LINES);
    write_estimate(writer, NULL, fights_estimate(tally->wins[0], tally->runs));
    write_estimate(writer, NULL, fights_estimate(tally->wins[1], tally->runs));
    json_end(writer);
    write_estimate(writer, "score", fights_score(tally));
    json_write_number(writer, "ticks", (double)tally->ticks);
    json_begin_object(writer, "seconds", LAYOUT_ONE_LINE);
    json_write_number(writer, "mean", fights_mean_seconds(tally));
    json_write_number(writer, "shortest", (double)tally->fewest_ticks / TICKS_PER_SECOND);
    json_write_number(writer, "longest", (double)tally->most_ticks / TICKS_PER_SECOND);
    json_end(writer);
}

void duel_options_add_csv_headings(Table *table)
{
    static const char *const headings[DUEL_CSV_COLUMNS] = {
        "first",       "first_count", "second", "second_count", "runs",       "first_wins",
        "second_wins", "draws",       "score",  "score_low",    "score_high", "mean_seconds"};
    table_add_texts(table, headings, COUNT_OF(headings));
}

void duel_options_add_csv_result(Table *table, const Pairing *pairing)
{
    const Tally *tally = &pairing->tally;
    for (int force = 0; force < 2; force++) {
        table_add_text(table, pairing->forces[force].class_name);
        table_add_number(table, "%u", pairing->forces[force].count);
    }
    Estimate score = fights_score(tally);
    table_add_number(table, "%u", tally->runs);
    table_add_number(table, "%u", tally->wins[0]);
    table_add_number(table, "%u", tally->wins[1]);
    table_add_number(table, "%u", tally->draws);
    table_add_number(table, "%.4f", score.share);
    table_add_number(table, "%.4f", score.low);
    table_add_number(table, "%.4f", score.high);
    table_add_number(table, "%.2f", fights_mean_seconds(tally));
}
