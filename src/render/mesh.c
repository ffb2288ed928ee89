#include "render/mesh.h"

#include "core/memory.h"

void mesh_free(Mesh *mesh)
{
    memory_free(mesh->vertices);
    memory_free(mesh->indices);
    *mesh = (Mesh){0};
}

static void pack(int8_t packed[4], DVec3 unit, double last)
{
    const double values[4] = {unit.x, unit.y, unit.z, last};
    for (int i = 0; i < 4; i++) {
        packed[i] = (int8_t)scalar_round(values[i] * INT8_MAX, -INT8_MAX, INT8_MAX);
    }
}

void pen_face(Pen *pen, DVec3 normal)
{
    DVec3 outboard = dvec3(pen->origin.x < 0 ? -1 : 1, 0, 0);
    DVec3 lengthwise = pen->grain;
    if (fabs(dvec3_dot(normal, lengthwise)) > 0.8) {
        lengthwise = fabs(normal.x) < 0.7 ? outboard : DVEC3_FORWARD;
    }
    pen->across = dvec3_direction(dvec3_reject(lengthwise, normal), DVEC3_RIGHT);
    pen->up = dvec3_cross(normal, pen->across);
    if (dvec3_dot(pen->up, dvec3_add_scaled(DVEC3_UP, outboard, 0.3)) < 0) {
        pen->up = dvec3_negate(pen->up);
    }
}

uint32_t pen_vertex(const Pen *pen, DVec3 position, DVec3 normal)
{
    Mesh *mesh = pen->mesh;
    mesh->vertices = memory_grow(MEMORY_RENDER, mesh->vertices, &mesh->vertex_capacity,
                                 mesh->vertex_count + 1, sizeof(MeshVertex));
    DVec3 offset = dvec3_scale(dvec3_sub(position, pen->origin), 1 / pen->tile);
    MeshVertex *vertex = &mesh->vertices[mesh->vertex_count];
    *vertex = (MeshVertex){
        .position = dvec3_to_float(position),
        .texture = {(float)dvec3_dot(offset, pen->across), (float)dvec3_dot(offset, pen->up)},
        .bone = (uint16_t)pen->bone,
        .surface = (uint16_t)pen->surface,
        .layer = (uint16_t)pen->layer,
        .shade = (uint16_t)scalar_round(100 * pen->shade, 0, UINT16_MAX),
    };
    DVec3 aside = dvec3_reject(dvec3_sub(position, pen->centre), normal);
    pack(vertex->normal, dvec3_direction(dvec3_add_scaled(normal, aside, pen->bulge), normal),
         pen->wear);
    pack(vertex->tangent, pen->across,
         dvec3_dot(dvec3_cross(normal, pen->across), pen->up) < 0 ? -1 : 1);
    return mesh->vertex_count++;
}

void pen_triangle(const Pen *pen, uint32_t a, uint32_t b, uint32_t c)
{
    Mesh *mesh = pen->mesh;
    mesh->indices = memory_grow(MEMORY_RENDER, mesh->indices, &mesh->index_capacity,
                                mesh->index_count + 3, sizeof(uint32_t));
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

void pen_quad(const Pen *pen, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    pen_triangle(pen, a, b, c);
    pen_triangle(pen, a, c, d);
}

void pen_polygon(const Pen *pen, const Polygon *polygon)
{
    uint32_t first = pen->mesh->vertex_count;
    for (uint32_t i = 0; i < polygon->count; i++) {
        pen_vertex(pen, polygon->corners[i], polygon->normal);
    }
    for (uint32_t i = 2; i < polygon->count; i++) {
        pen_triangle(pen, first, first + i - 1, first + i);
    }
}

void pen_block(const Pen *pen, const Polygon *base, double height, double slope)
{
    Polygon top = polygon_inset(base, slope);
    for (uint32_t i = 0; i < top.count; i++) {
        top.corners[i] = dvec3_add_scaled(top.corners[i], top.normal, height);
    }
    pen_polygon(pen, &top);

    Pen side_pen = *pen;
    Polygon side;
    side.count = 4;
    for (uint32_t i = 0; i < top.count; i++) {
        uint32_t next = (i + 1) % top.count;
        side.corners[0] = base->corners[i];
        side.corners[1] = base->corners[next];
        side.corners[2] = top.corners[next];
        side.corners[3] = top.corners[i];
        side.normal = dvec3_direction(dvec3_cross(dvec3_sub(side.corners[1], side.corners[0]),
                                                  dvec3_sub(side.corners[3], side.corners[0])),
                                      top.normal);
        pen_face(&side_pen, side.normal);
        pen_polygon(&side_pen, &side);
    }
}

void pen_lathe(const Pen *pen, DVec3 origin, DVec3 axis, const Ring *rings, size_t ring_count,
               uint32_t sides)
{
    Pen ring_pen = *pen;
    DVec3 right = dvec3_perpendicular(axis);
    DVec3 up = dvec3_cross(axis, right);
    for (size_t band = 0; band + 1 < ring_count; band++) {
        const Ring *ends = &rings[band];
        uint32_t first = pen->mesh->vertex_count;
        for (uint32_t side = 0; side < sides; side++) {
            double angle = TAU * (side + 0.5) / sides;
            DVec3 out = dvec3_add_scaled(dvec3_scale(right, cos(angle)), up, sin(angle));
            DVec3 normal = dvec3_add_scaled(dvec3_scale(out, ends[1].along - ends[0].along), axis,
                                            ends[0].radius - ends[1].radius);
            for (int end = 0; end < 2; end++) {
                DVec3 centre = dvec3_add_scaled(origin, axis, ends[end].along);
                ring_pen.shade = pen->shade * ends[end].shade;
                pen_vertex(&ring_pen, dvec3_add_scaled(centre, out, ends[end].radius),
                           dvec3_direction(normal, axis));
            }
            uint32_t here = first + 2 * side;
            uint32_t next = first + 2 * ((side + 1) % sides);
            pen_quad(pen, here, next, next + 1, here + 1);
        }
    }
}
