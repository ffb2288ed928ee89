#include "ui/screens/loadout/loadout_figures.h"

#include "content/ship_stats.h"
#include "core/assert.h"
#include "ui/toolkit/widgets.h"

#define LINE_HEIGHT 23.0F
#define COLUMN_WIDTH 62.0F
#define MARK_WIDTH 16.0F
#define TEXT_SIZE 14.0F
#define BETTER ((Colour){0.45F, 0.92F, 0.62F, 1})

typedef struct Comparison {
    const char *label;
    Merit better;
    double values[2]; // before and after
} Comparison;

// clang-format off
#define COMPARE(label, better, pair, member) {label, better, {(pair)[0].member, (pair)[1].member}}
// clang-format on

// It points up for a gain and down for a loss, so that the colour is not the only sign.
static void draw_mark(Ui *ui, Rect cell, bool is_gain, Colour colour)
{
    vec2s at = rect_centre(cell);
    float rise = is_gain ? -4.0F : 4.0F;
    const vec2s corners[] = {vec2_at(at.x + 3, at.y + rise), vec2_at(at.x - 2, at.y - rise),
                             vec2_at(at.x + 8, at.y - rise)};
    canvas_fill_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
}

static void draw_comparison(Ui *ui, Rect line, const Comparison *row)
{
    char texts[2][SHIP_STAT_TEXT_SIZE];
    ship_stats_format(row->values[0], texts[0]);
    ship_stats_format(row->values[1], texts[1]);
    TextStyle style = {.size = TEXT_SIZE, .colour = UI_INK, .align = ALIGN_RIGHT};
    Rect mark = rect_cut_right(&line, MARK_WIDTH, 0);
    if (!text_equal(texts[0], texts[1])) {
        bool is_gain = (row->values[1] > row->values[0]) == (row->better == MERIT_HIGHER);
        style.colour = is_gain ? BETTER : UI_WARNING;
        style.typeface = TYPEFACE_BOLD;
        draw_mark(ui, mark, is_gain, style.colour);
    }
    ui_text(ui, rect_cut_right(&line, COLUMN_WIDTH, 0), style, texts[1]);
    style = (TextStyle){.size = TEXT_SIZE, .colour = UI_MUTED};
    ui_text(ui, rect_cut_right(&line, COLUMN_WIDTH, 0), style_aligned(style, ALIGN_RIGHT),
            texts[0]);
    ui_text(ui, line, style, row->label);
}

static void draw_table(Ui *ui, Rect *room, const char *caption, const Comparison *rows,
                       size_t count)
{
    Rect heading = rect_cut_top(room, LINE_HEIGHT, 2);
    TextStyle style = {.size = 12, .colour = UI_MUTED, .align = ALIGN_RIGHT};
    rect_cut_right(&heading, MARK_WIDTH, 0);
    ui_text(ui, rect_cut_right(&heading, COLUMN_WIDTH, 0), style_coloured(style, UI_INK), "Chosen");
    ui_text(ui, rect_cut_right(&heading, COLUMN_WIDTH, 0), style, "Default");
    ui_capitals(ui, heading, UI_CAPTION, caption);
    for (size_t i = 0; i < count; i++) {
        Rect line = rect_cut_top(room, LINE_HEIGHT, 0);
        if (i % 2 == 0) {
            canvas_fill_rect(ui->canvas,
                             (Rect){line.x - UI_GAP, line.y, line.width + UI_GAP, line.height},
                             UI_WELL);
        }
        draw_comparison(ui, line, &rows[i]);
    }
    rect_cut_top(room, UI_PADDING, 0);
}

void loadout_figures_draw_ship(Ui *ui, Rect *room, const Catalogue *catalogue,
                               const ShipClass *assigned, const ShipClass *chosen)
{
    const FlightDef flights[] = {assigned->flight, chosen->flight};
    const ShipStats stats[] = {ship_stats_of(catalogue, assigned),
                               ship_stats_of(catalogue, chosen)};
    const Comparison rows[] = {
        COMPARE("Top speed, m/s", MERIT_HIGHER, stats, top_speed),
        COMPARE("Acceleration, m/s²", MERIT_HIGHER, flights, acceleration),
        COMPARE("Turn rate, °/s", MERIT_HIGHER, flights, turn_rates[TURN_PITCH]),
        {"Mass, tonnes", MERIT_LOWER, {stats[0].mass / 1000, stats[1].mass / 1000}},
        COMPARE("Hull", MERIT_HIGHER, stats, hull_points),
        COMPARE("Shields", MERIT_HIGHER, stats, shield_points),
        COMPARE("Damage/s to shields", MERIT_HIGHER, stats, shield_damage_per_second),
        COMPARE("Damage/s to parts", MERIT_HIGHER, stats, part_damage_per_second),
        COMPARE("Guns run dry after, s", MERIT_HIGHER, stats, burst_time),
        COMPARE("Longest gun range, m", MERIT_HIGHER, stats, weapon_range),
        COMPARE("All missiles' damage", MERIT_HIGHER, stats, missile_damage),
    };
    draw_table(ui, room, "Ship", rows, COUNT_OF(rows));
}

void loadout_figures_draw_weapon(Ui *ui, Rect *room, const Catalogue *catalogue,
                                 const PartDef *standard, const PartDef *chosen)
{
    const WeaponDef weapons[] = {catalogue->weapons[standard->weapon],
                                 catalogue->weapons[chosen->weapon]};
    const Comparison damage = {
        "Damage of a shot",
        MERIT_HIGHER,
        {weapon_salvo_damage(&weapons[0]), weapon_salvo_damage(&weapons[1])}};
    const Comparison rate = {"Shots a second",
                             MERIT_HIGHER,
                             {weapon_fire_rate(&weapons[0]), weapon_fire_rate(&weapons[1])}};
    const Comparison range = COMPARE("Range, m", MERIT_HIGHER, weapons, range);
    Comparison speed = COMPARE("Speed, m/s", MERIT_HIGHER, weapons, speed);
    Comparison lock = COMPARE("Time to lock, s", MERIT_LOWER, weapons, lock_time);
    for (int i = 0; i < 2; i++) {
        speed.values[i] = weapons[i].kind == WEAPON_BEAM ? (double)INFINITY : speed.values[i];
        lock.values[i] = weapon_is_mine(&weapons[i]) ? 0 : lock.values[i];
    }
    const Comparison gun[] = {
        damage,
        rate,
        range,
        speed,
        {"Armour ignored, %", MERIT_HIGHER, {100 * weapons[0].pierce, 100 * weapons[1].pierce}},
        COMPARE("Burst radius, m", MERIT_HIGHER, weapons, burst_radius),
        COMPARE("Energy of a shot", MERIT_LOWER, weapons, energy),
    };
    const Comparison missile[] = {
        damage,
        {"Rounds in each", MERIT_HIGHER, {standard->ammo, chosen->ammo}},
        range,
        speed,
        COMPARE("Turn rate, °/s", MERIT_HIGHER, weapons, turn_rate),
        lock,
        {"Lost to a decoy, %",
         MERIT_LOWER,
         {100 * weapons[0].decoy_chance, 100 * weapons[1].decoy_chance}},
    };
    bool launched = chosen->system == SYSTEM_LAUNCHER;
    draw_table(ui, room, weapons[1].title, launched ? missile : gun,
               launched ? COUNT_OF(missile) : COUNT_OF(gun));
}
