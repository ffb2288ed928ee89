#include "ui/screens/loadout/loadout_stand.h"

#include "content/excerpt.h"
#include "ui/screens/loadout/loadout_figures.h"

#define FIRST_ZOOM (-0.1)
#define BELLY_PITCH (-0.85) // radians, which tip the underside into view
#define TIPPING_RATE 2.5    // radians a second

// A refit that its class's file cannot take is shown as the class.
static const ShipClass *find_class(const LoadoutStand *stand, const char *name)
{
    const Catalogue *catalogue = &stand->excerpt->definitions->catalogue;
    uint32_t index = catalogue_find_class(catalogue, name);
    if (index == NO_CLASS) {
        char model[NAME_SIZE];
        loadout_model(name, model);
        index = catalogue_find_class(catalogue, model);
    }
    return &catalogue->classes[index];
}

void loadout_stand_set(LoadoutStand *stand, const GameData *data, const Loadout *assigned,
                       const Loadout *chosen)
{
    const Catalogue *catalogue = &data->content->definitions->catalogue;
    char names[2][NAME_SIZE];
    loadout_name(assigned, catalogue, names[0], &(Error){""});
    loadout_name(chosen, catalogue, names[1], &(Error){""});
    if (!stand->excerpt) {
        stand->table.zoom = FIRST_ZOOM;
    } else if (stand->data_serial == data->serial && text_equal(stand->assigned, names[0]) &&
               text_equal(stand->chosen, names[1])) {
        return;
    }
    Excerpt excerpt = excerpt_empty(data->content);
    excerpt_add(&excerpt, SOURCE_SHIP, names[0]);
    excerpt_add(&excerpt, SOURCE_SHIP, names[1]);
    content_destroy(stand->excerpt);
    stand->excerpt = excerpt_finish(&excerpt);
    stand->data_serial = data->serial;
    text_copy(stand->assigned, sizeof stand->assigned, names[0]);
    text_copy(stand->chosen, sizeof stand->chosen, names[1]);
    turntable_set_ship(&stand->table, find_class(stand, stand->chosen));
}

void loadout_stand_free(LoadoutStand *stand)
{
    turntable_free(&stand->table);
    content_destroy(stand->excerpt);
}

// NULL if none is picked out.
static const HardpointDef *picked(const LoadoutStand *stand, const ShipClass *ship_class)
{
    return stand->hardpoint < ship_class->hardpoint_count
               ? &ship_class->hardpoints[stand->hardpoint]
               : NULL;
}

bool loadout_stand_show(LoadoutStand *stand, const Ui *ui, ShipPreview *preview, Camera *camera)
{
    if (!stand->excerpt) {
        return false;
    }
    Turntable *table = &stand->table;
    const ShipClass *ship_class = find_class(stand, stand->chosen);
    const HardpointDef *hardpoint = picked(stand, ship_class);
    table->marked = (PartMask){{0}};
    for (uint32_t i = 0; hardpoint && i < hardpoint->part_count; i++) {
        part_mask_add(&table->marked, hardpoint->first_part + i);
    }
    double seconds = turntable_controls_advance(&stand->controls, table, ui);
    if (!table->touched) {
        bool is_below =
            hardpoint && ship_class_part_centre(ship_class, hardpoint->first_part).y < 0;
        table->pitch =
            scalar_approach(table->pitch, is_below ? BELLY_PITCH : 0, TIPPING_RATE * seconds);
    }
    turntable_advance(table, ship_class, seconds);
    *preview = turntable_preview(table);
    *camera = turntable_camera(table, ui);
    return true;
}

uint32_t loadout_stand_run(LoadoutStand *stand, Ui *ui, Rect room)
{
    const ShipClass *ship_class = find_class(stand, stand->chosen);
    turntable_draw_overlay(&stand->table, ui, ship_class, room);
    if (!turntable_controls_handle(&stand->controls, &stand->table, ui, room)) {
        return NO_HARDPOINT;
    }
    uint32_t part = turntable_pick(&stand->table, ui);
    for (uint32_t i = 0; part != NO_PART && i < ship_class->hardpoint_count; i++) {
        const HardpointDef *hardpoint = &ship_class->hardpoints[i];
        if (part >= hardpoint->first_part && part < hardpoint->first_part + hardpoint->part_count) {
            return i;
        }
    }
    return NO_HARDPOINT;
}

void loadout_stand_draw_figures(const LoadoutStand *stand, Ui *ui, Rect room)
{
    const Catalogue *catalogue = &stand->excerpt->definitions->catalogue;
    const ShipClass *chosen = find_class(stand, stand->chosen);
    loadout_figures_draw_ship(ui, &room, catalogue, find_class(stand, stand->assigned), chosen);
    const HardpointDef *hardpoint = picked(stand, chosen);
    if (hardpoint) {
        const ShipClass *standard = find_class(stand, chosen->model);
        loadout_figures_draw_weapon(ui, &room, catalogue, &standard->parts[hardpoint->first_part],
                                    &chosen->parts[hardpoint->first_part]);
    }
}
