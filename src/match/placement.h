// Where ships are set down: in formation, strewn through a ball, or in a gap in a running battle.
#pragma once

#include "match/roster.h"

// Sets every slot's home. Fails if a scattered entry has too little room.
bool placement_find_homes(Roster *roster, const MatchSetup *setup, Error *error);

// A place at or near `wish` where a hull of `radius` is clear of every wreck, and every ship but
// that in `slot`, and stays so for some seconds if all of them coast.
DVec3 placement_find_gap(const World *world, uint32_t slot, const Body *wish, double radius,
                         Random *random);
