#include "ui/hud/quick_menu.h"

#include "ui/hud/pen_symbols.h"

#define HEADING_HEIGHT 26.0F
#define LINE_HEIGHT 19.5F
#define COLUMN_WIDTH 168.0F

enum {
    ROWS = 8
};

typedef struct QuickColumn {
    const char *title;
    Action actions[ROWS];
} QuickColumn;

// The last is only for a warship.
static const QuickColumn COLUMNS[] = {
    {"Target",
     {ACTION_TARGET_BOMBER, ACTION_TARGET_TURRET, ACTION_TARGET_FRIEND, ACTION_TARGET_OBJECTIVE,
      ACTION_TARGET_TORPEDO, ACTION_TARGET_NEXT, ACTION_PART_NEXT, ACTION_PART_RETICLE}},
    {"Command",
     {ACTION_ORDER_ATTACK, ACTION_ORDER_COVER, ACTION_ORDERS, ACTION_TACTICAL_MAP, ACTION_ESCORT,
      ACTION_TAKE_OVER, ACTION_MESSAGE_LOG, ACTION_TIME_COMPRESSION}},
    {"Ship",
     {ACTION_TOW, ACTION_GUN_GROUP, ACTION_GUN_MODE, ACTION_MISSILE_KIND, ACTION_HOLD_TURRETS,
      ACTION_SHIELD_LAST_HIT, ACTION_CAMERA, ACTION_PAUSE}},
    {"Warship",
     {ACTION_WING_NEXT, ACTION_WING_LAUNCH, ACTION_WING_RECALL, ACTION_BATTERY_NEXT,
      ACTION_BATTERY_TARGET, ACTION_BATTERY_MODE, ACTION_AIM_BEAM, ACTION_BROADSIDE}},
};

static int column_count(const View *view)
{
    const ViewShip *own = view_own_ship(view);
    bool is_warship = own && view_model_of(view, own)->role > ROLE_BOMBER;
    return (int)COUNT_OF(COLUMNS) - !is_warship;
}

void quick_menu_move(QuickMenu *menu, const View *view, int right, int down)
{
    int columns = column_count(view);
    menu->column = (menu->column + right + columns) % columns;
    menu->row = (menu->row + down + ROWS) % ROWS;
}

Action quick_menu_choose(QuickMenu *menu, const View *view)
{
    menu->open = false;
    return COLUMNS[menu->column % column_count(view)].actions[menu->row];
}

void quick_menu_draw(const QuickMenu *menu, const Pen *pen)
{
    const Theme *theme = pen->theme;
    int columns = column_count(pen->view);
    float width = COLUMN_WIDTH * (float)columns;
    Rect box = {pen->layout.centre.x - width / 2, pen->layout.tally.y, width,
                HEADING_HEIGHT + LINE_HEIGHT * (ROWS + 1) + 8};
    canvas_fill_rect(pen->canvas, box, theme->cover);
    pen_plate(pen, box, theme->shield);
    for (int column = 0; column < columns; column++) {
        Rect cell = {box.x + COLUMN_WIDTH * (float)column, box.y + HEADING_HEIGHT, COLUMN_WIDTH,
                     LINE_HEIGHT};
        pen_label(pen, vec2_at(cell.x + PLATE_PADDING, box.y + HEADING_HEIGHT / 2 + 2),
                  theme->shield, ALIGN_LEFT, COLUMNS[column].title);
        for (int row = 0; row < ROWS; row++) {
            bool chosen = column == menu->column % columns && row == menu->row;
            if (chosen) {
                canvas_fill_rect(pen->canvas, cell, colour_faded(theme->shield, 0.35F));
            }
            TextStyle style = pen_text(BODY_TEXT, chosen ? theme->ink : theme->dim, ALIGN_LEFT);
            style.max_width = COLUMN_WIDTH - PLATE_PADDING;
            canvas_text(pen->canvas, vec2_at(cell.x + PLATE_PADDING, rect_centre(cell).y), &style,
                        ACTIONS[COLUMNS[column].actions[row]].label);
            cell.y += LINE_HEIGHT;
        }
    }
    TextStyle style = pen_text(SMALL_TEXT, theme->dim, ALIGN_CENTRE);
    canvas_text(pen->canvas, vec2_at(pen->layout.centre.x, box.y + box.height - LINE_HEIGHT / 2),
                &style,
                pen->frame->key_names.for_pad
                    ? "Move with the d-pad, choose with A, and close with B"
                    : "Move with the arrows or the hat, and choose with Enter or the trigger");
}
