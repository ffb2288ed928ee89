// How large a fighter looks while the player fires at it, through the game's own chase camera and
// default settings. A veteran flies the player's ship.
#include <stdlib.h>

#include "game/settings.h"
#include "render/camera/camera_rig.h"
#include "tests/fleet/balance.h"
#include "tests/support/test.h"
#include "tools/lab/stand_in.h"

static const double SCREEN[2] = {1280, 720};
static const double LEAST_PIXELS = 40;
static const double BATTLE_SECONDS = 120;
static const double TELLING_SECONDS = 10; // of fire, from which one battle is judged by itself

enum {
    SEEDS = 3
};

// One for each tick with the trigger held on a fighter.
typedef struct Samples {
    double *pixels;
    uint32_t count;
} Samples;

static Camera chase_camera(const World *world, const Ship *ship)
{
    Settings settings;
    settings_reset(&settings);
    CameraWish wish = {
        .mode = CAMERA_CHASE,
        .subject = {.position = ship->body.position,
                    .velocity = ship->body.velocity,
                    .orientation = ship->body.orientation,
                    .box = world_class_of(world, ship)->compound.box},
        .boost = ship->flags & SHIP_BOOSTING ? 1 : 0,
        .field_of_view = settings.field_of_view,
    };
    CameraRig rig = {0};
    camera_rig_update(&rig, &wish, TICK_SECONDS);
    return rig.camera;
}

// The longer side of the rectangle round all that is left of a ship. 0 if it is off the screen.
static double pixels_across(const World *world, const Camera *camera, const Ship *ship)
{
    if (!camera_project(camera, SCREEN[0], SCREEN[1], ship->body.position).on_screen) {
        return 0;
    }
    const Compound *compound = world_compound_of(world, ship);
    DVec3 low = {HUGE_VAL, HUGE_VAL, 0};
    DVec3 high = dvec3_negate(low);
    FOR_EACH_PART (part, &compound->parts) {
        const Solid *solid = &compound->solids[part];
        for (uint32_t i = 0; i < solid->vertex_count; i++) {
            DVec3 vertex = body_to_world(&ship->body, dvec3_from_float(solid->vertices[i]));
            ScreenPoint point = camera_project(camera, SCREEN[0], SCREEN[1], vertex);
            low = dvec3(fmin(low.x, (double)point.x), fmin(low.y, (double)point.y), 0);
            high = dvec3(fmax(high.x, (double)point.x), fmax(high.y, (double)point.y), 0);
        }
    }
    return fmax(high.x - low.x, high.y - low.y);
}

static void sample_tick(const Match *match, Samples *samples)
{
    const World *world = match_world(match);
    const Ship *own = &world->ships[match_seat(match, 0)->slot];
    const Ship *target = world_find_present(world, own->input.target);
    if (own->status == SHIP_FLYING && input_holds(&own->input, BUTTON_FIRE) && target &&
        world_class_of(world, target)->role == ROLE_FIGHTER) {
        Camera camera = chase_camera(world, own);
        *MEMORY_APPEND(MEMORY_MATCH, samples->pixels, samples->count) =
            pixels_across(world, &camera, target);
    }
}

static void sample_battle(const MatchSetup *setup, Samples *samples)
{
    Error error;
    Match *match = match_create(setup, &error);
    assert_non_null(match);
    StandIn stand_in = stand_in_make(match, "veteran");
    while (match_outcome(match) == OUTCOME_OPEN &&
           match_tick(match) * TICK_SECONDS < BATTLE_SECONDS) {
        Frame frame = stand_in_frame(&stand_in, match);
        match_step(match, &frame);
        sample_tick(match, samples);
    }
    stand_in_free(&stand_in);
    match_destroy(match);
}

static int compare_pixels(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double report_median(const char *name, double *pixels, uint32_t count)
{
    ASSERT(pixels);
    qsort(pixels, count, sizeof *pixels, compare_pixels);
    print_message("%-12s %4.0f s of fire, median %2.0f pixels, quartiles %2.0f and %2.0f\n", name,
                  count * TICK_SECONDS, pixels[count / 2], pixels[count / 4],
                  pixels[3 * count / 4]);
    return pixels[count / 2];
}

static void a_fighter_under_the_players_fire_is_typically_40_pixels_across(void **state)
{
    (void)state;
    static const char *const battles[] = {"dogfight", "fleet_action", "girders", "convoy",
                                          "survival"};
    Arena arena = arena_open(NULL, 0);
    Samples samples = {0};
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(battles); i++) {
        Error error;
        MatchSetup setup = {.definitions = arena.content->definitions,
                            .scenario = content_find_scenario(arena.content, battles[i], &error)};
        uint32_t first = samples.count;
        for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
            sample_battle(&setup, &samples);
        }
        uint32_t count = samples.count - first;
        if (count * TICK_SECONDS >= TELLING_SECONDS) {
            least = fmin(least, report_median(battles[i], samples.pixels + first, count));
        }
    }
    assert_between(samples.count * TICK_SECONDS, 6 * TELLING_SECONDS, HUGE_VAL);
    least = fmin(least, report_median("all", samples.pixels, samples.count));
    assert_between(least, LEAST_PIXELS, HUGE_VAL);
    memory_free(samples.pixels);
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fighter_under_the_players_fire_is_typically_40_pixels_across),
    };
    return RUN_TESTS(tests);
}
