// The orders menu: first who, then what. The list of who is fixed while the menu is open, so that a
// loss never renumbers it under the player's finger.
#pragma once

#include "ui/hud/pen.h"

enum {
    ORDERS_MAX_LINES = 9 // one for each number key
};

typedef enum OrdersStage {
    ORDERS_CLOSED,
    ORDERS_WHO,
    ORDERS_WHAT
} OrdersStage;

typedef struct Recipient {
    OrderScope scope;
    ShipHandle ship; // the ship, or one of the wing
} Recipient;

typedef struct OrdersMenu {
    OrdersStage stage;
    Recipient recipients[ORDERS_MAX_LINES];
    int recipient_count;
    Recipient chosen;
    int highlight; // a line, counted from 0
} OrdersMenu;

void orders_menu_update(OrdersMenu *menu, const View *view);
void orders_menu_toggle(OrdersMenu *menu);
void orders_menu_move(OrdersMenu *menu, int step);

// Picks a line, counted from 0. `reply` gets what to tell the player, which may be nothing.
void orders_menu_choose(OrdersMenu *menu, const View *view, int line, ShipInput *input,
                        char reply[VIEW_LINE_SIZE]);

// The same for one of the menu's orders to everyone, without the menu.
void orders_menu_order_everyone(const View *view, Order order, ShipInput *input,
                                char reply[VIEW_LINE_SIZE]);

void orders_menu_draw(const OrdersMenu *menu, const Pen *pen);
