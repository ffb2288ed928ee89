// Hosting and joining a LAN game, which then becomes the player's battle.
#pragma once

#include "game/battle.h"
#include "game/settings.h"
#include "net/online.h"

typedef struct Lan {
    // From the command line; NULL or 0 where it says nothing.
    const char *bind;
    const char *name;
    uint16_t port;

    char address[NAME_SIZE];  // of the game last joined
    char password[NAME_SIZE]; // last typed, for hosting or for joining
} Lan;

// An empty `scenario` is the one last flown, or a shipped one if that is gone.
bool lan_host(const Lan *lan, const Settings *settings, Battle *battle, const char *scenario,
              MatchRules rules, Error *error);

// With the usual rules at the chosen difficulty. The host flies the loadout that they chose for
// that scenario or, for an empty one, their last in a LAN game.
bool lan_host_co_op(const Lan *lan, const Settings *settings, Battle *battle, const char *scenario,
                    Error *error);

// Asks for the loadout that the player last had in a LAN game.
bool lan_join(Lan *lan, const Settings *settings, Battle *battle, const char *address,
              Error *error);

// For a host: starts the planned round with a new seed.
bool lan_start_round(Battle *battle, Error *error);

// Whether leaving would end other players' game.
bool lan_has_guests(const Battle *battle);

// The local player's team, ship and ready mark, as the host last granted them.
PlayerChoice lan_own_choice(const Session *session);

// Asks the host for that class with the weapons last chosen for it, and remembers it for later
// games. An empty name leaves it to the round.
void lan_choose_ship(Battle *battle, const char *class_name);

// Such as "Victory", from the viewer's side; empty while the round is open or there is none.
void lan_describe_outcome(const Session *session, char text[NAME_SIZE]);

// Has each co-op round flown as the host's own campaign has left it.
RoundPreparer lan_round_preparer(Battle *battle);
