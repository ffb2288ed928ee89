// The skirmish builder. Its choices live in the profile, and so last from one battle to the next.
#include "core/memory.h"
#include "ui/screens/battle_widgets.h"
#include "ui/screens/loadout/loadout_summary.h"
#include "ui/screens/scenario_preview.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define COLUMN_GAP 40.0F

enum {
    LARGEST_SEED = 999
};

static const char *const SCENERY_TITLES[SCENERY_COUNT] = {"Open space", "A few rocks",
                                                          "Rock field"};

// Things that files know by one name, and players by another.
typedef struct Options {
    const char **names;
    const char **titles;
    int count;
} Options;

static Options make_options(uint32_t room)
{
    return (Options){.names = MEMORY_NEW(MEMORY_UI, const char *, room),
                     .titles = MEMORY_NEW(MEMORY_UI, const char *, room)};
}

static void free_options(Options *options)
{
    memory_free((void *)options->names);
    memory_free((void *)options->titles);
}

static Options list_classes(const Catalogue *catalogue, bool must_fly)
{
    Options options = make_options(catalogue->class_count);
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        if (ship_class->role != ROLE_SCENERY && !ship_class->prop &&
            (!must_fly || ship_class->flight.top_speed > 0)) {
            options.names[options.count] = ship_class->name;
            options.titles[options.count++] = ship_class->title;
        }
    }
    return options;
}

// From the least skilled to the most.
static Options list_pilots(const AiDefinitions *ai)
{
    Options options = make_options(ai->profile_count);
    for (uint32_t i = 0; i < ai->profile_count; i++) {
        const PilotProfile *profile = &ai->profiles[i];
        int rank = 0;
        for (uint32_t other = 0; other < ai->profile_count; other++) {
            double lead = profile->flying - ai->profiles[other].flying;
            rank += lead > 0 || (lead == 0 && other < i);
        }
        options.names[rank] = profile->name;
        options.titles[rank] = profile->title;
        options.count++;
    }
    return options;
}

// A name that is no longer on offer gives way to the first that is.
static void choose(Ui *ui, Rect rect, const char *label, const Options *options,
                   char name[NAME_SIZE])
{
    if (options->count > 0) {
        int choice = text_find(options->names, (size_t)options->count, name);
        choice = choice < 0 ? 0 : choice;
        ui_choice(ui, rect, label, &choice, options->titles, options->count);
        text_copy(name, NAME_SIZE, options->names[choice]);
    }
}

static void choose_count(Ui *ui, Rect rect, const char *label, uint32_t *count, uint32_t most)
{
    *count = u32_min(*count, most);
    ui_count_slider(ui, rect, (Slider){label, 0, most, 1, .unit = ""}, count);
}

static void edit_fleet(Ui *ui, Rect rect, SkirmishFleet *fleet, const Definitions *definitions)
{
    Options classes = list_classes(&definitions->catalogue, false);
    for (int i = 0; i < SKIRMISH_GROUPS; i++) {
        char label[NAME_SIZE];
        text_format(label, sizeof label, "Group %d", i + 1);
        choose(ui, rect_cut_top(&rect, UI_ROW_HEIGHT, 1), label, &classes,
               fleet->groups[i].class_name);
        uint32_t index = catalogue_find_class(&definitions->catalogue, fleet->groups[i].class_name);
        uint32_t most =
            index == NO_CLASS ? 1 : skirmish_most_ships(&definitions->catalogue.classes[index]);
        choose_count(ui, rect_cut_top(&rect, UI_ROW_HEIGHT, 10), "Ships", &fleet->groups[i].count,
                     most);
    }
    Options pilots = list_pilots(&definitions->ai);
    choose(ui, rect_cut_row(&rect), "Pilots", &pilots, fleet->pilot);
    free_options(&classes);
    free_options(&pilots);
}

static void offer_loadout(Ui *ui, Rect rect, Screens *screens, const Content *content,
                          const Loadouts *loadouts, const Skirmish *skirmish)
{
    Scenario scenario = skirmish_equipped(skirmish, content, loadouts);
    if (loadout_summary_button(ui, rect, &content->definitions->catalogue,
                               scenario_entry_class(&scenario.ships[0]))) {
        loadout_screen_open(screens, LOADOUT_FOR_SKIRMISH, "");
    }
    scenario_free(&scenario);
}

static void edit_battle(Ui *ui, Rect rect, Screens *screens, const Content *content,
                        Settings *settings, const Loadouts *loadouts, Skirmish *skirmish)
{
    Options classes = list_classes(&content->definitions->catalogue, true);
    choose(ui, rect_cut_row(&rect), "Your ship", &classes, skirmish->own_class);
    free_options(&classes);
    offer_loadout(ui, rect_cut_row(&rect), screens, content, loadouts, skirmish);
    int scenery = (int)skirmish->scenery;
    ui_choice(ui, rect_cut_row(&rect), "Scenery", &scenery, SCENERY_TITLES, SCENERY_COUNT);
    skirmish->scenery = (Scenery)scenery;
    choose_count(ui, rect_cut_row(&rect), "Seed", &skirmish->seed, LARGEST_SEED);
    ui_help(ui,
            "The seed chooses the sky and places the rocks. The same seed gives the same start.");
    battle_widgets_difficulty(ui, rect_cut_top(&rect, UI_ROW_HEIGHT, 2 * UI_PADDING), content,
                              &settings->difficulty);

    TextField title = {.label = "Name", .text = skirmish->title, .size = sizeof skirmish->title};
    ui_text_field(ui, rect_cut_row(&rect), title);
    if (ui_button(ui, rect_cut_row(&rect), "Save as a scenario")) {
        char path[PATH_SIZE];
        Error error;
        bool saved = skirmish_save(skirmish, content, loadouts, path, &error);
        screens_notify(screens, "%s%s", saved ? "Saved " : "", saved ? path : error.message);
    }
    ui_help(ui, "This saves a scenario file that you can edit, share and host. It is listed under "
                "Battles.");
}

static void draw_preview(Ui *ui, Rect rect, const Skirmish *skirmish, const Catalogue *catalogue)
{
    Scenario scenario = skirmish_scenario(skirmish, catalogue);
    text_format(scenario.description, sizeof scenario.description,
                "Your fleet is as strong as %.1f fighters, and the enemy's is as strong as %.1f.",
                skirmish_strength(skirmish, catalogue, 0),
                skirmish_strength(skirmish, catalogue, 1));
    scenario_preview_draw(ui, rect, catalogue, &scenario);
    scenario_free(&scenario);
}

static void run(Ui *ui, Screens *screens, const Content *content, Settings *settings,
                Skirmish *skirmish, Battle *battle, void *state)
{
    static const char *const titles[] = {"Battle", "Your fleet", "Enemy fleet"};
    int *open = state;
    const Definitions *definitions = content->definitions;
    Rect page = ui_begin_page(ui, "Skirmish");
    Rect left = rect_cut_left(&page, 440, COLUMN_GAP);
    ui_tabs(ui, rect_cut_top(&left, UI_ROW_HEIGHT, 12), open, titles, COUNT_OF(titles));
    if (*open == 0) {
        edit_battle(ui, left, screens, content, settings, battle->loadouts, skirmish);
    } else {
        edit_fleet(ui, left, &skirmish->fleets[*open - 1], definitions);
    }
    Rect button = rect_cut_bottom(&page, UI_ROW_HEIGHT, UI_PADDING);
    draw_preview(ui, page, skirmish, &definitions->catalogue);
    Error error;
    if (ui_main_button(ui, button, "Launch")) {
        if (skirmish_start(skirmish, battle, settings->difficulty, &error)) {
            battle->origin = ORIGIN_SKIRMISH;
            skirmish_remember_ship(skirmish, battle->loadouts);
        } else {
            screens_notify_error(screens, &error);
        }
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, shell->data.content, &shell->profile.settings,
                      &shell->profile.skirmish, &shell->battle, state))

const ScreenType SKIRMISH_SCREEN = {.name = "skirmish", .state_size = sizeof(int), .run = pass};
