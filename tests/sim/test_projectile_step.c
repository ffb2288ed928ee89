// Bolts are sifted in batches before any is looked at closely. None may lose its hit by that.
#include "sim/weapons/projectile_step.h"
#include "sim/weapons/shot.h"
#include "tests/sim/range.h"

enum {
    VOLLEY = 150 // bolts, which fill two batches and part of a third
};

static const double TOUGH = 1e6; // hit points that outlast a volley

// Most are about as fast as a gun's bolts, and some far faster.
static DVec3 random_velocity(Random *random)
{
    double most = random_chance(random, 0.8) ? 1200 : 30000;
    DVec3 direction = random_direction(random);
    return dvec3_scale(direction, random_range(random, 0, most));
}

// Somewhere from beside the origin to a million kilometres out.
static Shot random_course(Random *random)
{
    DVec3 direction = random_direction(random);
    Shot course = {.position = dvec3_scale(direction, pow(10, random_range(random, 1, 9)))};
    course.velocity = random_velocity(random);
    return course;
}

// Some bolts are `reach` from the target's centre at a moment of the coming tick, and must end. The
// others are far off, and must fly on in their order.
static void check_volley(Range *range, Random *random, const Shot *target, double reach)
{
    World *world = range->world;
    DVec3 survivors[VOLLEY];
    uint32_t survivor_count = 0;
    for (uint32_t i = 0; i < VOLLEY; i++) {
        bool misses = random_chance(random, 0.5);
        double share = random_unit(random);
        DVec3 velocity = random_velocity(random);
        DVec3 point = dvec3_add_scaled(shot_position_at(target, share), random_direction(random),
                                       misses ? 5000 : reach);
        range_shoot(range, dvec3_add_scaled(point, velocity, -share * TICK_SECONDS), velocity);
        if (misses) {
            survivors[survivor_count++] = shot_position_at(&world->bolts[i], 1);
        }
    }
    world_refresh(world);
    projectile_step_box_missiles(world);
    projectile_step_fly(world);
    assert_int_equal(world->bolt_count, survivor_count);
    for (uint32_t i = 0; i < survivor_count; i++) {
        assert_dvec3_near(world->bolts[i].position, survivors[i], 0);
    }
}

static void open_with_room_for_a_volley(Range *range)
{
    range->weapons[CANNON].shots_per_second = 30;
    range->classes[BLOCK].parts[0].hit_points = TOUGH;
    range_open(range);
}

static void every_bolt_that_meets_a_ship_ends_wherever_and_however_fast(void **state)
{
    Range *range = *state;
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 300; trial++) {
        open_with_room_for_a_volley(range);
        Shot course = random_course(&random);
        range->placed = random_below(&random, RANGE_SLOTS);
        range_place(range, BLOCK, BLUE, course.position)->body.velocity = course.velocity;
        check_volley(range, &random, &course, 4.9);
    }
}

static void every_bolt_that_meets_a_torpedo_ends_wherever_and_however_fast(void **state)
{
    Range *range = *state;
    Random random = random_seeded(2, 0);
    for (int trial = 0; trial < 300; trial++) {
        open_with_room_for_a_volley(range);
        Shot course = random_course(&random);
        range->world->missiles[range->world->missile_count++] = (Missile){
            .shot = {course.position, course.velocity, 2, NO_SHIP, BLUE, 0, TORPEDO},
            .hit_points = TOUGH,
            .serial = 1,
        };
        check_volley(range, &random, &course, 0.98 * range->weapons[TORPEDO].radius);
    }
}

static void flak_bursts_when_its_life_runs_out_far_from_anything(void **state)
{
    Range *range = *state;
    range_open(range);
    range_shoot(range, DVEC3_ZERO, dvec3(600, 0, 0));
    range->world->bolts[0].weapon = FLAK;
    range->world->bolts[0].life = 0.505;
    range_run(range, 1);
    assert_dvec3_near(range_last(range, EVENT_BURST)->position, dvec3(303, 0, 0), 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(every_bolt_that_meets_a_ship_ends_wherever_and_however_fast),
        RANGE_TEST(every_bolt_that_meets_a_torpedo_ends_wherever_and_however_fast),
        RANGE_TEST(flak_bursts_when_its_life_runs_out_far_from_anything),
    };
    return RUN_TESTS(tests);
}
