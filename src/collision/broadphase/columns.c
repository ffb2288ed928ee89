#include "collision/broadphase/columns.h"

#include <string.h>

#include "collision/broadphase/sort.h"

enum {
    CROWDED_OVERLAPS = 32,  // an object, on the sweep axis
    COLUMN_OBJECTS = 1024,  // the most that a query should have to read the masks of
    ENTRIES_PER_OBJECT = 2, // room for boxes that reach into several columns
    BOXES_ACROSS_COLUMN = 4 // in a narrower column, too many boxes would cross its walls
};

void columns_create(Columns *columns, MemoryPool *pool, uint32_t capacity)
{
    uint32_t room = ENTRIES_PER_OBJECT * capacity + LANES;
    *columns = (Columns){.sides = {1, 1}, .count = 1, .entry_capacity = room};
    for (uint32_t axis = 0; axis < 3; axis++) {
        columns->entries.min[axis] = POOL_NEW(pool, MEMORY_BROADPHASE, int16_t, room);
        columns->entries.max[axis] = POOL_NEW(pool, MEMORY_BROADPHASE, int16_t, room);
    }
    columns->entries.ids = POOL_NEW(pool, MEMORY_BROADPHASE, uint32_t, room);
    columns->entries.home = POOL_NEW(pool, MEMORY_BROADPHASE, uint8_t, room);
}

static void set_sides(Columns *columns, uint32_t across, uint32_t up)
{
    columns->sides[0] = across;
    columns->sides[1] = up;
    columns->count = across * up;
}

// Splits whichever way has the most room, until the columns are few enough or too narrow.
static void choose_sides(Columns *columns, const Axes *axes)
{
    uint64_t objects = axes->count;
    uint64_t for_crowding = axes->overlaps[columns->sweep_axis] / (objects * CROWDED_OVERLAPS);
    uint64_t for_masks = (objects - 1) / COLUMN_OBJECTS;
    uint64_t most_sides[2];
    for (uint32_t way = 0; way < 2; way++) {
        // Overlaps over objects squared is the share of the axis that a typical box covers.
        uint64_t overlaps = axes->overlaps[columns->cross_axes[way]];
        uint64_t sides = objects * objects / (BOXES_ACROSS_COLUMN * overlaps + 1);
        most_sides[way] = sides < COLUMN_SIDE_LIMIT ? sides : COLUMN_SIDE_LIMIT;
    }
    while (columns->count <= for_crowding || columns->count <= for_masks) {
        uint32_t *sides = columns->sides;
        uint32_t way = most_sides[1] * sides[0] > most_sides[0] * sides[1] ? 1 : 0;
        if (sides[way] >= most_sides[way]) {
            return;
        }
        sides[way]++;
        set_sides(columns, sides[0], sides[1]);
    }
}

// Gives each column an empty run with room for its boxes. False if there are too few entries.
static bool lay_out(Columns *columns, const Axes *axes, const Steps *steps)
{
    uint32_t *sizes = columns->ends;
    memset(sizes, 0, columns->count * sizeof *sizes);
    if (columns->count == 1) {
        sizes[0] = axes->count;
    }
    for (uint32_t i = 0; columns->count > 1 && i < axes->count; i++) {
        const CellBox *box = &axes->boxes[sort_key_low(axes->keys[columns->sweep_axis][i])];
        ColumnSpan span = columns_span(columns, steps, box);
        for (uint32_t across = span.first[0]; across <= span.last[0]; across++) {
            for (uint32_t up = span.first[1]; up <= span.last[1]; up++) {
                sizes[columns_index(columns, across, up)]++;
            }
        }
    }
    uint64_t total = 0;
    for (uint32_t column = 0; column < columns->count; column++) {
        uint32_t size = sizes[column];
        columns->begins[column] = columns->ends[column] = (uint32_t)total;
        total += size + LANES;
    }
    return total <= columns->entry_capacity;
}

static inline void set_entry(const Entries *entries, uint32_t entry, const CellBox *box)
{
#pragma GCC unroll 3
    for (uint32_t axis = 0; axis < 3; axis++) {
        entries->min[axis][entry] = box->min[axis];
        entries->max[axis][entry] = box->max[axis];
    }
}

static void enter_boxes(Columns *columns, const Axes *axes, const Steps *steps)
{
    const Entries entries = columns->entries;
    for (uint32_t i = 0; i < axes->count; i++) {
        uint32_t id = sort_key_low(axes->keys[columns->sweep_axis][i]);
        const CellBox *box = &axes->boxes[id];
        ColumnSpan span = columns_span(columns, steps, box);
        for (uint32_t across = span.first[0]; across <= span.last[0]; across++) {
            for (uint32_t up = span.first[1]; up <= span.last[1]; up++) {
                uint32_t entry = columns->ends[columns_index(columns, across, up)]++;
                set_entry(&entries, entry, box);
                entries.ids[entry] = id;
                entries.home[entry] = column_span_home(&span, across, up);
            }
        }
    }
}

static void end_runs(Columns *columns)
{
    static const CellBox NOWHERE = {.min = {CELL_BEYOND, CELL_BEYOND, CELL_BEYOND}};
    for (uint32_t column = 0; column < columns->count; column++) {
        for (uint32_t lane = 0; lane < LANES; lane++) {
            set_entry(&columns->entries, columns->ends[column] + lane, &NOWHERE);
        }
    }
}

void columns_fill(Columns *columns, const Axes *axes, const Steps *steps)
{
    columns->sweep_axis = axes_least_crowded(axes);
    columns->cross_axes[0] = (columns->sweep_axis + 1) % 3;
    columns->cross_axes[1] = (columns->sweep_axis + 2) % 3;
    set_sides(columns, 1, 1);
    if (steps != NULL) {
        choose_sides(columns, axes);
    }
    while (!lay_out(columns, axes, steps)) {
        set_sides(columns, (columns->sides[0] + 1) / 2, (columns->sides[1] + 1) / 2);
    }
    enter_boxes(columns, axes, steps);
    end_runs(columns);
}

bool columns_validate(const Columns *columns, const Axes *axes, const Steps *steps, Error *error)
{
    const Entries *entries = &columns->entries;
    uint32_t next[COLUMN_LIMIT];
    memcpy(next, columns->begins, sizeof next);
    for (uint32_t i = 0; i < axes->count; i++) {
        uint32_t id = sort_key_low(axes->keys[columns->sweep_axis][i]);
        ColumnSpan span = columns_span(columns, steps, &axes->boxes[id]);
        for (uint32_t across = span.first[0]; across <= span.last[0]; across++) {
            for (uint32_t up = span.first[1]; up <= span.last[1]; up++) {
                uint32_t column = columns_index(columns, across, up);
                uint32_t entry = next[column]++;
                CellBox entered = entries_box(entries, entry);
                if (entry >= columns->ends[column] || entries->ids[entry] != id ||
                    entries->home[entry] != column_span_home(&span, across, up) ||
                    !cell_boxes_equal(&entered, &axes->boxes[id])) {
                    return FAIL(error, "column %u has a wrong entry for object %u", column, id);
                }
            }
        }
    }
    if (memcmp(next, columns->ends, columns->count * sizeof *next) != 0) {
        return FAIL(error, "a column has entries that belong to no object");
    }
    return true;
}
