// The rules of the tactical map: what is selected, what pointing at something means, and which
// order each ship is under. It knows nothing of the screen, and changes the battle only through a
// queue.
#pragma once

#include "game/command/order_queue.h"
#include "game/command/sensor_picture.h"

// Whichever order suits what is pointed at: to attack an enemy, to guard a friend, or to go there.
#define ORDER_TO_SUIT ORDER_COUNT

typedef enum OrderObject {
    ORDER_NEEDS_NOTHING,
    ORDER_NEEDS_ENEMY,
    ORDER_NEEDS_FRIEND, // or anything neutral
    ORDER_NEEDS_POINT
} OrderObject;

typedef struct OrderInfo {
    const char *title;
    OrderObject object;
} OrderInfo;

extern const OrderInfo MAP_ORDERS[ORDER_COUNT];

// What the cursor is on.
typedef struct Pointing {
    ShipHandle ship; // or NO_SHIP
    bool has_point;  // it is not above the horizon
    DVec3 point;
} Pointing;

// Zero is empty.
typedef struct TacticalMap {
    SensorPicture picture;
    ShipHandle *selection; // by slot: the handle of a ship that is selected, or NO_SHIP
} TacticalMap;

// Call whenever the view has changed. A ship that no longer takes orders leaves the selection.
void tactical_map_update(TacticalMap *map, const View *view);
void tactical_map_free(TacticalMap *map);

bool tactical_map_is_selected(const TacticalMap *map, uint32_t slot);
uint32_t tactical_map_count_selected(const TacticalMap *map);
bool tactical_map_wing_is_selected(const TacticalMap *map, uint32_t wing); // all that take orders

// These add only the ships that take orders.
void tactical_map_select_ship(TacticalMap *map, const View *view, uint32_t slot);
void tactical_map_select_wing(TacticalMap *map, const View *view, uint32_t wing);
void tactical_map_select_none(TacticalMap *map);

// A click on a ship selects its wing, and a second click just that ship. With `adding`, the ship
// alone joins the selection or leaves it.
void tactical_map_pick(TacticalMap *map, const View *view, uint32_t slot, bool adding);

// Works out what the order would be. Returns NULL, or a sentence on why it cannot be given.
const char *tactical_map_resolve(const TacticalMap *map, const View *view, Order order,
                                 Pointing pointing, Directive *directive);

// Queues a resolved order for every selected ship but its subject.
void tactical_map_give(const TacticalMap *map, Directive directive, OrderQueue *queue);

// The order that a ship is under, or the one that is waiting for it.
Directive tactical_map_order_of(const ViewShip *ship, const OrderQueue *queue);

// Such as "Attack Raider 2". It names no ship that is not seen.
void tactical_map_describe(const TacticalMap *map, const View *view, Directive directive,
                           char text[VIEW_LINE_SIZE]);

// The order of a wing's ships, or that they differ.
void tactical_map_describe_wing(const TacticalMap *map, const View *view, const OrderQueue *queue,
                                uint32_t wing, char text[VIEW_LINE_SIZE]);
