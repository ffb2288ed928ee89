// Triangles and lines for the cabin's shader, and the shapes that it is built from. No OpenGL.
//
// The eye hardly moves, so a face that is turned away from it is kept only for its shadow.
#pragma once

#include "render/cockpit/cockpit_design.h"
#include "render/mesh/polygon.h"

// What lights a surface up. Each has a level in a frame; cabin.vert has room for 16.
typedef enum CabinLamp {
    LAMP_CABIN,  // the strips and buttons, which need the reactor
    LAMP_ALARM,  // a missile is coming, or the hull is nearly gone
    LAMP_LOCK,   // a missile lock is building, or complete
    LAMP_THRUST, // ladders, which fill as the level rises
    LAMP_GUNS,
    LAMP_HIT_LEFT, // the side that has just been struck
    LAMP_HIT_RIGHT,
    LAMP_CRACKS, // the damage to the glass
    LAMP_SCREEN, // the first of the screens' backlights
    LAMP_COUNT = LAMP_SCREEN + COCKPIT_SCREEN_COUNT
} CabinLamp;

typedef struct CabinFinish {
    vec3s albedo;
    double gloss; // from 0 to 1
    double grime; // from 0 to 1
    vec3s emission;
    CabinLamp lamp;
    double threshold; // above 0, it is wholly on once the lamp's level passes this, and else off
    bool is_fine;     // a screen or something small: it casts no shadow and has no lines
} CabinFinish;

// The finishes of one class in one team's colours.
typedef struct CabinPalette {
    CabinFinish paint;  // the hull's
    CabinFinish lining; // a darker shade of it
    CabinFinish black;
    CabinFinish metal;
    CabinFinish trim;  // the team's
    CabinFinish light; // a lamp in the class's glow
} CabinPalette;

// As cabin.vert reads it.
typedef struct CabinVertex {
    vec3s position;
    float gloss;
    vec3s normal;
    float grime;
    vec3s albedo;
    float lamp;
    vec3s emission;
    float threshold;
} CabinVertex;

typedef enum CabinList {
    CABIN_FINE_FACES,
    CABIN_FACES,
    CABIN_CASTERS,
    CABIN_OUTLINES, // from here on lines, which smooth the edges and look like worn paint
    CABIN_CREASES,  // the edges between two faces that are both seen
    CABIN_CRACKS,
    CABIN_LIST_COUNT
} CabinList;

// Zero is an empty mesh.
typedef struct CabinMesh {
    CabinVertex *vertices;
    uint32_t vertex_count;
    uint32_t *indices[CABIN_LIST_COUNT];
    uint32_t index_counts[CABIN_LIST_COUNT];
} CabinMesh;

// A bar of the frame, with bevelled edges. Its face is turned to a point behind the pilot.
typedef struct CabinBeam {
    const DVec3 *path;
    uint32_t count;
    double width;
    double end_width; // it tapers to this; 0 for no taper
    double depth;
    const CabinFinish *body;
    const CabinFinish *face;
    const CabinFinish *inlay; // a stripe along the face; may be NULL
} CabinBeam;

// A flat place to put fittings on.
typedef struct CabinPlane {
    DVec3 origin;
    DVec3 across; // unit vectors
    DVec3 up;
} CabinPlane;

void cabin_mesh_free(CabinMesh *mesh);

// Moves to the front of a list what a pilot who looks straight ahead may see, on a picture no wider
// than the dashboard. Returns how many indices that is.
uint32_t cabin_mesh_sort_ahead(CabinMesh *mesh, CabinList list);

// Through some points that are nearly in a plane, and turned to the eye.
Polygon cabin_mesh_polygon(const DVec3 *points, uint32_t count);

// A rectangle about a point of a plane.
Polygon cabin_mesh_rectangle(const CabinPlane *plane, double x, double y, double width,
                             double height);

// Cuts each corner off, `length` along its edges.
Polygon cabin_mesh_chamfer(const Polygon *polygon, double length);
Polygon cabin_mesh_shift(Polygon polygon, DVec3 shift);

void cabin_mesh_add_face(CabinMesh *mesh, const CabinFinish *finish, const Polygon *polygon);
void cabin_mesh_add_quad(CabinMesh *mesh, const CabinFinish *finish, DVec3 a, DVec3 b, DVec3 c,
                         DVec3 d);

// Joins two rings of as many corners, as the sides of a block join its base to its top.
void cabin_mesh_add_loft(CabinMesh *mesh, const CabinFinish *finish, const Polygon *base,
                         const Polygon *top);

// Stands on `base`, with its top `height` above and drawn in by `slope`. Returns that top.
Polygon cabin_mesh_add_block(CabinMesh *mesh, const CabinFinish *finish, const Polygon *base,
                             double height, double slope);

void cabin_mesh_add_beam(CabinMesh *mesh, const CabinBeam *beam);
void cabin_mesh_add_crack(CabinMesh *mesh, const CabinFinish *finish, DVec3 from, DVec3 to);
