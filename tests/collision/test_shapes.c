#include "core/assert.h"
#include "specimens.h"
#include "tests/support/test.h"

static Solid solid_of(ShapeDef shape)
{
    Error error;
    assert_succeeds(shape_validate(&shape, &error), &error);
    Solid solid;
    solid_build(&solid, &shape, DVEC3_ZERO);
    return solid;
}

// Every edge is used once in each direction, and every corner lies on its face's plane.
static void check_closed_and_convex(const Solid *solid, double tolerance)
{
    uint8_t uses[SHAPE_MAX_POINTS][SHAPE_MAX_POINTS] = {{0}};
    uint32_t corner_count = 0;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        const uint16_t *corners = &solid->corners[face->first_corner];
        DVec3 normal = dvec3_from_float(face->normal);
        assert_near(dvec3_length(normal), 1, 1e-6);
        for (uint32_t corner = 0; corner < face->corner_count; corner++, corner_count++) {
            uses[corners[corner]][corners[(corner + 1) % face->corner_count]]++;
            assert_near(dvec3_dot(normal, solid_corner(solid, face, corner)),
                        (double)face->distance, tolerance);
        }
    }
    for (uint32_t from = 0; from < solid->vertex_count; from++) {
        for (uint32_t to = 0; to < from; to++) {
            assert_true(uses[from][to] <= 1 && uses[from][to] == uses[to][from]);
        }
    }
    assert_int_equal(solid->vertex_count + solid->face_count, corner_count / 2 + 2);
}

static bool is_inside(const Solid *solid, DVec3 point)
{
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        if (dvec3_dot(dvec3_from_float(face->normal), point) > (double)face->distance) {
            return false;
        }
    }
    return true;
}

static void each_kind_has_its_faces_and_volume(void **state)
{
    (void)state;
    const DVec3 size = {2, 3, 4};
    const struct {
        ShapeDef shape;
        uint32_t vertices;
        uint32_t faces;
        double volume;
    } cases[] = {
        {{SHAPE_BOX, .size = size}, 8, 6, 24},
        {{SHAPE_TAPERED_BOX, size, .taper = {0.5, 0.5}, .offset = {1, 2}}, 8, 6, 24 * 1.75 / 3},
        {{SHAPE_TAPERED_BOX, size, .taper = {0, 0}}, 5, 5, 8},
        {{SHAPE_TAPERED_BOX, size, .taper = {1, 0}}, 6, 5, 12},
        {{SHAPE_WEDGE, .size = size}, 6, 5, 12},
        {{SHAPE_PRISM, size, .taper = {1, 1}, .sides = 4}, 8, 6, 24},
        {{SHAPE_PRISM, size, .taper = {1, 1}, .sides = 6}, 12, 8, 18},
        {{SHAPE_CONE, size, .sides = 3}, 4, 4, 4},
        {{SHAPE_CONE, size, .sides = 24}, 25, 25, 4 * 24 * 1.5 * tan(PI / 24) / 3},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Solid solid = solid_of(cases[i].shape);
        check_closed_and_convex(&solid, 1e-6);
        assert_int_equal(solid.vertex_count, cases[i].vertices);
        assert_int_equal(solid.face_count, cases[i].faces);
        assert_near(solid_measure(&cases[i].shape).volume, cases[i].volume, 1e-10);
        solid_free(&solid);
    }
}

static void every_shape_builds_from_needle_to_plate(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    const double sizes[] = {0.05, 7, 5000};
    for (uint32_t trial = 0; trial < 27 * 30; trial++) {
        ShapeDef shape = random_shape(&random, 0.05, 100);
        shape.size = dvec3(sizes[trial % 3], sizes[trial / 3 % 3], sizes[trial / 9 % 3]);
        Solid solid = solid_of(shape);
        check_closed_and_convex(&solid, 4e-7 * (dvec3_length(shape.size) + 100));
        solid_free(&solid);

        Compound compound;
        compound_build(&compound, &(CompoundPart){shape, 1e13}, 1);
        DVec3 spin = random_direction(&random);
        DVec3 momentum = dmat3_apply(&compound.inertia, spin);
        assert_dvec3_near(dmat3_apply(&compound.inverse_inertia, momentum), spin, 1e-4);
        compound_free(&compound);
    }
}

// Points of a small lattice repeat, line up and share planes all the time.
static void hulls_of_awkward_points_are_closed(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    const double noises[] = {0, 1e-12, 1e-8, 1e-7, 1e-6, 1e-3};
    for (uint32_t trial = 0; trial < 600; trial++) {
        DVec3 points[SHAPE_MAX_POINTS];
        ShapeDef shape = {SHAPE_HULL, .points = points, .point_count = 20 + trial % 45};
        Quat turn = trial % 5 == 0 ? QUAT_IDENTITY : random_orientation(&random);
        for (uint32_t i = 0; i < shape.point_count; i++) {
            DVec3 point = random_vector(&random, 0, 3);
            point = quat_rotate(turn, dvec3(floor(point.x), floor(point.y), floor(point.z)));
            points[i] = dvec3_add_scaled(point, random_direction(&random), noises[trial % 6]);
        }
        Solid solid = solid_of(shape);
        check_closed_and_convex(&solid, 1e-5);
        for (uint32_t i = 0; i < shape.point_count; i++) {
            assert_true(
                is_inside(&solid, dvec3_lerp(points[i], dvec3_from_float(solid.centre), 1e-4)));
        }
        solid_free(&solid);
    }
}

static void a_hull_keeps_only_its_corners(void **state)
{
    (void)state;
    DVec3 points[64];
    for (uint32_t i = 0; i < 64; i++) {
        points[i] = dvec3(i & 3, i >> 2 & 3, i >> 4);
    }
    Solid solid = solid_of((ShapeDef){SHAPE_HULL, .points = points, .point_count = 64});
    assert_int_equal(solid.vertex_count, 8);
    assert_int_equal(solid.face_count, 6);
    solid_free(&solid);
}

static void shapes_without_volume_are_refused(void **state)
{
    (void)state;
    DVec3 flat[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, -1}, {2, -1, 0}};
    DVec3 same[] = {{1, 2, 3}, {1, 2, 3}, {1, 2, 3}, {1, 2, 3}};
    const struct {
        ShapeDef shape;
        const char *reason;
    } cases[] = {
        {{SHAPE_HULL, .points = flat, .point_count = 5}, "no volume"},
        {{SHAPE_HULL, .points = same, .point_count = 4}, "no volume"},
        {{SHAPE_HULL, .points = flat, .point_count = 3}, "4 to 64 points"},
        {{SHAPE_BOX, .size = {1, 0, 1}}, "above 0"},
        {{SHAPE_ROCK, .size = {1, HUGE_VAL, 1}}, "above 0"},
        {{SHAPE_CONE, .size = {1, 1, 1}, .sides = 2}, "3 to 24 sides"},
        {{SHAPE_PRISM, .size = {1, 1, 1}, .sides = 25}, "3 to 24 sides"},
        {{SHAPE_TAPERED_BOX, .size = {1, 1, 1}, .taper = {-1, 1}}, "taper"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(shape_validate(&cases[i].shape, &error));
        assert_contains(error.message, cases[i].reason);
    }
}

static void rotations_follow_the_stick_and_mirror_in_x(void **state)
{
    (void)state;
    ShapeDef shape = {.rotation = {90, 0, 0}};
    assert_dvec3_near(quat_rotate(shape_orientation(&shape), DVEC3_FORWARD), DVEC3_UP, 1e-12);
    shape.rotation = dvec3(0, 90, 0);
    assert_dvec3_near(quat_rotate(shape_orientation(&shape), DVEC3_FORWARD), DVEC3_RIGHT, 1e-12);
    shape.rotation = dvec3(0, 0, 90);
    assert_dvec3_near(quat_rotate(shape_orientation(&shape), DVEC3_UP), DVEC3_RIGHT, 1e-12);
    shape = (ShapeDef){.position = {0, 5, 1}, .rotation = {90, 0, 0}, .revolve = 90};
    assert_dvec3_near(shape_origin(&shape), dvec3(5, 0, 1), 1e-12);
    assert_dvec3_near(quat_rotate(shape_orientation(&shape), DVEC3_FORWARD), DVEC3_RIGHT, 1e-12);

    Random random = random_seeded(3, 0);
    for (int trial = 0; trial < 50; trial++) {
        shape = random_shape(&random, 1, 5);
        Bulk one = solid_measure(&shape);
        shape.mirrored = !shape.mirrored;
        Bulk other = solid_measure(&shape);
        assert_dvec3_near(other.centre, dvec3_multiply(one.centre, dvec3(-1, 1, 1)), 1e-9);
        assert_near(other.spread.rows[0].y, -one.spread.rows[0].y, 1e-9);
        assert_near(other.spread.rows[1].z, one.spread.rows[1].z, 1e-9);
    }
}

static void two_boxes_have_the_textbook_inertia(void **state)
{
    (void)state;
    CompoundPart parts[] = {box_part(dvec3(2, 4, 6), dvec3(0, 0, 0), 300),
                            box_part(dvec3(2, 2, 2), dvec3(4, 8, 0), 100)};
    Compound compound;
    compound_build(&compound, parts, 2);
    double reduced = 300.0 * 100 / 400;
    assert_near(compound.mass, 400, 0);
    assert_dvec3_near(compound.centre_of_mass, dvec3(1, 2, 0), 1e-12);
    assert_dvec3_near(compound.inertia.rows[0],
                      dvec3(25 * 52 + 800 / 12.0 + reduced * 64, -reduced * 32, 0), 1e-9);
    assert_near(compound.inertia.rows[2].z, 25 * 20 + 800 / 12.0 + reduced * 80, 1e-9);
    assert_near(compound.radius, dvec3_length(dvec3(4, 7, 1)), 1e-6);
    assert_near((double)compound.box.min[1], -4, 1e-6);
    compound_free(&compound);
}

static void mass_properties_match_a_count_of_grid_points(void **state)
{
    (void)state;
    Random random = random_seeded(4, 0);
    for (int trial = 0; trial < 12; trial++) {
        ShapeDef shape = random_shape(&random, 2, 4);
        Compound compound;
        compound_build(&compound, &(CompoundPart){shape, 1}, 1);
        double step = compound.radius / 20;
        double count = 0;
        DVec3 sum = DVEC3_ZERO;
        DVec3 row = DVEC3_ZERO;
        for (uint32_t i = 0; i < 40 * 40 * 40; i++) {
            uint32_t cell[3] = {i % 40, i / 40 % 40, i / 1600};
            DVec3 p = dvec3_scale(dvec3(cell[0] - 19.5, cell[1] - 19.5, cell[2] - 19.5), step);
            if (is_inside(&compound.solids[0], p)) {
                count++;
                sum = dvec3_add(sum, p);
                row = dvec3_add(row, dvec3(p.y * p.y + p.z * p.z, -p.x * p.y, -p.x * p.z));
            }
        }
        assert_near(count * step * step * step / solid_measure(&shape).volume, 1, 0.02);
        assert_dvec3_near(dvec3_scale(sum, 1 / count), DVEC3_ZERO, 0.02);
        assert_dvec3_near(dvec3_scale(row, 1 / count), compound.inertia.rows[0], 0.03);
        compound_free(&compound);
    }
}

static void rays_stop_at_the_first_part_that_marching_finds(void **state)
{
    (void)state;
    Random random = random_seeded(5, 0);
    Compound compound = random_compound(&random, 12, 6, 1000);
    int hits = 0;
    for (int trial = 0; trial < 300; trial++) {
        DVec3 start = dvec3_scale(random_direction(&random), 10);
        DVec3 travel = dvec3_sub(random_vector(&random, -7, 7), start);
        uint32_t ignored = random_below(&random, 12);
        RayHit hit = {.share = 1};
        if (compound_cast(&compound, start, travel, ignored, &hit)) {
            DVec3 point = dvec3_add_scaled(start, travel, hit.share);
            assert_int_not_equal(hit.part, ignored);
            assert_dvec3_near(compound_nearest_point(&compound, hit.part, point), point, 1e-5);
            assert_true(dvec3_dot(hit.normal, travel) < 0);
            hits++;
        }
        for (uint32_t i = 0; i < 12 * 100; i++) {
            DVec3 point = dvec3_add_scaled(start, travel, hit.share * floor(i / 12.0) / 100);
            assert_true(i % 12 == ignored || !is_inside(&compound.solids[i % 12], point));
        }
    }
    assert_between(hits, 60, 280);
    compound_free(&compound);
}

// A point is the nearest of a convex solid exactly when no vertex lies beyond it.
static void nearest_points_have_no_vertex_beyond_them(void **state)
{
    (void)state;
    Random random = random_seeded(6, 0);
    for (int trial = 0; trial < 300; trial++) {
        Solid solid = solid_of(random_shape(&random, 1, 6));
        DVec3 point = random_vector(&random, -6, 6);
        DVec3 nearest = solid_nearest_point(&solid, point);
        assert_true(is_inside(&solid, dvec3_lerp(nearest, dvec3_from_float(solid.centre), 1e-4)));
        for (uint32_t i = 0; i < solid.vertex_count; i++) {
            DVec3 onwards = dvec3_sub(dvec3_from_float(solid.vertices[i]), nearest);
            assert_between(dvec3_dot(onwards, dvec3_sub(point, nearest)), -HUGE_VAL, 1e-4);
        }
        solid_free(&solid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_faces_and_volume),
        cmocka_unit_test(every_shape_builds_from_needle_to_plate),
        cmocka_unit_test(hulls_of_awkward_points_are_closed),
        cmocka_unit_test(a_hull_keeps_only_its_corners),
        cmocka_unit_test(shapes_without_volume_are_refused),
        cmocka_unit_test(rotations_follow_the_stick_and_mirror_in_x),
        cmocka_unit_test(two_boxes_have_the_textbook_inertia),
        cmocka_unit_test(mass_properties_match_a_count_of_grid_points),
        cmocka_unit_test(rays_stop_at_the_first_part_that_marching_finds),
        cmocka_unit_test(nearest_points_have_no_vertex_beyond_them),
    };
    return RUN_TESTS(tests);
}
