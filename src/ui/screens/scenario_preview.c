#include "ui/screens/scenario_preview.h"

#include "ui/screens/battle_widgets.h"
#include "ui/toolkit/widgets.h"

#define CHART_SIZE 276.0F
#define CHART_RINGS 3
#define FORCE_LINE_HEIGHT 22.0F

enum {
    MOST_MARKS_IN_WING = 6,
    MOST_SPECKS_IN_FIELD = 80
};

static Colour colour_of(Stance stance)
{
    const Colour colours[] = {UI_ACCENT, UI_DANGER, UI_MUTED};
    return colours[stance];
}

static void draw_force(Ui *ui, Rect rect, const Catalogue *catalogue, const Scenario *scenario,
                       Stance stance)
{
    ui_caption(ui, &rect, stance == STANCE_FRIENDLY ? "Friendly" : "Hostile", colour_of(stance));
    uint32_t unlisted = scenario_info_count(scenario, stance, NULL);
    if (unlisted == 0) {
        ui_text(ui, rect_cut_top(&rect, FORCE_LINE_HEIGHT, 0), UI_NOTE, "None in sight");
    }
    char number[NAME_SIZE];
    text_format(number, sizeof number, "%u", unlisted); // no line's is longer
    float width = canvas_text_width(ui->canvas, &UI_NOTE, number) + UI_GAP;
    TextStyle number_style = style_aligned(UI_NOTE, ALIGN_RIGHT);
    for (uint32_t i = 0; i < catalogue->class_count && unlisted > 0; i++) {
        const ShipClass *ship_class = &catalogue->classes[i];
        uint32_t count = scenario_info_count(scenario, stance, ship_class->name);
        if (count == 0) {
            continue;
        }
        Rect line = rect_cut_top(&rect, FORCE_LINE_HEIGHT, 0);
        bool sums_up = rect.height < FORCE_LINE_HEIGHT && count < unlisted;
        count = sums_up ? unlisted : count;
        unlisted -= count;
        text_format(number, sizeof number, "%u", count);
        ui_text(ui, rect_cut_left(&line, width, UI_GAP), number_style, number);
        ui_text(ui, line, (TextStyle){.size = 15, .colour = UI_INK},
                sums_up ? "others" : ship_class->title);
    }
}

// Seen from above, with -Z up the page.
typedef struct Chart {
    vec2s centre;
    DVec3 middle;
    double reach; // metres from the middle to the outer ring
    float radius;
} Chart;

static Chart chart_of(const Scenario *scenario, Rect rect)
{
    DVec3 low = scenario->ships[0].position;
    DVec3 high = low;
    for (uint32_t i = 1; i < scenario->ship_count; i++) {
        DVec3 at = scenario->ships[i].position;
        low = dvec3(scalar_min(low.x, at.x), 0, scalar_min(low.z, at.z));
        high = dvec3(scalar_max(high.x, at.x), 0, scalar_max(high.z, at.z));
    }
    Chart chart = {rect_centre(rect), dvec3_lerp(low, high, 0.5), 100, rect.width / 2 - 1};
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        DVec3 offset = dvec3_sub(entry->position, chart.middle);
        double distance = hypot(offset.x, offset.z);
        chart.reach =
            scalar_max(chart.reach, scalar_max(1.25 * distance, distance + entry->scatter));
    }
    return chart;
}

// An arrowhead. Friends are solid and enemies hollow, so that colour is not the only difference.
static void draw_mark(Ui *ui, vec2s at, vec2s ahead, float size, Stance stance)
{
    vec2s along = vec2_at(ahead.x * size, ahead.y * size);
    const vec2s points[] = {
        vec2_at(at.x + along.x, at.y + along.y),
        vec2_at(at.x - 0.7F * (along.x + along.y), at.y - 0.7F * (along.y - along.x)),
        vec2_at(at.x - 0.7F * (along.x - along.y), at.y - 0.7F * (along.y + along.x))};
    if (stance == STANCE_FRIENDLY) {
        canvas_fill_polygon(ui->canvas, points, 3, colour_of(stance));
    } else {
        canvas_stroke_polygon(ui->canvas, points, 3, 1.3F, colour_of(stance));
    }
}

// Where each rock will lie depends on the battle's seed, so these specks only suggest the field.
static void draw_scenery(Ui *ui, vec2s at, const ScenarioShip *entry, double scale)
{
    Random random = random_seeded(entry->count, 0);
    for (uint32_t i = 0; i < u32_min(entry->count, MOST_SPECKS_IN_FIELD); i++) {
        double reach = entry->scatter * scale * cbrt(random_unit(&random));
        DVec3 offset = dvec3_scale(random_direction(&random), reach);
        canvas_fill_circle(ui->canvas, vec2_at(at.x + (float)offset.x, at.y + (float)offset.z),
                           1.2F, colour_faded(UI_MUTED, 0.5F));
    }
}

static void draw_entry(Ui *ui, const Chart *chart, const ScenarioShip *entry, Stance stance,
                       Role role)
{
    double scale = (double)chart->radius / chart->reach;
    DVec3 offset = dvec3_scale(dvec3_sub(entry->position, chart->middle), scale);
    vec2s at = vec2_at(chart->centre.x + (float)offset.x, chart->centre.y + (float)offset.z);
    if (role == ROLE_SCENERY) {
        draw_scenery(ui, at, entry, scale);
        return;
    }
    DVec3 nose = quat_rotate(quat_normalise(entry->orientation), DVEC3_FORWARD);
    nose = dvec3_direction(dvec3(nose.x, 0, nose.z), DVEC3_FORWARD);
    vec2s ahead = vec2_at((float)nose.x, (float)nose.z);
    float size = role == ROLE_FIGHTER || role == ROLE_BOMBER ? 4 : 8;
    for (uint32_t member = 0; member < u32_min(entry->count, MOST_MARKS_IN_WING); member++) {
        uint32_t rank = (member + 1) / 2;
        float back = (float)rank * size;
        float aside = (member % 2 ? -1.8F : 1.8F) * back;
        vec2s place = vec2_at(at.x - ahead.x * back - ahead.y * aside,
                              at.y - ahead.y * back + ahead.x * aside);
        draw_mark(ui, place, ahead, size, stance);
    }
    if (text_equal(entry->pilot, PILOT_PLAYER)) {
        canvas_stroke_circle(ui->canvas, at, size + 5, 1.3F, UI_INK);
    }
}

static void draw_chart(Ui *ui, Rect rect, const Catalogue *catalogue, const Scenario *scenario)
{
    Chart chart = chart_of(scenario, rect);
    canvas_fill_circle(ui->canvas, chart.centre, chart.radius, colour_faded(UI_NIGHT, 0.8F));
    for (int ring = 1; ring <= CHART_RINGS; ring++) {
        canvas_stroke_circle(ui->canvas, chart.centre, chart.radius * (float)ring / CHART_RINGS, 1,
                             ring == CHART_RINGS ? UI_RULE : UI_WELL);
    }
    const char *own = scenario_info_own_team(scenario);
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        uint32_t index = catalogue_find_class(catalogue, entry->class_name);
        draw_entry(ui, &chart, entry, scenario_info_stance(entry, own),
                   index == NO_CLASS ? ROLE_SCENERY : catalogue->classes[index].role);
    }
    TextStyle style = {.size = 13, .colour = UI_MUTED, .align = ALIGN_RIGHT};
    canvas_textf(ui->canvas, vec2_at(rect.x + 30, rect.y + rect.height - 6), &style,
                 "%.1f km across", 2 * chart.reach / 1000);
}

void scenario_preview_draw(Ui *ui, Rect rect, const Catalogue *catalogue, const Scenario *scenario)
{
    battle_widgets_story(ui, &rect, scenario_info_title(scenario), scenario->description);
    float side = float_min(CHART_SIZE, rect.height);
    Rect chart = rect_cut_right(&rect, side, 1.5F * UI_PADDING);
    if (scenario->ship_count > 0) {
        draw_chart(ui, rect_cut_top(&chart, side, 0), catalogue, scenario);
    }
    Rect left = rect_cut_left(&rect, (rect.width - UI_PADDING) / 2, UI_PADDING);
    draw_force(ui, left, catalogue, scenario, STANCE_FRIENDLY);
    draw_force(ui, rect, catalogue, scenario, STANCE_HOSTILE);
}
