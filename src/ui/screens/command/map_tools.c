// What the buttons of the tactical map's bar do. The orders have the digits of the orders menu.
#include "ui/screens/command/map_state.h"

static const Order TOOL_ORDERS[MAP_TOOL_COUNT] = {
    ORDER_TO_SUIT,  ORDER_ATTACK_TARGET,  ORDER_DISABLE_TARGET, ORDER_DISARM_TARGET,
    ORDER_COVER_ME, ORDER_PROTECT_TARGET, ORDER_FORM_UP,        ORDER_ENGAGE_AT_WILL,
    ORDER_RETREAT,  ORDER_GO_TO,          ORDER_HOLD,           ORDER_TO_SUIT};

Order map_tool_order(int tool)
{
    return TOOL_ORDERS[tool];
}

const char *map_tool_title(int tool)
{
    return tool == MAP_TOOL_TO_SUIT     ? "Automatic"
           : tool == MAP_TOOL_TAKE_OVER ? "Take over"
                                        : MAP_ORDERS[TOOL_ORDERS[tool]].title;
}

// The one that is pointed at, or else the only one that is selected, or NULL.
static const ViewShip *ship_to_take_over(const MapPass *pass)
{
    const TacticalMap *map = &pass->state->map;
    const ViewShip *ship = view_find_present(pass->view, pass->state->pointing.ship);
    if (ship && sensor_picture_commands(pass->view, ship)) {
        return ship;
    }
    bool only_one = tactical_map_count_selected(map) == 1;
    for (uint32_t slot = 0; only_one && slot < map->picture.ship_count; slot++) {
        if (tactical_map_is_selected(map, slot)) {
            return &pass->view->ships[slot];
        }
    }
    return NULL;
}

bool map_tool_preview(const MapPass *pass, int tool, char text[VIEW_LINE_SIZE])
{
    const MapState *state = pass->state;
    if (tool == MAP_TOOL_TAKE_OVER) {
        const ViewShip *ship = ship_to_take_over(pass);
        if (ship && pass->view->report.can_take_over) {
            text_format(text, VIEW_LINE_SIZE, "Take over %s", ship->name);
            return true;
        }
        text_copy(text, VIEW_LINE_SIZE,
                  pass->view->report.can_take_over
                      ? "Point at the ship to take over"
                      : "There is no ship to take over in this battle");
        return false;
    }
    Directive directive;
    const char *obstacle = tactical_map_resolve(&state->map, pass->view, TOOL_ORDERS[tool],
                                                state->pointing, &directive);
    if (obstacle) {
        text_copy(text, VIEW_LINE_SIZE, obstacle);
    } else {
        tactical_map_describe(&state->map, pass->view, directive, text);
    }
    return !obstacle;
}

void map_tool_use(const MapPass *pass, int tool)
{
    MapState *state = pass->state;
    char text[VIEW_LINE_SIZE];
    state->reply_time = pass->ui->time;
    if (!map_tool_preview(pass, tool, text)) {
        text_copy(state->reply, sizeof state->reply, text);
        return;
    }
    if (tool == MAP_TOOL_TAKE_OVER) {
        pass->queue->take_over = ship_to_take_over(pass)->handle;
        state->leaving = true;
        return;
    }
    Directive directive;
    tactical_map_resolve(&state->map, pass->view, TOOL_ORDERS[tool], state->pointing, &directive);
    tactical_map_give(&state->map, directive, pass->queue);
    text_format(state->reply, sizeof state->reply, "%s%s", text,
                pass->paused ? ". The order goes out when you close the map." : "");
    state->tool = MAP_TOOL_TO_SUIT;
}

void map_tool_choose(const MapPass *pass, int tool)
{
    Order order = TOOL_ORDERS[tool];
    bool ready = tool == MAP_TOOL_TAKE_OVER
                     ? tactical_map_count_selected(&pass->state->map) == 1 &&
                           pass->state->pointing.ship == NO_SHIP
                     : order != ORDER_TO_SUIT && MAP_ORDERS[order].object == ORDER_NEEDS_NOTHING;
    if (ready) {
        map_tool_use(pass, tool);
    } else {
        pass->state->tool = tool;
        pass->state->reply[0] = '\0';
    }
}
