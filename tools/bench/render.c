// What a frame costs: a fight against the empty sky behind it, the view from a cockpit against the
// chase camera's, and the draw calls of a great battle. Exits with 1 if any misses its target.

#include <SDL.h>
#include <stdio.h>
#include <time.h>

#include "content/content.h"
#include "core/clock.h"
#include "tools/photo/studio.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FIGHT_FRAMES = 120,
    TICKS_PER_FRAME = 10,
    BATTLE_FRAMES = 6,
    BATTLE_TICKS_PER_FRAME = 120,
    MOST_DRAW_CALLS = 99
};

static const double DEAREST_FIGHT = 2;      // times the empty sky
static const double DEAREST_COCKPIT = 1.25; // times the chase view
static const char *const FLOWN[] = {"scout", "bomber", "raider_heavy", "frigate", "carrier"};
static const Frame ALL_AI;

typedef struct Squadron {
    const char *classes[2]; // blue and red
    uint32_t count;         // on each side
    double scatter;
} Squadron;

static const Squadron EIGHT_A_SIDE[] = {{{"scout", "raider"}, 8, 0}};
static const Squadron FIVE_HUNDRED_A_SIDE[] = {
    {{"scout", "raider"}, 200, 900},
    {{"interceptor", "raider"}, 120, 900},
    {{"heavy_fighter", "raider_heavy"}, 100, 900},
    {{"bomber", "raider_bomber"}, 64, 900},
    {{"corvette", "raider_corvette"}, 12, 1400},
    {{"frigate", "raider_frigate"}, 3, 1800},
    {{"carrier", "raider_frigate"}, 1, 2600},
};

// Seconds. The processor's time counts every thread, since a software renderer uses several.
typedef struct Cost {
    double processor;
    double wall;
} Cost;

static Cost cost_now(void)
{
    return (Cost){(double)clock() / CLOCKS_PER_SEC, clock_now()};
}

// Two fleets that face each other under the sky of the dogfight.
static bool stage(Studio *studio, const Content *content, const Squadron *squadrons, size_t count,
                  double gap, Error *error)
{
    const Scenario *dogfight = content_find_scenario(content, "dogfight", error);
    if (!dogfight) {
        return false;
    }
    Scenario scenario = scenario_default();
    scenario.sky = dogfight->sky;
    for (size_t i = 0; i < 2 * count; i++) {
        const Squadron *squadron = &squadrons[i / 2];
        bool is_red = i % 2;
        char id[NAME_SIZE];
        text_format(id, sizeof id, "wing%zu", i);
        ScenarioShip *entry = scenario_add_ship(&scenario, id, squadron->classes[is_red],
                                                is_red ? "red" : "blue", "regular");
        entry->count = squadron->count;
        entry->scatter = squadron->scatter;
        entry->position.z = is_red ? -gap : 0;
        entry->orientation = is_red ? (Quat){0, 1, 0, 0} : QUAT_IDENTITY;
    }
    Match *match = match_create(&(MatchSetup){content->definitions, &scenario, .seed = 1}, error);
    scenario_free(&scenario);
    if (match) {
        studio_set_match(studio, match);
    }
    return match != NULL;
}

// Steps on, and returns the first ship that still flies.
static const ViewShip *play(Studio *studio, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        studio_step(studio, &ALL_AI);
    }
    view_clear_events(&studio->view); // their effects have been started
    const ViewShip *ship = studio->view.ships;
    while (!view_ship_is_present(ship) && ship + 1 < studio->view.ships + studio->view.ship_count) {
        ship++;
    }
    return ship;
}

static RenderShot shot_of(const Studio *studio, const ViewShip *ship, CameraMode mode)
{
    return (RenderShot){studio_rig_camera(studio, ship, mode, (CameraLook){0}), WIDTH, HEIGHT,
                        mode == CAMERA_COCKPIT ? ship->handle : NO_SHIP};
}

static void time_frame(Studio *studio, Renderer *renderer, const View *view, RenderShot shot,
                       Cost *total)
{
    Cost start = cost_now();
    renderer_advance(renderer, view, 0);
    renderer_draw(renderer, view, &shot);
    studio_present(studio);
    Cost end = cost_now();
    total->processor += end.processor - start.processor;
    total->wall += end.wall - start.wall;
}

static void print_cost(const char *name, Cost cost, int frames)
{
    printf("  %-22s %7.1f ms of processor time, %6.1f ms by the clock\n", name,
           1000 * cost.processor / frames, 1000 * cost.wall / frames);
}

// A second renderer, which has seen no battle, draws the empty sky through the same cameras. The
// two take turns, so that whatever else the machine does falls on both. Returns their ratio.
static double compare_with_sky(Studio *studio, Renderer *idle, int frames)
{
    View empty = {.revision = 1, .sky = studio->view.sky};
    Cost warming = {0};
    Cost unused = {0};
    Cost fight = {0};
    Cost inside = {0};
    Cost sky = {0};
    // The first frame paints the sky and compiles the shaders.
    for (int frame = -1; frame < frames; frame++) {
        const ViewShip *ship = play(studio, TICKS_PER_FRAME * FIGHT_FRAMES / frames);
        RenderShot shot = shot_of(studio, ship, CAMERA_CHASE);
        time_frame(studio, studio->renderer, &studio->view, shot, frame < 0 ? &warming : &fight);
        time_frame(studio, idle, &empty, shot, frame < 0 ? &unused : &sky);
        time_frame(studio, studio->renderer, &studio->view, shot_of(studio, ship, CAMERA_COCKPIT),
                   frame < 0 ? &unused : &inside);
    }
    print_cost("first frame", warming, 1);
    print_cost("empty sky", sky, frames);
    print_cost("8 v 8", fight, frames);
    printf("  %-22s %7.2f\n", "8 v 8 over empty sky", fight.processor / sky.processor);
    printf("  %-22s %7.2f\n", "  from the cockpit", inside.processor / sky.processor);
    return fight.processor / sky.processor;
}

// The same moments of a fight from the chase camera and from inside the ship, in turn. Returns
// their ratio.
static double compare_with_chase(Studio *studio, const char *name, int frames)
{
    Cost costs[2] = {0};
    Cost unused = {0};
    for (int frame = -1; frame < frames; frame++) {
        const ViewShip *ship = play(studio, TICKS_PER_FRAME * FIGHT_FRAMES / frames);
        for (int inside = 0; inside < 2; inside++) {
            time_frame(studio, studio->renderer, &studio->view,
                       shot_of(studio, ship, inside ? CAMERA_COCKPIT : CAMERA_CHASE),
                       frame < 0 ? &unused : &costs[inside]);
        }
    }
    double ratio = costs[1].processor / costs[0].processor;
    printf("  inside %-15s %7.2f times the chase camera: %.1f ms over %.1f\n", name, ratio,
           1000 * costs[1].processor / frames, 1000 * costs[0].processor / frames);
    return ratio;
}

// The player's ship is the first of its fleet.
static bool measure_cockpits(Studio *studio, const Content *content, int frames, double *dearest,
                             Error *error)
{
    for (size_t i = 0; i < COUNT_OF(FLOWN); i++) {
        const Squadron fleet[] = {{{FLOWN[i], "raider"}, 1, 0}, {{"scout", "raider"}, 7, 1200}};
        if (!stage(studio, content, fleet, COUNT_OF(fleet), 900, error)) {
            return false;
        }
        *dearest = scalar_max(*dearest, compare_with_chase(studio, FLOWN[i], frames));
    }
    return true;
}

// Returns the most draw calls in any frame.
static uint32_t watch_battle(Studio *studio)
{
    RenderStats most = {0};
    Cost cost = {0};
    for (int frame = 0; frame < BATTLE_FRAMES; frame++) {
        RenderShot shot = shot_of(studio, play(studio, BATTLE_TICKS_PER_FRAME), CAMERA_CHASE);
        time_frame(studio, studio->renderer, &studio->view, shot, &cost);
        RenderStats stats = renderer_stats(studio->renderer);
        most.draw_calls = u32_max(most.draw_calls, stats.draw_calls);
        most.ships_drawn = u32_max(most.ships_drawn, stats.ships_drawn);
    }
    print_cost("1,000 ships", cost, BATTLE_FRAMES);
    printf("  %-22s %7u, for up to %u hulls in view\n", "draw calls at most", most.draw_calls,
           most.ships_drawn);
    return most.draw_calls;
}

static bool measure(Studio *studio, const Content *content, RenderQuality quality, Error *error)
{
    printf("%s quality, %dx%d, on a %s renderer\n", quality == RENDER_LOW ? "Low" : "High", WIDTH,
           HEIGHT, renderer_is_software(studio->renderer) ? "software" : "hardware");
    renderer_configure(studio->renderer, (RenderSettings){.quality = quality});
    if (!stage(studio, content, EIGHT_A_SIDE, COUNT_OF(EIGHT_A_SIDE), 900, error)) {
        return false;
    }
    Renderer *idle = renderer_create(SDL_GL_GetProcAddress, error);
    if (!idle) {
        return false;
    }
    renderer_configure(idle, renderer_settings(studio->renderer));
    int frames = quality == RENDER_LOW ? FIGHT_FRAMES : FIGHT_FRAMES / 10;
    double ratio = compare_with_sky(studio, idle, frames);
    renderer_destroy(idle);
    double cockpit = 0;
    if (!measure_cockpits(studio, content, frames, &cockpit, error) ||
        !stage(studio, content, FIVE_HUNDRED_A_SIDE, COUNT_OF(FIVE_HUNDRED_A_SIDE), 2400, error)) {
        return false;
    }
    uint32_t draw_calls = watch_battle(studio);
    if (quality == RENDER_LOW && ratio > DEAREST_FIGHT) {
        return FAIL(error, "the fight costs more than %.0f times the empty sky", DEAREST_FIGHT);
    }
    if (quality == RENDER_LOW && cockpit > DEAREST_COCKPIT) {
        return FAIL(error, "a cockpit costs more than %.2f times the chase view", DEAREST_COCKPIT);
    }
    return draw_calls <= MOST_DRAW_CALLS || FAIL(error, "more than %d draw calls", MOST_DRAW_CALLS);
}

int main(int count, char **arguments)
{
    bool high = false;
    const Option options[] = {
        {"--high", NULL, "measure high quality in place of low", .flag = &high}};
    CommandLine line = {.program = "bench-render",
                        .synopsis = "[--high]",
                        .summary = "Measures what a frame costs.",
                        .options = options,
                        .option_count = COUNT_OF(options)};
    ExitStatus status = EXIT_DONE;
    if (!options_parse(&line, count - 1, arguments + 1, &status)) {
        return (int)status;
    }
    Error error;
    Bundle bundle = {0};
    Studio studio = {0};
    Content *content =
        bundle_gather(&bundle, NULL, &error) ? content_load(&bundle, LOAD_AS_GIVEN) : NULL;
    bool met = content && studio_open(&studio, WIDTH, HEIGHT, &error) &&
               measure(&studio, content, high ? RENDER_HIGH : RENDER_LOW, &error);
    if (!met) {
        fprintf(stderr, "bench-render: %s\n", error.message);
    }
    studio_close(&studio);
    content_destroy(content);
    return met ? EXIT_DONE : EXIT_FAILED;
}
