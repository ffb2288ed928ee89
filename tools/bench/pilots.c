// Measures how well the AI pilots fly, over many seeded battles, and what their thinking costs.
#include <stdio.h>

#include "core/clock.h"
#include "core/memory.h"
#include "core/options.h"
#include "tests/ai/journeys.h"
#include "tests/ai/trials.h"

typedef struct Section {
    const char *name;
    void (*print)(Arena *arena, uint32_t runs);
} Section;

static uint32_t fewer(uint32_t runs, uint32_t divisor)
{
    return u32_max(runs / divisor, 1);
}

static void print_tables(Arena *arena, uint32_t runs)
{
    TableFit fit = trial_table_fit(arena, runs);
    printf("%u choices: chi-squared %.1f on %u degrees of freedom\n", fit.choices, fit.chi_squared,
           fit.degrees_of_freedom);
}

static void print_morale(Arena *arena, uint32_t runs)
{
    static const double morales[] = {0.1, 0.3, 0.5, 0.7, 0.95};
    for (size_t i = 0; i < COUNT_OF(morales); i++) {
        Temperament result = trial_temperament(arena, morales[i], runs);
        printf("morale %.2f: attacks %3.0f%%, runs %3.0f%%, %3.0f shots, ends %4.0f m away\n",
               morales[i], 100 * result.attacking, 100 * result.running, result.shots,
               result.range);
    }
    static const struct {
        const char *name;
        uint32_t lost_place;
        bool reinforced;
    } cases[] = {
        {"no loss", NO_LOSS, false},
        {"wingman lost", 4, false},
        {"leader lost", 0, false},
        {"leader lost, then help", 0, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        WingMood mood = trial_loss(arena, cases[i].lost_place, cases[i].reinforced, fewer(runs, 5));
        printf("%-23s morale %.2f then %.2f, frightened %3.0f%% then %3.0f%%\n", cases[i].name,
               mood.morale[0], mood.morale[1], 100 * mood.frightened[0], 100 * mood.frightened[1]);
    }
}

static void print_duel(Arena *arena, const char *class_name, const char *first, const char *second,
                       uint32_t runs)
{
    double start = clock_thread_time();
    DuelFigures figures =
        trial_duels(arena, (Duellist){class_name, first}, (Duellist){class_name, second}, runs);
    printf("%-18s %-7s %4u : %-4u %-7s %5.1f %6u %5u %5u %6.0f%% %6.0f%% %6.1f\n", class_name,
           first, figures.wins[0], figures.wins[1], second, figures.mean_seconds,
           figures.within_two_minutes, figures.kills, figures.collisions,
           100 * figures.hits_from_behind, 100 * figures.hits_head_on,
           1000 * (clock_thread_time() - start) / runs);
}

static bool is_for_trials_only(const ShipClass *ship_class)
{
    return text_equal(ship_class->name, "turtle") || text_equal(ship_class->name, "dummy");
}

static void print_duels(Arena *arena, uint32_t runs)
{
    printf("%-46s %5s %6s %5s %5s %7s %7s %6s\n", "", "s", "<2 min", "kills", "bumps", "behind",
           "head-on", "CPU ms");
    const Catalogue *catalogue = &arena->content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (ship_class_is_small(ship_class) && !is_for_trials_only(ship_class)) {
            print_duel(arena, ship_class->name, "regular", "regular", runs);
            print_duel(arena, ship_class->name, "ace", "rookie", runs);
        }
    }
}

static void print_ranks(Arena *arena, uint32_t runs)
{
    static const char *const ranks[] = {"rookie", "regular", "veteran", "ace"};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        print_duel(arena, "scout", ranks[i], ranks[i], runs);
        if (i > 0) {
            print_duel(arena, "scout", ranks[i], ranks[i - 1], runs);
        }
    }
}

static void print_gunnery(Arena *arena, uint32_t runs)
{
    const Catalogue *catalogue = &arena->content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const char *name = catalogue->classes[i].name;
        if (catalogue->classes[i].mount_count > 0) {
            double small = trial_first_hit(arena, name, "scout", fewer(runs, 2));
            double big = trial_first_hit(arena, name, "freighter", fewer(runs, 2));
            printf("%-18s slowest first hit: on a scout %4.1f s, on a freighter %4.1f s\n", name,
                   small, big);
        }
    }
    static const char *const enemies[] = {"frigate", "corvette", "carrier"};
    for (size_t i = 0; i < COUNT_OF(enemies); i++) {
        printf("frigate against %-9s abeam %.0f%% of the fight\n", enemies[i],
               100 * trial_beam(arena, "frigate", enemies[i], fewer(runs, 20)));
    }
}

static void print_crowds_at(double speed_factor, uint32_t runs)
{
    static const char *const classes[] = {"scout", "bomber", "plain"};
    Arena arena = arena_open(NULL, 0);
    arena_scale_speeds(&arena, speed_factor);
    for (int crowd = 0; crowd < CROWD_COUNT; crowd++) {
        for (size_t i = 0; i < COUNT_OF(classes); i++) {
            CrowdFigures figures = trial_crowd(&arena, (Crowd)crowd, classes[i], runs);
            printf("speed x%.0f %-24s %-7s %3u collisions in %4.0f ship-minutes, %.2f in ten; "
                   "%.2f%% of %u hits on friends\n",
                   speed_factor, CROWD_NAMES[crowd], classes[i], figures.collisions,
                   figures.ship_minutes, 10 * figures.collisions / figures.ship_minutes,
                   100.0 * figures.hits_on_friends / u32_max(figures.hits, 1), figures.hits);
        }
    }
    arena_close(&arena);
}

static void print_crowds(Arena *arena, uint32_t runs)
{
    (void)arena;
    print_crowds_at(1, fewer(runs, 10));
    print_crowds_at(2, fewer(runs, 10));
}

static void print_formations(Arena *arena, uint32_t runs)
{
    static const char *const classes[] = {"scout", "freighter", "frigate", "carrier"};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        FormationFigures figures = trial_formation(arena, classes[i], u32_min(runs, 4));
        printf("%-10s %u collisions, at most %.2f hull radii out of place\n", classes[i],
               figures.collisions, figures.worst_error);
    }
}

static void print_journeys(Arena *arena, uint32_t runs)
{
    (void)arena;
    Arena own = journeys_open();
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        JourneyFigures sum = {0};
        double slowest = 0;
        double lateness = 0;
        uint32_t count = fewer(runs, 2);
        for (uint64_t seed = 1; seed <= count; seed++) {
            JourneyFigures figures = journeys_run(&own, terrain, seed);
            sum.ships += figures.ships;
            sum.arrivals += figures.arrivals;
            sum.collisions += figures.collisions;
            lateness += figures.lateness / count;
            slowest = scalar_max(slowest, figures.lateness);
        }
        printf("%-8s %u of %u ships arrived, %u collisions, time against par %.2f, at worst %.2f\n",
               TERRAIN_NAMES[terrain], sum.arrivals, sum.ships, sum.collisions, lateness, slowest);
    }
    arena_close(&own);
}

static void print_endings(Arena *arena, uint32_t runs)
{
    static const double morales[] = {0, 0.1, 0.25, 0.4};
    for (size_t i = 0; i < COUNT_OF(morales); i++) {
        printf("interceptor at morale %.2f: longest battle %.0f s\n", morales[i],
               trial_coward(arena, "interceptor", morales[i], fewer(runs, 2)));
    }
}

// Pairs of wings at even spacing, so that a larger battle is wider and no denser.
static void gather_battle(Arena *arena, uint32_t ships)
{
    static const double spacing = 1100;
    arena_clear(arena);
    uint32_t pairs = ships / 10;
    uint32_t side = (uint32_t)ceil(cbrt(pairs));
    for (uint32_t i = 0; i < 2 * pairs; i++) {
        uint32_t cell[3] = {i / 2 % side, i / 2 / side % side, i / 2 / side / side};
        bool red = i % 2 == 1;
        ScenarioShip *wing = arena_add(arena, "scout", red ? "red" : "blue", "regular",
                                       dvec3(0, 0, red ? -400 : 400));
        wing->position =
            dvec3_add_scaled(wing->position, dvec3(cell[0], cell[1], 1.5 * cell[2]), spacing);
        wing->count = 5;
    }
}

// Steps the world by hand, as a match does, so as to time the pilots apart from it.
static void print_battle_cost(Arena *arena, uint32_t ships, uint32_t runs)
{
    gather_battle(arena, ships);
    ShipInput *inputs = MEMORY_NEW(MEMORY_TOOLS, ShipInput, ships);
    double thinking = 0;
    double flown = 0;
    double stepping = 0;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        World *world = (World *)match_world(arena->match);
        Pilots *pilots = (Pilots *)match_pilots(arena->match);
        while (world->clock.tick < 10 * TICKS_PER_SECOND) {
            world_begin_tick(world);
            double start = clock_thread_time();
            for (uint32_t slot = 0; slot < ships; slot++) {
                inputs[slot] = pilots_fly(pilots, world, slot);
                flown += world->ships[slot].status == SHIP_FLYING;
            }
            double thought = clock_thread_time();
            world_step(world, inputs);
            double stepped = clock_thread_time();
            pilots_observe(pilots, world);
            thinking += thought - start + clock_thread_time() - stepped;
            stepping += stepped - thought;
        }
    }
    printf("%5u ships: pilots %.2f, world %.2f microseconds a flying ship and tick\n", ships,
           1e6 * thinking / flown, 1e6 * stepping / flown);
    memory_free(inputs);
}

static void print_cost(Arena *arena, uint32_t runs)
{
    (void)runs;
    for (uint32_t ships = 100; ships <= 10000; ships *= 10) {
        print_battle_cost(arena, ships, fewer(2000, ships));
    }
}

static const Section SECTIONS[] = {
    {"tables", print_tables},         {"morale", print_morale},
    {"duels", print_duels},           {"ranks", print_ranks},
    {"gunnery", print_gunnery},       {"crowds", print_crowds},
    {"formations", print_formations}, {"journeys", print_journeys},
    {"endings", print_endings},       {"cost", print_cost},
};

static bool is_section(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (text_equal(SECTIONS[i].name, name)) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    static TextList wanted;
    int64_t runs = 200;
    const Option options[] = {
        {"--runs", "N", "battles for each figure; the long ones take fewer (200)", .integer = &runs,
         .minimum = 1, .maximum = 100000},
    };
    const CommandLine line = {
        .program = "bench-pilots",
        .synopsis = "[SECTION ...]",
        .summary =
            "Measures the AI pilots. The sections are tables, morale, duels, ranks, gunnery, "
            "crowds, formations, journeys, endings and cost; with none named, all are run.",
        .options = options,
        .option_count = COUNT_OF(options),
        .operands = &wanted,
        .most_operands = COUNT_OF(SECTIONS),
    };
    ExitStatus status;
    if (!options_parse(&line, argc - 1, argv + 1, &status)) {
        return (int)status;
    }
    for (size_t i = 0; i < wanted.count; i++) {
        if (!is_section(wanted.items[i])) {
            fprintf(stderr, "bench-pilots: there is no section \"%s\"; see --help\n",
                    wanted.items[i]);
            return EXIT_USAGE;
        }
    }
    Arena arena = arena_open(NULL, 0);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (wanted.count == 0 || text_find(wanted.items, wanted.count, SECTIONS[i].name) >= 0) {
            printf("== %s\n", SECTIONS[i].name);
            SECTIONS[i].print(&arena, (uint32_t)runs);
            fflush(stdout);
        }
    }
    arena_close(&arena);
    return EXIT_DONE;
}
