#include "render/cockpit/cabin_mesh.h"

#include "core/memory.h"

enum {
    BEAM_CORNERS = 6
};

static const double HEAD_REACH = 0.05;    // how far the eye may move from the origin
static const double SHORTEST_EDGE = 0.03; // that is picked out
static const float AHEAD_SLOPE = 1.25F;
static const double BEVEL_SHARE = 0.26; // of a beam's width
static const double INLAY_SHARE = 0.16;
static const double INLAY_LIFT = 0.0036;
static const DVec3 BEAM_FOCUS = {0, 0, 0.9};

void cabin_mesh_free(CabinMesh *mesh)
{
    memory_free(mesh->vertices);
    for (int list = 0; list < CABIN_LIST_COUNT; list++) {
        memory_free(mesh->indices[list]);
    }
    *mesh = (CabinMesh){0};
}

static bool is_ahead(const CabinMesh *mesh, const uint32_t *indices, uint32_t count)
{
    unsigned beyond = 3;
    for (uint32_t i = 0; i < count; i++) {
        vec3s point = mesh->vertices[indices[i]].position;
        beyond &= (point.x > -point.z * AHEAD_SLOPE ? 1U : 0) |
                  (-point.x > -point.z * AHEAD_SLOPE ? 2U : 0);
    }
    return beyond == 0;
}

uint32_t cabin_mesh_sort_ahead(CabinMesh *mesh, CabinList list)
{
    uint32_t size = list < CABIN_OUTLINES ? 3 : 2;
    uint32_t *indices = mesh->indices[list];
    uint32_t ahead = 0;
    for (uint32_t first = 0; first < mesh->index_counts[list]; first += size) {
        bool is_kept = is_ahead(mesh, &indices[first], size);
        for (uint32_t i = first; is_kept && i < first + size; i++) {
            uint32_t index = indices[i];
            indices[i] = indices[ahead];
            indices[ahead++] = index;
        }
    }
    return ahead;
}

static Polygon polygon_through(const DVec3 *points, uint32_t count)
{
    Polygon polygon = {.count = count};
    DVec3 area = DVEC3_ZERO;
    for (uint32_t i = 0; i < count; i++) {
        polygon.corners[i] = points[i];
        area = dvec3_add(area, dvec3_cross(points[i], points[(i + 1) % count]));
    }
    polygon.normal = dvec3_direction(area, DVEC3_UP);
    return polygon;
}

Polygon cabin_mesh_polygon(const DVec3 *points, uint32_t count)
{
    Polygon polygon = polygon_through(points, count);
    if (dvec3_dot(polygon.normal, polygon_middle(&polygon)) > 0) {
        polygon.normal = dvec3_negate(polygon.normal);
        for (uint32_t i = 0; i < count; i++) {
            polygon.corners[i] = points[count - 1 - i];
        }
    }
    return polygon;
}

Polygon cabin_mesh_rectangle(const CabinPlane *plane, double x, double y, double width,
                             double height)
{
    DVec3 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = dvec3_add_scaled(plane->origin, plane->across,
                                      x + (i == 1 || i == 2 ? width : -width) / 2);
        corners[i] = dvec3_add_scaled(corners[i], plane->up, y + (i >= 2 ? height : -height) / 2);
    }
    return cabin_mesh_polygon(corners, 4);
}

Polygon cabin_mesh_chamfer(const Polygon *polygon, double length)
{
    Polygon cut = {.normal = polygon->normal};
    for (uint32_t i = 0; i < polygon->count; i++) {
        DVec3 corner = polygon->corners[i];
        DVec3 back = dvec3_sub(polygon->corners[(i + polygon->count - 1) % polygon->count], corner);
        DVec3 on = dvec3_sub(polygon->corners[(i + 1) % polygon->count], corner);
        cut.corners[cut.count++] = dvec3_add(corner, dvec3_limit(back, length));
        cut.corners[cut.count++] = dvec3_add(corner, dvec3_limit(on, length));
    }
    return cut;
}

Polygon cabin_mesh_shift(Polygon polygon, DVec3 shift)
{
    for (uint32_t i = 0; i < polygon.count; i++) {
        polygon.corners[i] = dvec3_add(polygon.corners[i], shift);
    }
    return polygon;
}

static uint32_t add_vertex(CabinMesh *mesh, const CabinFinish *finish, DVec3 position, DVec3 normal)
{
    *MEMORY_APPEND(MEMORY_RENDER, mesh->vertices, mesh->vertex_count) =
        (CabinVertex){dvec3_to_float(position), (float)finish->gloss,    dvec3_to_float(normal),
                      (float)finish->grime,     finish->albedo,          (float)finish->lamp,
                      finish->emission,         (float)finish->threshold};
    return mesh->vertex_count - 1;
}

static void add_index(CabinMesh *mesh, CabinList list, uint32_t vertex)
{
    *MEMORY_APPEND(MEMORY_RENDER, mesh->indices[list], mesh->index_counts[list]) = vertex;
}

static void add_fan(CabinMesh *mesh, CabinList list, uint32_t first, uint32_t count)
{
    for (uint32_t i = 2; i < count; i++) {
        add_index(mesh, list, first);
        add_index(mesh, list, first + i - 1);
        add_index(mesh, list, first + i);
    }
}

static double gap_between(const CabinMesh *mesh, uint32_t a, uint32_t b)
{
    return dvec3_distance_squared(dvec3_from_float(mesh->vertices[a].position),
                                  dvec3_from_float(mesh->vertices[b].position));
}

// Two faces that share an edge run along it in opposite directions, and get one line.
static void add_edge(CabinMesh *mesh, uint32_t from, uint32_t to)
{
    if (gap_between(mesh, from, to) < scalar_square(SHORTEST_EDGE)) {
        return;
    }
    uint32_t *ends = mesh->indices[CABIN_OUTLINES];
    uint32_t *count = &mesh->index_counts[CABIN_OUTLINES];
    CabinList list = CABIN_OUTLINES;
    for (uint32_t i = *count; i > 0 && list == CABIN_OUTLINES; i -= 2) {
        if (gap_between(mesh, ends[i - 1], from) == 0 && gap_between(mesh, ends[i - 2], to) == 0) {
            ends[i - 1] = ends[--*count];
            ends[i - 2] = ends[--*count];
            list = CABIN_CREASES;
        }
    }
    add_index(mesh, list, from);
    add_index(mesh, list, to);
}

void cabin_mesh_add_face(CabinMesh *mesh, const CabinFinish *finish, const Polygon *polygon)
{
    bool is_seen = dvec3_dot(polygon->normal, polygon_middle(polygon)) < HEAD_REACH;
    if (!is_seen && finish->is_fine) {
        return;
    }
    uint32_t first = mesh->vertex_count;
    for (uint32_t i = 0; i < polygon->count; i++) {
        add_vertex(mesh, finish, polygon->corners[i], polygon->normal);
    }
    if (is_seen) {
        add_fan(mesh, finish->is_fine ? CABIN_FINE_FACES : CABIN_FACES, first, polygon->count);
    }
    if (!finish->is_fine) {
        add_fan(mesh, CABIN_CASTERS, first, polygon->count);
    }
    for (uint32_t i = 0; is_seen && !finish->is_fine && i < polygon->count; i++) {
        add_edge(mesh, first + i, first + (i + 1) % polygon->count);
    }
}

void cabin_mesh_add_quad(CabinMesh *mesh, const CabinFinish *finish, DVec3 a, DVec3 b, DVec3 c,
                         DVec3 d)
{
    Polygon quad = cabin_mesh_polygon((DVec3[]){a, b, c, d}, 4);
    cabin_mesh_add_face(mesh, finish, &quad);
}

static void add_side(CabinMesh *mesh, const CabinFinish *finish, const Polygon *base,
                     const Polygon *top, uint32_t i)
{
    uint32_t next = (i + 1) % base->count;
    Polygon side = polygon_through(
        (DVec3[]){base->corners[i], base->corners[next], top->corners[next], top->corners[i]}, 4);
    cabin_mesh_add_face(mesh, finish, &side);
}

void cabin_mesh_add_loft(CabinMesh *mesh, const CabinFinish *finish, const Polygon *base,
                         const Polygon *top)
{
    for (uint32_t i = 0; i < base->count; i++) {
        add_side(mesh, finish, base, top, i);
    }
}

Polygon cabin_mesh_add_block(CabinMesh *mesh, const CabinFinish *finish, const Polygon *base,
                             double height, double slope)
{
    Polygon top = cabin_mesh_shift(polygon_inset(base, slope), dvec3_scale(base->normal, height));
    cabin_mesh_add_loft(mesh, finish, base, &top);
    cabin_mesh_add_face(mesh, finish, &top);
    return top;
}

// The section at one point of the path, mitred where that bends. The face joins corners 2 and 3.
static Polygon beam_section(const CabinBeam *beam, uint32_t index)
{
    DVec3 here = beam->path[index];
    DVec3 arriving = dvec3_direction(dvec3_sub(here, beam->path[index - (index > 0)]), DVEC3_ZERO);
    DVec3 leaving =
        dvec3_direction(dvec3_sub(beam->path[index + (index + 1 < beam->count)], here), DVEC3_ZERO);
    DVec3 tangent = dvec3_direction(dvec3_add(arriving, leaving), DVEC3_UP);
    DVec3 out = dvec3_direction(dvec3_reject(dvec3_sub(BEAM_FOCUS, here), tangent), DVEC3_UP);
    DVec3 side = dvec3_cross(out, tangent);
    double mitre = 1 / scalar_max(dvec3_dot(tangent, index > 0 ? arriving : leaving), 0.6);
    double taper = beam->end_width > 0 ? beam->end_width / beam->width : 1;
    taper = scalar_lerp(1, taper, (double)index / (beam->count - 1));
    double half = beam->width / 2;
    double bevel = BEVEL_SHARE * beam->width;
    const double profile[BEAM_CORNERS][2] = {{half, -beam->depth}, {half, -bevel},
                                             {half - bevel, 0},    {bevel - half, 0},
                                             {-half, -bevel},      {-half, -beam->depth}};
    Polygon section = {.count = BEAM_CORNERS, .normal = tangent};
    for (int i = 0; i < BEAM_CORNERS; i++) {
        section.corners[i] = dvec3_add_scaled(here, side, taper * mitre * profile[i][0]);
        section.corners[i] = dvec3_add_scaled(section.corners[i], out, taper * profile[i][1]);
    }
    return section;
}

static void add_inlay(CabinMesh *mesh, const CabinFinish *finish, const Polygon *from,
                      const Polygon *to)
{
    DVec3 points[4];
    for (int i = 0; i < 4; i++) {
        double across = 0.5 + (i == 1 || i == 2 ? INLAY_SHARE : -INLAY_SHARE);
        points[i] =
            dvec3_lerp(dvec3_lerp(from->corners[2], from->corners[3], across),
                       dvec3_lerp(to->corners[2], to->corners[3], across), i < 2 ? 0.16 : 0.84);
    }
    Polygon inlay = cabin_mesh_polygon(points, 4);
    inlay = cabin_mesh_shift(inlay, dvec3_scale(inlay.normal, INLAY_LIFT));
    CabinFinish outlined = *finish;
    outlined.is_fine = false;
    cabin_mesh_add_face(mesh, &outlined, &inlay);
}

void cabin_mesh_add_beam(CabinMesh *mesh, const CabinBeam *beam)
{
    Polygon from = beam_section(beam, 0);
    Polygon cap = cabin_mesh_polygon(from.corners, from.count);
    cabin_mesh_add_face(mesh, beam->body, &cap);
    for (uint32_t index = 1; index < beam->count; index++) {
        Polygon to = beam_section(beam, index);
        for (uint32_t i = 0; i < BEAM_CORNERS; i++) {
            add_side(mesh, i == 2 ? beam->face : beam->body, &from, &to, i);
        }
        if (beam->inlay) {
            add_inlay(mesh, beam->inlay, &from, &to);
        }
        from = to;
    }
    cabin_mesh_add_face(mesh, beam->body, &from);
}

void cabin_mesh_add_crack(CabinMesh *mesh, const CabinFinish *finish, DVec3 from, DVec3 to)
{
    // A crack glints as a sliver at right angles to the glass would.
    DVec3 normal = dvec3_direction(dvec3_cross(from, to), DVEC3_UP);
    add_index(mesh, CABIN_CRACKS, add_vertex(mesh, finish, from, normal));
    add_index(mesh, CABIN_CRACKS, add_vertex(mesh, finish, to, normal));
}
