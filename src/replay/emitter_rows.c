#include "replay/emitter_rows.h"

#include "core/memory.h"

static void add_row(DeltaTable *table, const ViewEmitter *emitter, uint32_t tick)
{
    uint32_t key = handle_index(emitter->ship) * KEYS_PER_SHIP + emitter->part;
    int32_t *row = delta_table_add(table, key, tick);
    row[EMITTER_WEAPON] = (int32_t)emitter->weapon;
    row[EMITTER_CHARGE] = cell_from((double)emitter->charge, SHARE_STEPS);
    row[EMITTER_LIT] = emitter->lit;
    row[EMITTER_STRIKES] = emitter->strikes;
    cells_from(&row[EMITTER_BEAM], dvec3_from_float(emitter->beam), BEAM_STEPS);
}

void emitter_rows_add(const World *world, Segment *segment)
{
    for (const Ship *ship = world->ships; ship < world->ships + world->ship_count; ship++) {
        for (uint32_t i = 0; i < world_class_of(world, ship)->mount_count; i++) {
            ViewEmitter emitter;
            if (view_emitter_of(world, ship, i, &emitter)) {
                add_row(&segment->tables[TABLE_EMITTERS], &emitter, world->clock.tick);
            }
        }
    }
}

static void show_row(const int32_t *row, View *view)
{
    uint32_t slot = (uint32_t)row[COLUMN_KEY] / KEYS_PER_SHIP;
    uint32_t part = (uint32_t)row[COLUMN_KEY] % KEYS_PER_SHIP;
    if (slot >= view->ship_count || !view_ship_is_present(&view->ships[slot]) ||
        part >= view_model_of(view, &view->ships[slot])->part_count ||
        (uint32_t)row[EMITTER_WEAPON] >= view->weapon_count) {
        return;
    }
    *MEMORY_APPEND(MEMORY_VIEW, view->emitters, view->emitter_count) = (ViewEmitter){
        .ship = view->ships[slot].handle,
        .part = part,
        .weapon = (uint32_t)row[EMITTER_WEAPON],
        .charge = (float)scalar_clamp(row[EMITTER_CHARGE] / SHARE_STEPS, 0, 1),
        .lit = row[EMITTER_LIT] != 0,
        .strikes = row[EMITTER_STRIKES] != 0,
        .beam = dvec3_to_float(cells_to_vector(&row[EMITTER_BEAM], BEAM_STEPS)),
    };
}

void emitter_rows_show(const Segment *segment, View *view)
{
    const DeltaTable *table = &segment->tables[TABLE_EMITTERS];
    view->emitter_count = 0;
    for (uint32_t i = 0; i < table->row_count; i++) {
        const int32_t *row = delta_table_row(table, i);
        if ((uint32_t)row[COLUMN_TICK] == view->tick) {
            show_row(row, view);
        }
    }
}
