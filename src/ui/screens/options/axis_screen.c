// Tunes one axis, beside a graph of its response on which the real axis shows as it moves.
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define GRAPH_SIZE 400.0F

enum {
    GRAPH_POINTS = 101
};

typedef struct AxisScreen {
    BindingPlace place;
    double travel;
} AxisScreen;

static vec2s graph_point(Rect graph, AxisTuning tuning, double travel)
{
    vec2s centre = rect_centre(graph);
    return vec2_at(centre.x + (float)travel * graph.width / 2,
                   centre.y - (float)axis_tuned(tuning, travel) * graph.height / 2);
}

static void draw_graph(Ui *ui, Rect rect, AxisTuning tuning, double travel)
{
    Rect frame = rect_cut_top(&rect, GRAPH_SIZE, UI_GAP);
    Rect graph = rect_inset(frame, UI_PADDING);
    vec2s centre = rect_centre(graph);
    float dead = (float)tuning.dead_zone * graph.width;
    canvas_fill_rect(ui->canvas, frame, UI_WELL);
    canvas_fill_rect(ui->canvas, (Rect){centre.x - dead / 2, frame.y, dead, frame.height}, UI_WELL);
    canvas_fill_rect(ui->canvas, (Rect){frame.x, centre.y, frame.width, 1}, UI_RULE);
    canvas_fill_rect(ui->canvas, (Rect){centre.x, frame.y, 1, frame.height}, UI_RULE);

    vec2s points[GRAPH_POINTS];
    for (int i = 0; i < GRAPH_POINTS; i++) {
        points[i] = graph_point(graph, tuning, 2.0 * i / (GRAPH_POINTS - 1) - 1);
    }
    canvas_polyline(ui->canvas, points, GRAPH_POINTS, 2, UI_ACCENT);
    canvas_fill_circle(ui->canvas, graph_point(graph, tuning, travel), 6, UI_INK);

    ui_textf(ui, rect_cut_top(&rect, 24, 0), UI_NOTE, "Stick position %d%%, output %d%%",
             scalar_round(travel * 100, -100, 100),
             scalar_round(axis_tuned(tuning, travel) * 100, -100, 100));
}

static void edit_tuning(Ui *ui, Rect *rows, AxisTuning *tuning)
{
    ui_slider(ui, rect_cut_row(rows), (Slider){"Dead zone", 0, DEAD_ZONE_LIMIT, .step = 0.01},
              &tuning->dead_zone);
    ui_help(ui, "Movement this close to the centre is ignored. Raise it if the ship drifts.");
    ui_slider(ui, rect_cut_row(rows), (Slider){"Curve", 0, 1, .step = 0.05}, &tuning->curve);
    ui_help(ui, "A higher curve gives finer control near the centre. Full deflection still gives "
                "full input.");
    ui_toggle(ui, rect_cut_row(rows), "Inverted", &tuning->inverted);
    ui_help(ui, "This reverses the direction of the axis.");
}

static void run(Ui *ui, Screens *screens, Bindings *bindings, AxisScreen *screen)
{
    Binding *binding = &bindings->of[screen->place.action][screen->place.column];
    // The axis under test must not also move the focus.
    if (control_equal(ui->event.control, binding->control) && ui_take(ui, UI_CONTROL)) {
        screen->travel = ui->event.value;
    }
    Rect page = ui_begin_page(ui, ACTIONS[screen->place.action].label);
    Rect graph = rect_cut_right(&page, GRAPH_SIZE, 3 * UI_PADDING);

    char label[BINDING_LABEL_SIZE];
    binding_label(binding, label);
    Rect row = rect_cut_row(&page);
    if (ui_button(ui, row, "Choose another axis")) {
        rebind_screen_open(screens, screen->place);
    }
    rect_cut_right(&row, UI_PADDING, 0);
    ui_text(ui, row, (TextStyle){.size = 17, .colour = UI_ACCENT, .align = ALIGN_RIGHT}, label);
    edit_tuning(ui, &page, &binding->tuning);
    draw_graph(ui, graph, binding->tuning, screen->travel);
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->bindings, state))

static const ScreenType AXIS_SCREEN = {
    .name = "axis", .state_size = sizeof(AxisScreen), .run = pass, .watches_controls = true};

void axis_screen_open(Screens *screens, BindingPlace place)
{
    AxisScreen *screen = screens_push(screens, &AXIS_SCREEN);
    screen->place = place;
}
