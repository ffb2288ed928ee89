// Times the narrowphase and the bounce in a few scenes, against moving the same bodies with no
// collisions at all. All times are CPU time.
#include <stdio.h>

#include "collision/space.h"
#include "core/assert.h"
#include "core/clock.h"
#include "core/memory.h"
#include "core/options.h"
#include "tests/collision/specimens.h"

enum {
    MOST_BODIES = 10000,
    STEPS = 120,
    CASTS = 200000
};

typedef struct Scene {
    Compound fighter;
    Compound truss;
    Compound deck;
    Random random;
    Space *space;
    Body bodies[MOST_BODIES];
    const Compound *compounds[MOST_BODIES];
    uint32_t count;
    DVec3 thrust; // the acceleration of every fighter
} Scene;

typedef struct Trial {
    const char *name;
    void (*arrange)(Scene *scene);
} Trial;

static void add(Scene *scene, const Compound *compound, Body body)
{
    uint32_t id = scene->count++;
    body.orientation = quat_normalise(body.orientation);
    scene->bodies[id] = body;
    scene->compounds[id] = compound;
    space_set(scene->space, id, (SpaceMember){&scene->bodies[id], compound, 0.4, 0.2, NO_GROUP});
}

static void add_tumbling_fighter(Scene *scene, DVec3 position, DVec3 velocity)
{
    Body body = {position, velocity, .orientation = random_orientation(&scene->random)};
    body.spin = random_vector(&scene->random, -1, 1);
    add(scene, &scene->fighter, body);
}

static DVec3 grid_place(uint32_t index, uint32_t side, double spacing)
{
    uint32_t cell[3] = {index % side, index / side % side, index / side / side};
    double middle = (side - 1) / 2.0;
    return dvec3_scale(dvec3(cell[0] - middle, cell[1] - middle, cell[2] - middle), spacing);
}

static void open_flight(Scene *scene)
{
    for (uint32_t i = 0; i < MOST_BODIES; i++) {
        DVec3 velocity = dvec3_scale(random_direction(&scene->random), 100);
        add_tumbling_fighter(scene, grid_place(i, 22, 200), velocity);
    }
}

static void through_girders(Scene *scene)
{
    add(scene, &scene->truss, (Body){.spin = {0, 0, 0.05}});
    for (uint32_t i = 0; i < 100; i++) {
        add_tumbling_fighter(scene, dvec3(i % 2 == 0 ? 20 : -20, 0, 16.0 * i - 700),
                             dvec3(0, 0, -100));
    }
}

// Each runs through the other's open frames, and no girder touches.
static void threaded_stations(Scene *scene)
{
    add(scene, &scene->truss, (Body){.spin = {0, 0, 0.01}});
    add(scene, &scene->truss, (Body){{30, 30, 30}, {0, 0, 5}, .spin = {0, 0, -0.01}});
}

// At the fastest spin that a data file may give.
static void whirling_stations(Scene *scene)
{
    add(scene, &scene->truss, (Body){.spin = {1700, 0, 0}});
    add(scene, &scene->truss, (Body){{30, 30, 30}, .spin = {0, 1700, 0}});
}

static void resting_on_a_deck(Scene *scene)
{
    add(scene, &scene->deck, (Body){.position = {0, -6, 0}});
    for (uint32_t i = 0; i < 100; i++) {
        DVec3 place = grid_place(i, 10, 20);
        add(scene, &scene->fighter, (Body){.position = {place.x, 0, place.y}});
    }
    scene->thrust = dvec3(0, -45, 0);
}

static void pile_up(Scene *scene, uint32_t side)
{
    for (uint32_t i = 0; i < side * side * side; i++) {
        DVec3 place = grid_place(i, side, 17);
        add_tumbling_fighter(scene, place, dvec3_scale(dvec3_direction(place, DVEC3_ZERO), -100));
    }
}

static void small_pile_up(Scene *scene)
{
    pile_up(scene, 3);
}

static void large_pile_up(Scene *scene)
{
    pile_up(scene, 5);
}

static void all_at_one_point(Scene *scene)
{
    for (uint32_t i = 0; i < 200; i++) {
        add(scene, &scene->fighter, (Body){0});
    }
}

static void begin(Scene *scene, void (*arrange)(Scene *scene))
{
    space_destroy(scene->space);
    scene->space = space_create(MOST_BODIES, TICK_SECONDS);
    scene->random = random_seeded(1, 0);
    scene->count = 0;
    scene->thrust = DVEC3_ZERO;
    arrange(scene);
    space_refresh(scene->space);
}

static double time_coasting(Scene *scene)
{
    double start = clock_thread_time();
    for (int step = 0; step < STEPS; step++) {
        for (uint32_t id = 0; id < scene->count; id++) {
            body_advance(&scene->bodies[id], scene->compounds[id], TICK_SECONDS);
        }
    }
    return (clock_thread_time() - start) / STEPS;
}

static void time_steps(Scene *scene, const Trial *trial)
{
    begin(scene, trial->arrange);
    double total = 0;
    double worst = 0;
    uint32_t impacts = 0;
    for (int step = 0; step < STEPS; step++) {
        for (uint32_t id = 1; id < scene->count; id++) {
            Body *body = &scene->bodies[id];
            body->velocity = dvec3_add_scaled(body->velocity, scene->thrust, TICK_SECONDS);
            space_note_push(scene->space, id, dvec3_length(scene->thrust) * TICK_SECONDS);
        }
        double start = clock_thread_time();
        space_refresh(scene->space);
        impacts += space_step(scene->space).count;
        double seconds = clock_thread_time() - start;
        total += seconds;
        worst = scalar_max(worst, seconds);
    }
    printf("%-24s %6u %8u %10.1f %10.1f %10.1f\n", trial->name, scene->count, impacts,
           1e6 * total / STEPS, 1e6 * worst, total / STEPS / time_coasting(scene));
}

// Each cast starts 15 m from some body's centre.
static void time_casts(Scene *scene, const char *name, bool sweeps, double length, double radius)
{
    uint32_t hits = 0;
    double start = clock_thread_time();
    for (uint32_t i = 0; i < CASTS; i++) {
        DVec3 centre = scene->bodies[random_below(&scene->random, scene->count)].position;
        Cast cast = {dvec3_add_scaled(centre, random_direction(&scene->random), 15),
                     .radius = radius};
        cast.travel = dvec3_scale(random_direction(&scene->random), length);
        CastHit hit;
        hits += (sweeps ? space_sweep : space_cast)(scene->space, &cast, &hit);
    }
    printf("%-40s %5.1f%% hit %8.2f us\n", name, 100.0 * hits / CASTS,
           1e6 * (clock_thread_time() - start) / CASTS);
}

static void run_trials(Scene *scene)
{
    const Trial trials[] = {
        {"open flight", open_flight},
        {"through girders", through_girders},
        {"threaded stations", threaded_stations},
        {"whirling stations", whirling_stations},
        {"resting on a deck", resting_on_a_deck},
        {"small pile-up", small_pile_up},
        {"large pile-up", large_pile_up},
        {"all at one point", all_at_one_point},
    };
    printf("%-24s %6s %8s %10s %10s %10s\n", "scene", "bodies", "impacts", "mean us", "worst us",
           "x coasting");
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        time_steps(scene, &trials[i]);
    }
    printf("\n");
    begin(scene, through_girders);
    time_casts(scene, "bolt's step among girders", true, 12, 0);
    time_casts(scene, "300 m cast of an 8 m ball among girders", false, 300, 8);
}

int main(int count, char **words)
{
    const CommandLine line = {.program = "bench-contacts",
                              .synopsis = "",
                              .summary = "Times contacts, bounces and casts in a few scenes."};
    ExitStatus status;
    if (!options_parse(&line, count - 1, words + 1, &status)) {
        return (int)status;
    }
    Scene *scene = MEMORY_NEW(MEMORY_TOOLS, Scene, 1);
    scene->fighter = fighter_compound();
    scene->truss = truss_compound(32);
    scene->deck = box_compound(dvec3(400, 10, 400), 1e10);
    run_trials(scene);
    space_destroy(scene->space);
    compound_free(&scene->fighter);
    compound_free(&scene->truss);
    compound_free(&scene->deck);
    memory_free(scene);
    return EXIT_DONE;
}
