#include "ui/screens/loadout/loadout_summary.h"

#include "ui/screens/loadout/loadout_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/toolkit/widgets.h"

#define BUTTON_LABEL_WIDTH 100.0F

bool loadout_summary_button(Ui *ui, Rect rect, const Catalogue *catalogue, const char *name)
{
    bool pressed = ui_button(ui, rect, "Loadout");
    ui_help(ui, "Choose the guns and missiles for each hardpoint.");
    Loadout loadout;
    loadout_from_name(&loadout, catalogue, name, &(Error){""});
    uint32_t count = loadout.class_index == NO_CLASS
                         ? 0
                         : catalogue->classes[loadout.class_index].hardpoint_count;
    char weapons[4 * NAME_SIZE] = "";
    for (uint32_t i = 0; i < count; i++) {
        text_append(weapons, sizeof weapons, "%s%s", i > 0 ? ", " : "",
                    catalogue->weapons[loadout.weapons[i]].title);
    }
    rect_cut_left(&rect, BUTTON_LABEL_WIDTH, 0);
    rect_cut_right(&rect, UI_PADDING, 0);
    ui_text(ui, rect, style_aligned(UI_NOTE, ALIGN_RIGHT), weapons);
    return pressed;
}

void loadout_summary_rows(Ui *ui, Rect *column, Screens *screens, const Armoury *armoury,
                          Loadouts *loadouts)
{
    uint32_t entries[ARMOURY_MOST_ENTRIES];
    if (armoury_entries(armoury, entries) == 0) {
        return;
    }
    const Catalogue *catalogue = &armoury->content->definitions->catalogue;
    Loadout loadout = armoury_chosen(armoury, loadouts, entries[0]);
    char name[NAME_SIZE];
    loadout_name(&loadout, catalogue, name, &(Error){""});
    if (loadout_summary_button(ui, rect_cut_bottom(column, UI_ROW_HEIGHT, UI_GAP), catalogue,
                               name)) {
        loadout_screen_open(screens, LOADOUT_FOR_SCENARIO, armoury->scenario->name);
    }
    if (loadout_widgets_ship(ui, rect_cut_bottom(column, UI_ROW_HEIGHT, UI_GAP), "Your ship",
                             armoury, entries[0], NULL, &loadout.class_index)) {
        armoury_choose_ship(armoury, loadouts, entries[0], loadout.class_index);
    }
    ui_help(ui, catalogue->classes[loadout.class_index].description);
}
