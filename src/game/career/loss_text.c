#include "game/career/loss_text.h"

#include <string.h>

#include "match/crew/crew.h"
#include "match/mission/mission.h"
#include "view/capture.h"

enum {
    MOST_SHIPS_NAMED = 3
};

// Somebody with a callsign goes by it, and any other ship by its class.
static void name_culprit(char name[NAME_SIZE], const Match *match, uint32_t slot)
{
    const World *world = match_world(match);
    if (crew_callsign(match, slot)[0] && !crew_is_pod(match, slot)) {
        text_copy_printable(name, NAME_SIZE, crew_callsign(match, slot));
        return;
    }
    char title[NAME_SIZE];
    text_copy_printable(title, sizeof title, world_class_of(world, &world->ships[slot])->title);
    text_format(name, NAME_SIZE, "%s %s", title[0] && strchr("AEIOUaeiou", title[0]) ? "an" : "a",
                title);
}

void loss_text_cause(char *text, size_t size, const Match *match, uint32_t slot, uint32_t seat)
{
    static const char *const weapons[LOSS_CAUSE_COUNT] = {[LOSS_GUNFIRE] = "guns",
                                                          [LOSS_MISSILE] = "missile",
                                                          [LOSS_BEAM] = "beam",
                                                          [LOSS_PULSE] = "pulse"};
    const World *world = match_world(match);
    uint32_t index = crew_in_slot(match, slot);
    AirmanState state = index == NO_AIRMAN ? (AirmanState){.lost_to = world->ships[slot].attacker}
                                           : *crew_state(match, index);
    uint32_t culprit = handle_index(state.lost_to);
    if (culprit >= world->ship_count) {
        text_copy(text, size, state.cause == LOSS_COLLISION ? "a collision with wreckage" : "");
        return;
    }
    bool is_player = culprit == match_seat(match, seat)->slot && culprit != slot;
    char name[NAME_SIZE] = "you";
    if (!is_player) {
        name_culprit(name, match, culprit);
    }
    if (state.cause == LOSS_COLLISION) {
        text_format(text, size, "a collision with %s", name);
    } else if (!weapons[state.cause]) {
        text_copy(text, size, name);
    } else if (world->ships[culprit].team == world->ships[slot].team && !is_player) {
        text_format(text, size, "friendly fire from %s", name);
    } else {
        text_format(text, size, "%s%s %s", name, is_player ? "r own" : "'s", weapons[state.cause]);
    }
}

void loss_text_own(char *text, size_t size, const Match *match, uint32_t seat)
{
    uint32_t slot = crew_tally(match, seat)->last_lost_slot - 1;
    text[0] = '\0';
    if (slot >= match_world(match)->ship_count ||
        match_world(match)->ships[slot].status != SHIP_DESTROYED) {
        return;
    }
    char cause[2 * NAME_SIZE];
    loss_text_cause(cause, sizeof cause, match, slot, seat);
    uint32_t index = crew_in_slot(match, slot);
    bool ejected = index != NO_AIRMAN && crew_state(match, index)->ejected;
    const char *joint = ejected ? ", and your ship was lost to " : " by ";
    text_format(text, size, "You %s%s%s.", ejected ? "ejected" : "were killed",
                cause[0] ? joint : "", cause);
}

static void append_loss(char *text, size_t size, const Match *match, uint32_t slot, uint32_t seat)
{
    static const char *const verbs[SHIP_STATUS_COUNT] = {[SHIP_DESTROYED] = "was lost",
                                                         [SHIP_ESCAPED] = "jumped out",
                                                         [SHIP_SURRENDERED] = "surrendered"};
    ShipStatus status = match_world(match)->ships[slot].status;
    char name[VIEW_NAME_SIZE];
    char cause[2 * NAME_SIZE] = "";
    capture_name(name, match, slot);
    if (status == SHIP_DESTROYED) {
        loss_text_cause(cause, sizeof cause, match, slot, seat);
    }
    text_append(text, size, "%s%s %s%s%s.", text[0] ? " " : "", name, verbs[status],
                cause[0] ? " to " : "", cause);
}

// Whether what has become of the ship counts against the objective.
static bool is_setback(const Objective *objective, const Ship *ship, uint16_t own_team)
{
    if (ship->status == SHIP_ABSENT || ship->status == SHIP_FLYING) {
        return false;
    }
    if (teams_are_hostile(own_team, ship->team)) {
        return ship->status == SHIP_ESCAPED ||
               (ship->status == SHIP_DESTROYED && objective->capture);
    }
    return ship->status != SHIP_ESCAPED;
}

static void append_setbacks(char *text, size_t size, const Match *match, uint32_t seat,
                            const Objective *objective)
{
    const World *world = match_world(match);
    uint32_t count = 0;
    for (uint32_t slot = 0; objective->ships[0] && slot < world->ship_count; slot++) {
        bool is_meant = scenario_entry_answers_to(match_entry_of(match, slot), objective->ships) ||
                        text_equal(match_ship_id(match, slot), objective->ships);
        if (is_meant && is_setback(objective, &world->ships[slot], match_seat(match, seat)->team) &&
            count++ < MOST_SHIPS_NAMED) {
            append_loss(text, size, match, slot, seat);
        }
    }
    if (count > MOST_SHIPS_NAMED) {
        text_append(text, size, " So it went with %u more.", count - MOST_SHIPS_NAMED);
    }
}

void loss_text_failure(char *text, size_t size, const Match *match, uint32_t seat)
{
    text[0] = '\0';
    for (uint32_t i = 0; i < mission_objective_count(match) && !text[0]; i++) {
        const Objective *objective = &match_scenario(match)->objectives[i];
        const ObjectiveState *state = mission_objective(match, i);
        if (state->status != OBJECTIVE_FAILED || objective->bonus) {
            continue;
        }
        bool is_late = objective->within > 0 && state->age >= ticks_from_seconds(objective->within);
        if (!is_late && objective->kind == OBJECTIVE_PERFORM) {
            continue; // it failed only because the player's ship was lost
        }
        char task[MISSION_LINE_SIZE];
        text_copy_printable(task, sizeof task, objective->text);
        text_format(text, size, "\"%s\" %s.", task, is_late ? "ran out of time" : "failed");
        if (!is_late) {
            append_setbacks(text, size, match, seat, objective);
        }
    }
}

void loss_text_other_ships(char *text, size_t size, const Match *match, uint32_t seat)
{
    const World *world = match_world(match);
    uint32_t count = 0;
    text[0] = '\0';
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        if (ship->status == SHIP_DESTROYED && ship->team == match_seat(match, seat)->team &&
            crew_in_slot(match, slot) == NO_AIRMAN && match_seat_of(match, slot) != seat &&
            count++ < MOST_SHIPS_NAMED) {
            append_loss(text, size, match, slot, seat);
        }
    }
    if (count > MOST_SHIPS_NAMED) {
        text_append(text, size, " So it went with %u more.", count - MOST_SHIPS_NAMED);
    }
}
