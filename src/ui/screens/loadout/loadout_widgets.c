#include "ui/screens/loadout/loadout_widgets.h"

#include "core/memory.h"
#include "game/scenario_info.h"
#include "ui/toolkit/widgets.h"

#define LIST_LINE_HEIGHT 24.0F
#define LIST_TITLE_WIDTH 160.0F

// Some of the catalogue's classes or weapons.
typedef struct Offers {
    uint32_t *indices;
    const char **titles;
    int count;
} Offers;

static Offers make_offers(uint32_t room)
{
    return (Offers){MEMORY_NEW(MEMORY_UI, uint32_t, room),
                    MEMORY_NEW(MEMORY_UI, const char *, room), 0};
}

static void offer(Offers *offers, uint32_t index, const char *title)
{
    offers->indices[offers->count] = index;
    offers->titles[offers->count++] = title;
}

// `index` is among the offers, which this frees.
static bool choose(Ui *ui, Rect rect, const char *label, Offers *offers, uint32_t *index)
{
    int choice = 0;
    while (offers->indices[choice] != *index) {
        choice++;
    }
    bool changed = ui_choice(ui, rect, label, &choice, offers->titles, offers->count);
    *index = offers->indices[choice];
    memory_free(offers->indices);
    memory_free((void *)offers->titles);
    return changed;
}

static bool is_offered(const Armoury *armoury, uint32_t entry, const Lobby *lobby,
                       const ShipClass *ship_class)
{
    return lobby ? lobby_find_ship(lobby, ship_class->name) != NULL
                 : armoury_offers_ship(armoury, entry, ship_class);
}

bool loadout_widgets_ship(Ui *ui, Rect rect, const char *label, const Armoury *armoury,
                          uint32_t entry, const Lobby *lobby, uint32_t *class_index)
{
    const Catalogue *catalogue = &armoury->content->definitions->catalogue;
    Offers offers = make_offers(catalogue->class_count);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (i == *class_index || is_offered(armoury, entry, lobby, ship_class)) {
            offer(&offers, i, ship_class->title);
        }
    }
    return choose(ui, rect, label, &offers, class_index);
}

bool loadout_widgets_weapon(Ui *ui, Rect rect, const Armoury *armoury, uint32_t entry,
                            Loadout *loadout, uint32_t hardpoint)
{
    static const char *const sizes[HARDPOINT_SIZE_COUNT] = {"", "Light", "Medium", "Heavy"};
    const Catalogue *catalogue = &armoury->content->definitions->catalogue;
    const ShipClass *ship_class = &catalogue->classes[loadout->class_index];
    Offers offers = make_offers(catalogue->weapon_count);
    for (uint32_t i = 0; i < catalogue->weapon_count; i++) {
        if (armoury_offers_weapon(armoury, entry, loadout->class_index, hardpoint, i)) {
            offer(&offers, i, catalogue->weapons[i].title);
        }
    }
    const HardpointDef *place = &ship_class->hardpoints[hardpoint];
    char label[NAME_SIZE] = "";
    if (place->part_count > 1) {
        text_format(label, sizeof label, "%u × ", place->part_count);
    }
    text_append(label, sizeof label, "%s %s", sizes[place->size],
                SYSTEM_NAMES[ship_class->parts[place->first_part].system]);
    return choose(ui, rect, label, &offers, &loadout->weapons[hardpoint]);
}

// `locked_by` is NULL for something that is on offer. A line that does not fit is left out.
static void draw_line(Ui *ui, Rect *room, const char *title, bool is_chosen, const char *note,
                      const Scenario *locked_by)
{
    if (room->height < LIST_LINE_HEIGHT) {
        return;
    }
    Rect line = rect_cut_top(room, LIST_LINE_HEIGHT, 0);
    Rect mark = rect_cut_left(&line, UI_PADDING, 0);
    if (is_chosen) {
        canvas_fill_circle(ui->canvas, vec2_at(mark.x + 4, rect_centre(mark).y), 4, UI_ACCENT);
    }
    TextStyle style = style_coloured(UI_NOTE, locked_by ? colour_faded(UI_MUTED, 0.6F) : UI_INK);
    ui_text(ui, rect_cut_left(&line, LIST_TITLE_WIDTH, UI_GAP), style, title);
    style = (TextStyle){.size = 13, .colour = UI_MUTED, .align = ALIGN_RIGHT};
    ui_textf(ui, line, style, "%s%s", locked_by ? "Locked: win " : "",
             locked_by ? scenario_info_title(locked_by) : note);
}

void loadout_widgets_list_ships(Ui *ui, Rect room, const Armoury *armoury, uint32_t entry,
                                const Lobby *lobby, uint32_t class_index)
{
    const Catalogue *catalogue = &armoury->content->definitions->catalogue;
    ui_caption(ui, &room, "Ships", UI_ACCENT);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (is_offered(armoury, entry, lobby, ship_class)) {
            draw_line(ui, &room, ship_class->title, i == class_index,
                      armoury_is_prize(armoury, ship_class) ? "Captured" : "", NULL);
        }
    }
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        const Scenario *mission = armoury_locked_by(armoury, SOURCE_SHIP, ship_class->name);
        if (mission && armoury_suits(armoury, entry, ship_class) &&
            !is_offered(armoury, entry, lobby, ship_class)) {
            draw_line(ui, &room, ship_class->title, false, "", mission);
        }
    }
}

void loadout_widgets_list_weapons(Ui *ui, Rect room, const Armoury *armoury, uint32_t entry,
                                  const Loadout *loadout, uint32_t hardpoint)
{
    const Catalogue *catalogue = &armoury->content->definitions->catalogue;
    const ShipClass *ship_class = &catalogue->classes[loadout->class_index];
    uint32_t standard = ship_class_hardpoint_part(ship_class, hardpoint)->weapon;
    ui_caption(ui, &room, "What fits", UI_ACCENT);
    for (uint32_t i = 0; i < catalogue->weapon_count; i++) {
        const WeaponDef *weapon = &catalogue->weapons[i];
        if (loadout_check_weapon(catalogue, ship_class, hardpoint, i, &(Error){""})) {
            bool offered =
                armoury_offers_weapon(armoury, entry, loadout->class_index, hardpoint, i);
            draw_line(ui, &room, weapon->title, i == loadout->weapons[hardpoint],
                      i == standard ? "Standard" : "",
                      offered ? NULL : armoury_locked_by(armoury, SOURCE_WEAPON, weapon->name));
        }
    }
}
