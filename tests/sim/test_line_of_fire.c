#include "sim/weapons/line_of_fire.h"
#include "tests/sim/range.h"

// From the first ship, straight ahead at the second.
static bool is_clear(Range *range, uint32_t weapon)
{
    World *world = range->world;
    world_refresh(world);
    const Body *body = &world->ships[0].body;
    LineOfFire line = {
        .shooter = &world->ships[0],
        .weapon = &range->weapons[weapon],
        .muzzle = {body->position, body->velocity},
        .direction = DVEC3_FORWARD,
        .target = &world->ships[1],
        .seconds = -world->ships[1].body.position.z / range->weapons[weapon].speed,
    };
    return line_of_fire_is_clear(world, &line);
}

static Ship *open_with_bystander(Range *range, uint16_t team, DVec3 position)
{
    range_open_with_fighter(range);
    range_place(range, BLOCK, RED, dvec3(0, 0, -600));
    return range_place(range, BLOCK, team, position);
}

static void a_friend_is_met_where_it_will_be(void **state)
{
    Range *range = *state;
    Ship *friend = open_with_bystander(range, BLUE, dvec3(-50, 0, -300));
    assert_true(is_clear(range, CANNON));
    friend->body.velocity.x = 100; // 50 m in the half second that the bolt takes
    assert_false(is_clear(range, CANNON));
    friend->body.position.x = 0;
    assert_true(is_clear(range, CANNON));
    range->world->ships[0].body.velocity.x = 100;
    assert_false(is_clear(range, CANNON));
}

static void a_friend_behind_the_target_counts_only_if_a_shot_can_get_past(void **state)
{
    Range *range = *state;
    open_with_bystander(range, BLUE, dvec3(0, 0, -700));
    assert_true(is_clear(range, CANNON));
    range->weapons[CANNON].spread = range->weapons[FLAK].spread = 2; // 21 m, at a 10 m block
    assert_false(is_clear(range, CANNON));
    assert_true(is_clear(range, FLAK));

    range->weapons[CANNON].spread = 0;
    range->weapons[CANNON].damage = 20000;
    range->world->bolts[range->world->bolt_count++] =
        (Shot){{0, 0, -100}, {0, 0, -600}, 1, NO_SHIP, BLUE, 0, CANNON};
    assert_false(is_clear(range, CANNON));
}

static void a_rock_blocks_only_from_in_front_and_an_enemy_never(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].spread = 2;
    Ship *rock = open_with_bystander(range, TEAM_NEUTRAL, dvec3(0, 0, -700));
    assert_true(is_clear(range, CANNON));
    rock->body.position.z = -300;
    assert_false(is_clear(range, CANNON));
    open_with_bystander(range, RED, dvec3(0, 0, -300));
    assert_true(is_clear(range, CANNON));
}

static void a_burst_is_kept_its_radius_from_a_prize(void **state)
{
    Range *range = *state;
    open_with_bystander(range, RED, dvec3(30, 0, -600));
    world_mark_prize(range->world, 2, BLUE, SYSTEM_ENGINE);
    assert_true(is_clear(range, CANNON));
    assert_false(is_clear(range, FLAK));
}

static DVec3 random_velocity(Random *random)
{
    DVec3 direction = random_direction(random);
    return dvec3_scale(direction, 40 * random_unit(random));
}

static void turrets_never_hit_a_friend_that_holds_its_course(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].spread = 1.5;
    range->weapons[CANNON].speed = 300;
    range->classes[BLOCK].parts[0].shape.size = dvec3(30, 30, 30);
    Random random = random_seeded(1, 0);
    uint32_t on_enemies = 0;
    for (int trial = 0; trial < 60; trial++) {
        range_open(range);
        range_place(range, GUNBOAT, BLUE, DVEC3_ZERO)->body.velocity = random_velocity(&random);
        Ship *enemy = range_place(range, BLOCK, RED, dvec3(0, 100, -500));
        Ship *friend = range_place(range, BLOCK, BLUE, dvec3(0, 50, -250));
        if (trial % 2 == 1) {
            friend->body.position = dvec3(0, 130, -650);
        }
        friend->body.velocity = random_velocity(&random);
        friend->body.position = dvec3_add_scaled(friend->body.position, friend->body.velocity, -2);
        range_run(range, 5);
        assert_int_equal(range_hits_on(range, friend), 0);
        on_enemies += range_hits_on(range, enemy);
    }
    assert_true(on_enemies > 60 * 10); // of some 25 a trial with nobody in the way
}

static void a_blocked_turret_finds_another_target(void **state)
{
    Range *range = *state;
    range_open(range);
    range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    range_place(range, BLOCK, RED, dvec3(0, 6, -400));
    range_place(range, BLOCK, BLUE, dvec3(0, 6, -300));
    Ship *further = range_place(range, BLOCK, RED, dvec3(100, 6, -500));
    range_run(range, 5);
    assert_true(range_hits_on(range, further) > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_friend_is_met_where_it_will_be),
        RANGE_TEST(a_friend_behind_the_target_counts_only_if_a_shot_can_get_past),
        RANGE_TEST(a_rock_blocks_only_from_in_front_and_an_enemy_never),
        RANGE_TEST(a_burst_is_kept_its_radius_from_a_prize),
        RANGE_TEST(turrets_never_hit_a_friend_that_holds_its_course),
        RANGE_TEST(a_blocked_turret_finds_another_target),
    };
    return RUN_TESTS(tests);
}
