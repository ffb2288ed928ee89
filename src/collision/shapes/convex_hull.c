#include "collision/shapes/convex_hull.h"

#include <string.h>

#include "core/assert.h"

// Lengths here are shares of the points' extent on each axis, so a thin plate is as easy as a cube.
#define THINNEST 1e-6
#define COPLANAR 1e-7              // about the precision of the floats that a solid is stored in
#define GRID_STEPS 1099511627776.0 // 2^40: a product of three lengths fits in 128 bits

__extension__ typedef __int128 Wide;

typedef struct Cloud {
    DVec3 points[SHAPE_MAX_POINTS];
    int64_t grid[SHAPE_MAX_POINTS][3];
    uint32_t count;
} Cloud;

typedef struct Triangle {
    uint8_t corners[3];
} Triangle;

typedef struct Mesh {
    Triangle triangles[HULL_MAX_FACES];
    uint32_t count;
} Mesh;

static bool cloud_fill(Cloud *cloud, const DVec3 *points, uint32_t count)
{
    DVec3 low = points[0];
    DVec3 high = points[0];
    for (uint32_t i = 1; i < count; i++) {
        low = dvec3_min(low, points[i]);
        high = dvec3_max(high, points[i]);
    }
    DVec3 extent = dvec3_sub(high, low);
    double thinnest = THINNEST * THINNEST * dvec3_length(extent);
    if (!(extent.x > thinnest && extent.y > thinnest && extent.z > thinnest)) {
        return false;
    }
    cloud->count = count;
    for (uint32_t i = 0; i < count; i++) {
        DVec3 offset = dvec3_sub(points[i], low);
        DVec3 point = {offset.x / extent.x, offset.y / extent.y, offset.z / extent.z};
        cloud->points[i] = point;
        cloud->grid[i][0] = (int64_t)(point.x * GRID_STEPS);
        cloud->grid[i][1] = (int64_t)(point.y * GRID_STEPS);
        cloud->grid[i][2] = (int64_t)(point.z * GRID_STEPS);
    }
    return true;
}

// Picks each corner as far as can be from the point, line or plane of those before it.
static bool find_tetrahedron(const Cloud *cloud, uint8_t corners[4])
{
    DVec3 offsets[SHAPE_MAX_POINTS];
    for (uint32_t i = 0; i < cloud->count; i++) {
        offsets[i] = dvec3_sub(cloud->points[i], cloud->points[0]);
    }
    corners[0] = 0;
    for (int corner = 1; corner < 4; corner++) {
        double furthest = 0;
        DVec3 direction = DVEC3_ZERO;
        for (uint32_t i = 0; i < cloud->count; i++) {
            double distance = dvec3_length(offsets[i]);
            if (distance > furthest) {
                furthest = distance;
                direction = dvec3_scale(offsets[i], 1 / distance);
                corners[corner] = (uint8_t)i;
            }
        }
        if (furthest < THINNEST) {
            return false;
        }
        for (uint32_t i = 0; i < cloud->count; i++) {
            offsets[i] = dvec3_reject(offsets[i], direction);
        }
    }
    return true;
}

static bool is_outside(const Cloud *cloud, Triangle triangle, uint32_t point)
{
    const int64_t *origin = cloud->grid[triangle.corners[0]];
    Wide u[3];
    Wide v[3];
    Wide w[3];
    for (int axis = 0; axis < 3; axis++) {
        u[axis] = cloud->grid[triangle.corners[1]][axis] - origin[axis];
        v[axis] = cloud->grid[triangle.corners[2]][axis] - origin[axis];
        w[axis] = cloud->grid[point][axis] - origin[axis];
    }
    Wide volume = w[0] * (u[1] * v[2] - u[2] * v[1]) + w[1] * (u[2] * v[0] - u[0] * v[2]) +
                  w[2] * (u[0] * v[1] - u[1] * v[0]);
    return volume > 0;
}

// Replaces the triangles that see the point with a fan from their outline to it.
static void mesh_add_point(Mesh *mesh, const Cloud *cloud, uint8_t point)
{
    uint64_t edges_from[SHAPE_MAX_POINTS] = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mesh->count; i++) {
        Triangle triangle = mesh->triangles[i];
        if (!is_outside(cloud, triangle, point)) {
            mesh->triangles[kept++] = triangle;
            continue;
        }
        for (int side = 0; side < 3; side++) {
            edges_from[triangle.corners[side]] |= 1ULL << triangle.corners[(side + 1) % 3];
        }
    }
    mesh->count = kept;
    for (uint32_t from = 0; from < cloud->count; from++) {
        for (uint32_t to = 0; edges_from[from] != 0 && to < cloud->count; to++) {
            if ((edges_from[from] >> to & 1) && !(edges_from[to] >> from & 1)) {
                ASSERT(mesh->count < HULL_MAX_FACES);
                mesh->triangles[mesh->count++] = (Triangle){{(uint8_t)from, (uint8_t)to, point}};
            }
        }
    }
}

static bool repeats_earlier_point(const Cloud *cloud, uint32_t point)
{
    for (uint32_t i = 0; i < point; i++) {
        if (dvec3_distance_squared(cloud->points[i], cloud->points[point]) < COPLANAR * COPLANAR) {
            return true;
        }
    }
    return false;
}

static void mesh_build(Mesh *mesh, const Cloud *cloud, const uint8_t seed[4])
{
    // A triangle with two sides is a closed surface, from which the fourth corner makes a solid.
    mesh->triangles[0] = (Triangle){{seed[0], seed[1], seed[2]}};
    mesh->triangles[1] = (Triangle){{seed[0], seed[2], seed[1]}};
    mesh->count = 2;
    mesh_add_point(mesh, cloud, seed[3]);
    for (uint32_t point = 0; point < cloud->count; point++) {
        if (!repeats_earlier_point(cloud, point)) {
            mesh_add_point(mesh, cloud, (uint8_t)point);
        }
    }
}

// Its length is twice the area.
static DVec3 triangle_normal(const Cloud *cloud, Triangle triangle)
{
    DVec3 origin = cloud->points[triangle.corners[0]];
    return dvec3_cross(dvec3_sub(cloud->points[triangle.corners[1]], origin),
                       dvec3_sub(cloud->points[triangle.corners[2]], origin));
}

static Triangle mesh_take(Mesh *mesh, uint32_t index)
{
    Triangle triangle = mesh->triangles[index];
    mesh->triangles[index] = mesh->triangles[--mesh->count];
    return triangle;
}

static Triangle mesh_take_largest(Mesh *mesh, const Cloud *cloud)
{
    uint32_t largest = 0;
    double largest_area = 0;
    for (uint32_t i = 0; i < mesh->count; i++) {
        double area = dvec3_length_squared(triangle_normal(cloud, mesh->triangles[i]));
        if (area > largest_area) {
            largest_area = area;
            largest = i;
        }
    }
    return mesh_take(mesh, largest);
}

// Gives `corner_count` if the point is not a corner.
static uint32_t face_find(const ConvexHullFace *face, uint32_t point)
{
    uint32_t place = 0;
    while (place < face->corner_count && face->corners[place] != point) {
        place++;
    }
    return place;
}

static void face_remove(ConvexHullFace *face, uint32_t place)
{
    face->corner_count--;
    memmove(&face->corners[place], &face->corners[place + 1], face->corner_count - place);
}

// Takes in a neighbouring triangle, if the face's outline then stays one simple loop.
static bool face_absorb(ConvexHullFace *face, Triangle triangle)
{
    uint32_t count = face->corner_count;
    for (int side = 0; side < 3; side++) {
        uint32_t place = face_find(face, triangle.corners[(side + 1) % 3]);
        uint32_t next = (place + 1) % count;
        if (place == count || face->corners[next] != triangle.corners[side]) {
            continue;
        }
        uint8_t apex = triangle.corners[(side + 2) % 3];
        if (face_find(face, apex) == count) {
            memmove(&face->corners[next + 1], &face->corners[next], count - next);
            face->corners[next] = apex;
            face->corner_count++;
            return true;
        }
        if (count > 3 && face->corners[(next + 1) % count] == apex) {
            face_remove(face, next);
            return true;
        }
    }
    return false;
}

// Starts from the largest triangle left, whose plane is the best known.
static void face_grow(ConvexHullFace *face, Mesh *mesh, const Cloud *cloud)
{
    Triangle seed = mesh_take_largest(mesh, cloud);
    *face = (ConvexHullFace){{seed.corners[0], seed.corners[1], seed.corners[2]}, 3};
    DVec3 normal = triangle_normal(cloud, seed);
    double tolerance = COPLANAR * dvec3_length(normal);
    uint32_t index = 0;
    while (index < mesh->count) {
        Triangle triangle = mesh->triangles[index];
        bool coplanar = true;
        for (int i = 0; i < 3 && coplanar; i++) {
            DVec3 offset =
                dvec3_sub(cloud->points[triangle.corners[i]], cloud->points[seed.corners[0]]);
            coplanar = fabs(dvec3_dot(offset, normal)) <= tolerance;
        }
        if (coplanar && face_absorb(face, triangle)) {
            mesh_take(mesh, index);
            index = 0;
        } else {
            index++;
        }
    }
}

// A point that only two faces share lies along their common edge.
static void remove_if_on_edge(ConvexHull *hull, uint32_t point)
{
    ConvexHullFace *sharing[HULL_MAX_FACES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        if (face_find(&hull->faces[i], point) < hull->faces[i].corner_count) {
            sharing[count++] = &hull->faces[i];
        }
    }
    if (count == 2 && sharing[0]->corner_count > 3 && sharing[1]->corner_count > 3) {
        face_remove(sharing[0], face_find(sharing[0], point));
        face_remove(sharing[1], face_find(sharing[1], point));
    }
}

bool convex_hull_has_volume(const DVec3 *points, uint32_t count)
{
    Cloud cloud;
    uint8_t seed[4] = {0};
    return count >= 4 && cloud_fill(&cloud, points, count) && find_tetrahedron(&cloud, seed);
}

void convex_hull_build(ConvexHull *hull, const DVec3 *points, uint32_t count)
{
    Cloud cloud;
    uint8_t seed[4] = {0};
    bool has_volume = cloud_fill(&cloud, points, count) && find_tetrahedron(&cloud, seed);
    ASSERT(has_volume);

    Mesh mesh;
    mesh_build(&mesh, &cloud, seed);
    hull->face_count = 0;
    while (mesh.count > 0) {
        face_grow(&hull->faces[hull->face_count++], &mesh, &cloud);
    }
    for (uint32_t point = 0; point < count; point++) {
        remove_if_on_edge(hull, point);
    }
}
