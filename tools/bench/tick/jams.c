// Times whole ticks of matches in which shipped classes pile up, against the battle of 1,000 that
// bench-tick fights. All times are CPU time.
#include <stdio.h>
#include <string.h>

#include "content/content.h"
#include "core/clock.h"
#include "core/memory.h"
#include "core/options.h"
#include "core/random.h"
#include "tools/bench/tick/melee.h"

enum {
    BATTLE_SHIPS = 1000,
    // A jam is the same every time, so each tick's least time over a few runs leaves out the
    // machine's own hiccups.
    RUNS = 3,
    PEAK_TICKS = 2 * TICKS_PER_SECOND
};

static const double SCOUT_SPACING = 2.03; // in radii of a scout, so that they start just apart

typedef struct Jam {
    const char *name;
    uint32_t ships;
    double speed;         // towards the middle
    bool thrusting;       // at full throttle, facing the middle; otherwise they tumble
    bool mixed;           // every fifth is a bomber, and every 25th a corvette
    bool at_one_point;    // they start there
    const char *obstacle; // the class of a ship that lies in the middle, or NULL
} Jam;

static const Jam JAMS[] = {
    {"30 converge", 30, .speed = 100},
    {"125 converge", 125, .speed = 100},
    {"125 converge slowly", 125, .speed = 20},
    {"300 converge", 300, .speed = 100},
    {"30 thrust", 30, .thrusting = true},
    {"125 thrust", 125, .thrusting = true},
    {"125 on a frigate", 125, .speed = 50, .thrusting = true, .obstacle = "frigate"},
    {"125 on a station", 125, .speed = 50, .thrusting = true, .obstacle = "station"},
    {"125 of mixed sizes", 125, .speed = 100, .mixed = true},
    {"300 at one point", 300, .at_one_point = true},
};

// Sums over a run's ticks.
typedef struct Tally {
    double ships;
    double jammed;
    double clamped;
} Tally;

// The cells of a cubic lattice, a layer at a time.
static DVec3 lattice_place(uint32_t index, uint32_t count, double spacing)
{
    uint32_t side = 1;
    while (side * side * side < count) {
        side++;
    }
    uint32_t cell[3] = {index % side, index / side % side, index / side / side};
    double middle = (side - 1) / 2.0;
    return dvec3_scale(dvec3(cell[0] - middle, cell[1] - middle, cell[2] - middle), spacing);
}

static const Compound *compound_of(const Definitions *definitions, const char *class_name)
{
    const Catalogue *catalogue = &definitions->catalogue;
    return &catalogue->classes[catalogue_find_class(catalogue, class_name)].compound;
}

static void add_ship(Scenario *scenario, const Definitions *definitions, const Jam *jam,
                     uint32_t index)
{
    const char *class_name = "scout";
    double scout_spacing = SCOUT_SPACING * compound_of(definitions, "scout")->radius;
    double spacing = jam->at_one_point ? 0 : scout_spacing;
    if (jam->mixed) {
        class_name = index % 25 == 12 ? "corvette" : index % 5 == 0 ? "bomber" : "scout";
        spacing = compound_of(definitions, "corvette")->radius + scout_spacing;
    }
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "ship%u", index);
    ScenarioShip *ship = scenario_add_ship(scenario, id, class_name, "blue",
                                           jam->thrusting ? PILOT_SCRIPT : PILOT_NONE);
    ship->position = lattice_place(index, jam->ships, spacing);
    if (jam->obstacle) {
        ship->position.x +=
            (double)compound_of(definitions, jam->obstacle)->box.max[0] + 3 * spacing;
    }
    Random random = random_seeded(index, 0);
    DVec3 inwards = dvec3_direction(dvec3_negate(ship->position), DVEC3_FORWARD);
    DVec3 forward = jam->thrusting ? inwards : random_direction(&random);
    ship->velocity = dvec3_scale(inwards, jam->speed);
    ship->orientation = quat_facing(forward, random_direction(&random));
    if (jam->thrusting) {
        ship->script = MEMORY_NEW(MEMORY_TOOLS, ScriptStep, 1);
        ship->script_count = 1;
        ship->script->sets[SCRIPT_THROTTLE] = true;
        ship->script->values[SCRIPT_THROTTLE] = 1;
    } else {
        ship->spin = random_direction(&random);
    }
}

static Match *start_jam(Definitions *definitions, const Jam *jam)
{
    Scenario scenario = scenario_default();
    for (uint32_t i = 0; i < jam->ships; i++) {
        add_ship(&scenario, definitions, jam, i);
    }
    if (jam->obstacle) {
        scenario_add_ship(&scenario, "obstacle", jam->obstacle, "blue", PILOT_NONE);
    }
    Error error;
    Match *match = match_create(
        &(MatchSetup){.definitions = definitions, .scenario = &scenario, .seed = 1}, &error);
    ASSERT(match);
    scenario_free(&scenario);
    return match;
}

// Lowers each of `ticks` to what it took in this run.
static Tally run_jam(Definitions *definitions, const Jam *jam, double *ticks, bool first)
{
    Match *match = start_jam(definitions, jam);
    Tally tally = {0};
    for (uint32_t tick = 0; tick < TIMED_TICKS; tick++) {
        double start = clock_thread_time();
        match_step(match, &(Frame){0});
        double seconds = clock_thread_time() - start;
        ticks[tick] = first ? seconds : scalar_min(ticks[tick], seconds);
        const Space *space = match_world(match)->space;
        tally.ships += space_counts(space).objects;
        tally.jammed += space_last_step(space).jammed;
        tally.clamped += space_last_step(space).clamped;
    }
    match_destroy(match);
    return tally;
}

static void report_jam(Definitions *definitions, const Jam *jam, double battle_tick)
{
    double ticks[TIMED_TICKS] = {0};
    Tally tally = {0};
    for (int run = 0; run < RUNS; run++) {
        tally = run_jam(definitions, jam, ticks, run == 0);
    }
    double total = 0;
    double worst = 0;
    double recent = 0;
    double peak = 0;
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        total += ticks[tick];
        worst = scalar_max(worst, ticks[tick]);
        recent += ticks[tick] - (tick >= PEAK_TICKS ? ticks[tick - PEAK_TICKS] : 0);
        peak = scalar_max(peak, recent);
    }
    printf("%-20s %7.1f %7.1f %7.1f %8.1f %9.1f %9.1f\n", jam->name, tally.ships / TIMED_TICKS,
           tally.jammed / TIMED_TICKS, tally.clamped / TIMED_TICKS,
           total / TIMED_TICKS / battle_tick, peak / PEAK_TICKS / battle_tick, 1e3 * worst);
    fflush(stdout);
}

// The battle's mean tick, with its hiccups left out in the same way.
static double time_battle(Definitions *definitions)
{
    double ticks[TIMED_TICKS];
    for (int run = 0; run < RUNS; run++) {
        Melee melee = {.match = melee_start(definitions, BATTLE_SHIPS)};
        for (int tick = 0; tick < TIMED_TICKS; tick++) {
            melee_time_tick(&melee);
            ticks[tick] = run == 0 ? melee.ticks[tick] : scalar_min(ticks[tick], melee.ticks[tick]);
        }
        match_destroy(melee.match);
    }
    double total = 0;
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        total += ticks[tick];
    }
    return total / TIMED_TICKS;
}

int main(int count, char **words)
{
    const char *only = "";
    const Option options[] = {
        {"--only", "TEXT", "time only the jams whose names hold this", .text = &only},
    };
    const CommandLine line = {.program = "bench-jams",
                              .synopsis = "[OPTION...]",
                              .summary = "Times pile-ups of ships against a battle of 1,000.",
                              .options = options,
                              .option_count = COUNT_OF(options)};
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    Bundle bundle = {0};
    Error error;
    if (!bundle_gather(&bundle, NULL, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILED;
    }
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    double battle_tick = time_battle(content->definitions);
    printf("A tick of the battle of 1,000 takes %.2f ms.\n", 1e3 * battle_tick);
    printf("The costs of all 8 s and of the worst 2 s are multiples of that.\n");
    printf("%-20s %7s %7s %7s %8s %9s %9s\n", "jam", "bodies", "jammed", "clamped", "all 8 s",
           "worst 2 s", "worst ms");
    for (size_t i = 0; i < COUNT_OF(JAMS); i++) {
        if (strstr(JAMS[i].name, only)) {
            report_jam(content->definitions, &JAMS[i], battle_tick);
        }
    }
    content_destroy(content);
    return EXIT_DONE;
}
