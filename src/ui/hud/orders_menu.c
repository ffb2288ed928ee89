#include "ui/hud/orders_menu.h"

#include "ui/hud/pen_symbols.h"

#define HEADING_HEIGHT 26.0F
#define LINE_HEIGHT 19.5F

typedef enum Subject {
    SUBJECT_NONE,
    SUBJECT_ENEMY, // the target must be one
    SUBJECT_NOT_ENEMY
} Subject;

typedef struct Instruction {
    const char *title;
    Order order;
    Subject subject;
} Instruction;

static const Instruction INSTRUCTIONS[] = {
    {"Attack my target", ORDER_ATTACK_TARGET, SUBJECT_ENEMY},
    {"Disable my target", ORDER_DISABLE_TARGET, SUBJECT_ENEMY},
    {"Disarm my target", ORDER_DISARM_TARGET, SUBJECT_ENEMY},
    {"Cover me", ORDER_COVER_ME, SUBJECT_NONE},
    {"Protect my target", ORDER_PROTECT_TARGET, SUBJECT_NOT_ENEMY},
    {"Form up", ORDER_FORM_UP, SUBJECT_NONE},
    {"Engage at will", ORDER_ENGAGE_AT_WILL, SUBJECT_NONE},
    {"Retreat", ORDER_RETREAT, SUBJECT_NONE},
};

static bool takes_orders(const ViewShip *ship)
{
    return ship->status == SHIP_FLYING && ship->pilot.present;
}

// How many would hear an order. `first` gets the first of them, if there is one. An order to
// everyone is for the fighters and bombers.
static uint32_t count_listeners(const View *view, Recipient recipient, const ViewShip **first)
{
    const ViewShip *named = view_find_ship(view, recipient.ship);
    uint32_t count = 0;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (ship->team != view->report.own_team || !takes_orders(ship) ||
            ship->handle == view->cockpit.ship) {
            continue;
        }
        bool addressed = recipient.scope == ORDER_TO_EVERYONE
                             ? view_model_of(view, ship)->role <= ROLE_BOMBER
                             : ship == named || (recipient.scope == ORDER_TO_WING && named &&
                                                 ship->wing == named->wing);
        if (addressed && count++ == 0) {
            *first = ship;
        }
    }
    return count;
}

static void list_recipient(OrdersMenu *menu, Recipient recipient)
{
    if (menu->recipient_count < ORDERS_MAX_LINES) {
        menu->recipients[menu->recipient_count++] = recipient;
    }
}

// A wing has a line of its own if it is more than one ship and fewer than everyone.
void orders_menu_update(OrdersMenu *menu, const View *view)
{
    if (!view_own_ship(view)) {
        menu->stage = ORDERS_CLOSED;
    }
    if (menu->stage != ORDERS_CLOSED && menu->recipient_count > 0) {
        return;
    }
    const ViewShip *first = NULL;
    Recipient everyone = {ORDER_TO_EVERYONE, NO_SHIP};
    uint32_t total = count_listeners(view, everyone, &first);
    menu->recipient_count = 0;
    if (total > 0) {
        list_recipient(menu, everyone);
    }
    for (OrderScope scope = ORDER_TO_WING; scope <= ORDER_TO_SHIP; scope++) {
        for (uint32_t i = 0; i < view->report.wingman_count; i++) {
            const ViewShip *ship = &view->ships[view->report.wingmen[i]];
            Recipient recipient = {scope, ship->handle};
            uint32_t count = menu->recipient_count < ORDERS_MAX_LINES
                                 ? count_listeners(view, recipient, &first)
                                 : 0;
            bool is_everyone = count == total && view_model_of(view, ship)->role <= ROLE_BOMBER;
            if (count > 0 && first == ship &&
                (scope == ORDER_TO_SHIP || (count > 1 && !is_everyone))) {
                list_recipient(menu, recipient);
            }
        }
    }
}

void orders_menu_toggle(OrdersMenu *menu)
{
    menu->stage = menu->stage == ORDERS_CLOSED ? ORDERS_WHO : ORDERS_CLOSED;
    menu->highlight = 0;
}

static int line_count(const OrdersMenu *menu)
{
    if (menu->stage == ORDERS_CLOSED) {
        return 0;
    }
    return menu->stage == ORDERS_WHO ? menu->recipient_count : (int)COUNT_OF(INSTRUCTIONS);
}

void orders_menu_move(OrdersMenu *menu, int step)
{
    int count = line_count(menu);
    if (count > 0) {
        menu->highlight = (menu->highlight + step % count + count) % count;
    }
}

static void name_recipient(char name[VIEW_NAME_SIZE], const View *view, Recipient recipient)
{
    const ViewShip *ship = view_find_ship(view, recipient.ship);
    if (recipient.scope == ORDER_TO_WING && ship) {
        text_format(name, VIEW_NAME_SIZE, "%s wing", ship->wing_name);
    } else {
        text_copy(name, VIEW_NAME_SIZE, ship ? ship->name : "Everyone");
    }
}

// Why an order cannot be given now, or NULL.
static const char *obstacle_to(const View *view, const Instruction *instruction)
{
    const ViewShip *target = view_find_present(view, view->cockpit.target.ship);
    bool enemy = target && view_ship_is_enemy(view, target);
    if (instruction->subject == SUBJECT_ENEMY && !enemy) {
        return "Target a hostile first";
    }
    if (instruction->subject == SUBJECT_NOT_ENEMY && (!target || enemy)) {
        return "Target a friendly first";
    }
    return NULL;
}

// False if it could not be given. Either way `reply` gets a line for the player.
static bool give(const View *view, Recipient recipient, const Instruction *instruction,
                 ShipInput *input, char reply[VIEW_LINE_SIZE])
{
    const ViewShip *listener = NULL;
    char name[VIEW_NAME_SIZE];
    name_recipient(name, view, recipient);
    if (count_listeners(view, recipient, &listener) == 0) {
        text_format(reply, VIEW_LINE_SIZE, "%s: no answer", name);
        return false;
    }
    if (obstacle_to(view, instruction)) {
        text_copy(reply, VIEW_LINE_SIZE, obstacle_to(view, instruction));
        return false;
    }
    input->order = (uint8_t)instruction->order;
    input->order_scope = (uint8_t)recipient.scope;
    input->order_recipient = recipient.scope == ORDER_TO_EVERYONE ? NO_SHIP : listener->handle;
    input->order_subject = NO_SHIP;
    input->orders++;
    text_format(reply, VIEW_LINE_SIZE, "%s: %s", name, instruction->title);
    return true;
}

void orders_menu_order_everyone(const View *view, Order order, ShipInput *input,
                                char reply[VIEW_LINE_SIZE])
{
    const Recipient everyone = {ORDER_TO_EVERYONE, NO_SHIP};
    const ViewShip *listener = NULL;
    text_copy(reply, VIEW_LINE_SIZE, "You have no wingmen");
    for (size_t i = 0; i < COUNT_OF(INSTRUCTIONS); i++) {
        if (INSTRUCTIONS[i].order == order && count_listeners(view, everyone, &listener) > 0) {
            give(view, everyone, &INSTRUCTIONS[i], input, reply);
        }
    }
}

void orders_menu_choose(OrdersMenu *menu, const View *view, int line, ShipInput *input,
                        char reply[VIEW_LINE_SIZE])
{
    reply[0] = '\0';
    if (line < 0 || line >= line_count(menu)) {
        return;
    }
    const ViewShip *listener = NULL;
    if (menu->stage == ORDERS_WHAT) {
        menu->stage = give(view, menu->chosen, &INSTRUCTIONS[line], input, reply) ? ORDERS_CLOSED
                                                                                  : ORDERS_WHAT;
    } else if (count_listeners(view, menu->recipients[line], &listener) > 0) {
        menu->chosen = menu->recipients[line];
        menu->stage = ORDERS_WHAT;
        menu->highlight = 0;
    } else {
        char name[VIEW_NAME_SIZE];
        name_recipient(name, view, menu->recipients[line]);
        text_format(reply, VIEW_LINE_SIZE, "%s: no answer", name);
    }
}

static void draw_line(const Pen *pen, Rect row, int line, const char *title, bool possible)
{
    const char number[] = {(char)('1' + line), '\0'};
    vec2s at = vec2_at(row.x + PLATE_PADDING, row.y + row.height / 2);
    TextStyle style =
        pen_text(BODY_TEXT, colour_faded(pen->theme->ink, possible ? 1 : 0.4F), ALIGN_LEFT);
    style.max_width = row.width / 2;
    pen_keycap(pen, at, ALIGN_LEFT, number);
    canvas_text(pen->canvas, vec2_moved(at, 22, 0), &style, title);
}

static void draw_recipient(const Pen *pen, Rect row, int line, Recipient recipient)
{
    const ViewShip *listener = NULL;
    uint32_t count = count_listeners(pen->view, recipient, &listener);
    char name[VIEW_NAME_SIZE];
    name_recipient(name, pen->view, recipient);
    draw_line(pen, row, line, name, count > 0);
    vec2s at = vec2_at(row.x + row.width - 90, row.y + row.height / 2);
    if (recipient.scope != ORDER_TO_SHIP) {
        TextStyle style = pen_text(SMALL_TEXT, pen->theme->dim, ALIGN_LEFT);
        canvas_textf(pen->canvas, at, &style, "%u %s", count, count == 1 ? "ship" : "ships");
    } else if (listener) {
        pen_morale(pen, at, &listener->pilot);
    }
}

void orders_menu_draw(const OrdersMenu *menu, const Pen *pen)
{
    const Theme *theme = pen->theme;
    int count = line_count(menu);
    Rect box = pen->layout.wing;
    box.height = HEADING_HEIGHT + LINE_HEIGHT * (float)count + 5;
    pen_plate(pen, box, theme->friendly);

    vec2s at = vec2_at(box.x + PLATE_PADDING, box.y + HEADING_HEIGHT / 2 + 2);
    at.x += pen_label(pen, at, theme->dim, ALIGN_LEFT,
                      count > 0 ? "Orders to" : "No wingmen to command");
    pen_key(pen, vec2_at(box.x + box.width - PLATE_PADDING, at.y), ALIGN_RIGHT, ACTION_ORDERS);
    if (menu->stage == ORDERS_WHAT) {
        char name[VIEW_NAME_SIZE];
        name_recipient(name, pen->view, menu->chosen);
        TextStyle style = pen_text(BODY_TEXT, theme->friendly, ALIGN_LEFT);
        style.max_width = box.width / 2.5F;
        canvas_text(pen->canvas, vec2_moved(at, 8, 0), &style, name);
    }
    for (int line = 0; line < count; line++) {
        Rect row = {box.x, box.y + HEADING_HEIGHT + LINE_HEIGHT * (float)line, box.width,
                    LINE_HEIGHT};
        if (line == menu->highlight) {
            canvas_gradient_across(pen->canvas, row, theme->faint, colour_faded(theme->faint, 0));
        }
        if (menu->stage == ORDERS_WHO) {
            draw_recipient(pen, row, line, menu->recipients[line]);
        } else {
            const Instruction *instruction = &INSTRUCTIONS[line];
            draw_line(pen, row, line, instruction->title, !obstacle_to(pen->view, instruction));
        }
    }
}
