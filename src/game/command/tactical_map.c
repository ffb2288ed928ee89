#include "game/command/tactical_map.h"

#include "core/memory.h"

const OrderInfo MAP_ORDERS[ORDER_COUNT] = {
    [ORDER_ENGAGE_AT_WILL] = {"Engage at will", ORDER_NEEDS_NOTHING},
    [ORDER_ATTACK_TARGET] = {"Attack", ORDER_NEEDS_ENEMY},
    [ORDER_DISABLE_TARGET] = {"Disable", ORDER_NEEDS_ENEMY},
    [ORDER_DISARM_TARGET] = {"Disarm", ORDER_NEEDS_ENEMY},
    [ORDER_COVER_ME] = {"Cover me", ORDER_NEEDS_NOTHING},
    [ORDER_PROTECT_TARGET] = {"Protect", ORDER_NEEDS_FRIEND},
    [ORDER_FORM_UP] = {"Form up", ORDER_NEEDS_NOTHING},
    [ORDER_RETREAT] = {"Retreat", ORDER_NEEDS_NOTHING},
    [ORDER_GO_TO] = {"Go to", ORDER_NEEDS_POINT},
    [ORDER_HOLD] = {"Hold", ORDER_NEEDS_POINT},
};

void tactical_map_update(TacticalMap *map, const View *view)
{
    uint32_t known = map->picture.ship_count;
    sensor_picture_update(&map->picture, view);
    MEMORY_RESERVE(MEMORY_GAME, map->selection, view->ship_count);
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        bool stays = slot < known && map->selection[slot] == ship->handle &&
                     sensor_picture_commands(view, ship);
        map->selection[slot] = stays ? ship->handle : NO_SHIP;
    }
}

void tactical_map_free(TacticalMap *map)
{
    sensor_picture_free(&map->picture);
    memory_free(map->selection);
    map->selection = NULL;
}

bool tactical_map_is_selected(const TacticalMap *map, uint32_t slot)
{
    return map->selection[slot] != NO_SHIP;
}

uint32_t tactical_map_count_selected(const TacticalMap *map)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        count += tactical_map_is_selected(map, slot);
    }
    return count;
}

bool tactical_map_wing_is_selected(const TacticalMap *map, uint32_t wing)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        count += map->picture.ships[slot].wing == wing && tactical_map_is_selected(map, slot);
    }
    return count > 0 && count == map->picture.wings[wing].commanded;
}

void tactical_map_select_ship(TacticalMap *map, const View *view, uint32_t slot)
{
    if (sensor_picture_commands(view, &view->ships[slot])) {
        map->selection[slot] = view->ships[slot].handle;
    }
}

void tactical_map_select_wing(TacticalMap *map, const View *view, uint32_t wing)
{
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        if (map->picture.ships[slot].wing == wing) {
            tactical_map_select_ship(map, view, slot);
        }
    }
}

void tactical_map_select_none(TacticalMap *map)
{
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        map->selection[slot] = NO_SHIP;
    }
}

void tactical_map_pick(TacticalMap *map, const View *view, uint32_t slot, bool adding)
{
    uint32_t wing = map->picture.ships[slot].wing;
    if (adding && tactical_map_is_selected(map, slot)) {
        map->selection[slot] = NO_SHIP;
    } else if (adding) {
        tactical_map_select_ship(map, view, slot);
    } else if (wing != NO_PICTURE_WING && map->picture.wings[wing].commanded > 0) {
        bool again = tactical_map_wing_is_selected(map, wing) &&
                     tactical_map_is_selected(map, slot) &&
                     tactical_map_count_selected(map) == map->picture.wings[wing].commanded;
        tactical_map_select_none(map);
        if (again) {
            tactical_map_select_ship(map, view, slot);
        } else {
            tactical_map_select_wing(map, view, wing);
        }
    }
}

static Order order_to_suit(const TacticalMap *map, const View *view, const ViewShip *ship)
{
    if (ship && view_ship_is_enemy(view, ship)) {
        return ORDER_ATTACK_TARGET;
    }
    if (!ship || ship->status != SHIP_FLYING || view_model_of(view, ship)->role == ROLE_SCENERY ||
        tactical_map_is_selected(map, handle_index(ship->handle))) {
        return ORDER_GO_TO;
    }
    return ship->handle == view->cockpit.ship ? ORDER_COVER_ME : ORDER_PROTECT_TARGET;
}

const char *tactical_map_resolve(const TacticalMap *map, const View *view, Order order,
                                 Pointing pointing, Directive *directive)
{
    const ViewShip *own = view_own_ship(view);
    const ViewShip *ship = sensor_picture_find(&map->picture, view, pointing.ship);
    uint32_t selected = tactical_map_count_selected(map);
    *directive =
        (Directive){.order = order == ORDER_TO_SUIT ? order_to_suit(map, view, ship) : order};
    if (!own || own->status != SHIP_FLYING) {
        return "You need a ship to give orders from";
    }
    if (selected == 0) {
        return "Select some of your ships first";
    }
    OrderObject object = MAP_ORDERS[directive->order].object;
    if (object == ORDER_NEEDS_NOTHING) {
        bool about_speaker =
            directive->order == ORDER_COVER_ME || directive->order == ORDER_FORM_UP;
        directive->subject = about_speaker ? own->handle : NO_SHIP;
        return NULL;
    }
    if (object == ORDER_NEEDS_POINT) {
        directive->point = pointing.point;
        bool outside = view->report.arena_radius > 0 &&
                       dvec3_length(pointing.point) > view->report.arena_radius;
        return !pointing.has_point ? "Point at a place on the grid"
               : outside           ? "That is beyond the edge of the arena"
                                   : NULL;
    }
    directive->subject = pointing.ship;
    if (object == ORDER_NEEDS_ENEMY) {
        return ship && view_ship_is_enemy(view, ship) ? NULL : "Point at a hostile ship";
    }
    bool fits = ship && ship->status == SHIP_FLYING && !view_ship_is_enemy(view, ship) &&
                selected > tactical_map_is_selected(map, handle_index(ship->handle));
    return fits ? NULL : "Point at the friendly ship to protect";
}

void tactical_map_give(const TacticalMap *map, Directive directive, OrderQueue *queue)
{
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        if (tactical_map_is_selected(map, slot) && map->selection[slot] != directive.subject) {
            order_queue_add(queue, directive, map->selection[slot]);
        }
    }
}

Directive tactical_map_order_of(const ViewShip *ship, const OrderQueue *queue)
{
    const Directive *waiting = order_queue_find(queue, ship->handle);
    return waiting ? *waiting
                   : (Directive){ship->pilot.order, ship->pilot.order_subject, ship->pilot.post};
}

void tactical_map_describe(const TacticalMap *map, const View *view, Directive directive,
                           char text[VIEW_LINE_SIZE])
{
    const OrderInfo *info = &MAP_ORDERS[directive.order];
    const ViewShip *subject = sensor_picture_find(&map->picture, view, directive.subject);
    const char *name = !subject                                ? "a ship out of sight"
                       : subject->handle == view->cockpit.ship ? "me"
                                                               : subject->name;
    if (directive.order == ORDER_COVER_ME || directive.order == ORDER_FORM_UP) {
        text_format(text, VIEW_LINE_SIZE, "%s %s",
                    directive.order == ORDER_COVER_ME ? "Cover" : "Form up on", name);
    } else if (info->object == ORDER_NEEDS_NOTHING) {
        text_copy(text, VIEW_LINE_SIZE, info->title);
    } else {
        text_format(text, VIEW_LINE_SIZE, "%s %s", info->title,
                    info->object == ORDER_NEEDS_POINT ? "a point" : name);
    }
}

void tactical_map_describe_wing(const TacticalMap *map, const View *view, const OrderQueue *queue,
                                uint32_t wing, char text[VIEW_LINE_SIZE])
{
    Directive first = {0};
    uint32_t count = 0;
    bool same_order = true;
    bool same_subject = true;
    for (uint32_t slot = 0; slot < map->picture.ship_count; slot++) {
        if (map->picture.ships[slot].wing == wing &&
            sensor_picture_commands(view, &view->ships[slot])) {
            Directive own = tactical_map_order_of(&view->ships[slot], queue);
            first = count++ == 0 ? own : first;
            same_order &= own.order == first.order;
            same_subject &= own.subject == first.subject;
        }
    }
    OrderObject object = MAP_ORDERS[first.order].object;
    if (count == 0 || !same_order) {
        text_copy(text, VIEW_LINE_SIZE, count == 0 ? "Takes no orders" : "Several orders");
    } else if (!same_subject && (object == ORDER_NEEDS_ENEMY || object == ORDER_NEEDS_FRIEND)) {
        text_format(text, VIEW_LINE_SIZE, "%s several ships", MAP_ORDERS[first.order].title);
    } else {
        tactical_map_describe(map, view, first, text);
    }
}
