// What the player may choose for one battle: whose loadout, and from which ships and weapons.
//
// A ship is remembered for each entry of each scenario. Weapons are remembered for each class that
// an entry has flown, across a whole campaign. What is no longer on offer gives way to what the
// scenario says, and comes back when it is on offer again.
#pragma once

#include "game/campaign.h"
#include "game/loadout/loadouts.h"
#include "sim/loadout.h"

enum {
    ARMOURY_MOST_ENTRIES = 12
};

// It borrows what it points to.
typedef struct Armoury {
    const Content *content;
    const Progress *progress;
    const Scenario *scenario;
    Campaign campaign; // that the scenario is a chapter of; otherwise it has no chapters

    // The scenario was put together on a screen, where any class can be had. So the entries'
    // classes are the player's choices already, and are not remembered here.
    bool made_up;
} Armoury;

Armoury armoury_for(const Content *content, const Progress *progress, const Scenario *scenario);
Armoury armoury_for_made_up(const Content *content, const Scenario *scenario);

// The indices of the entries whose loadouts are the player's to choose: the player's own, and then
// the wings. There are none in a lesson. Returns how many.
uint32_t armoury_entries(const Armoury *armoury, uint32_t entries[ARMOURY_MOST_ENTRIES]);

// Whether it is the first entry with a seat.
bool armoury_is_players(const Armoury *armoury, uint32_t entry);

// Whether the class is on offer for the entry, or will be once it is unlocked.
bool armoury_suits(const Armoury *armoury, uint32_t entry, const ShipClass *ship_class);

bool armoury_offers_ship(const Armoury *armoury, uint32_t entry, const ShipClass *ship_class);
bool armoury_offers_weapon(const Armoury *armoury, uint32_t entry, uint32_t class_index,
                           uint32_t hardpoint, uint32_t weapon);

// The mission that has yet to be won for a SOURCE_SHIP or a SOURCE_WEAPON, or NULL.
const Scenario *armoury_locked_by(const Armoury *armoury, SourceKind kind, const char *name);

// Whether the player has captured a ship of that class in this campaign.
bool armoury_is_prize(const Armoury *armoury, const ShipClass *ship_class);

// What the scenario gives the entry.
Loadout armoury_assigned(const Armoury *armoury, uint32_t entry);

// What the entry would fly now, and what it would in another class.
Loadout armoury_chosen(const Armoury *armoury, const Loadouts *loadouts, uint32_t entry);
Loadout armoury_chosen_for(const Armoury *armoury, const Loadouts *loadouts, uint32_t entry,
                           uint32_t class_index);

// Remembers a class, and leaves its weapons as they were last chosen.
void armoury_choose_ship(const Armoury *armoury, Loadouts *loadouts, uint32_t entry,
                         uint32_t class_index);

// Remembers the class and its weapons. Fails, and changes nothing, as loadout_name does.
bool armoury_choose(const Armoury *armoury, Loadouts *loadouts, uint32_t entry,
                    const Loadout *loadout, Error *error);

// Gives the entries of `copy`, which may be the armoury's own scenario, their chosen loadouts.
void armoury_equip(const Armoury *armoury, const Loadouts *loadouts, Scenario *copy);
