#include "sim/tick.h"
#include "tools/lab/command.h"
#include "tools/lab/duel_options.h"

enum {
    SIDE_NAME_SIZE = FORCE_LABEL_SIZE + NAME_SIZE + 4,
    PARTS_SHOWN = 8 // of each class, in the table for people
};

static const ShipStatus FATES[] = {SHIP_FLYING, SHIP_DESTROYED, SHIP_ESCAPED, SHIP_SURRENDERED};

static void print_json(const Content *content, const DuelOptions *duel, const Pairing *pairing)
{
    const Tally *tally = &pairing->tally;
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    duel_options_write_settings(&writer, duel);
    duel_options_write_result(&writer, pairing);
    json_begin_array(&writer, "fates", LAYOUT_LINES);
    for (int force = 0; force < 2; force++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        for (size_t i = 0; i < COUNT_OF(FATES); i++) {
            json_write_number(&writer, SHIP_STATUS_NAMES[FATES[i]],
                              (double)tally->fates[force][FATES[i]]);
        }
        json_end(&writer);
    }
    json_end(&writer);
    json_begin_array(&writer, "parts_lost", LAYOUT_LINES);
    for (int force = 0; force < 2; force++) {
        const ShipClass *ship = lab_class(content, pairing->forces[force].class_name);
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        for (uint32_t i = 0; i < ship->part_count; i++) {
            json_write_number(&writer, ship->parts[i].id, (double)tally->parts_lost[force][i]);
        }
        json_end(&writer);
    }
    json_end(&writer);
    json_end(&writer);
    lab_print_json(&writer);
}

static double percent_of_ships(const Pairing *pairing, int force, uint64_t ships)
{
    return 100 * (double)ships / pairing->tally.runs / pairing->forces[force].count;
}

// Names the pilots too where they differ, since the two classes may be the same.
static void name_side(const DuelOptions *duel, int force, const char *ships,
                      char name[SIDE_NAME_SIZE])
{
    bool differ = !text_equal(duel->pilot_names[0], duel->pilot_names[1]);
    text_copy(name, SIDE_NAME_SIZE, ships);
    if (differ) {
        text_append(name, SIDE_NAME_SIZE, " (%s)", duel->pilot_names[force]);
    }
}

static void print_outcomes(const DuelOptions *duel, const Pairing *pairing)
{
    static const char *const headings[] = {"",       "Wins",      "Rate",    "95% interval",
                                           "Flying", "Destroyed", "Escaped", "Surrendered"};
    const Tally *tally = &pairing->tally;
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (int force = 0; force < 2; force++) {
        char label[FORCE_LABEL_SIZE];
        duel_options_label(&pairing->forces[force], label);
        Estimate rate = fights_estimate(tally->wins[force], tally->runs);
        char name[SIDE_NAME_SIZE];
        name_side(duel, force, label, name);
        table_add_text(&table, name);
        table_add_number(&table, "%u", tally->wins[force]);
        table_add_number(&table, "%.0f%%", 100 * rate.share);
        table_add_number(&table, "%.0f%% to %.0f%%", 100 * rate.low, 100 * rate.high);
        for (size_t i = 0; i < COUNT_OF(FATES); i++) {
            table_add_number(&table, "%.0f%%",
                             percent_of_ships(pairing, force, tally->fates[force][FATES[i]]));
        }
    }
    table_print(&table);
    printf("\nFights: %u. Draws: %u. They last %.0f s on average, from %.0f to %.0f s.\n",
           tally->runs, tally->draws, fights_mean_seconds(tally),
           tally->fewest_ticks * TICK_SECONDS, tally->most_ticks * TICK_SECONDS);
}

static void print_parts_lost(const Content *content, const DuelOptions *duel,
                             const Pairing *pairing, int force)
{
    const ShipClass *ship = lab_class(content, pairing->forces[force].class_name);
    const uint64_t *lost = pairing->tally.parts_lost[force];
    bool shown[COMPOUND_MAX_PARTS] = {false};
    char name[SIDE_NAME_SIZE];
    name_side(duel, force, ship->name, name);
    printf("Parts that %s lost:", name);
    for (int rank = 0; rank < PARTS_SHOWN; rank++) {
        uint32_t worst = NO_PART;
        for (uint32_t i = 0; i < ship->part_count; i++) {
            if (!shown[i] && lost[i] > (worst == NO_PART ? 0 : lost[worst])) {
                worst = i;
            }
        }
        if (worst == NO_PART) {
            fputs(rank == 0 ? " none" : "", stdout);
            break;
        }
        shown[worst] = true;
        printf("%s %s %.0f%%", rank > 0 ? "," : "", ship->parts[worst].id,
               percent_of_ships(pairing, force, lost[worst]));
    }
    putchar('\n');
}

static void print_result(const Content *content, const DuelOptions *duel, const Pairing *pairing,
                         bool json)
{
    if (json) {
        print_json(content, duel, pairing);
    } else if (duel->csv) {
        Table table = {.column_count = DUEL_CSV_COLUMNS};
        duel_options_add_csv_headings(&table);
        duel_options_add_csv_result(&table, pairing);
        table_print_csv(&table);
    } else {
        print_outcomes(duel, pairing);
        print_parts_lost(content, duel, pairing, 0);
        print_parts_lost(content, duel, pairing, 1);
    }
}

static ExitStatus duel_main(Invocation *invocation)
{
    DuelOptions duel = DUEL_DEFAULTS;
    const Option options[] = {DUEL_OPTIONS(duel)};
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    Pairing pairing = {0};
    Content *content = duel_options_load(&duel, invocation, pairing.forces);
    if (!content) {
        return invocation->status;
    }
    pairing.definitions = content->definitions;
    Error error;
    bool flown = duel_options_fly(&duel, &pairing, 1, &error);
    if (flown) {
        print_result(content, &duel, &pairing, invocation->json);
    }
    content_destroy(content);
    return flown ? EXIT_DONE : lab_fail(&error);
}

const LabCommand DUEL_COMMAND = {
    .name = "duel",
    .brief = "fly many fights between two classes",
    .synopsis = "SHIP[:COUNT] SHIP[:COUNT] [OPTIONS]",
    .summary = "Flies seeded fights between two sides, which swap starting places after each.",
    .fewest_operands = 2,
    .most_operands = 2,
    .offers_json = true,
    .run = duel_main,
};
