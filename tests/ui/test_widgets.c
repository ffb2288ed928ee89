// A form with one of each widget, worked through events alone.
#include "core/memory.h"
#include "tests/support/test.h"
#include "ui/screens/screens.h"
#include "ui/toolkit/widgets.h"

enum {
    ROW_COUNT = 40
};

typedef struct Form {
    bool lit;
    double level;
    int colour;
    char name[8];
    ListState list;
    int rows_accepted;
    int names_entered;
} Form;

typedef struct Bench {
    Ui ui;
    Screens screens;
    Form *form;
} Bench;

static void describe_row(const void *context, int index, ListRow *row)
{
    (void)context;
    text_format(row->title, sizeof row->title, "Row %d", index);
}

static void run_form(Ui *ui, Shell *shell, void *state)
{
    (void)shell;
    static const char *const colours[] = {"Red", "Green", "Blue"};
    Form *form = state;
    Rect page = ui_begin_page(ui, "Form");
    Rect left = rect_cut_left(&page, 300, UI_GAP);
    form->rows_accepted += ui_list(ui, left, &form->list, ROW_COUNT, describe_row, NULL);
    ui_button(ui, rect_cut_row(&page), "Button");
    ui_toggle(ui, rect_cut_row(&page), "Lit", &form->lit);
    ui_percent_slider(ui, rect_cut_row(&page), "Level", &form->level, (SliderRange){0, 1, 0.1});
    ui_choice(ui, rect_cut_row(&page), "Colour", &form->colour, colours, 3);
    TextField field = {.label = "Name", .text = form->name, .size = sizeof form->name};
    form->names_entered += ui_text_field(ui, rect_cut_row(&page), field) == FIELD_ENTERED;
    ui_end_page(ui);
}

static const ScreenType FORM_SCREEN = {.name = "form", .state_size = sizeof(Form), .run = run_form};

// As in the game, a pass that is drawn follows.
static void send(Bench *bench, UiEvent event)
{
    for (int pass = 0; pass < 2; pass++) {
        canvas_begin(bench->ui.canvas, bench->ui.width, bench->ui.height, 1);
        screens_run(&bench->screens, &bench->ui, NULL, pass == 0 ? event : (UiEvent){0});
    }
}

static void press(Bench *bench, UiEventKind kind, int times)
{
    for (int i = 0; i < times; i++) {
        send(bench, (UiEvent){.kind = kind});
    }
}

static void type(Bench *bench, const char *text)
{
    send(bench, (UiEvent){.kind = UI_TEXT, .text = text});
}

static void point(Bench *bench, UiEventKind kind, vec2s pixel)
{
    send(bench, (UiEvent){.kind = kind, .pointer = pixel});
}

static void go_to(Bench *bench, const char *label)
{
    for (int i = 0; i < 2 * ROW_COUNT && !text_equal(bench->ui.focus_label, label); i++) {
        press(bench, UI_PREVIOUS_WIDGET, 1);
    }
    assert_string_equal(bench->ui.focus_label, label);
}

// Twice the stage's size, and wider, so that pixels and units differ.
static int open_form(void **state)
{
    Bench *bench = MEMORY_NEW(MEMORY_UI, Bench, 1);
    Error error;
    bench->ui = (Ui){.canvas = canvas_create(&error), .width = 3440, .height = 1440};
    assert_succeeds(bench->ui.canvas, &error);
    bench->form = screens_push(&bench->screens, &FORM_SCREEN);
    press(bench, UI_NO_EVENT, 1);
    *state = bench;
    return 0;
}

static int close_form(void **state)
{
    Bench *bench = *state;
    screens_free(&bench->screens);
    canvas_destroy(bench->ui.canvas);
    memory_free(bench);
    return 0;
}

static void arrows_walk_a_long_list_and_keep_its_row_in_view(void **state)
{
    Bench *bench = *state;
    for (int row = 1; row < ROW_COUNT; row++) {
        press(bench, UI_DOWN, 1);
        assert_int_equal(bench->form->list.selected, row);
        assert_between((double)bench->ui.focus_pixel.y, 200, 1240);
    }
    press(bench, UI_DOWN, 1);
    assert_string_equal(bench->ui.focus_label, "Back");
    press(bench, UI_UP, 1);
    press(bench, UI_ACCEPT, 1);
    assert_int_equal(bench->form->list.selected, ROW_COUNT - 1);
    assert_int_equal(bench->form->rows_accepted, 1);
}

static void coming_back_to_a_list_keeps_its_selection(void **state)
{
    Bench *bench = *state;
    press(bench, UI_DOWN, 2);
    press(bench, UI_RIGHT, 1);
    assert_string_equal(bench->ui.focus_label, "Level");
    press(bench, UI_UP, 2);
    press(bench, UI_LEFT, 1);
    assert_string_equal(bench->ui.focus_label, "Row 2");
}

static void pointer_selects_a_row_by_a_click_and_accepts_by_another(void **state)
{
    Bench *bench = *state;
    vec2s first_row = bench->ui.focus_pixel;
    point(bench, UI_POINTER_MOVE, first_row);
    send(bench, (UiEvent){.kind = UI_SCROLL, .value = -3});
    point(bench, UI_POINTER_MOVE, first_row);
    assert_int_equal(bench->form->list.selected, 0);
    point(bench, UI_POINTER_PRESS, first_row);
    assert_int_equal(bench->form->list.selected, 3);
    assert_int_equal(bench->form->rows_accepted, 0);
    point(bench, UI_POINTER_PRESS, first_row);
    assert_int_equal(bench->form->rows_accepted, 1);
}

static void arrows_edit_values_within_their_ranges(void **state)
{
    Bench *bench = *state;
    go_to(bench, "Lit");
    press(bench, UI_ACCEPT, 1);
    assert_true(bench->form->lit);
    press(bench, UI_DOWN, 1);
    press(bench, UI_RIGHT, 15);
    press(bench, UI_LEFT, 3);
    assert_true(bench->form->level == 0.7);
    press(bench, UI_DOWN, 1);
    press(bench, UI_LEFT, 1);
    assert_int_equal(bench->form->colour, 2);
}

static void slider_follows_a_drag_off_its_row_until_it_is_let_go(void **state)
{
    Bench *bench = *state;
    go_to(bench, "Level");
    vec2s middle = bench->ui.focus_pixel;
    point(bench, UI_POINTER_PRESS, vec2_at(middle.x + 300, middle.y));
    assert_between(bench->form->level, 0.3, 0.7);
    point(bench, UI_POINTER_MOVE, vec2_at(middle.x + 700, middle.y + 92));
    assert_near(bench->form->level, 1, 0);
    point(bench, UI_POINTER_RELEASE, middle);
    point(bench, UI_POINTER_MOVE, middle);
    assert_near(bench->form->level, 1, 0);
}

static void text_field_edits_whole_characters_and_stops_when_full(void **state)
{
    Bench *bench = *state;
    go_to(bench, "Name");
    type(bench, "a\xC3\xA9\n%s");
    press(bench, UI_LEFT, 2);
    press(bench, UI_BACKSPACE, 1);
    assert_string_equal(bench->form->name, "a%s");
    press(bench, UI_HOME, 1);
    press(bench, UI_DELETE, 1);
    type(bench, "\xE2\x82\xAC\xE2\x82\xAC");
    press(bench, UI_END, 1);
    type(bench, "xyz");
    assert_string_equal(bench->form->name, "\xE2\x82\xAC%sxy");
    press(bench, UI_ACCEPT, 1);
    assert_int_equal(bench->form->names_entered, 1);
}

static void gamepad_spells_a_name(void **state)
{
    Bench *bench = *state;
    bench->ui.with_pad = true;
    go_to(bench, "Name");
    press(bench, UI_ACCEPT, 1);
    press(bench, UI_UP, 3);
    press(bench, UI_RIGHT, 3);
    press(bench, UI_DELETE, 1);
    press(bench, UI_UP, 1);
    press(bench, UI_ACCEPT, 1);
    assert_string_equal(bench->form->name, "cab");
    assert_int_equal(bench->form->names_entered, 1);
    press(bench, UI_UP, 1);
    assert_string_equal(bench->ui.focus_label, "Colour");
}

int main(void)
{
#define ON_FORM(test) cmocka_unit_test_setup_teardown(test, open_form, close_form)
    const struct CMUnitTest tests[] = {
        ON_FORM(arrows_walk_a_long_list_and_keep_its_row_in_view),
        ON_FORM(coming_back_to_a_list_keeps_its_selection),
        ON_FORM(pointer_selects_a_row_by_a_click_and_accepts_by_another),
        ON_FORM(arrows_edit_values_within_their_ranges),
        ON_FORM(slider_follows_a_drag_off_its_row_until_it_is_let_go),
        ON_FORM(text_field_edits_whole_characters_and_stops_when_full),
        ON_FORM(gamepad_spells_a_name),
    };
    return RUN_TESTS(tests);
}
