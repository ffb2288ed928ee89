// Triangles for the hull shader, and the pen that adds them. No OpenGL.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "render/polygon.h"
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
} MeshVertex;

// Zero is an empty mesh.
typedef struct Mesh {
    MeshVertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t index_count;
    size_t vertex_capacity;
    size_t index_capacity;
} Mesh;

// What the next vertices are given.
typedef struct Pen {
    Mesh *mesh;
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
} Pen;

// A ring of a surface of revolution.
typedef struct Ring {
    double along; // the axis
    double radius;
    double shade;
} Ring;

void mesh_free(Mesh *mesh);

// Lays the texture on a plane, along the grain where it can and alike on the ship's left and right.
void pen_face(Pen *pen, DVec3 normal);

// Returns the vertex's index.
uint32_t pen_vertex(const Pen *pen, DVec3 position, DVec3 normal);
void pen_triangle(const Pen *pen, uint32_t a, uint32_t b, uint32_t c);
void pen_quad(const Pen *pen, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
void pen_polygon(const Pen *pen, const Polygon *polygon);

// A block that stands on `base`, with its top `height` above and drawn in by `slope` metres.
void pen_block(const Pen *pen, const Polygon *base, double height, double slope);

// Sweeps rings about an axis. The surface faces outwards where the rings advance along the axis.
void pen_lathe(const Pen *pen, DVec3 origin, DVec3 axis, const Ring *rings, size_t ring_count,
               uint32_t sides);
