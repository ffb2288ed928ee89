#include "render/mesh/bevel.h"

#include "core/memory.h"

// One corner of one face, and the edge that leaves it anticlockwise.
typedef struct Corner {
    uint32_t vertex; // of the solid
    uint32_t next;   // the corner at the edge's other end
    uint32_t twin;   // the corner of the neighbouring face from which the same edge runs back
    bool capped;
} Corner;

// Adds a mesh vertex for each corner, in the same order.
static void add_corners(const Brush *brush, const Solid *solid, double width, Corner *corners)
{
    uint32_t first = 0;
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        Polygon whole = polygon_of_face(solid, face);
        Polygon inset = polygon_inset(&whole, width);
        for (uint32_t i = 0; i < inset.count; i++) {
            brush_vertex(brush, inset.corners[i], inset.normal);
            corners[first + i] = (Corner){.vertex = solid->corners[face->first_corner + i],
                                          .next = first + (i + 1) % inset.count};
        }
        first += inset.count;
    }
}

static void find_twins(Corner *corners, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        corners[i].twin = i;
        for (uint32_t other = 0; other < count; other++) {
            if (corners[other].vertex == corners[corners[i].next].vertex &&
                corners[corners[other].next].vertex == corners[i].vertex) {
                corners[i].twin = other;
            }
        }
    }
}

// Closes the hole where the faces meet at a vertex, by walking round it from face to face.
static void add_cap(const Brush *brush, Corner *corners, uint32_t start, uint32_t base)
{
    corners[start].capped = true;
    uint32_t previous = start;
    for (uint32_t corner = corners[corners[start].twin].next; !corners[corner].capped;
         corner = corners[corners[corner].twin].next) {
        corners[corner].capped = true;
        if (previous != start) {
            brush_triangle(brush, base + start, base + corner, base + previous);
        }
        previous = corner;
    }
}

void bevel_add(const Brush *brush, const Solid *solid, double width)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        count += solid->faces[i].corner_count;
    }
    Corner *corners = MEMORY_NEW(MEMORY_RENDER, Corner, count);
    uint32_t base = brush->mesh->vertex_count;
    add_corners(brush, solid, width, corners);
    find_twins(corners, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t twin = corners[i].twin;
        if (i < twin) {
            brush_quad(brush, base + corners[i].next, base + i, base + corners[twin].next,
                       base + twin);
        }
        if (!corners[i].capped) {
            add_cap(brush, corners, i, base);
        }
    }
    memory_free(corners);
}
