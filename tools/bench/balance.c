// Measures what the lab's duels cannot: how long a fighter lasts under fire, how a mixed fleet
// fares, and how much of the shipped battles is wreckage, collisions and pulses.
#include <stdio.h>

#include "core/options.h"
#include "tests/fleet/balance.h"

static const double FLEET_RANGE = 1500; // metres

static const char *light_fighter(int index)
{
    return BALANCE_ROSTERS[index / 2].light_fighters[index % 2];
}

static void print_steady_fire(Arena *arena)
{
    printf("Seconds under steady fire, with shields even and then turned\n%-39s", "");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        printf(" %11s", SIDE_NAMES[side]);
    }
    for (int pair = 0; pair < 4 * 4; pair++) {
        const char *shooter = light_fighter(pair / 4);
        const char *victim = light_fighter(pair % 4);
        printf("\n%-19s %-19s", shooter, victim);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            printf("  %4.1f  %4.1f", balance_steady_fire(arena, shooter, victim, side, false),
                   balance_steady_fire(arena, shooter, victim, side, true));
        }
    }
    printf("\n\n");
}

static void print_mixed_fleet(Arena *arena, const Roster *own, const Roster *enemy, uint32_t runs)
{
    const char *classes[] = {enemy->light_fighters[0], enemy->light_fighters[1],
                             enemy->heavy_fighter,     enemy->bomber,
                             enemy->corvette,          enemy->frigate};
    printf("%-24s", "Mixed fleet against");
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        printf(" %s", classes[i]);
    }
    for (uint32_t mix = 0; mix < MIX_COUNT; mix++) {
        Lineup lineups[2] = {balance_mixed_lineup(own, mix)};
        printf("\n");
        for (int i = 0; i < MOST_SQUADRONS; i++) {
            printf("%3u ", lineups[0].squadrons[i].count);
        }
        for (size_t i = 0; i < COUNT_OF(classes); i++) {
            lineups[1] = balance_lineup_of(arena, classes[i], balance_cost(arena, &lineups[0]));
            BattleTally tally = balance_battles(arena, lineups, FLEET_RANGE, runs);
            printf("  %3u : %-3u in %3.0f s", tally.wins[0], tally.wins[1], tally.seconds / runs);
        }
    }
    printf("\n\n");
}

static void print_scenarios(const Arena *arena, uint32_t runs)
{
    printf("\n%-12s  Won  Seconds  With parts lost  With collisions  Pulses  Pulse damage\n", "");
    for (size_t i = 0; i < COUNT_OF(BALANCE_SCENARIOS); i++) {
        BattleTally tally = balance_scenario(arena, BALANCE_SCENARIOS[i], runs);
        printf("%-12s %4u %8.0f %16u %16u %7.1f %12.0f%%\n", BALANCE_SCENARIOS[i], tally.wins[0],
               tally.seconds / runs, tally.with_lost_parts, tally.with_collisions,
               (double)tally.pulses / runs, 100 * tally.pulse_damage / tally.damage);
    }
}

int main(int argc, char **argv)
{
    int64_t runs = 20;
    const Option options[] = {
        {"--runs", "N", "battles for each figure (20)", .integer = &runs, .minimum = 1,
         .maximum = 100000},
    };
    const CommandLine line = {
        .program = "bench-balance",
        .synopsis = "[OPTIONS]",
        .summary = "Measures the balance of the shipped fleet.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    ExitStatus status;
    if (!options_parse(&line, argc - 1, argv + 1, &status)) {
        return (int)status;
    }
    Arena arena = arena_open(NULL, 0);
    print_steady_fire(&arena);
    for (int own = 0; own < 2; own++) {
        print_mixed_fleet(&arena, &BALANCE_ROSTERS[own], &BALANCE_ROSTERS[1 - own], (uint32_t)runs);
    }
    print_scenarios(&arena, (uint32_t)runs);
    arena_close(&arena);
    return EXIT_DONE;
}
