#include "core/random.h"
#include "render/camera/camera_rig.h"
#include "tests/render/fixture.h"
#include "tests/support/test.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720
};

static const Camera SQUARE_CAMERA = {{0, 0, 0}, {0, 0, 0, 1}, 90, 90};

static CameraWish wish_for(CameraMode mode, float length)
{
    Aabb box = {{-length / 3, -length / 8, -length / 2}, {length / 3, length / 8, length / 2}};
    return (CameraWish){
        .mode = mode,
        .subject = {.position = {40000, -30000, 200}, .orientation = QUAT_IDENTITY, .box = box},
        .field_of_view = 60,
        .lag = true,
        .shake = true};
}

static void run(CameraRig *rig, const CameraWish *wish, double seconds, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        camera_rig_update(rig, wish, seconds / frames);
    }
}

static DVec3 sight(const CameraRig *rig)
{
    return quat_rotate(rig->camera.orientation, DVEC3_FORWARD);
}

static void point_at_half_the_field_of_view_is_on_the_top_edge(void **state)
{
    (void)state;
    ScreenPoint point = camera_project(&SQUARE_CAMERA, WIDTH, HEIGHT, dvec3(5, 10, -10));
    assert_near((double)point.x, 640 + 180, 1e-3);
    assert_near((double)point.y, 0, 1e-3);
    assert_near(point.depth, 10, 1e-12);
}

static void point_behind_lies_off_the_screen_on_its_own_side(void **state)
{
    (void)state;
    ScreenPoint point = camera_project(&SQUARE_CAMERA, WIDTH, HEIGHT, dvec3(-1, 1, 50));
    assert_false(point.on_screen);
    assert_true(point.x < 0 && point.y < 0 && point.depth < 0);
    assert_false(camera_project(&SQUARE_CAMERA, WIDTH, HEIGHT, DVEC3_ZERO).on_screen);
}

static void ray_through_a_pixel_projects_back_to_it_far_from_the_origin(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 200; trial++) {
        Camera camera = {dvec3_scale(random_direction(&random), 50000), .field_of_view = 65};
        camera.orientation = quat_facing(random_direction(&random), DVEC3_UP);
        double x = random_range(&random, 0, WIDTH);
        double y = random_range(&random, 0, HEIGHT);
        DVec3 a_metre_away = dvec3_add(camera.position, camera_ray(&camera, WIDTH, HEIGHT, x, y));
        ScreenPoint point = camera_project(&camera, WIDTH, HEIGHT, a_metre_away);
        assert_true(point.on_screen);
        assert_near(hypot((double)point.x - x, (double)point.y - y), 0, 1e-3);
    }
}

static void chase_shows_any_size_of_ship_whole_and_below_the_reticle(void **state)
{
    (void)state;
    const float lengths[] = {12, 60, 800, 2000};
    for (int i = 0; i < 4; i++) {
        CameraWish wish = wish_for(CAMERA_CHASE, lengths[i]);
        CameraRig rig = {0};
        run(&rig, &wish, 1, 60);
        const Aabb *box = &wish.subject.box;
        for (int corner = 0; corner < 8; corner++) {
            vec3s local = {{(corner & 1 ? box->max : box->min)[0],
                            (corner & 2 ? box->max : box->min)[1],
                            (corner & 4 ? box->max : box->min)[2]}};
            ScreenPoint point =
                camera_project(&rig.camera, WIDTH, HEIGHT,
                               dvec3_add(wish.subject.position, dvec3_from_float(local)));
            assert_true(point.on_screen);
            assert_true((double)point.y > 0.55 * HEIGHT);
        }
    }
}

static void chase_turns_to_the_aim_alike_at_any_frame_rate(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    CameraRig slow = {0};
    run(&slow, &wish, 1, 1);
    CameraRig fast = slow;
    wish.aim = dvec3(0.5, 0, -sqrt(0.75));
    run(&slow, &wish, 0.1, 3);
    run(&fast, &wish, 0.1, 24);
    assert_between(degrees_from_radians(dvec3_angle(sight(&slow), wish.aim)), 1, 15);
    assert_dvec3_near(sight(&fast), sight(&slow), 1e-9);
    run(&slow, &wish, 0.5, 15);
    assert_near(degrees_from_radians(dvec3_angle(sight(&slow), wish.aim)), 0, 0.05);
}

static void without_lag_and_shake_the_camera_is_rigid(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    wish.lag = false;
    wish.shake = false;
    CameraRig rig = {0};
    run(&rig, &wish, 1, 1);
    DVec3 offset = dvec3_sub(rig.camera.position, wish.subject.position);

    camera_rig_jolt(&rig, 1, DVEC3_UP);
    wish.boost = 1;
    wish.subject.velocity = dvec3(150, 0, 0);
    wish.subject.orientation = quat_from_rotation_vector(dvec3(0.3, 1, 2));
    run(&rig, &wish, 0.01, 1);
    assert_dvec3_near(dvec3_sub(rig.camera.position, wish.subject.position),
                      quat_rotate(wish.subject.orientation, offset), 1e-6);
    assert_dvec3_near(sight(&rig), quat_rotate(wish.subject.orientation, DVEC3_FORWARD), 1e-9);
    assert_near(rig.camera.field_of_view, 60, 1e-12);
}

static void jolt_shakes_the_camera_and_dies_away(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_COCKPIT, 12);
    CameraRig rig = {0};
    camera_rig_jolt(&rig, 1, DVEC3_UP);
    run(&rig, &wish, 0.02, 1);
    assert_between(degrees_from_radians(dvec3_angle(sight(&rig), DVEC3_FORWARD)), 0.1, 3);
    run(&rig, &wish, 1, 60);
    assert_dvec3_near(sight(&rig), DVEC3_FORWARD, 1e-12);
}

static void aiming_through_straight_up_does_not_flip_the_view(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    CameraRig rig = {0};
    run(&rig, &wish, 1, 1);
    for (int degrees = 0; degrees <= 100; degrees += 2) {
        DVec3 up_before = quat_rotate(rig.camera.orientation, DVEC3_UP);
        wish.aim =
            dvec3(0.01, sin(radians_from_degrees(degrees)), -cos(radians_from_degrees(degrees)));
        run(&rig, &wish, 1.0 / 60, 1);
        assert_between(degrees_from_radians(
                           dvec3_angle(up_before, quat_rotate(rig.camera.orientation, DVEC3_UP))),
                       0, 3);
    }
}

static void target_and_look_back_face_what_they_are_for(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_TARGET, 12);
    CameraSubject target = {.position = dvec3_add(wish.subject.position, dvec3(-900, 0, 0))};
    wish.target = &target;
    CameraRig rig = {0};
    run(&rig, &wish, 0.01, 1);
    assert_dvec3_near(sight(&rig), dvec3(-1, 0, 0), 1e-9);
    assert_true(camera_project(&rig.camera, WIDTH, HEIGHT, wish.subject.position).on_screen);

    wish.mode = CAMERA_LOOK_BACK;
    run(&rig, &wish, 0.01, 1);
    assert_dvec3_near(sight(&rig), dvec3(0, 0, 1), 1e-9);
    assert_dvec3_near(quat_rotate(rig.camera.orientation, DVEC3_UP), DVEC3_UP, 1e-9);
}

static void orbit_keeps_the_ship_in_the_middle_and_stays_outside_it(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_ORBIT, 800);
    wish.turn = dvec3(0.02, 0.05, 0);
    wish.move.z = -100;
    CameraRig rig = {0};
    run(&rig, &wish, 1, 60);
    DVec3 to_ship = dvec3_sub(wish.subject.position, rig.camera.position);
    assert_near(dvec3_angle(sight(&rig), to_ship), 0, 1e-9);
    assert_between(dvec3_length(to_ship), dvec3_length(dvec3(800.0 / 3, 100, 400)), 800);
}

static void free_camera_flies_on_from_where_the_last_one_was(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    CameraRig rig = {0};
    run(&rig, &wish, 1, 1);
    DVec3 start = rig.camera.position;
    wish.mode = CAMERA_FREE;
    wish.subject.position = DVEC3_ZERO;
    wish.move = dvec3(0, 0, -2);
    run(&rig, &wish, 1, 10);
    assert_dvec3_near(rig.camera.position, dvec3_add(start, dvec3(0, 0, -20)), 1e-9);
}

// A view of one box, whose centre is `offset` from the subject.
static RenderFixture *set_obstacle(CameraWish *wish, DVec3 size, DVec3 offset)
{
    RenderFixture *fixture = fixture_create();
    PartDef box = fixture_box(size, DVEC3_ZERO, MATERIAL_PAINT);
    fixture_add_ship(fixture, fixture_add_model(fixture, &box, 1, (vec3s){0}),
                     dvec3_add(wish->subject.position, offset));
    wish->obstacles = &fixture->view;
    return fixture;
}

static DVec3 arm_of(const CameraRig *rig, const CameraWish *wish)
{
    return dvec3_sub(rig->camera.position, wish->subject.position);
}

// The wall's face is 12 m to the right of a ship that turns on the spot.
static void camera_swung_at_a_wall_slides_along_it_and_eases_back_out(void **state)
{
    (void)state;
    const CameraMode modes[] = {CAMERA_CHASE, CAMERA_LOOK_BACK, CAMERA_ORBIT};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        CameraWish wish = wish_for(modes[i], 12);
        RenderFixture *fixture = set_obstacle(&wish, dvec3(2, 400, 400), dvec3(13, 0, 0));
        CameraRig rig = {0};
        run(&rig, &wish, 1, 1);
        double full_length = dvec3_length(arm_of(&rig, &wish));
        double rightmost = 0;
        wish.turn.y = TAU / 240;
        for (int frame = 0; frame < 240; frame++) {
            DVec3 before = rig.camera.position;
            wish.subject.orientation = quat_from_rotation_vector(dvec3(0, frame * wish.turn.y, 0));
            run(&rig, &wish, 1.0 / 60, 1);
            rightmost = scalar_max(rightmost, arm_of(&rig, &wish).x);
            assert_true(dvec3_distance(rig.camera.position, before) < 1.5);
        }
        assert_between(rightmost, 9, 11);
        fixture->ships[0].status = SHIP_DESTROYED;
        run(&rig, &wish, 4, 240);
        assert_near(dvec3_length(arm_of(&rig, &wish)), full_length, 1e-3);
        fixture_destroy(fixture);
    }
}

static void camera_with_no_room_stays_outside_its_own_ship(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    RenderFixture *fixture = set_obstacle(&wish, dvec3(400, 400, 400), dvec3(0, 0, 206));
    CameraRig rig = {0};
    run(&rig, &wish, 1, 60);
    assert_between(arm_of(&rig, &wish).z, 6, 8);
    fixture_destroy(fixture);
}

static void camera_holds_still_for_a_crossing_girder_and_a_passing_fighter(void **state)
{
    (void)state;
    const DVec3 cases[][2] = {{{400, 2, 2}, {0, 3, 11}}, {{8, 8, 8}, {0, 6, 20}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CameraWish wish = wish_for(CAMERA_CHASE, 12);
        CameraRig rig = {0};
        run(&rig, &wish, 1, 1);
        DVec3 unhindered = rig.camera.position;
        RenderFixture *fixture = set_obstacle(&wish, cases[i][0], cases[i][1]);
        run(&rig, &wish, 1, 60);
        assert_dvec3_near(rig.camera.position, unhindered, 1e-9);
        fixture_destroy(fixture);
    }
}

static void camera_keeps_out_of_a_hulk_but_not_out_of_where_a_part_was(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    CameraRig rig = {0};
    run(&rig, &wish, 1, 1);
    DVec3 full_arm = arm_of(&rig, &wish);
    RenderFixture *fixture = set_obstacle(&wish, dvec3(400, 400, 2), full_arm);
    fixture_break_off(fixture, fixture->ships, 0);
    run(&rig, &wish, 1, 1);
    assert_true(arm_of(&rig, &wish).z < full_arm.z - 2.9);

    fixture->view.wreck_count = 0;
    run(&rig, &wish, 10, 10);
    assert_dvec3_near(arm_of(&rig, &wish), full_arm, 1e-6);
    fixture_destroy(fixture);
}

static DVec3 head_after_surge(bool head_movement, double seconds)
{
    CameraWish wish = wish_for(CAMERA_COCKPIT, 12);
    wish.head_movement = head_movement;
    CameraRig rig = {0};
    run(&rig, &wish, 0.1, 1);
    wish.subject.velocity = dvec3(0, 0, -40);
    run(&rig, &wish, seconds, 6);
    assert_dvec3_near(sight(&rig), DVEC3_FORWARD, 1e-9);
    return dvec3_sub(rig.camera.position, wish.subject.position);
}

static void thrust_presses_the_head_back_unless_that_is_turned_off(void **state)
{
    (void)state;
    assert_between(head_after_surge(true, 0.05).z, 0.01, 0.05);
    assert_dvec3_near(head_after_surge(true, 5), DVEC3_ZERO, 1e-4);
    assert_dvec3_near(head_after_surge(false, 0.05), DVEC3_ZERO, 1e-9);
}

static void a_blow_throws_the_head_towards_where_it_came_from(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_COCKPIT, 12);
    wish.head_movement = true;
    CameraRig rig = {0};
    run(&rig, &wish, 0.1, 1);
    camera_rig_jolt(&rig, 1, DVEC3_RIGHT);
    run(&rig, &wish, 0.05, 3);
    assert_between(rig.camera.position.x - wish.subject.position.x, -0.05, -0.01);
}

static void zoom_enlarges_the_picture_by_its_factor(void **state)
{
    (void)state;
    CameraWish wish = wish_for(CAMERA_CHASE, 12);
    CameraRig rig = {0};
    run(&rig, &wish, 0.1, 1);
    double resting = camera_focal_length(&rig.camera, HEIGHT);
    wish.zoom = true;
    run(&rig, &wish, 1, 30);
    assert_near(camera_focal_length(&rig.camera, HEIGHT) / resting, CAMERA_ZOOM, 1e-4);
    assert_near(rig.camera.resting_field_of_view, 60, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thrust_presses_the_head_back_unless_that_is_turned_off),
        cmocka_unit_test(a_blow_throws_the_head_towards_where_it_came_from),
        cmocka_unit_test(zoom_enlarges_the_picture_by_its_factor),
        cmocka_unit_test(point_at_half_the_field_of_view_is_on_the_top_edge),
        cmocka_unit_test(point_behind_lies_off_the_screen_on_its_own_side),
        cmocka_unit_test(ray_through_a_pixel_projects_back_to_it_far_from_the_origin),
        cmocka_unit_test(chase_shows_any_size_of_ship_whole_and_below_the_reticle),
        cmocka_unit_test(chase_turns_to_the_aim_alike_at_any_frame_rate),
        cmocka_unit_test(without_lag_and_shake_the_camera_is_rigid),
        cmocka_unit_test(jolt_shakes_the_camera_and_dies_away),
        cmocka_unit_test(aiming_through_straight_up_does_not_flip_the_view),
        cmocka_unit_test(target_and_look_back_face_what_they_are_for),
        cmocka_unit_test(orbit_keeps_the_ship_in_the_middle_and_stays_outside_it),
        cmocka_unit_test(free_camera_flies_on_from_where_the_last_one_was),
        cmocka_unit_test(camera_swung_at_a_wall_slides_along_it_and_eases_back_out),
        cmocka_unit_test(camera_with_no_room_stays_outside_its_own_ship),
        cmocka_unit_test(camera_holds_still_for_a_crossing_girder_and_a_passing_fighter),
        cmocka_unit_test(camera_keeps_out_of_a_hulk_but_not_out_of_where_a_part_was),
    };
    return RUN_TESTS(tests);
}
