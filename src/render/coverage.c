#include "render/coverage.h"

#include "core/memory.h"

enum {
    CELL_PIXELS = 8,
    MOST_LINE_STEPS = 4096
};

static const double FEWEST_PARTED_PIXELS = 24; // of radius, for a hull to be taken part by part

typedef struct Grid {
    const Scene *scene;
    bool *cells;
    int counts[2];
} Grid;

// On the plane at a depth of 1.
typedef struct Bounds {
    double low[2];
    double high[2];
} Bounds;

static const Bounds NOTHING = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

// Takes in a cube about a point. One that reaches behind the camera runs off the screen.
static void include(Bounds *bounds, DVec3 eye, double reach)
{
    double nearest = scalar_max(-eye.z - reach, 1e-3);
    double farthest = scalar_max(-eye.z + reach, 1e-3);
    for (int axis = 0; axis < 2; axis++) {
        double low = (axis == 0 ? eye.x : eye.y) - reach;
        double high = low + 2 * reach;
        bounds->low[axis] = scalar_min(bounds->low[axis], low / (low < 0 ? nearest : farthest));
        bounds->high[axis] = scalar_max(bounds->high[axis], high / (high > 0 ? nearest : farthest));
    }
}

static int cell_at(const Grid *grid, int axis, double slope)
{
    double pixel = (slope + grid->scene->slopes[axis]) * grid->scene->focal_length;
    return scalar_round(floor(pixel / CELL_PIXELS), -1, grid->counts[axis]);
}

static void mark_bounds(const Grid *grid, const Bounds *bounds)
{
    int first[2];
    int last[2];
    for (int axis = 0; axis < 2; axis++) {
        first[axis] = cell_at(grid, axis, bounds->low[axis]);
        last[axis] = cell_at(grid, axis, bounds->high[axis]);
        first[axis] += first[axis] < 0;
        last[axis] -= last[axis] == grid->counts[axis];
    }
    int lowest = grid->scene->hidden_rows / CELL_PIXELS;
    for (int row = first[1] > lowest ? first[1] : lowest; row <= last[1]; row++) {
        for (int column = first[0]; column <= last[0]; column++) {
            grid->cells[row * grid->counts[0] + column] = true;
        }
    }
}

static void mark_part(const Grid *grid, const HullList *list, const HullDraw *hull, uint32_t index)
{
    const ViewPart *part = &hull->cached->model->parts[index];
    // Fittings and weathering stand proud of the solid.
    bool is_fitted = part->system == SYSTEM_ENGINE || part->material == MATERIAL_ROCK;
    double proud = (double)part->solid.radius * (part->turret != NO_TURRET ? 1
                                                 : is_fitted               ? 0.2
                                                                           : 0.02);
    Bounds bounds = NOTHING;
    bool is_ahead = false;
    for (uint32_t i = 0; i < part->solid.vertex_count; i++) {
        DVec3 eye = hull_list_place(list, hull, index, dvec3_from_float(part->solid.vertices[i]));
        include(&bounds, eye, proud);
        is_ahead |= eye.z < 0;
    }
    if (is_ahead) {
        mark_bounds(grid, &bounds);
    }
}

// Cell by cell, along as much of it as is in the picture.
static void mark_line(const Grid *grid, DVec3 from, DVec3 to)
{
    const Scene *scene = grid->scene;
    double length = dvec3_distance(from, to);
    double along = 0;
    for (int step = 0; step < MOST_LINE_STEPS && along < length; step++) {
        DVec3 eye = dvec3_lerp(from, to, along / length);
        if (eye.z < -SCENE_NEAREST && scene_sees(scene, eye, 0)) {
            Bounds bounds = NOTHING;
            include(&bounds, eye, 2 * scene_pixel(scene, eye));
            mark_bounds(grid, &bounds);
        }
        along += (dvec3_length(eye) + SCENE_NEAREST) * CELL_PIXELS / 2 / scene->focal_length;
    }
}

// The hull round the camera fills too much of the picture, so only its parts' outlines are taken.
static void mark_outline(const Grid *grid, const HullList *list, const HullDraw *hull,
                         uint32_t index)
{
    const Solid *solid = &hull->cached->model->parts[index].solid;
    DVec3 corners[UINT8_MAX];
    bool is_on_back[UINT8_MAX] = {false};
    bool is_front[UINT8_MAX];
    for (uint32_t i = 0; i < solid->vertex_count; i++) {
        corners[i] = hull_list_place(list, hull, index, dvec3_from_float(solid->vertices[i]));
    }
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const uint16_t *ring = &solid->corners[solid->faces[i].first_corner];
        is_front[i] =
            dvec3_dot(dvec3_cross(corners[ring[1]], corners[ring[2]]), corners[ring[0]]) < 0;
        for (uint32_t n = 0; !is_front[i] && n < solid->faces[i].corner_count; n++) {
            is_on_back[ring[n]] = true;
        }
    }
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const uint16_t *ring = &solid->corners[solid->faces[i].first_corner];
        for (uint32_t n = 0; is_front[i] && n < solid->faces[i].corner_count; n++) {
            uint16_t next = ring[(n + 1) % solid->faces[i].corner_count];
            if (is_on_back[ring[n]] && is_on_back[next]) {
                mark_line(grid, corners[ring[n]], corners[next]);
            }
        }
    }
}

static void mark_hull(const Grid *grid, const HullList *list, const HullDraw *hull)
{
    if (hull->radius < FEWEST_PARTED_PIXELS * scene_pixel(grid->scene, hull->eye)) {
        Bounds bounds = NOTHING;
        include(&bounds, hull->eye, hull->radius);
        mark_bounds(grid, &bounds);
        return;
    }
    for (uint32_t part = 0; part < hull->cached->model->part_count; part++) {
        if (hull_draw_has_part(hull, part)) {
            (hull->holds_camera ? mark_outline : mark_part)(grid, list, hull, part);
        }
    }
}

// Makes a patch of each run of marked cells in a row, and clears them.
static void collect_row(Coverage *coverage, const Grid *grid, int row)
{
    bool *cells = &grid->cells[row * grid->counts[0]];
    for (int column = 0; column < grid->counts[0]; column++) {
        float left = (float)(column * CELL_PIXELS);
        for (; column < grid->counts[0] && cells[column]; column++) {
            cells[column] = false;
        }
        float right = (float)(column * CELL_PIXELS);
        float bottom = (float)(row * CELL_PIXELS);
        float top = bottom + CELL_PIXELS;
        if (right > left) {
            *MEMORY_APPEND(MEMORY_RENDER, coverage->patches, coverage->patch_count) =
                (Patch){{{left, bottom},
                         {right, bottom},
                         {right, top},
                         {left, bottom},
                         {right, top},
                         {left, top}}};
        }
    }
}

void coverage_find(Coverage *coverage, const Scene *scene, const HullList *list)
{
    Grid grid = {scene, .counts = {scene->shot.width / CELL_PIXELS + 1,
                                   scene->shot.height / CELL_PIXELS + 1}};
    MEMORY_RESERVE(MEMORY_RENDER, coverage->cells, (size_t)grid.counts[0] * (size_t)grid.counts[1]);
    grid.cells = coverage->cells;
    for (const HullDraw *hull = list->hulls; hull < list->hulls + list->count; hull++) {
        if (hull->visible) {
            mark_hull(&grid, list, hull);
        }
    }
    coverage->patch_count = 0;
    for (int row = 0; row < grid.counts[1]; row++) {
        collect_row(coverage, &grid, row);
    }
}

void coverage_free(Coverage *coverage)
{
    memory_free(coverage->cells);
    memory_free(coverage->patches);
    *coverage = (Coverage){0};
}
