// The loadout screen: the ship and the weapons on the left, for the player and for each wing, with
// the stand beside them. Every change is remembered at once.
#include "game/loadout/lan_loadout.h"
#include "ui/screens/loadout/loadout_stand.h"
#include "ui/screens/loadout/loadout_widgets.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"
#include "view/capture.h"

#define EDGE 28.0F
#define LEFT_WIDTH 400.0F
#define RIGHT_WIDTH 310.0F
#define STAND_SHIFT 0.245 // to stand between the two
#define NOTE_HEIGHT 110.0F

enum {
    MOST_TABS = 4
};

typedef struct LoadoutScreen {
    LoadoutSubject subject;
    char name[NAME_SIZE]; // of the scenario, or of the class for a LAN game
    int tab;
    uint32_t pointed; // the hardpoint whose row is to take the focus, or NO_HARDPOINT
    bool unsent;      // the host has yet to hear of a change
    LoadoutStand stand;
} LoadoutScreen;

// What one pass works on.
typedef struct Fitter {
    Screens *screens;
    Profile *profile;
    Battle *battle;
    LoadoutScreen *screen;
    Armoury armoury;
    uint32_t entry;
    Loadout loadout;
} Fitter;

// The caller frees it. It has no ships if its file has gone.
static Scenario find_scenario(const Content *content, const Profile *profile,
                              const LoadoutScreen *screen)
{
    if (screen->subject == LOADOUT_FOR_SKIRMISH) {
        return skirmish_scenario(&profile->skirmish, &content->definitions->catalogue);
    }
    if (screen->subject == LOADOUT_FOR_LAN) {
        return lan_loadout_scenario(screen->name);
    }
    const Scenario *scenario = content_find_scenario(content, screen->name, &(Error){""});
    return scenario ? scenario_copy(scenario) : scenario_default();
}

static void choose_entry(Ui *ui, Rect rect, const Scenario *scenario, const uint32_t *entries,
                         int count, int *tab)
{
    char labels[ARMOURY_MOST_ENTRIES][NAME_SIZE] = {"You"};
    const char *titles[ARMOURY_MOST_ENTRIES] = {labels[0]};
    for (int i = 1; i < count; i++) {
        const ScenarioShip *entry = &scenario->ships[entries[i]];
        char name[VIEW_NAME_SIZE];
        capture_title(name, entry->id);
        text_format(labels[i], NAME_SIZE, "%s ×%u", name, entry->count);
        titles[i] = labels[i];
    }
    if (count > MOST_TABS) {
        ui_choice(ui, rect, "For", tab, titles, count);
    } else {
        ui_tabs(ui, rect, tab, titles, count);
    }
}

static void remember(Fitter *fitter)
{
    LoadoutScreen *screen = fitter->screen;
    const Catalogue *catalogue = &fitter->armoury.content->definitions->catalogue;
    const char *class_name = catalogue->classes[fitter->loadout.class_index].name;
    Error error;
    if (!armoury_choose(&fitter->armoury, &fitter->profile->loadouts, fitter->entry,
                        &fitter->loadout, &error)) {
        screens_notify(fitter->screens, "That cannot be fitted: %s", error.message);
    } else if (screen->subject == LOADOUT_FOR_SKIRMISH) {
        skirmish_set_class(&fitter->profile->skirmish,
                           fitter->armoury.scenario->ships[fitter->entry].id, class_name);
    } else if (screen->subject == LOADOUT_FOR_LAN) {
        text_copy(screen->name, sizeof screen->name, class_name);
        screen->unsent = true;
    }
}

// NULL unless it is for a LAN game.
static const Lobby *lobby_of(const Fitter *fitter)
{
    return fitter->screen->subject == LOADOUT_FOR_LAN ? session_lobby(fitter->battle->session)
                                                      : NULL;
}

static void run_rows(Ui *ui, Rect *column, Fitter *fitter)
{
    LoadoutScreen *screen = fitter->screen;
    const Armoury *armoury = &fitter->armoury;
    uint32_t class_index = fitter->loadout.class_index;
    if (loadout_widgets_ship(ui, rect_cut_top(column, UI_ROW_HEIGHT, UI_PADDING), "Ship", armoury,
                             fitter->entry, lobby_of(fitter), &class_index)) {
        fitter->loadout =
            armoury_chosen_for(armoury, &fitter->profile->loadouts, fitter->entry, class_index);
        remember(fitter);
    }
    screen->stand.hardpoint = NO_HARDPOINT;
    uint32_t count = armoury->content->definitions->catalogue.classes[class_index].hardpoint_count;
    for (uint32_t i = 0; i < count; i++) {
        if (i == screen->pointed) {
            ui_focus_next(ui);
        }
        if (loadout_widgets_weapon(ui, rect_cut_row(column), armoury, fitter->entry,
                                   &fitter->loadout, i)) {
            remember(fitter);
        }
        screen->stand.hardpoint =
            ui->focus->widget == ui->widget_count - 1 ? i : screen->stand.hardpoint;
    }
    if (count == 0) {
        ui_text(ui, rect_cut_row(column), UI_NOTE, "This ship's weapons cannot be changed.");
    }
}

static void draw_notes(Ui *ui, Rect middle, const Fitter *fitter)
{
    const Catalogue *catalogue = &fitter->armoury.content->definitions->catalogue;
    const ShipClass *ship_class = &catalogue->classes[fitter->loadout.class_index];
    TextStyle note = {.size = 15, .colour = UI_MUTED, .shadow = true};
    TextStyle title = {.size = 28, .colour = UI_INK, .shadow = true};
    Rect foot = rect_cut_bottom(&middle, NOTE_HEIGHT, 0);
    Rect heading = rect_cut_top(&middle, 36, 2);
    ui_text(ui, heading, title, ship_class->title);
    if (armoury_is_prize(&fitter->armoury, ship_class)) {
        ui_capitals(ui, heading, style_aligned(style_coloured(UI_CAPTION, UI_WARNING), ALIGN_RIGHT),
                    "Captured");
    }
    canvas_paragraph(ui->canvas, middle, &note, ship_class->description);
    uint32_t hardpoint = fitter->screen->stand.hardpoint;
    if (hardpoint != NO_HARDPOINT) {
        const WeaponDef *weapon = &catalogue->weapons[fitter->loadout.weapons[hardpoint]];
        title.size = 20;
        ui_text(ui, rect_cut_top(&foot, 30, 2), title, weapon->title);
        canvas_paragraph(ui->canvas, foot, &note, weapon->description);
    } else {
        ui_text(ui, rect_cut_bottom(&foot, 22, 0), style_aligned(note, ALIGN_CENTRE),
                ui->with_pad ? "The right stick turns the ship." : "Drag to turn the ship.");
    }
}

// A host must load each loadout that is chosen in mid-round, so it hears only of the last.
static void run_buttons(Ui *ui, Rect row, Fitter *fitter)
{
    LoadoutScreen *screen = fitter->screen;
    Rect first = rect_cut_left(&row, (row.width - UI_GAP) / 2, UI_GAP);
    bool done = ui_main_button(ui, first, "Done");
    bool leaving = done || ui_take(ui, UI_BACK);
    if (ui_button(ui, row, "Reset")) {
        fitter->loadout = armoury_assigned(&fitter->armoury, fitter->entry);
        remember(fitter);
    }
    if (screen->subject == LOADOUT_FOR_LAN &&
        (done || (screen->unsent &&
                  (leaving || session_phase(fitter->battle->session) == SESSION_LOBBY)))) {
        lan_choose_ship(fitter->battle, screen->name);
        screen->unsent = false;
    }
    if (leaving) {
        screens_pop(fitter->screens);
    }
}

static void lay_out(Ui *ui, const GameData *data, Fitter *fitter, const uint32_t *entries,
                    int count)
{
    LoadoutScreen *screen = fitter->screen;
    Rect middle = rect_inset(ui->stage, EDGE);
    Rect left = rect_cut_left(&middle, LEFT_WIDTH, EDGE);
    Rect right = rect_cut_right(&middle, RIGHT_WIDTH, EDGE);
    turntable_shade_sides(ui, rect_inset(middle, -EDGE / 2));
    ui_capitals(ui, rect_cut_top(&left, 36, UI_PADDING), UI_HEADING, "Loadout");
    screen->tab %= count;
    if (count > 1) {
        choose_entry(ui, rect_cut_top(&left, UI_ROW_HEIGHT, UI_PADDING), fitter->armoury.scenario,
                     entries, count, &screen->tab);
    }
    fitter->entry = entries[screen->tab];
    fitter->loadout = armoury_chosen(&fitter->armoury, &fitter->profile->loadouts, fitter->entry);
    run_rows(ui, &left, fitter);
    run_buttons(ui, rect_cut_bottom(&left, UI_ROW_HEIGHT, UI_GAP), fitter);
    rect_cut_top(&left, UI_PADDING, 0);
    if (screen->stand.hardpoint == NO_HARDPOINT) {
        loadout_widgets_list_ships(ui, left, &fitter->armoury, fitter->entry, lobby_of(fitter),
                                   fitter->loadout.class_index);
    } else {
        loadout_widgets_list_weapons(ui, left, &fitter->armoury, fitter->entry, &fitter->loadout,
                                     screen->stand.hardpoint);
    }

    Loadout assigned = armoury_assigned(&fitter->armoury, fitter->entry);
    loadout_stand_set(&screen->stand, data, &assigned, &fitter->loadout);
    canvas_push_clip(ui->canvas, rect_inset(middle, -EDGE / 2));
    screen->pointed = loadout_stand_run(&screen->stand, ui, middle);
    canvas_pop_clip(ui->canvas);
    draw_notes(ui, middle, fitter);
    loadout_stand_draw_figures(&screen->stand, ui, right);
}

static void run(Ui *ui, Screens *screens, const GameData *data, Profile *profile, Battle *battle,
                LoadoutScreen *screen)
{
    Scenario scenario = find_scenario(data->content, profile, screen);
    Fitter fitter = {.screens = screens,
                     .profile = profile,
                     .battle = battle,
                     .screen = screen,
                     .armoury = screen->subject == LOADOUT_FOR_SCENARIO
                                    ? armoury_for(data->content, &profile->progress, &scenario)
                                    : armoury_for_made_up(data->content, &scenario)};
    uint32_t entries[ARMOURY_MOST_ENTRIES];
    uint32_t count = armoury_entries(&fitter.armoury, entries);
    if (count > 0) {
        lay_out(ui, data, &fitter, entries, (int)count);
    } else {
        screens_notify(screens, "%s",
                       screen->subject == LOADOUT_FOR_LAN
                           ? "Only the host has this ship's files, so it keeps its own weapons"
                           : "This battle has no loadout to choose");
        screens_pop(screens);
    }
    scenario_free(&scenario);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->data, &shell->profile, &shell->battle, state))

static bool show(const Ui *ui, Shell *shell, void *state, ShipPreview *preview, Camera *camera)
{
    (void)shell;
    return loadout_stand_show(&((LoadoutScreen *)state)->stand, ui, preview, camera);
}

static void close_loadout(void *state)
{
    loadout_stand_free(&((LoadoutScreen *)state)->stand);
}

static const ScreenType LOADOUT_SCREEN = {.name = "loadout",
                                          .state_size = sizeof(LoadoutScreen),
                                          .run = pass,
                                          .close = close_loadout,
                                          .show = show,
                                          .watches_controls = true};

void loadout_screen_open(Screens *screens, LoadoutSubject subject, const char *name)
{
    LoadoutScreen *screen = screens_push(screens, &LOADOUT_SCREEN);
    screen->subject = subject;
    screen->pointed = NO_HARDPOINT;
    screen->stand.table.shift = STAND_SHIFT;
    text_copy(screen->name, sizeof screen->name, name);
}
