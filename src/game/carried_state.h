// What missions of a campaign leave to later ones: the values of variables, and what became of
// named ships. It goes into a mission as ordinary keys of the scenario, so guests, recordings and
// retries need nothing more.
#pragma once

#include "content/campaign_def.h"
#include "content/json/property.h"
#include "match/match.h"

typedef struct CarriedShip {
    char id[NAME_SIZE];
    char team[NAME_SIZE]; // that it flew for
    Fate fate;
    char (*lost_parts)[NAME_SIZE];
    uint32_t lost_part_count;
} CarriedShip;

// Zero is nothing carried. It owns its arrays, and has each name once.
typedef struct CarriedState {
    Variable *variables;
    uint32_t variable_count;
    CarriedShip *ships;
    uint32_t ship_count;
} CarriedState;

extern const PropertyTable CARRIED_STATE_TABLE;

// Whether an entry can be a named ship: a wing or a player's seat cannot.
bool carried_state_takes(const ScenarioShip *entry);

// What a match has changed of all that the campaign carries.
CarriedState carried_state_of_match(const CampaignDef *def, const Match *match);
void carried_state_free(CarriedState *state);

void carried_state_set(CarriedState *state, const char *variable, int32_t value);

// Adds a ship that has survived whole, if there is none of that id. The pointer lasts until the
// next call.
CarriedShip *carried_state_open_ship(CarriedState *state, const char *id);
void carried_state_lose_part(CarriedShip *ship, const char *part);

// NULL if nothing is known of it.
const CarriedShip *carried_state_ship(const CarriedState *state, const char *id);

// Copies `later` over the state.
void carried_state_add(CarriedState *state, const CarriedState *later);

bool carried_state_equal(const CarriedState *a, const CarriedState *b);

// Whether one of the campaign's conditions holds. An empty one does. Whatever has not been carried
// counts as 0.
bool carried_state_test(const CarriedState *state, const CampaignDef *def, const char *condition);

// Sets the variables that the scenario declares, and takes the lost parts off its named ships. One
// that was destroyed is left out, and so is one that was captured, unless it has changed sides.
void carried_state_apply(const CarriedState *state, const Catalogue *catalogue, Scenario *scenario);
