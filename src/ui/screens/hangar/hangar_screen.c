// The hangar: the classes on the left, one of them on the turntable, and its figures on the right.
#include <SDL_scancode.h>

#include "core/memory.h"
#include "ui/screens/hangar/hangar_stats.h"
#include "ui/screens/hangar/turntable_controls.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define EDGE 28.0F
#define LEFT_WIDTH 264.0F
#define RIGHT_WIDTH 350.0F

typedef struct HangarScreen {
    Turntable table;
    ListState list;
    uint32_t data_serial; // of the ship on the turntable
    TurntableControls controls;
} HangarScreen;

// Keeps the list and the turntable on the chosen class as files change. NULL if there is none.
static const ShipClass *follow_choice(HangarScreen *screen, const GameData *data, Hangar *hangar)
{
    const ShipClass *ship = hangar_update(hangar, data);
    if (!ship) {
        return NULL;
    }
    int place = hangar_find(hangar, ship->name);
    screen->list.opened &= screen->list.selected == place;
    screen->list.selected = place;
    if (screen->data_serial != data->serial || !text_equal(screen->table.model.name, ship->name)) {
        screen->data_serial = data->serial;
        turntable_set_ship(&screen->table, ship);
    }
    return ship;
}

static bool show(const Ui *ui, Shell *shell, void *state, ShipPreview *preview, Camera *camera)
{
    HangarScreen *screen = state;
    const ShipClass *ship = follow_choice(screen, &shell->data, &shell->profile.hangar);
    if (!ship) {
        return false;
    }
    double seconds = turntable_controls_advance(&screen->controls, &screen->table, ui);
    turntable_advance(&screen->table, ship, seconds);
    *preview = turntable_preview(&screen->table);
    *camera = turntable_camera(&screen->table, ui);
    return true;
}

static bool take_key(Ui *ui, SDL_Scancode key)
{
    const UiEvent *event = &ui->event;
    return event->control.kind == CONTROL_KEY && event->control.code == key && event->value > 0 &&
           ui_take(ui, UI_CONTROL);
}

static bool button_with_key(Ui *ui, Rect rect, const char *label, SDL_Scancode key)
{
    bool pressed = ui_button(ui, rect, label);
    if (!ui->with_pad) {
        char name[CONTROL_TEXT_SIZE];
        control_label((Control){.kind = CONTROL_KEY, .code = (uint16_t)key}, name);
        float right = rect.x + rect.width - UI_PADDING;
        ui_keycap(ui, vec2_at(right - ui_keycap_width(ui, name), rect_centre(rect).y), name);
    }
    return pressed || take_key(ui, key);
}

static void describe_row(const void *context, int index, ListRow *row)
{
    const ShipClass *ship = ((const Hangar *)context)->classes[index];
    text_copy(row->title, sizeof row->title, ship->title);
    text_copy(row->detail, sizeof row->detail, ROLE_NAMES[ship->role]);
}

static void run_left_column(Ui *ui, Screens *screens, const GameData *data,
                            const Settings *settings, Hangar *hangar, Battle *battle,
                            HangarScreen *screen, Rect column)
{
    Rect buttons = rect_cut_bottom(&column, 4 * (UI_ROW_HEIGHT + UI_GAP) - UI_GAP, UI_PADDING);
    ui_capitals(ui, rect_cut_top(&column, 36, UI_PADDING), UI_HEADING, "Hangar");
    if (!screen->list.opened) {
        screen->list.scroll =
            (float)screen->list.selected * (UI_ROW_HEIGHT + UI_GAP) - column.height / 2;
    }
    ui_list(ui, column, &screen->list, (int)hangar->class_count, describe_row, hangar);
    text_copy(hangar->ship, NAME_SIZE, hangar->classes[screen->list.selected]->name);
    bool testing = button_with_key(ui, rect_cut_row(&buttons), "Test flight", SDL_SCANCODE_F);
    bool duelling = button_with_key(ui, rect_cut_row(&buttons), "Duel", SDL_SCANCODE_V);
    Error error;
    if ((testing || duelling) && !hangar_fly(hangar, duelling ? HANGAR_DUEL : HANGAR_TEST_FLIGHT,
                                             battle, settings->difficulty, &error)) {
        screens_notify_error(screens, &error);
    }
    if (button_with_key(ui, rect_cut_row(&buttons), "Make a copy to edit", SDL_SCANCODE_C)) {
        char path[PATH_SIZE];
        bool copied = hangar_copy(hangar, data->content, path, &error);
        screens_notify(screens, "%s%s", copied ? "Your copy is saved as " : "",
                       copied ? path : error.message);
    }
    if (ui_button(ui, rect_cut_row(&buttons), "Back") || ui_take(ui, UI_BACK)) {
        screens_pop(screens);
    }
}

static void choose_part(Ui *ui, Rect rect, Turntable *table)
{
    const char *ids[COMPOUND_MAX_PARTS + 1] = {"none"};
    for (uint32_t i = 0; i < table->model.part_count; i++) {
        ids[i + 1] = table->model.parts[i].id;
    }
    int choice = table->part == NO_PART ? 0 : (int)table->part + 1;
    ui_choice(ui, rect, "Part", &choice, ids, (int)table->model.part_count + 1);
    table->part = choice == 0 ? NO_PART : (uint32_t)choice - 1;
}

static void toggle_assembly(Ui *ui, Rect *row, Turntable *table, Assembly assembly,
                            const char *label, SDL_Scancode key)
{
    bool shown = table->assembly == assembly;
    if (button_with_key(ui, rect_cut_left(row, 160, UI_GAP), shown ? "Assemble" : label, key)) {
        table->assembly = shown ? ASSEMBLY_WHOLE : assembly;
    }
}

static void run_stand_controls(Ui *ui, Turntable *table, Rect room)
{
    static const char *const overlays[OVERLAY_COUNT] = {"Paint", "Systems", "Arcs"};
    canvas_fill_rect(ui->canvas, rect_inset(room, -UI_GAP), colour_faded(UI_NIGHT, 0.7F));
    Rect row = rect_cut_row(&room);
    toggle_assembly(ui, &row, table, ASSEMBLY_EXPLODED, "Explode", SDL_SCANCODE_X);
    int overlay = (int)table->overlay;
    ui_tabs(ui, row, &overlay, overlays, OVERLAY_COUNT);
    table->overlay = (Overlay)overlay;
    row = rect_cut_row(&room);
    toggle_assembly(ui, &row, table, ASSEMBLY_BROKEN, "Break up", SDL_SCANCODE_B);
    choose_part(ui, row, table);
}

static void run_right_column(Ui *ui, const GameData *data, Hangar *hangar, const ShipClass *ship,
                             Rect column)
{
    const char **titles = MEMORY_NEW(MEMORY_UI, const char *, hangar->class_count);
    for (uint32_t i = 0; i < hangar->class_count; i++) {
        titles[i] = hangar->classes[i]->title;
    }
    int rival = hangar_find(hangar, hangar->rival);
    ui_choice(ui, rect_cut_bottom(&column, UI_ROW_HEIGHT, UI_PADDING), "Rival", &rival, titles,
              (int)hangar->class_count);
    memory_free((void *)titles);
    text_copy(hangar->rival, NAME_SIZE, hangar->classes[rival]->name);
    hangar_stats_draw_figures(ui, column, &data->content->definitions->catalogue, ship,
                              hangar->classes[rival]);
}

static void run(Ui *ui, Screens *screens, const GameData *data, const Settings *settings,
                Hangar *hangar, Battle *battle, HangarScreen *screen)
{
    const ShipClass *ship = follow_choice(screen, data, hangar);
    if (!ship) {
        screens_notify(screens, "There are no ships to show");
        screens_pop(screens);
        return;
    }
    Rect middle = rect_inset(ui->stage, EDGE);
    Rect left = rect_cut_left(&middle, LEFT_WIDTH, EDGE);
    Rect right = rect_cut_right(&middle, RIGHT_WIDTH, EDGE);
    Rect controls = rect_cut_bottom(&middle, 2 * UI_ROW_HEIGHT + UI_GAP, 2 * UI_GAP);
    Rect foot = middle;
    Rect lower = rect_cut_bottom(&foot, 22, 0);
    Rect upper = rect_cut_bottom(&foot, 22, 0);
    turntable_draw_overlay(&screen->table, ui, ship, rect_cut_bottom(&foot, 36, 0));
    turntable_shade_sides(ui, rect_inset(middle, -EDGE / 2));
    hangar_stats_draw_caption(ui, middle, data->content, ship);
    if (screen->table.part != NO_PART) {
        hangar_stats_draw_part(ui, upper, &data->content->definitions->catalogue,
                               &ship->parts[screen->table.part]);
        hangar_stats_draw_loss(ui, lower, ship, screen->table.part,
                               turntable_loss(ship, screen->table.part));
    } else if (screen->table.assembly == ASSEMBLY_BROKEN) {
        hangar_stats_draw_pieces(ui, lower, ship);
    } else {
        ui_text(ui, lower,
                (TextStyle){.size = 13, .colour = UI_MUTED, .align = ALIGN_RIGHT, .shadow = true},
                ui->with_pad
                    ? "Use the right stick to rotate and the triggers to zoom."
                    : "Drag to rotate, scroll to zoom, and point at a part to inspect it.");
    }
    run_left_column(ui, screens, data, settings, hangar, battle, screen, left);
    run_stand_controls(ui, &screen->table, controls);
    run_right_column(ui, data, hangar, ship, right);
    if (turntable_controls_handle(&screen->controls, &screen->table, ui, middle)) {
        uint32_t pointed = turntable_pick(&screen->table, ui);
        // A press on empty space lets go of the part, but only passing over it does not.
        screen->table.part =
            pointed != NO_PART || screen->controls.dragging ? pointed : screen->table.part;
    }
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->data, &shell->profile.settings,
                      &shell->profile.hangar, &shell->battle, state))

static void close_hangar(void *state)
{
    HangarScreen *screen = state;
    turntable_free(&screen->table);
}

const ScreenType HANGAR_SCREEN = {.name = "hangar",
                                  .state_size = sizeof(HangarScreen),
                                  .run = pass,
                                  .close = close_hangar,
                                  .show = show,
                                  .watches_controls = true};
