#include "core/memory.h"
#include "core/random.h"
#include "render/effects/pulse_shell.h"
#include "render/mesh/occlusion.h"
#include "render/mesh/ship_mesh.h"
#include "render/ship_preview.h"
#include "tests/render/fixture.h"
#include "tests/support/test.h"

static const vec3s WHITE = {{1, 1, 1}};

static PartDef random_part(Random *random, ShapeKind kind, Material material)
{
    PartDef part = fixture_box(DVEC3_ZERO, DVEC3_ZERO, material);
    ShapeDef *shape = &part.shape;
    double scale = pow(10, random_range(random, 0, 3));
    shape->kind = kind;
    shape->size.x = scale * random_range(random, 0.2, 1);
    shape->size.y = scale * random_range(random, 0.2, 1);
    shape->size.z = scale;
    shape->rotation = dvec3_scale(random_direction(random), 90);
    shape->taper[0] = random_unit(random);
    shape->taper[1] = random_chance(random, 0.2) ? 0 : random_unit(random);
    shape->sides = 3 + random_below(random, SHAPE_MAX_SIDES - 2);
    shape->seed = random_below(random, 1000);
    return part;
}

static ShapeKind kind_of_trial(int trial)
{
    const ShapeKind kinds[] = {SHAPE_BOX,   SHAPE_TAPERED_BOX, SHAPE_WEDGE,
                               SHAPE_PRISM, SHAPE_CONE,        SHAPE_ROCK};
    return kinds[trial % 6];
}

static DVec3 corner_of(const Mesh *mesh, uint32_t index)
{
    return dvec3_from_float(mesh->vertices[mesh->indices[index]].position);
}

// Positive only if the triangles face outwards.
static double enclosed_volume(const Mesh *mesh)
{
    double volume = 0;
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        volume += dvec3_dot(corner_of(mesh, i),
                            dvec3_cross(corner_of(mesh, i + 1), corner_of(mesh, i + 2))) /
                  6;
    }
    return volume;
}

// In a surface with no hole, every edge is also run the other way.
static bool is_closed(const Mesh *mesh)
{
    for (uint32_t edge = 0; edge < mesh->index_count; edge++) {
        DVec3 from = corner_of(mesh, edge);
        DVec3 to = corner_of(mesh, edge / 3 * 3 + (edge + 1) % 3);
        bool has_twin = false;
        for (uint32_t other = 0; !has_twin && other < mesh->index_count; other++) {
            has_twin =
                dvec3_distance_squared(corner_of(mesh, other), to) == 0 &&
                dvec3_distance_squared(corner_of(mesh, other / 3 * 3 + (other + 1) % 3), from) == 0;
        }
        if (!has_twin) {
            return false;
        }
    }
    return true;
}

// Negative inside.
static double height_above(const Solid *solid, DVec3 point)
{
    double height = -HUGE_VAL;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        height = scalar_max(height, dvec3_dot(dvec3_from_float(face->normal), point) -
                                        (double)face->distance);
    }
    return height;
}

static Mesh mesh_of(const ViewModel *model, Detail detail)
{
    Hardpoints hardpoints;
    hardpoints_make(&hardpoints, model);
    Mesh mesh = {0};
    ship_mesh_build(&mesh, model, &hardpoints, detail);
    hardpoints_free(&hardpoints);
    return mesh;
}

static void bevelled_solid_is_closed_and_keeps_nearly_all_its_volume(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 60; trial++) {
        RenderFixture *fixture = fixture_create();
        PartDef part = random_part(&random, kind_of_trial(trial), MATERIAL_LIGHT);
        Mesh mesh =
            mesh_of(&fixture->models[fixture_add_model(fixture, &part, 1, WHITE)], DETAIL_NEAR);
        assert_true(is_closed(&mesh));
        assert_between(enclosed_volume(&mesh) / solid_measure(&part.shape).volume, 0.93, 1.00001);
        mesh_free(&mesh);
        fixture_destroy(fixture);
    }
}

static void what_is_drawn_stays_close_to_what_is_hit(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    for (int trial = 0; trial < 48; trial++) {
        RenderFixture *fixture = fixture_create();
        bool is_rock = kind_of_trial(trial) == SHAPE_ROCK;
        PartDef part =
            random_part(&random, kind_of_trial(trial), is_rock ? MATERIAL_ROCK : MATERIAL_PAINT);
        const ViewModel *model = &fixture->models[fixture_add_model(fixture, &part, 1, WHITE)];
        double tolerance = (double)model->radius * (is_rock ? 0.15 : 0.03);
        uint32_t coarser_count = 0;
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            Mesh mesh = mesh_of(model, detail);
            for (uint32_t i = 0; i < mesh.vertex_count; i++) {
                assert_near(height_above(&model->parts[0].solid,
                                         dvec3_from_float(mesh.vertices[i].position)),
                            0, tolerance);
            }
            assert_true(enclosed_volume(&mesh) > 0);
            assert_true(mesh.index_count >= coarser_count);
            coarser_count = mesh.index_count;
            mesh_free(&mesh);
        }
        fixture_destroy(fixture);
    }
}

static void long_engine_gets_a_row_of_nozzles_on_its_rear_face(void **state)
{
    (void)state;
    RenderFixture *fixture = fixture_create();
    PartDef parts[] = {fixture_box(dvec3(6, 2, 4), dvec3(0, 0, -2), MATERIAL_PAINT),
                       fixture_box(dvec3(6, 2, 4), dvec3(0, 0, 2), MATERIAL_DARK)};
    parts[1].system = SYSTEM_ENGINE;
    Hardpoints hardpoints;
    hardpoints_make(&hardpoints, &fixture->models[fixture_add_model(fixture, parts, 2, WHITE)]);
    assert_int_equal(hardpoints.nozzle_count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_dvec3_near(hardpoints.nozzles[i].position, dvec3(2.0 * i - 2, 0, 4), 1e-5);
        assert_between(hardpoints.nozzles[i].radius, 0.7, 1);
    }
    assert_int_equal(hardpoints.trail_count, 2);
    hardpoints_free(&hardpoints);
    fixture_destroy(fixture);
}

static uint8_t crowding_at(const Occlusion *grid, DVec3 point)
{
    DVec3 cell = dvec3_scale(dvec3_sub(point, grid->corner), 1 / grid->cell_size);
    return grid
        ->cells[((int)cell.z * grid->counts[1] + (int)cell.y) * grid->counts[0] + (int)cell.x];
}

static void inner_corner_is_more_crowded_than_open_deck(void **state)
{
    (void)state;
    RenderFixture *fixture = fixture_create();
    PartDef parts[] = {fixture_box(dvec3(40, 10, 20), DVEC3_ZERO, MATERIAL_PAINT),
                       fixture_box(dvec3(10, 30, 20), DVEC3_ZERO, MATERIAL_PAINT)};
    Occlusion grid =
        occlusion_measure(&fixture->models[fixture_add_model(fixture, parts, 2, WHITE)]);
    assert_true(crowding_at(&grid, DVEC3_ZERO) > 240);
    assert_true(crowding_at(&grid, dvec3(7, 7, 0)) > 1.4 * crowding_at(&grid, dvec3(15, 7, 0)));
    assert_true(crowding_at(&grid, dvec3(18, 14, 0)) < 5);
    memory_free(grid.cells);
    fixture_destroy(fixture);
}

// The corner radius of the exact polygonal shell through a point, from the polygon's own sides.
static double exact_shell_radius(uint32_t sides, double angle, DVec3 point)
{
    double in_plane = 0;
    for (uint32_t side = 0; side < sides; side++) {
        DVec3 normal =
            quat_rotate(quat_from_rotation_vector(dvec3(0, angle + TAU * (side + 0.5) / sides, 0)),
                        DVEC3_FORWARD);
        in_plane = scalar_max(in_plane, dvec3_dot(normal, point) / cos(PI / sides));
    }
    return hypot(in_plane, point.y);
}

static void every_vertex_of_a_pulse_lies_in_the_band_that_strikes(void **state)
{
    (void)state;
    RenderShot shot = {camera_looking_at(dvec3(0, 400, 700), DVEC3_ZERO, DVEC3_UP, 60), 1280, 720,
                       NO_SHIP};
    Scene scene = scene_make(&shot, (RenderSettings){0}, 0);
    Sprites sprites = {0};
    for (uint32_t sides = PULSE_FEWEST_SIDES; sides <= PULSE_MOST_SIDES; sides++) {
        Pose pose = {dvec3(30, -20, 10), quat_from_rotation_vector(dvec3(0.2, 0.7, -0.4))};
        PulseShell shell = {pose, pulse_shape_make(sides), 0.37 * sides, 300, 40, WHITE, 1};
        sprites_begin(&sprites, &scene);
        pulse_shell_show(&shell, &sprites);
        const QuadList *quads = sprites_finish(&sprites);
        assert_true(quads->count > 100);
        for (size_t i = 0; i < 4 * quads->count; i++) {
            DVec3 eye = dvec3_from_float(quads->quads[i / 4].corners[i % 4].eye);
            DVec3 world =
                dvec3_add(shot.camera.position, quat_rotate(shot.camera.orientation, eye));
            double radius = exact_shell_radius(sides, shell.angle, pose_to_local(&pose, world));
            // Lines are a few pixels wide, which is up to 6 m here.
            assert_near(radius, radius > 280 ? 300 : 260, 6);
        }
        DVec3 mid_side = pulse_shell_point(&shell, 300, PI / sides, 0);
        assert_near(dvec3_length(mid_side), 300 * cos(PI / sides), 1e-6);
    }
    sprites_free(&sprites);
}

static void picking_finds_a_part_where_it_has_been_drawn_out_to(void **state)
{
    (void)state;
    RenderFixture *fixture = fixture_create();
    PartDef parts[] = {fixture_box(dvec3(2, 2, 2), dvec3(-3, 0, 0), MATERIAL_PAINT),
                       fixture_box(dvec3(2, 2, 2), dvec3(3, 0, 0), MATERIAL_PAINT)};
    ShipPreview preview = {&fixture->models[fixture_add_model(fixture, parts, 2, WHITE)],
                           .pose = {dvec3(0, 5, 0), QUAT_IDENTITY}};
    assert_int_equal(ship_preview_pick(&preview, dvec3(3, 5, 50), DVEC3_FORWARD), 1);
    preview.spread = 1;
    assert_dvec3_near(ship_preview_part_position(&preview, 1), dvec3(6, 5, 0), 1e-5);
    assert_int_equal(ship_preview_pick(&preview, dvec3(3, 5, 50), DVEC3_FORWARD), NO_PART);
    assert_int_equal(ship_preview_pick(&preview, dvec3(6, 5, 50), DVEC3_FORWARD), 1);
    assert_int_equal(ship_preview_pick(&preview, dvec3(-50, 5, 0), DVEC3_RIGHT), 0);
    fixture_destroy(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bevelled_solid_is_closed_and_keeps_nearly_all_its_volume),
        cmocka_unit_test(what_is_drawn_stays_close_to_what_is_hit),
        cmocka_unit_test(long_engine_gets_a_row_of_nozzles_on_its_rear_face),
        cmocka_unit_test(inner_corner_is_more_crowded_than_open_deck),
        cmocka_unit_test(every_vertex_of_a_pulse_lies_in_the_band_that_strikes),
        cmocka_unit_test(picking_finds_a_part_where_it_has_been_drawn_out_to),
    };
    return RUN_TESTS(tests);
}
