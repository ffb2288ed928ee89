#include "render/mesh/mesh.h"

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

void brush_face(Brush *brush, DVec3 normal)
{
    DVec3 outboard = dvec3(brush->origin.x < 0 ? -1 : 1, 0, 0);
    DVec3 lengthwise = brush->grain;
    if (fabs(dvec3_dot(normal, lengthwise)) > 0.8) {
        lengthwise = fabs(normal.x) < 0.7 ? outboard : DVEC3_FORWARD;
    }
    brush->across = dvec3_direction(dvec3_reject(lengthwise, normal), DVEC3_RIGHT);
    brush->up = dvec3_cross(normal, brush->across);
    if (dvec3_dot(brush->up, dvec3_add_scaled(DVEC3_UP, outboard, 0.3)) < 0) {
        brush->up = dvec3_negate(brush->up);
    }
}

uint32_t brush_vertex(const Brush *brush, DVec3 position, DVec3 normal)
{
    Mesh *mesh = brush->mesh;
    DVec3 offset = dvec3_scale(dvec3_sub(position, brush->origin), 1 / brush->tile);
    MeshVertex *vertex = MEMORY_APPEND(MEMORY_RENDER, mesh->vertices, mesh->vertex_count);
    *vertex = (MeshVertex){
        .position = dvec3_to_float(position),
        .texture = {(float)dvec3_dot(offset, brush->across), (float)dvec3_dot(offset, brush->up)},
        .bone = (uint16_t)brush->bone,
        .part = (uint16_t)brush->part,
        .surface = (uint16_t)brush->surface,
        .layer = (uint16_t)brush->layer,
        .shade = (uint16_t)scalar_round(100 * brush->shade, 0, UINT16_MAX),
    };
    DVec3 aside = dvec3_reject(dvec3_sub(position, brush->centre), normal);
    pack(vertex->normal, dvec3_direction(dvec3_add_scaled(normal, aside, brush->bulge), normal),
         brush->wear);
    pack(vertex->tangent, brush->across,
         dvec3_dot(dvec3_cross(normal, brush->across), brush->up) < 0 ? -1 : 1);
    return mesh->vertex_count - 1;
}

void brush_triangle(const Brush *brush, uint32_t a, uint32_t b, uint32_t c)
{
    Mesh *mesh = brush->mesh;
    MEMORY_RESERVE(MEMORY_RENDER, mesh->indices, mesh->index_count + 3);
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

void brush_quad(const Brush *brush, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    brush_triangle(brush, a, b, c);
    brush_triangle(brush, a, c, d);
}

void brush_polygon(const Brush *brush, const Polygon *polygon)
{
    uint32_t first = brush->mesh->vertex_count;
    for (uint32_t i = 0; i < polygon->count; i++) {
        brush_vertex(brush, polygon->corners[i], polygon->normal);
    }
    for (uint32_t i = 2; i < polygon->count; i++) {
        brush_triangle(brush, first, first + i - 1, first + i);
    }
}

void brush_block(const Brush *brush, const Polygon *base, double height, double slope)
{
    Polygon top = polygon_inset(base, slope);
    for (uint32_t i = 0; i < top.count; i++) {
        top.corners[i] = dvec3_add_scaled(top.corners[i], top.normal, height);
    }
    brush_polygon(brush, &top);

    Brush side_brush = *brush;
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
        brush_face(&side_brush, side.normal);
        brush_polygon(&side_brush, &side);
    }
}

void brush_lathe(const Brush *brush, DVec3 origin, DVec3 axis, const Ring *rings, size_t ring_count,
                 uint32_t sides)
{
    Brush ring_brush = *brush;
    DVec3 right = dvec3_perpendicular(axis);
    DVec3 up = dvec3_cross(axis, right);
    for (size_t band = 0; band + 1 < ring_count; band++) {
        const Ring *ends = &rings[band];
        uint32_t first = brush->mesh->vertex_count;
        for (uint32_t side = 0; side < sides; side++) {
            double angle = TAU * (side + 0.5) / sides;
            DVec3 out = dvec3_add_scaled(dvec3_scale(right, cos(angle)), up, sin(angle));
            DVec3 normal = dvec3_add_scaled(dvec3_scale(out, ends[1].along - ends[0].along), axis,
                                            ends[0].radius - ends[1].radius);
            for (int end = 0; end < 2; end++) {
                DVec3 centre = dvec3_add_scaled(origin, axis, ends[end].along);
                ring_brush.shade = brush->shade * ends[end].shade;
                brush_vertex(&ring_brush, dvec3_add_scaled(centre, out, ends[end].radius),
                             dvec3_direction(normal, axis));
            }
            uint32_t here = first + 2 * side;
            uint32_t next = first + 2 * ((side + 1) % sides);
            brush_quad(brush, here, next, next + 1, here + 1);
        }
    }
}
