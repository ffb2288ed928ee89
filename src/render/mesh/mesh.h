// Triangles for the hull shader, and the brush that adds them. No OpenGL.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "render/mesh/polygon.h"
#include "sim/ship_class.h"

// What a triangle is made of: a Material, or one of these. hull.vert has a table in this order.
typedef enum Surface {
    SURFACE_EXHAUST = MATERIAL_COUNT, // glows with the engine's power
    SURFACE_METAL,                    // bare and smooth, for barrels and nozzles
    SURFACE_CELLS                     // glass too large to be a canopy
} Surface;

typedef struct MeshVertex {
    vec3s position;
    float texture[2];  // in tiles
    int8_t normal[4];  // the last is how worn the paint is
    int8_t tangent[4]; // along the texture's first axis; the last is the sign of its second
    uint16_t bone;     // which of a ship's moving pieces carries it
    uint16_t surface;
    uint16_t layer; // of two faces in one plane, the one of the higher layer shows
    uint16_t shade; // multiplies the colour, in hundredths
    uint16_t part;  // that it belongs to, and is lost with
} MeshVertex;

// Zero is an empty mesh.
typedef struct Mesh {
    MeshVertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t index_count;
} Mesh;

// What the next vertices are given.
typedef struct Brush {
    Mesh *mesh;
    uint32_t part;
    uint32_t bone;
    uint32_t surface;
    uint32_t layer;
    double shade; // 1 is the surface's own colour
    double wear;  // from 0 to 1
    double tile;  // metres across one repeat of the texture
    DVec3 centre; // of the part
    double bulge; // how far normals lean away from there, for each metre; no face is quite flat
    DVec3 grain;  // the unit vector along which panels run
    DVec3 origin; // of the texture, which is projected along `across` and `up`
    DVec3 across;
    DVec3 up;
} Brush;

// A ring of a surface of revolution.
typedef struct Ring {
    double along; // the axis
    double radius;
    double shade;
} Ring;

void mesh_free(Mesh *mesh);

// Lays the texture on a plane, along the grain where it can and alike on the ship's left and right.
void brush_face(Brush *brush, DVec3 normal);

// Returns the vertex's index.
uint32_t brush_vertex(const Brush *brush, DVec3 position, DVec3 normal);
void brush_triangle(const Brush *brush, uint32_t a, uint32_t b, uint32_t c);
void brush_quad(const Brush *brush, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
void brush_polygon(const Brush *brush, const Polygon *polygon);

// A block that stands on `base`, with its top `height` above and drawn in by `slope` metres.
void brush_block(const Brush *brush, const Polygon *base, double height, double slope);

// Sweeps rings about an axis. The surface faces outwards where the rings advance along the axis.
void brush_lathe(const Brush *brush, DVec3 origin, DVec3 axis, const Ring *rings, size_t ring_count,
                 uint32_t sides);
