// A form with one of each widget, worked through events alone.
#include "core/memory.h"
#include "tests/support/test.h"
#include "ui/screens.h"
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

typedef struct UiFixture {
    Ui ui;
    Screens screens;
    Form *form;
} UiFixture;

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
    ui_slider(ui, rect_cut_row(&page), (Slider){"Level", 0, 1, .step = 0.1}, &form->level);
    ui_choice(ui, rect_cut_row(&page), "Colour", &form->colour, colours, 3);
    TextField field = {.label = "Name", .text = form->name, .size = sizeof form->name};
    form->names_entered += ui_text_field(ui, rect_cut_row(&page), field) == FIELD_ENTERED;
    ui_end_page(ui);
}

static const ScreenType FORM_SCREEN = {.name = "form", .state_size = sizeof(Form), .run = run_form};

// As in the game, a pass that is drawn follows.
static void send(UiFixture *fixture, UiEvent event)
{
    for (int pass = 0; pass < 2; pass++) {
        canvas_begin(fixture->ui.canvas, fixture->ui.width, fixture->ui.height, 1);
        screens_run(&fixture->screens, &fixture->ui, NULL, pass == 0 ? event : (UiEvent){0});
    }
}

static void press(UiFixture *fixture, UiEventKind kind, int times)
{
    for (int i = 0; i < times; i++) {
        send(fixture, (UiEvent){.kind = kind});
    }
}

static void type(UiFixture *fixture, const char *text)
{
    send(fixture, (UiEvent){.kind = UI_TEXT, .text = text});
}

static void point(UiFixture *fixture, UiEventKind kind, vec2s pixel)
{
    send(fixture, (UiEvent){.kind = kind, .pointer = pixel});
}

static void go_to(UiFixture *fixture, const char *label)
{
    for (int i = 0; i < 2 * ROW_COUNT && !text_equal(fixture->ui.focus_label, label); i++) {
        press(fixture, UI_PREVIOUS_WIDGET, 1);
    }
    assert_string_equal(fixture->ui.focus_label, label);
}

// Twice the stage's size, and wider, so that pixels and units differ.
static int open_form(void **state)
{
    UiFixture *fixture = MEMORY_NEW(MEMORY_UI, UiFixture, 1);
    Error error;
    fixture->ui = (Ui){.canvas = canvas_create(&error), .width = 3440, .height = 1440};
    assert_succeeds(fixture->ui.canvas, &error);
    fixture->form = screens_push(&fixture->screens, &FORM_SCREEN);
    press(fixture, UI_NO_EVENT, 1);
    *state = fixture;
    return 0;
}

static int close_form(void **state)
{
    UiFixture *fixture = *state;
    screens_free(&fixture->screens);
    canvas_destroy(fixture->ui.canvas);
    memory_free(fixture);
    return 0;
}

static void arrows_walk_a_long_list_and_keep_its_row_in_view(void **state)
{
    UiFixture *fixture = *state;
    for (int row = 1; row < ROW_COUNT; row++) {
        press(fixture, UI_DOWN, 1);
        assert_int_equal(fixture->form->list.selected, row);
        assert_between((double)fixture->ui.focus_pixel.y, 200, 1240);
    }
    press(fixture, UI_DOWN, 1);
    assert_string_equal(fixture->ui.focus_label, "Back");
    press(fixture, UI_UP, 1);
    press(fixture, UI_ACCEPT, 1);
    assert_int_equal(fixture->form->list.selected, ROW_COUNT - 1);
    assert_int_equal(fixture->form->rows_accepted, 1);
}

static void coming_back_to_a_list_keeps_its_selection(void **state)
{
    UiFixture *fixture = *state;
    press(fixture, UI_DOWN, 2);
    press(fixture, UI_RIGHT, 1);
    assert_string_equal(fixture->ui.focus_label, "Level");
    press(fixture, UI_UP, 2);
    press(fixture, UI_LEFT, 1);
    assert_string_equal(fixture->ui.focus_label, "Row 2");
}

static void pointer_selects_a_row_by_a_click_and_accepts_by_another(void **state)
{
    UiFixture *fixture = *state;
    vec2s first_row = fixture->ui.focus_pixel;
    point(fixture, UI_POINTER_MOVE, first_row);
    send(fixture, (UiEvent){.kind = UI_SCROLL, .value = -3});
    point(fixture, UI_POINTER_MOVE, first_row);
    assert_int_equal(fixture->form->list.selected, 0);
    point(fixture, UI_POINTER_PRESS, first_row);
    assert_int_equal(fixture->form->list.selected, 3);
    assert_int_equal(fixture->form->rows_accepted, 0);
    point(fixture, UI_POINTER_PRESS, first_row);
    assert_int_equal(fixture->form->rows_accepted, 1);
}

static void arrows_edit_values_within_their_ranges(void **state)
{
    UiFixture *fixture = *state;
    go_to(fixture, "Lit");
    press(fixture, UI_ACCEPT, 1);
    assert_true(fixture->form->lit);
    press(fixture, UI_DOWN, 1);
    press(fixture, UI_RIGHT, 15);
    press(fixture, UI_LEFT, 3);
    assert_true(fixture->form->level == 0.7);
    press(fixture, UI_DOWN, 1);
    press(fixture, UI_LEFT, 1);
    assert_int_equal(fixture->form->colour, 2);
}

static void slider_follows_a_drag_off_its_row_until_it_is_let_go(void **state)
{
    UiFixture *fixture = *state;
    go_to(fixture, "Level");
    vec2s middle = fixture->ui.focus_pixel;
    point(fixture, UI_POINTER_PRESS, vec2_at(middle.x + 300, middle.y));
    assert_between(fixture->form->level, 0.3, 0.7);
    point(fixture, UI_POINTER_MOVE, vec2_at(middle.x + 700, middle.y + 92));
    assert_near(fixture->form->level, 1, 0);
    point(fixture, UI_POINTER_RELEASE, middle);
    point(fixture, UI_POINTER_MOVE, middle);
    assert_near(fixture->form->level, 1, 0);
}

static void text_field_edits_whole_characters_and_stops_when_full(void **state)
{
    UiFixture *fixture = *state;
    go_to(fixture, "Name");
    type(fixture, "a\xC3\xA9\n%s");
    press(fixture, UI_LEFT, 2);
    press(fixture, UI_BACKSPACE, 1);
    assert_string_equal(fixture->form->name, "a%s");
    press(fixture, UI_HOME, 1);
    press(fixture, UI_DELETE, 1);
    type(fixture, "\xE2\x82\xAC\xE2\x82\xAC");
    press(fixture, UI_END, 1);
    type(fixture, "xyz");
    assert_string_equal(fixture->form->name, "\xE2\x82\xAC%sxy");
    press(fixture, UI_ACCEPT, 1);
    assert_int_equal(fixture->form->names_entered, 1);
}

static void gamepad_spells_a_name(void **state)
{
    UiFixture *fixture = *state;
    fixture->ui.with_pad = true;
    go_to(fixture, "Name");
    press(fixture, UI_ACCEPT, 1);
    press(fixture, UI_ACCEPT, 2);
    press(fixture, UI_DELETE, 1);
    press(fixture, UI_UP, 1); // round to the bottom row, on Capitals
    press(fixture, UI_ACCEPT, 1);
    press(fixture, UI_DOWN, 2);
    press(fixture, UI_RIGHT, 1);
    press(fixture, UI_ACCEPT, 1);
    assert_string_equal(fixture->form->name, "1W");
    assert_int_equal(fixture->form->names_entered, 0);
    press(fixture, UI_UP, 2);
    press(fixture, UI_LEFT, 1);
    press(fixture, UI_ACCEPT, 1);
    assert_int_equal(fixture->form->names_entered, 1);
    press(fixture, UI_UP, 1);
    assert_string_equal(fixture->ui.focus_label, "Colour");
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
