#include "ui/screens/hangar/hangar_stats.h"

#include <string.h>

#include "content/ship_stats.h"
#include "sim/breakup/breakup.h"
#include "ui/toolkit/widgets.h"

#define COLUMN_WIDTH 76.0F
#define UNIT_WIDTH 58.0F
#define SMALL_TEXT 13.0F
#define FOOT_STYLE(tone) \
    ((TextStyle){.size = 15, .colour = (tone), .align = ALIGN_RIGHT, .shadow = true})

enum {
    PHRASE_SIZE = 2 * NAME_SIZE
};

static void draw_value(Ui *ui, Rect cell, double value, bool is_better)
{
    char text[SHIP_STAT_TEXT_SIZE];
    ship_stats_format(value, text);
    TextStyle style = {.size = SMALL_TEXT,
                       .colour = is_better ? UI_ACCENT : UI_INK,
                       .typeface = is_better ? TYPEFACE_BOLD : TYPEFACE_REGULAR,
                       .align = ALIGN_RIGHT};
    ui_text(ui, cell, style, text);
}

static void draw_row(Ui *ui, Rect rect, const ShipStatRow *row, double own, double other)
{
    TextStyle muted = {.size = SMALL_TEXT, .colour = UI_MUTED};
    bool comparable =
        row->better != MERIT_NEITHER && isfinite(own) && isfinite(other) && own != other;
    bool own_is_better = (own > other) == (row->better == MERIT_HIGHER);
    ui_text(ui, rect_cut_right(&rect, UNIT_WIDTH, UI_GAP), muted, row->unit);
    draw_value(ui, rect_cut_right(&rect, COLUMN_WIDTH, 0), other, comparable && !own_is_better);
    draw_value(ui, rect_cut_right(&rect, COLUMN_WIDTH, 0), own, comparable && own_is_better);
    ui_text(ui, rect, muted, row->label);
}

void hangar_stats_draw_figures(Ui *ui, Rect room, const Catalogue *catalogue, const ShipClass *ship,
                               const ShipClass *rival)
{
    float height = room.height / (float)(SHIP_STAT_ROW_COUNT + 2);
    Rect heading = rect_cut_top(&room, height, 0);
    TextStyle style = {
        .size = SMALL_TEXT, .colour = UI_INK, .typeface = TYPEFACE_BOLD, .align = ALIGN_RIGHT};
    rect_cut_right(&heading, UNIT_WIDTH, UI_GAP);
    ui_text(ui, rect_cut_right(&heading, COLUMN_WIDTH - UI_GAP, UI_GAP), style, rival->title);
    ui_text(ui, heading, style, ship->title);

    ShipStats own = ship_stats_of(catalogue, ship);
    ShipStats other = ship_stats_of(catalogue, rival);
    for (size_t i = 0; i < SHIP_STAT_ROW_COUNT; i++) {
        const ShipStatRow *row = &SHIP_STAT_ROWS[i];
        Rect rect = rect_cut_top(&room, height, 0);
        if (i % 2 == 0) {
            canvas_fill_rect(ui->canvas,
                             (Rect){rect.x - UI_GAP, rect.y, rect.width + UI_GAP, height}, UI_WELL);
        }
        draw_row(ui, rect, row, ship_stats_get(&own, row), ship_stats_get(&other, row));
    }
    ShipStatRow duel = {.label = "Time to kill rival", .unit = "s", .better = MERIT_LOWER};
    draw_row(ui, room, &duel, ship_stats_time_to_kill(catalogue, ship, rival),
             ship_stats_time_to_kill(catalogue, rival, ship));
}

static const char *first_warning(const Diagnostics *diagnostics, const char *path)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *line = &diagnostics->items[i];
        if (line->severity == SEVERITY_WARNING && strncmp(line->text, path, strlen(path)) == 0) {
            return line->text + strlen(path) + 1;
        }
    }
    return NULL;
}

static void draw_paragraph(Ui *ui, Rect *room, TextStyle style, const char *text)
{
    style.shadow = true;
    rect_cut_top(room, canvas_paragraph(ui->canvas, *room, &style, text), 2);
}

void hangar_stats_draw_caption(Ui *ui, Rect room, const Content *content, const ShipClass *ship)
{
    ui_text(ui, rect_cut_top(&room, 36, 2),
            (TextStyle){.size = 28, .colour = UI_INK, .shadow = true}, ship->title);
    draw_paragraph(ui, &room, UI_NOTE, ship->description);
    const Source *source = content_source(content, SOURCE_SHIP, ship->name);
    if (!source->shipped) {
        draw_paragraph(ui, &room, (TextStyle){.size = SMALL_TEXT, .colour = UI_ACCENT},
                       source->path);
    }
    const char *warning = first_warning(&content->diagnostics, source->path);
    if (warning) {
        draw_paragraph(ui, &room, (TextStyle){.size = SMALL_TEXT, .colour = UI_WARNING}, warning);
    }
}

void hangar_stats_draw_part(Ui *ui, Rect room, const Catalogue *catalogue, const PartDef *part)
{
    char mass[SHIP_STAT_TEXT_SIZE];
    char hit_points[SHIP_STAT_TEXT_SIZE];
    char armour[SHIP_STAT_TEXT_SIZE] = "no";
    bool armed = part->weapon != NO_WEAPON;
    ship_stats_format(part->mass, mass);
    ship_stats_format(part->hit_points, hit_points);
    if (part->armour > 0) {
        ship_stats_format(part->armour, armour);
    }
    ui_textf(ui, room, FOOT_STYLE(UI_INK), "%s, %s kg, %s hit points, %s armour%s%s",
             SYSTEM_NAMES[part->system], mass, hit_points, armour, armed ? ", " : "",
             armed ? catalogue->weapons[part->weapon].title : "");
}

void hangar_stats_draw_loss(Ui *ui, Rect room, const ShipClass *ship, uint32_t part, PartMask loss)
{
    if (!part_mask_has(&loss, part)) {
        ui_text(ui, room, FOOT_STYLE(UI_MUTED), "It cannot be shot off.");
        return;
    }
    char when[PHRASE_SIZE] = "when it is destroyed";
    if (ship->parts[part].breaks_at > 0) {
        char points[SHIP_STAT_TEXT_SIZE];
        ship_stats_format(ship->parts[part].breaks_at, points);
        text_format(when, sizeof when, "after %s more damage", points);
    }
    part_mask_remove(&loss, part);
    char others[PHRASE_SIZE] = "";
    if (part_mask_count(loss) == 1) {
        text_format(others, sizeof others, ", and takes %s with it",
                    ship->parts[part_mask_next(&loss, 0)].id);
    } else if (part_mask_count(loss) > 1) {
        text_format(others, sizeof others, ", and takes %u other parts with it",
                    part_mask_count(loss));
    }
    ui_textf(ui, room, FOOT_STYLE(UI_WARNING), "It comes off %s%s.", when, others);
}

void hangar_stats_draw_pieces(Ui *ui, Rect room, const ShipClass *ship)
{
    PartMask pieces[BREAKUP_MAX_PIECES];
    uint32_t count = breakup_pieces(ship, ship->compound.parts, pieces);
    if (count > 1) {
        ui_textf(ui, room, FOOT_STYLE(UI_INK),
                 "When it is destroyed, it breaks into these %u pieces.", count);
    } else {
        ui_textf(ui, room, FOOT_STYLE(UI_INK), "When it is destroyed, it %s.",
                 count == 1 ? "stays in one piece" : "leaves no wreck");
    }
}
