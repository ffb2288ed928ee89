// Flies every mission of a campaign with an ace in the player's seat, at each difficulty, and once
// more with a player who touches nothing. Prints how often each is won, and how long a win takes.
// It fails if all those missions have leaked anything.
#include <stdio.h>

#include "content/content.h"
#include "core/memory.h"
#include "core/options.h"
#include "match/mission/mission.h"

typedef struct Tally {
    uint32_t won;
    uint32_t lost;
    uint32_t timed_out;
    double winning_minutes;
} Tally;

// An AI pilot outside the match, so that the match treats its seat as a person's.
typedef struct StandIn {
    Pilots *pilots;
    ShipHandle ship;
} StandIn;

static ShipInput stand_in_fly(StandIn *stand_in, const Match *match)
{
    World *world = (World *)match_world(match); // silent pilots only read it
    const Ship *ship = match_ship_of_seat(match, 0);
    uint32_t slot = world_index_of(world, ship);
    if (ship->status != SHIP_FLYING) {
        return (ShipInput){.buttons = BUTTON_TAKE_OVER};
    }
    if (stand_in->ship != world_handle_of(world, ship)) {
        stand_in->ship = world_handle_of(world, ship);
        uint32_t ace = ai_find_profile(&match_definitions(match)->ai, "ace");
        pilots_seat(stand_in->pilots, world, slot, &(Seating){ace, MORALE_OF_PROFILE, NO_WING, 0});
    }
    if (match_tick(match) % TICKS_PER_SECOND == 1) {
        mission_brief_pilot(match, stand_in->pilots, slot);
    }
    pilots_observe(stand_in->pilots, world);
    return pilots_fly(stand_in->pilots, world, slot);
}

static void fly(const MatchSetup *setup, bool idle, Tally *tally)
{
    Error error;
    Match *match = match_create(setup, &error);
    ASSERT(match);
    PilotsSetup minds = {&setup->definitions->ai, setup->seed, DIFFICULTY_NORMAL, true};
    StandIn stand_in = {.pilots = pilots_create(match_world(match), &minds)};
    while (match_outcome(match) == OUTCOME_OPEN) {
        Frame frame = {.piloted = {true}};
        if (!idle) {
            frame.inputs[0] = stand_in_fly(&stand_in, match);
        }
        match_step(match, &frame);
    }
    if (match_outcome(match) == OUTCOME_DRAWN) {
        tally->timed_out++;
    } else if (match_winner(match) == match_seat(match, 0)->team) {
        tally->won++;
        tally->winning_minutes += match_tick(match) * TICK_SECONDS / 60;
    } else {
        tally->lost++;
    }
    pilots_destroy(stand_in.pilots);
    match_destroy(match);
}

static Tally fly_seeds(MatchSetup setup, Difficulty difficulty, bool idle, int64_t runs)
{
    Tally tally = {0};
    rules_set_difficulty(&setup.rules, difficulty);
    for (setup.seed = 1; setup.seed <= (uint64_t)runs; setup.seed++) {
        fly(&setup, idle, &tally);
    }
    return tally;
}

static void print_row(const MatchSetup *setup, int64_t runs, bool normal_only)
{
    printf("%-32s", setup->scenario->name);
    Tally all = {0};
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        bool skipped = normal_only && level != DIFFICULTY_NORMAL;
        Tally tally = fly_seeds(*setup, level, false, skipped ? 0 : runs);
        if (skipped) {
            printf("%9s", "-");
        } else {
            printf("%9u", tally.won);
        }
        all.won += tally.won;
        all.timed_out += tally.timed_out;
        all.winning_minutes += tally.winning_minutes;
    }
    Tally idle = fly_seeds(*setup, DIFFICULTY_NORMAL, true, runs);
    printf("%9.1f%11u%11u\n", all.won > 0 ? all.winning_minutes / all.won : 0, all.timed_out,
           idle.lost);
    fflush(stdout);
}

int main(int count, char **words)
{
    int64_t runs = 10;
    bool normal_only = false;
    TextList names = {0};
    const Option options[] = {
        {"--runs", "N", "try this many seeds for each figure (10)", .integer = &runs, .minimum = 1,
         .maximum = 1e6},
        {"--normal", NULL, "fly only the middle difficulty", .flag = &normal_only},
    };
    const CommandLine line = {
        .program = "bench-missions",
        .synopsis = "SCENARIO ... [OPTIONS]",
        .summary = "Measures how hard missions are.",
        .options = options,
        .option_count = COUNT_OF(options),
        .operands = &names,
        .fewest_operands = 1,
        .most_operands = TEXT_LIST_LIMIT,
    };
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    Bundle bundle = {0};
    Error error;
    bool good = bundle_gather(&bundle, NULL, &error);
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    printf("%-32s%45s%9s%11s%11s\n", "mission", "wins, from the easiest level to the hardest",
           "minutes", "timed out", "idle lost");
    for (size_t i = 0; good && i < names.count; i++) {
        const Scenario *scenario = content_find_scenario(content, names.items[i], &error);
        good = scenario != NULL;
        if (good) {
            print_row(&(MatchSetup){.definitions = content->definitions, .scenario = scenario},
                      runs, normal_only);
        }
    }
    content_destroy(content);
    good = good && memory_validate_all_freed(&error);
    if (!good) {
        fprintf(stderr, "%s\n", error.message);
    }
    return good ? EXIT_DONE : EXIT_FAILED;
}
